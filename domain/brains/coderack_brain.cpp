#include <algorithm>
#include <array>

#include "codelets/needs.hpp"
#include "codelets/sets.hpp"
#include "domain/brains/brain.hpp"
#include "domain/brains/catalogue.hpp"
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

cr::Crowd make_crowd(const BrainDef& def) {
  const TeamSpec& team = def.team;
  int headcount = 0;
  for (const SquadSpec& squad : team.squads) headcount += squad.count;
  stock::NeedsDef needs = stock::usual_needs();
  for (const LinkSpec& link : def.scenario.links) {
    (link.effect == LinkSpec::Effect::gives ? needs.gives : needs.destroys)
        .push_back({link.from, link.to});
  }
  std::vector<cr::Set> sets =
      stock_sets(def.land, std::clamp(headcount / 4, std::min(headcount, 8), 256), needs);
  sets.insert(sets.end(), def.extra_sets.begin(), def.extra_sets.end());
  for (const LoadedPlugin& plugin : loaded_plugins()) sets.push_back(plugin.set);
  std::erase_if(
      sets, [&](const cr::Set& set) { return std::ranges::count(team.without, set.name()) > 0; });

  cr::Crowd crowd{{.seed = def.seed,
                   .tick_rate = def.scenario.tick_rate,
                   .policy = team.policy,
                   .curve = team.curve,
                   .rack_size = static_cast<unsigned>(team.rack_size),
                   .parallel_for = def.parallel_for},
                  std::move(sets)};
  const Land& land = def.land;
  crowd.provide(stock::line_of_sight,
                [map = land.map](Vec3 from, Vec3 to) { return line_of_sight(*map, from, to); });
  crowd.provide(stock::clear_walk,
                [grid = land.grid](Vec3 from, Vec3 to) { return grid->is_clear(from, to); });
  crowd.provide(stock::hiding_place,
                [cover = land.cover](Vec3 quarry, Vec3 from, std::uint32_t nth) {
                  return cover->hiding_place(quarry, from, nth);
                });
  for (const Tuning* tuning : {&def.scenario.tuning, &team.tuning}) {
    for (const auto& [key, value] : *tuning) {
      if (std::ranges::count(team.without, key.substr(0, key.find('.'))) == 0)
        crowd.tune(key, value);
    }
  }
  crowd.observe(def.observer);
  return crowd;
}

void give_orders(cr::Crowd& crowd, cr::Squad squad, const SquadSpec& spec) {
  constexpr std::array orders{stock::Order::go, stock::Order::assault, stock::Order::ambush,
                              stock::Order::guard, stock::Order::patrol};
  constexpr std::array shapes{stock::Shape::line, stock::Shape::column, stock::Shape::wedge,
                              stock::Shape::ring};
  const Vec3 goal = spec.to.value_or(spec.at).centre();
  crowd.pin(squad, stock::shape,
            {.tags = static_cast<std::uint32_t>(shapes[static_cast<std::size_t>(spec.formation)])});
  crowd.pin(squad, stock::order,
            {.position = goal,
             .facing = spec.facing ? unit(spec.facing->centre() - goal) : Vec3{},
             .tags = static_cast<std::uint32_t>(orders[static_cast<std::size_t>(spec.order)])});
}

class CoderackBrain final : public Brain {
 public:
  explicit CoderackBrain(const BrainDef& def)
      : crowd_(make_crowd(def)), capacity_(def.team.capacity) {
    for (const SquadSpec& spec : def.team.squads)
      give_orders(crowd_, squads_.emplace_back(crowd_.add_squad()), spec);
  }

  void enlist(cr::Entity fighter, int squad) override {
    crowd_.add({fighter, squads_[squad], capacity_});
  }
  void remove(cr::Entity fighter) override { crowd_.remove(fighter); }
  void sense(cr::Entity fighter, const cr::Body& body,
             std::span<const cr::Percept> percepts) override {
    crowd_.sense(fighter, body, percepts);
  }
  std::span<const cr::Command> think() override {
    crowd_.tick();
    return crowd_.commands();
  }
  void report(const Report& report) override {
    crowd_.report(report.agent, report.command, report.status);
  }

  [[nodiscard]] std::uint64_t hash() const override { return crowd_.hash(); }
  [[nodiscard]] const cr::Crowd* crowd() const override { return &crowd_; }

 private:
  cr::Crowd crowd_;
  int capacity_;
  std::vector<cr::Squad> squads_;
};

}  // namespace

std::unique_ptr<Brain> make_coderack_brain(const BrainDef& def) {
  return std::make_unique<CoderackBrain>(def);
}

Catalogue catalogue_with(std::span<const cr::Set> more) {
  Catalogue made;
  std::vector<cr::Set> sets = stock_sets(Land{Map{1, 1, {Cell::open}}}, 1, stock::usual_needs());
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
