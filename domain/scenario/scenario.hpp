#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coderack/codelet.hpp"
#include "domain/world/fighter_kind.hpp"
#include "domain/world/map.hpp"
#include "domain/world/weather.hpp"

namespace sim {

enum class Order : std::uint8_t { move, assault, ambush, guard, patrol };
enum class Formation : std::uint8_t { line, column, wedge, ring };
enum class BrainKind : std::uint8_t { coderack };

/// Values for the sets' tunables, by SET.NAME.
using Tuning = std::map<std::string, float>;

struct SquadSpec {
  std::string name;
  std::string kind = "warrior";
  int count = 1;
  CellAt at;  ///< members start on the open cells nearest it
  Order order = Order::guard;
  std::optional<CellAt> to;  ///< `guard` holds `at` without it; the other orders need it
  Formation formation = Formation::line;
  std::optional<CellAt> facing;  ///< a cell to look toward at the start, and when on guard
  float health = 1;              ///< at the start, 0-1
  Light light = Light::none;
};

struct TeamSpec {
  std::string name;
  int capacity = 4;
  cr::Policy policy = cr::Policy::weighted;
  cr::Curve curve = cr::Curve::game;
  int rack_size = 32;
  BrainKind brain = BrainKind::coderack;
  float skill = 1;                   ///< 0-1; scales aim and parries
  std::vector<std::string> without;  ///< stock sets to leave out
  Tuning tuning;                     ///< over the scenario's
  std::vector<SquadSpec> squads;
};

/// A door that moves at a set time.
struct DoorSpec {
  CellAt at;
  float seconds = 0;
  enum class Move : std::uint8_t { shut, open } move = Move::shut;
};

/// What agents know of how one thing bears on another, beyond the built-in links.
struct LinkSpec {
  std::string from;
  enum class Effect : std::uint8_t { gives, destroys } effect = Effect::gives;
  std::string to;
};

/// A scenario that has been read and checked.
struct Scenario {
  std::string name;
  std::string description;
  float seconds = 120;
  int tick_rate = 20;
  Map map;
  std::vector<DoorSpec> doors;
  Weather weather;
  std::vector<LinkSpec> links;
  std::vector<FighterKind> kinds = built_in_kinds();
  Tuning tuning;
  std::vector<TeamSpec> teams;
};

}  // namespace sim
