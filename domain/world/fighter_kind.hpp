#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>

#include "domain/world/parts.hpp"

namespace sim {

/// All but a fighter follow a script, whatever their team's brain.
enum class Role : std::uint8_t { fighter, minion, tower, base };
BOOST_DESCRIBE_ENUM(Role, fighter, minion, tower, base)

/// A sort of fighter: `[kind.NAME]` in a scenario. The defaults are a warrior's.
struct FighterKind {
  std::string name = "warrior";
  float health = 100;  ///< hit points
  float speed = 3;     ///< cells a second
  float sight = 14;    ///< cells
  Role role = Role::fighter;
  Parts parts;
};

}  // namespace sim
