#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "domain/formats/map.hpp"

/// A scenario's tables that concern minds and teams, and so are no feature of the world.
namespace sim {

/// What agents know of how one thing bears on another, beyond the built-in links.
struct LinkSpec {
  std::string from;
  enum class Effect : std::uint8_t { gives, destroys } effect = Effect::gives;
  BOOST_DESCRIBE_NESTED_ENUM(Effect, gives, destroys)
  std::string to;
};

/// One that rises, if `seconds` is set; else one that the facts in `when` bring on.
struct NeedSpec {
  std::string name;
  float seconds = 0;
  float start = 0.5F;
  std::vector<std::string> when;
  float value = 0.34F;
};

/// Something that a squad does, or that befalls it, at a set time.
struct EventSpec {
  enum class Deed : std::uint8_t { go, hold_fire, open_fire, set_health, kill, leave };
  BOOST_DESCRIBE_NESTED_ENUM(Deed, go, hold_fire, open_fire, set_health, kill, leave)

  float seconds = 0;
  std::string team;
  std::string squad;  ///< empty for all of the team
  Deed deed = Deed::go;
  std::optional<CellAt> to;
  float amount = 1;
};

}  // namespace sim
