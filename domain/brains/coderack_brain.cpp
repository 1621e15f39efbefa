#include <algorithm>

#include "codelets/needs.hpp"
#include "codelets/objectives.hpp"
#include "codelets/sets.hpp"
#include "coderack/crowd/exhaustive.hpp"
#include "domain/brains/briefing.hpp"
#include "domain/brains/catalogue.hpp"
#include "domain/brains/crowd_brain.hpp"
#include "domain/brains/design.hpp"
#include "domain/plugins/plugins.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

std::vector<cr::Set> stock_sets(const Land& land, unsigned searches, const stock::NeedsDef& needs) {
  return {stock::assessment(),
          stock::combat(),
          stock::communication(),
          stock::formation(),
          stock::navigation({.terrain = land.grid, .searches = searches}),
          stock::needs(needs)};
}

/// They change how a squad fights altogether, so a team has them only if it asks.
std::vector<cr::Set> sets_on_request(stock::CoverDef ground, const std::vector<ProfileSpec>& specs,
                                     std::map<std::string, std::string> categories) {
  categories.merge(stock::usual_categories());
  std::vector<stock::Profile> profiles(specs.size());
  std::ranges::transform(specs, profiles.begin(), profile_of);
  return {stock::command(),   stock::cover(std::move(ground)),
          stock::judgement(), stock::arms(),
          stock::aim(),       stock::personality(std::move(profiles), categories),
          stock::holding(),   stock::flags()};
}

cr::CrowdDef scheduling_of(const BrainDef& def) {
  constexpr unsigned room_for_everything = 128;
  const TeamSpec& team = def.team;
  const bool is_utility = team.brain == BrainKind::utility;
  cr::CrowdDef made{
      .seed = def.seed,
      .tick_rate = def.scenario.tick_rate,
      .policy = is_utility ? cr::Policy::greedy : team.policy,
      .curve = team.curve,
      .rack_size = is_utility ? room_for_everything : static_cast<unsigned>(team.rack_size),
      .parallel_for = def.parallel_for};
  if (team.fixed_temperature) made.fixed_temperature = static_cast<int>(*team.fixed_temperature);
  return made;
}

cr::Crowd make_crowd(const BrainDef& def) {
  const TeamSpec& team = def.team;
  int headcount = 0;
  for (const SquadSpec& squad : team.squads) headcount += squad.count;
  const stock::BehavioursDef design = behaviours_of(def.scenario);
  std::vector<cr::Set> sets = stock_sets(
      def.land, std::clamp(headcount / 4, std::min(headcount, 8), 256), needs_of(def.scenario));
  if (!design.behaviours.empty()) sets.push_back(stock::behaviours(design, team.name));
  if (!team.with.empty()) {
    for (cr::Set& set : sets_on_request(ground_for(def.scenario, team), def.scenario.profiles,
                                        categories_of(design))) {
      if (std::ranges::count(team.with, set.name()) > 0) sets.push_back(std::move(set));
    }
  }
  sets.insert(sets.end(), def.extra_sets.begin(), def.extra_sets.end());
  for (const LoadedPlugin& plugin : loaded_plugins()) sets.push_back(plugin.set);
  std::erase_if(
      sets, [&](const cr::Set& set) { return std::ranges::count(team.without, set.name()) > 0; });

  std::vector<std::string> names;
  names.reserve(sets.size());
  for (const cr::Set& set : sets) names.push_back(set.name());

  cr::Crowd crowd{scheduling_of(def), std::move(sets)};
  if (team.brain == BrainKind::utility) cr::detail::think_exhaustively(crowd, team.every);
  const Land& land = def.land;
  crowd.provide(stock::line_of_sight,
                [map = land.map](Vec3 from, Vec3 to) { return line_of_sight(*map, from, to); });
  crowd.provide(stock::low_sight, [map = land.map](Vec3 from, Vec3 to) {
    return !is_behind_low_wall(*map, from, to) && line_of_sight(*map, from, to);
  });
  crowd.provide(stock::clear_walk,
                [grid = land.grid](Vec3 from, Vec3 to) { return grid->is_clear(from, to); });
  crowd.provide(stock::hiding_place,
                [cover = land.cover](Vec3 quarry, Vec3 from, std::uint32_t nth) {
                  return cover->hiding_place(quarry, from, nth);
                });
  for (const Tuning* tuning : {&def.scenario.tuning, &team.tuning}) {
    for (const auto& [key, value] : *tuning) {
      if (std::ranges::count(names, key.substr(0, key.find('.'))) > 0) crowd.tune(key, value);
    }
  }
  crowd.observe(def.observer);
  return crowd;
}

class CoderackBrain final : public CrowdBrain {
 public:
  explicit CoderackBrain(const BrainDef& def)
      : CrowdBrain(make_crowd(def)), scenario_(def.scenario), team_(def.team) {
    for (const SquadSpec& spec : team_.squads) {
      const auto host = std::ranges::find(team_.squads, spec.joins, &SquadSpec::name);
      const bool joins = host != team_.squads.end();
      squads_.push_back(joins ? squads_[host - team_.squads.begin()] : own_crowd().add_squad());
      if (!joins) give_orders(own_crowd(), squads_.back(), spec);
    }
  }

  void enlist(cr::Entity fighter, int squad) override {
    own_crowd().add({fighter, squads_[squad], team_.capacity});
    brief(own_crowd(), fighter, scenario_, team_, team_.squads[squad]);
  }

  void direct(int squad, const EventSpec& event) override {
    if (!event.to) return;
    SquadSpec spec = team_.squads[squad];
    spec.to = event.to;
    spec.route.clear();
    if (spec.order == Order::patrol || spec.order == Order::none) spec.order = Order::guard;
    give_orders(own_crowd(), squads_[squad], spec);
  }

 private:
  const Scenario& scenario_;
  const TeamSpec& team_;
  std::vector<cr::Squad> squads_;
};

}  // namespace

std::unique_ptr<Brain> make_coderack_brain(const BrainDef& def) {
  return std::make_unique<CoderackBrain>(def);
}

Catalogue catalogue_with(std::span<const cr::Set> more) {
  Catalogue made;
  std::vector<cr::Set> sets = stock_sets(Land{Map{1, 1, {Cell::open}}}, 1, stock::usual_needs());
  for (cr::Set& set : sets_on_request({}, {}, {})) sets.push_back(std::move(set));
  sets.push_back(stock::behaviours({}));
  sets.insert(sets.end(), more.begin(), more.end());
  for (const cr::Set& set : sets) made.sets.push_back(set.name());
  const cr::Crowd crowd{{}, sets};
  made.tunables = crowd.tunables();
  made.kinds = crowd.kinds();
  return made;
}

const Catalogue& catalogue() {
  static const Catalogue stock_only = catalogue_with({});
  const Plugins* plugins = Plugins::in_force();
  return plugins != nullptr ? plugins->catalogue() : stock_only;
}

}  // namespace sim
