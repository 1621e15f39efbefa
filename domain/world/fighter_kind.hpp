#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>

#include "domain/world/parts.hpp"

namespace sim {

/// All but a fighter follow a script, whatever their team's brain.
enum class Role : std::uint8_t { fighter, minion, tower, base };
BOOST_DESCRIBE_ENUM(Role, fighter, minion, tower, base)

/// What an event or a behaviour can scale.
enum class Figure : std::uint8_t { speed, damage, toughness, tempo };
BOOST_DESCRIBE_ENUM(Figure, speed, damage, toughness, tempo)

inline constexpr float least_factor = 0.01F;
inline constexpr float most_factor = 100;

/// A sort of fighter: `[kind.NAME]` in a scenario. The defaults are a warrior's.
struct FighterKind {
  std::string name = "warrior";
  float health = 100;         ///< hit points
  float speed = 3;            ///< cells a second
  float sight = 14;           ///< cells
  std::optional<float> cone;  ///< degrees from edge to edge of its view, if not the usual
  float night_sight = 0;      ///< cells at which it sees the unlit
  Role role = Role::fighter;
  Parts parts;
};

}  // namespace sim
