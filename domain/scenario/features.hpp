#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "domain/formats/map.hpp"

/// What a scenario can have any number of, besides teams. An empty `team` or `kind` means all.
namespace sim {

/// A door that moves at a set time.
struct DoorSpec {
  CellAt at;
  float seconds = 0;
  enum class Move : std::uint8_t { shut, open } move = Move::shut;
  BOOST_DESCRIBE_NESTED_ENUM(Move, shut, open)
};

/// What agents know of how one thing bears on another, beyond the built-in links.
struct LinkSpec {
  std::string from;
  enum class Effect : std::uint8_t { gives, destroys } effect = Effect::gives;
  BOOST_DESCRIBE_NESTED_ENUM(Effect, gives, destroys)
  std::string to;
};

struct PlaceSpec {
  std::string name;
  CellAt at;
  float rings = 0;
};

/// One that rises, if `seconds` is set; else one that the facts in `when` bring on.
struct NeedSpec {
  std::string name;
  float seconds = 0;
  float start = 0.5F;
  std::vector<std::string> when;
  float value = 0.34F;
};

enum class Supply : std::uint8_t { health, ammunition, buff };
BOOST_DESCRIBE_ENUM(Supply, health, ammunition, buff)

struct PackSpec {
  CellAt at;
  Supply gives = Supply::health;
  float amount = 0.5F;
  float respawn = 0;
};

struct NoiseSpec {
  CellAt at;
  float seconds = 0;
  float range = 15;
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

struct SpotSpec {
  CellAt at;
  std::string kind;
  std::string team;
};

struct ZoneSpec {
  std::string name;
  CellAt from;
  CellAt to;
  float advantage = 5;
  std::vector<CellAt> cover;
  std::vector<CellAt> flank;
  std::vector<CellAt> rush;
  std::string team;
};

struct MarkerSpec {
  CellAt at;
  enum class Purpose : std::uint8_t { defend, wander } purpose = Purpose::defend;
  BOOST_DESCRIBE_NESTED_ENUM(Purpose, defend, wander)
  float radius = 3;
  int count = 1;
  std::string kind;
  std::string team;
};

struct FlagSpec {
  CellAt at;
  std::string team;
};

struct PointSpec {
  CellAt at;
  float radius = 2.5F;
};

}  // namespace sim
