#pragma once

#include <cstdint>
#include <optional>

#include <vector>
#include "codelets/facts.hpp"
#include "codelets/geometry.hpp"
#include "coderack/set.hpp"

/// What the stock sets are written with: small readings of a mind, the typed views of facts.hpp,
/// and the geometry of geometry.hpp. Each does a bounded amount of work.
namespace cr::stock {

/// An enemy within this distance is upon the agent, which cannot turn its back.
inline constexpr float close_quarters = 2.5F;
/// Someone last seen within this time is taken to be still in view.
inline constexpr float seconds_in_view = 1;
/// And within this time, to be just where it was seen.
inline constexpr float seconds_fresh = 0.3F;

// Where things are.

inline float range_to(const Mind& m, Vec3 spot) { return distance(m.position(), spot); }

/// Along the ground, and of length 1.
inline Vec3 heading_to(const Mind& m, Vec3 spot) {
  return heading_of(spot - m.position(), m.up(), m.body().facing);
}

/// A spot `stride` to one side (1 or -1) of the line to `other`, or else to the other side, if
/// there is room. Needs clear_walk.
inline std::optional<Vec3> sidestep(const Mind& m, Vec3 other, float side, float stride) {
  const Vec3 across = cross(m.up(), heading_to(m, other)) * (side * stride);
  for (const Vec3 spot : {m.position() + across, m.position() - across}) {
    if (m.ask(clear_walk, m.position(), spot)) return spot;
  }
  return std::nullopt;
}

/// A spot `stride` away from `threat`, with room beyond it and no enemy in the way. Needs
/// clear_walk.
std::optional<Vec3> way_out(const Mind& m, Vec3 threat, float stride);
enum class Approach : std::uint8_t { short_walk, any };
/// A spot a few strides off that cannot be seen from `threat`, and is no nearer to it. Needs
/// line_of_sight and clear_walk.
std::optional<Vec3> spot_out_of_sight(const Mind& m, Vec3 threat, Approach approach);
/// The next best to a goal that it cannot get to, given that `tried`, at first the goal itself,
/// has failed. In the end that is where it stands. Needs clear_walk.
Vec3 short_of(const Mind& m, Vec3 goal, Vec3 tried);
/// Needs line_of_sight, and may ask low_sight.
inline bool sees_one_keeping_low(const Mind& m, Vec3 from, Vec3 spot) {
  return m.ask(m.can_ask(low_sight) ? low_sight : line_of_sight, from, spot);
}
/// Whether navigation lately found no way there.
inline bool is_out_of_reach(const Mind& m, const Aim& aim) {
  constexpr float same_spot = 1;
  const auto failure = read<NoRoute>(m, aim.target);
  return failure && distance(failure->goal, aim.position) < same_spot;
}

// What it believes.

/// The latest belief of the view's fact, or else the view's defaults.
template <class View>
inline View last_known(const Mind& m) {
  const Belief* belief = m.latest(View::fact);
  return belief != nullptr ? as<View>(*belief) : View{};
}

/// For a fact that is just a number.
inline float value_of(const Mind& m, const Fact& fact, float if_unknown) {
  const Belief* known = m.latest(fact);
  return known != nullptr ? known->value : if_unknown;
}

/// Of the beliefs of that fact that pass the test. Null if there is none.
template <class Test>
const Belief* nearest_that(const Mind& m, const Fact& fact, Test test) {
  const Belief* best = nullptr;
  for (const Belief& belief : m.beliefs(fact)) {
    if (test(belief) &&
        (best == nullptr || range_to(m, belief.position) < range_to(m, best->position)))
      best = &belief;
  }
  return best;
}

/// Null if it knows of none that it can get to.
inline const Belief* nearest_pack(const Mind& m, Supply supply) {
  return nearest_that(m, pack, [&](const Belief& seen) {
    return as<PackSeen>(seen).supply == supply && !is_out_of_reach(m, {.position = seen.position});
  });
}

// Others: an `enemy`, an `ally` or a `sighting`.

/// Whether it has any of those tags.
inline bool has_tag(const Percept& someone, std::uint32_t tags) {
  return (someone.tags & tags) != 0;
}
inline float health_of(const Percept& someone) { return as<Seen>(someone).health; }
/// Whether it is seen to have no health left.
inline bool is_down(const Mind& m, const Percept& someone) {
  return health_of(someone) <= 0 && m.belief(health_is_told) != nullptr;
}
/// Whom it is attacking, or null.
inline Entity target_of(const Percept& someone) { return as<Seen>(someone).attacking; }
inline bool is_building(const Percept& someone) { return has_tag(someone, tag::tower | tag::base); }
inline bool is_fighter(const Percept& someone) {
  return !is_building(someone) && !has_tag(someone, tag::minion);
}

/// Whether the nearest enemy is in view, and that near.
inline bool has_enemy_within(const Mind& m, float range) {
  const Belief* foe = m.nearest(enemy);
  return foe != nullptr && m.age(*foe) < seconds_in_view && range_to(m, foe->position) < range;
}

/// Whether that enemy does not shoot, and is across something that it cannot cross. May ask
/// line_of_sight and clear_walk.
bool is_cut_off(const Mind& m, const Belief& foe);

/// The enemy that matters most, of those seen or reported: near, and lately placed. Null if none.
const Belief* threat_to(const Mind& m);

// Itself.

inline bool shoots(const Mind& m) { return last_known<Armed>(m).is_ranged; }
/// 0 if it is unarmed.
inline float reach_of(const Mind& m) { return last_known<Armed>(m).reach; }
/// Whether it has just been shot by someone whom it cannot hit back from here.
inline bool is_outranged(const Mind& m) {
  const auto hit = read<Wound>(m);
  return hit && hit->is_ranged && (!shoots(m) || range_to(m, hit->source) > reach_of(m));
}
/// 0-1, from the assessment set.
inline float fear_of(const Mind& m) { return last_known<Fear>(m).level; }
/// 0-1, from the personality set; 1 without it.
inline float skill_of(const Mind& m) { return value_of(m, skill, 1); }

inline bool intends(const Mind& m, const Channel& channel, const Motive& motive) {
  const Intention* standing = m.intention(channel);
  return standing != nullptr && standing->motive == motive;
}

inline bool is_fleeing(const Mind& m) {
  const Intention* standing = m.intention(move);
  return standing != nullptr && standing->action == flee;
}

inline Entity subject_of_bar(Word motive, const Aim& aim) {
  return aim.target ? aim.target : Entity{motive.id};
}
/// What the watchdog leaves of an option's strength while it has that one `barred`, and else 1.
inline float share_unbarred(const Mind& m, Word motive, const Aim& aim) {
  constexpr float if_barred = 0.55F;
  constexpr float same_place = 4;
  const Belief* bar = m.belief(barred, subject_of_bar(motive, aim));
  return bar != nullptr && (aim.target || distance(bar->position, aim.position) < same_place)
             ? if_barred
             : 1;
}
/// Whether it is attacking someone whom it can reach.
inline bool is_striking(const Mind& m) {
  const Intention* blow = m.intention(weapon);
  const Belief* foe = blow != nullptr ? m.belief(enemy, blow->aim.target) : nullptr;
  return foe != nullptr && range_to(m, foe->position) <= reach_of(m);
}
inline bool is_stranded(const Mind& m) {
  return m.body().speed <= 0 || m.belief(stranded) != nullptr;
}
/// Whether it is really moving at less than that share of its top speed.
inline bool is_slower_than(const Mind& m, float share) {
  return length(m.body().velocity) < share * m.body().speed;
}

// Its squad.

inline bool is_leader(const Mind& m) { return m.own_key(leader).has_value(); }

/// With no objective, it hunts.
inline Stance stance_of(const Mind& m) {
  const auto goal = read<Objective>(m);
  return goal ? goal->stance : Stance::hunt;
}

/// Has the squad keep a leader. However many sets ask, there is one election: whoever is nearest
/// the squad's business takes a vacant lead.
void add_succession(Set& set);
/// Stands for a vacant lead now, and not at the next election.
void call_for_leader(Mind& m);

/// Keeps the fact `shooting` true to the agent's weapon, for rules to depend on.
inline void add_shooting(Set& set) {
  set.scout("note_weapon", when(armed).urgency(urgency::prompt).shared(),
            [](Mind& m) { shoots(m) ? m.believe(shooting) : m.forget(shooting); });
}

/// Something that is said for the whole squad.
struct Line {
  Motive motive;
  Word fact;
  float strength;
};
/// Registers their motives, for ask_to_say().
void add_lines(Set& set, std::vector<Line> lines);
/// Says one of those, unless it has one waiting, or a comrade has just said the same or is about
/// to.
void ask_to_say(Mind& m, const Say& words);

}  // namespace cr::stock
