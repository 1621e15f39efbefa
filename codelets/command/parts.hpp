#pragma once

#include <array>

#include "codelets/toolkit.hpp"

namespace cr::stock::commanding {

/// What carrying it out is worth, on the strength scale.
constexpr float worth_of(Duty duty) {
  switch (duty) {
    case Duty::charge:
    case Duty::flank:
      return 0.74F;
    case Duty::shoot:
      return 0.72F;
    case Duty::fall_back:
      return 0.7F;
    case Duty::lie_low:
      return 0.66F;
    case Duty::inspect:
      return 0.55F;
    case Duty::patrol:
      break;
  }
  return 0.4F;
}

/// Enemies that it has heard were killed, since the squad was last at peace.
struct Kills {
  std::uint32_t count = 0;
};
BOOST_DESCRIBE_STRUCT(Kills, (), (count))
inline constexpr State<Kills> kills{"kills"};

/// Every report costs every comrade a thought, so a squad keeps track of only a few enemies.
inline constexpr int most_sightings = 4;

inline constexpr Motive walk_beat{"walk_beat", band::teamwork};

inline constexpr Tunable forced_out{"forced_out", 2.5F,
                                    "distance of an enemy at which a hiding agent has to fight"};

inline bool is_ordered(const Mind& m, Duty duty) {
  const auto given = as<DutyOrder>(m.belief(order_to(duty)));
  return given && given->wanted > 0;
}

inline bool is_exempt(const Mind& m, Duty duty) {
  return (last_known<Exempt>(m).duties & bit_of(duty)) != 0;
}

inline bool has_role(const Mind& m) {
  return std::ranges::any_of(detail::duty_roles,
                             [&](const Role& role) { return m.own_key(role).has_value(); });
}

/// Whether an order for everyone else applies to it.
inline bool is_bound_by(const Mind& m, Duty duty) {
  return is_ordered(m, duty) && !is_exempt(m, duty) && !has_role(m);
}

inline bool is_forced_out(const Mind& m) { return has_enemy_within(m, m[forced_out]); }

/// A `sighting` with no health, which strikes that enemy off.
struct StruckOff {
  Entity who;
  Vec3 position;
  bool was_killed = false;

  static constexpr StruckOff from(const Percept& wire) {
    return {wire.subject, wire.position, wire.object == wire.subject};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.subject = who, .position = position, .object = was_killed ? who : Entity{}};
  }
};

/// The squad as its members last reported themselves.
struct Muster {
  float health;  ///< their mean
  Vec3 centre;
};
Muster muster(const Mind& m);

/// Pins the order, unless the board already says so.
void give_order(Mind& m, Duty duty, float wanted, Vec3 where = {});
/// Says so once, and not again for a while.
void decline(Mind& m);
/// Whether it is to patrol, and has no way to go already.
bool walks_a_beat(const Mind& m);

void add_reports(Set& set);
void add_mood(Set& set);
void add_volunteering(Set& set);
void add_duties(Set& set);
void add_watch(Set& set);
void add_nerve(Set& set);

}  // namespace cr::stock::commanding
