#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "domain/formats/map.hpp"
#include "domain/world/fighter_kind.hpp"

/// A scenario's tables that concern minds and teams, and so are no feature of the world.
namespace sim {

enum class Order : std::uint8_t { move, assault, ambush, guard, patrol, none };
BOOST_DESCRIBE_ENUM(Order, move, assault, ambush, guard, patrol, none)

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

/// Whom an event or a goal is about, and where.
struct Subject {
  std::string who;    ///< a team, a squad, TEAM.SQUAD or a kind
  std::string place;  ///< or a zone
  float radius = 2;   ///< cells about a place
};

/// Something that a squad does, or that befalls it, at a set time or after a sign.
struct EventSpec {
  enum class Deed : std::uint8_t {
    go,
    hold_fire,
    open_fire,
    set_health,
    kill,
    leave,
    spawn,
    scale,
    open,
    shut
  };
  BOOST_DESCRIBE_NESTED_ENUM(Deed, go, hold_fire, open_fire, set_health, kill, leave, spawn, scale,
                             open, shut)
  enum class Sign : std::uint8_t { time, enters, uses, health, alarm, death, wiped_out };
  BOOST_DESCRIBE_NESTED_ENUM(Sign, time, enters, uses, health, alarm, death, wiped_out)

  [[nodiscard]] bool moves_a_door() const { return deed == Deed::open || deed == Deed::shut; }

  float seconds = 0;  ///< from the sign
  std::string team;
  std::string squad;  ///< empty for all of the team
  Deed deed = Deed::go;
  std::optional<CellAt> to;
  float amount = 1;
  Sign on = Sign::time;
  Subject subject;
  float below = 0.5F;  ///< share of their hit points
  std::optional<Order> order;
  std::optional<Figure> figure;
  std::optional<CellAt> at;  ///< a door
};

struct GoalSpec {
  enum class Sort : std::uint8_t { reach, use, kill, hold, survive, protect, stay_unseen };
  BOOST_DESCRIBE_NESTED_ENUM(Sort, reach, use, kill, hold, survive, protect, stay_unseen)

  /// It is met for as long as it has not failed.
  [[nodiscard]] bool is_kept_up() const {
    return sort > Sort::survive || (sort == Sort::survive && seconds == 0);
  }

  std::string name;
  std::string team;
  Sort sort = Sort::reach;
  Subject subject;
  int count = 1;  ///< that must reach the place
  float seconds = 0;
  std::string after;  ///< an earlier goal of the team, until which it does not count
  bool optional = false;
};

}  // namespace sim
