#pragma once

#include <functional>
#include <string>
#include <vector>

#include "coderack/observer.hpp"
#include "domain/run/deployment.hpp"
#include "domain/run/fight.hpp"
#include "domain/scenario/reader.hpp"

namespace scene {

using Overrides = std::vector<std::string>;

inline sim::Scenario built_in(const std::string& name, const Overrides& overrides = {}) {
  return sim::load_scenario(name, overrides).scenario;
}

inline std::string open_field(int width, int height) {
  std::string rows;
  for (int y = 0; y < height; ++y) rows += std::string(width, '.') + "\n";
  return rows;
}

/// `teams` is a TOML array of inline tables.
inline sim::Scenario written(const std::string& rows, const std::string& teams,
                             const Overrides& overrides = {}) {
  return sim::parse_scenario("team = " + teams + "\nmap.rows = '''\n" + rows + "'''", "test.toml",
                             overrides)
      .scenario;
}

/// A fight that a test can step through and look into.
struct Scene : cr::Observer {
  explicit Scene(sim::Scenario given, std::uint64_t seed = 1)
      : scenario(std::move(given)),
        fight(scenario, sim::Land{scenario.map}, sim::deploy(scenario),
              {.seed = seed, .observer = this}) {}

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
  std::vector<sim::Fighter>& men() { return fight.world().fighters; }
  sim::Fighter& man(std::uint32_t id) { return men()[id - 1]; }
  cr::Mind mind(std::uint32_t id) { return fight.brain(man(id).team).crowd()->inspect({id}); }

  sim::Scenario scenario;
  std::function<void(const cr::Crowd&, const cr::Event&)> on_event;
  sim::Fight fight;
};

}  // namespace scene
