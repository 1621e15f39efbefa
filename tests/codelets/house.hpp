#pragma once

#include <algorithm>
#include <vector>

#include "codelets/sets.hpp"
#include "codelets/terrain.hpp"
#include "coderack/crowd.hpp"

namespace house {

namespace stock = cr::stock;
using cr::Vec3;

/// Two floors, at z = 0 and 3, over 0 <= x <= 20. Beyond each end a ramp doubles back to join them.
inline const std::vector<Vec3> places{{0, 0, 0},  {10, 0, 0}, {20, 0, 0}, {24, 0, 1.5F},
                                      {20, 0, 3}, {10, 0, 3}, {0, 0, 3},  {-4, 0, 1.5F}};
inline constexpr stock::Node east_ramp = 3;
inline constexpr stock::Node west_ramp = 7;
inline constexpr Vec3 downstairs{14, 0, 0};
inline constexpr Vec3 upstairs{14, 0, 3};

struct House {
  [[nodiscard]] static bool is_on_leg(Vec3 spot, Vec3 from, Vec3 to) {
    return distance(from, spot) + distance(spot, to) < distance(from, to) + 0.15F;
  }

  [[nodiscard]] bool is_clear(Vec3 from, Vec3 to) const {
    const auto joins = [&](stock::Node a, stock::Node b) {
      return is_on_leg(from, places[a], places[b]) && is_on_leg(to, places[a], places[b]);
    };
    return joins(0, 2) || joins(4, 6) || joins(3, 4) || joins(6, 7) ||
           (east_open && joins(2, east_ramp)) || (west_open && joins(0, west_ramp));
  }

  [[nodiscard]] stock::WaypointsDef waypoints() const {
    stock::WaypointsDef def{.places = places,
                            .clear_walk = [this](Vec3 a, Vec3 b) { return is_clear(a, b); }};
    for (stock::Node node = 0; node < places.size(); ++node) {
      const auto next = static_cast<stock::Node>((node + 1) % places.size());
      const float cost = distance(places[node], places[next]);
      def.arcs.push_back({node, next, cost});
      def.arcs.push_back({next, node, cost});
    }
    return def;
  }

  bool east_open = true;
  bool west_open = true;
};

/// Agents with nothing on their minds but to get to one spot.
struct Walkers {
  static constexpr cr::Fact destination{"destination", {.memory = cr::forever}};

  static cr::Set errand() {
    cr::Set set{"errand"};
    const cr::Motive run = set.motive(cr::Motive{"run_errand"}, stock::move_to, cr::forever);
    set.scout("take_errand", cr::when(destination), [run](cr::Mind& m) {
      m.propose(run, {.position = m.belief(destination)->position}, stock::strength::duty);
    });
    return set;
  }

  Walkers(stock::NavigationDef def, const House& house, std::uint32_t count = 1,
          Vec3 start = downstairs, Vec3 goal = upstairs)
      : crowd({}, errand(), stock::navigation(std::move(def))),
        bodies(count, {.position = start, .speed = 3}) {
    crowd.provide(stock::clear_walk, [&house](Vec3 a, Vec3 b) { return house.is_clear(a, b); });
    for (std::uint32_t id = 1; id <= count; ++id) {
      crowd.add({.entity = {id}, .capacity = 2});
      crowd.tell({id}, destination, {.position = goal});
    }
  }

  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      for (std::uint32_t id = 1; id <= bodies.size(); ++id) crowd.sense({id}, bodies[id - 1], {});
      crowd.tick();
      for (const cr::Command& command : crowd.commands()) {
        Vec3& at = bodies[command.agent.id - 1].position;
        at = at + unit(command.via - at) * std::min(distance(command.via, at), 0.15F);
        west = std::min(west, at.x);
        east = std::max(east, at.x);
      }
    }
  }

  [[nodiscard]] bool are_at(Vec3 spot) const {
    return std::ranges::all_of(
        bodies, [&](const cr::Body& body) { return distance(body.position, spot) < 0.01F; });
  }
  [[nodiscard]] bool has_no_route() const {
    return crowd.inspect({1})->belief(stock::no_route) != nullptr;
  }

  cr::Crowd crowd;
  std::vector<cr::Body> bodies;
  float west = cr::forever;  ///< the furthest that anyone has gone
  float east = -cr::forever;
};

}  // namespace house
