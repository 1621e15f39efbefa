#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coderack/observer.hpp"
#include "domain/features/abilities/abilities.hpp"
#include "domain/features/flight/flight.hpp"
#include "domain/run/deployment.hpp"
#include "domain/run/fight.hpp"
#include "domain/scenario/reading/reader.hpp"
#include "domain/world/sight.hpp"

namespace sim {

using Overrides = std::vector<std::string>;

/// The fighter whom a scene is about.
inline constexpr std::uint32_t hero = 1;

inline Scenario built_in(const std::string& name, const Overrides& overrides = {}) {
  return load_scenario(name, overrides).scenario;
}

/// A fight that can be stepped through and looked into.
struct Scene : cr::Observer {
  explicit Scene(Scenario given, std::uint64_t seed = 1, std::vector<cr::Set> extra_sets = {})
      : scenario(std::move(given)),
        fight(scenario, Land{scenario.map}, deploy(scenario),
              {.seed = seed, .observer = this, .extra_sets = std::move(extra_sets)}) {}

  void observe(const cr::Crowd& crowd, const cr::Event& event) override {
    if (on_event) on_event(crowd, event);
  }

  /// Returns whether it came true in time.
  bool run_until(const std::function<bool()>& condition, float limit) {
    for (const float stop = seconds() + limit; seconds() < stop && !fight.world().is_decided();) {
      fight.tick();
      if (condition()) return true;
    }
    return false;
  }
  void run(float duration) {
    run_until([] { return false; }, duration);
  }
  void kill(std::uint32_t id) { fight.remove(man(id)); }

  [[nodiscard]] float seconds() const {
    return static_cast<float>(fight.world().tick) * fight.world().tick_seconds;
  }
  std::vector<Fighter>& men() { return fight.world().fighters; }
  Fighter& man(std::uint32_t id) { return men()[id - 1]; }
  template <class Sort>
  Sort& feature() {
    return fight.world().feature<Sort>();
  }
  /// All but whom it sees and what it hears.
  std::vector<cr::Percept> told_by_features(std::uint32_t id) {
    std::vector<cr::Percept> percepts;
    for (const auto& one : fight.world().features) one->sense(man(id), percepts);
    return percepts;
  }
  const Kit& kit(std::uint32_t id) { return feature<Loadout>()[man(id)]; }
  Fencing& fencing(std::uint32_t id) { return feature<Weapons>()[man(id)]; }
  cr::Inspection mind(std::uint32_t id) { return fight.brain(man(id).team).crowd()->inspect({id}); }

  /// The name of the motive on that channel, or nothing.
  std::string_view motive(std::uint32_t id, cr::Word channel) {
    const cr::Intention* standing = man(id).is_present() ? mind(id)->intention(channel) : nullptr;
    return standing == nullptr ? "" : fight.brain(man(id).team).crowd()->name(standing->motive);
  }

  Scenario scenario;
  std::function<void(const cr::Crowd&, const cr::Event&)> on_event;
  Fight fight;
};

/// The mean of `measure` over seeds 1 to `seeds`: a share, if it gives true or false.
template <class Measure>
double mean_over(const Scenario& scenario, int seeds, Measure measure,
                 const std::vector<cr::Set>& extra_sets = {}) {
  double sum = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Scene scene{scenario, static_cast<std::uint64_t>(seed), extra_sets};
    sum += measure(scene);
  }
  return sum / seeds;
}

}  // namespace sim
