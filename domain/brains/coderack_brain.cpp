#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "codelets/catalogue/catalogue.hpp"
#include "codelets/stealth.hpp"
#include "domain/brains/briefing.hpp"
#include "domain/brains/crowd_brain.hpp"
#include "domain/brains/plugins/plugins.hpp"
#include "domain/brains/utility_thinker.hpp"
#include "domain/features/features.hpp"
#include "domain/features/weapons/weapons.hpp"
#include "domain/scenario/design.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

stock::Materials materials_for(const BrainDef& def) {
  constexpr int agents_per_search = 4;
  const int headcount = def.team.headcount();
  const int searches = std::clamp(headcount / agents_per_search, std::min(headcount, 8), 256);
  stock::Materials made{
      .navigation = {.terrain = def.land.grid, .searches = static_cast<unsigned>(searches)},
      .needs = needs_of(def.scenario),

      .behaviours = behaviours_of(def.scenario),
      .team = def.team.name};
  for (const ProfileSpec& spec : def.scenario.profiles) made.profiles.push_back(profile_of(spec));
  for (const FeatureDef* feature : features_in(def.scenario.parts)) {
    if (feature->supply != nullptr) feature->supply(def.scenario.parts, def.team.name, made);
  }
  return made;
}

std::vector<cr::Set> sets_for(const BrainDef& def) {
  const stock::Materials materials = materials_for(def);
  std::vector<cr::Set> sets;
  for (const stock::CatalogueEntry& entry : stock::catalogue()) {
    const bool is_wanted = entry.is_default || std::ranges::count(def.team.with, entry.name) > 0;
    const bool is_empty = entry.name == "behaviours" && def.scenario.behaviours.empty();
    if (is_wanted && !is_empty) sets.push_back(entry.make(materials));
  }
  sets.insert(sets.end(), def.extra_sets.begin(), def.extra_sets.end());
  for (const LoadedPlugin& plugin : loaded_plugins()) {
    std::erase_if(sets, [&](const cr::Set& stock) { return stock.name() == plugin.set.name(); });
    sets.push_back(plugin.set);
  }
  std::erase_if(sets, [&](const cr::Set& set) {
    return std::ranges::count(def.team.without, set.name()) > 0;
  });
  return sets;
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
      .parallel_for = def.parallel_for,
      .chain = is_utility ? cr::Chain::direct : team.chain};
  if (def.scenario.parts.get<FriendlyFire>().share == 0)
    made.world.push_back(stock::missiles_pass_friends);
  if (team.free_for_all) made.world.push_back(stock::free_for_all);
  if (team.fixed_temperature) made.fixed_temperature = static_cast<int>(*team.fixed_temperature);
  return made;
}

cr::Crowd make_crowd(const BrainDef& def) {
  const TeamSpec& team = def.team;
  std::vector<cr::Set> sets = sets_for(def);

  std::vector<std::string> names;
  names.reserve(sets.size());
  for (const cr::Set& set : sets) names.push_back(set.name());

  cr::Crowd crowd{scheduling_of(def), std::move(sets)};
  if (team.brain == BrainKind::utility) think_exhaustively(crowd, team.every);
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
  if (!def.scenario.behaviours.empty()) provide_labels(crowd, def.scenario);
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
      : CrowdBrain(make_crowd(def)),
        home_(home_of(def.scenario, def.team)),
        team_(def.team),
        has_stealth_(contains(team_.with, "stealth") && !contains(team_.without, "stealth") &&
                     std::ranges::none_of(loaded_plugins(), [](const LoadedPlugin& one) {
                       return one.set.name() == "stealth";
                     })) {
    std::map<std::string_view, cr::Squad> by_name;
    for (const SquadSpec& spec : team_.squads) {
      const auto host = by_name.find(spec.joins);
      const bool joins = !spec.joins.empty() && host != by_name.end();
      squads_.push_back(joins ? host->second : own_crowd().add_squad());
      by_name.emplace(spec.name, squads_.back());
      if (!joins) give_orders(own_crowd(), squads_.back(), spec);
      orders_.push_back(spec);
    }
  }

  [[nodiscard]] bool remembers() const override { return true; }
  void sense_part(cr::Entity fighter, const cr::Body& body,
                  std::span<const cr::Percept> percepts) override {
    veil_then(fighter, percepts, [&](auto view) { own_crowd().sense_part(fighter, body, view); });
  }
  void sense(cr::Entity fighter, const cr::Body& body,
             std::span<const cr::Percept> percepts) override {
    veil_then(fighter, percepts, [&](auto view) { own_crowd().sense(fighter, body, view); });
  }

  void enlist(cr::Entity fighter, int squad) override {
    own_crowd().add(
        {fighter, team_.free_for_all ? own_board(fighter, squad) : squads_[squad], team_.capacity});
    brief(own_crowd(), fighter, home_, team_, team_.squads[squad]);
  }

  void direct(int squad, const EventSpec& event) override {
    if (!event.to) return;
    SquadSpec& spec = orders_[squad];
    spec.to = event.to;
    spec.route.clear();
    if (spec.order == Order::patrol || spec.order == Order::none) spec.order = Order::guard;
    spec.order = event.order.value_or(spec.order);
    give_orders(own_crowd(), squads_[squad], spec);
    for (const auto& [fighter, lone] : lone_players_) {
      if (lone.squad == squad) give_orders(own_crowd(), lone.board, spec);
    }
  }

 private:
  struct LonePlayer {
    cr::Squad board;
    int squad;
  };

  /// A guard with the stealth set gets only glimpses until it is alerted.
  template <class Take>
  void veil_then(cr::Entity fighter, std::span<const cr::Percept> percepts, Take take) {
    if (!has_stealth_) return take(percepts);
    boost::container::small_vector<cr::Percept, 64> copy(percepts.begin(), percepts.end());
    const std::span<cr::Percept> view{copy.data(), copy.size()};
    stock::veil_enemies(view, *own_crowd().inspect(fighter));
    take(view);
  }

  cr::Squad own_board(cr::Entity fighter, int squad) {
    const auto [place, is_new] = lone_players_.try_emplace(fighter, LonePlayer{{}, squad});
    if (is_new) {
      place->second.board = own_crowd().add_squad();
      give_orders(own_crowd(), place->second.board, orders_[squad]);
    }
    return place->second.board;
  }

  stock::Home home_;
  const TeamSpec& team_;
  bool has_stealth_;
  std::vector<cr::Squad> squads_;
  std::vector<SquadSpec> orders_;  ///< as they now stand
  std::map<cr::Entity, LonePlayer> lone_players_;
};

}  // namespace

std::unique_ptr<Brain> make_coderack_brain(const BrainDef& def) {
  return std::make_unique<CoderackBrain>(def);
}

}  // namespace sim
