#include "codelets/communication/parts.hpp"

/// From the squad's order, and what has happened since, to where he should be now.
namespace cr::stock::talking {
namespace {

constexpr Tunable search_radius{"search_radius", 14,
                                "distance around an assault's goal that it combs for the enemy"};

constexpr Tunable challenge_range{
    "challenge_range", 6, "distance of a loitering enemy at which a guard goes for it at once"};
constexpr Tunable watch_seconds{"watch_seconds", 13,
                                "seconds that it watches one who is further off, or stronger"};
constexpr Tunable sally_range{"sally_range", 16,
                              "distance from its post that a guard goes after one"};

constexpr Motive obey{"obey", band::duty};
/// Several reviews of his order, so that a late one leaves no gap.
constexpr float seconds_in_ambush = 2;

/// Where he was when he took the order, and the spot that he is making for under it.
struct Errand {
  Vec3 origin;
  Vec3 waypoint;
  std::uint32_t order = 0;  ///< the `cause` of that belief
};
BOOST_DESCRIBE_STRUCT(Errand, (), (origin, waypoint, order))
constexpr State<Errand> errand{"errand"};

/// On the board, so that a new leader goes on from where the last one was.
struct Round {
  Entity corner{1};
  // With no corners, it goes between these.
  Vec3 origin;
  Vec3 goal;
  bool is_begun = false;
};
BOOST_DESCRIBE_STRUCT(Round, (), (corner, origin, goal, is_begun))
constexpr SquadState<Round> round{"round"};

void set_objective(Mind& m, Vec3 position, Stance stance, Vec3 facing = {}) {
  believe(m, Objective{position, facing, stance});
}

/// Where the latest word of the enemy puts him, unless that spot has been looked at.
const Belief* lead_to_follow(const Mind& m) {
  for (const Fact& fact : {help, alarm, wound, noise, sighting}) {
    const Belief* lead = m.latest(fact);
    if (lead != nullptr && range_to(m, lead->position) > m[arrival] &&
        !is_out_of_reach(m, {.position = lead->position})) {
      return lead;
    }
  }
  return nullptr;
}

void comb_the_ground(Mind& m, Vec3 centre) {
  constexpr float chance_to_look_back = 0.2F;
  Vec3& goal = m[errand].waypoint;
  if (m.holds(no_go) && m.belief(posture) == nullptr && range_to(m, centre) > m[arrival]) {
    // The word of the enemy all comes from where it was held up, and so do the ranks.
    goal = centre;
    m.believe(detached);
    m.forget(station);
  } else if (const Belief* lead = lead_to_follow(m);
             lead != nullptr && distance(lead->position, centre) < m[search_radius]) {
    goal = lead->position;
  } else if (const Vec3 next = goal == centre ? within_reach(m, centre) : goal;
             range_to(m, next) >= m[arrival] && !is_out_of_reach(m, {.position = next})) {
    return set_objective(m, next, Stance::hunt);
  } else {
    const Vec3 direction = turned(any_heading(m.up()), m.up(), m.random());
    // Now and then he looks back the way he came, in case they have passed each other.
    const Vec3 around =
        m.random() < chance_to_look_back ? (centre + m[errand].origin) * 0.5F : centre;
    const Vec3 spot = around + direction * (m[search_radius] * m.random());
    if (m.ask(clear_walk, spot, spot)) goal = spot;
  }
  set_objective(m, goal, Stance::hunt);
}

/// An enemy in view who is not coming anyway, and whom it will not go on watching: at once if that
/// one is within `at_once` and can be beaten, and else when its patience runs out.
const Belief* loiterer(const Mind& m, Vec3 post, float at_once) {
  constexpr float fear_of_a_fair_fight = 0.15F;

  constexpr float approaching_speed = 1;

  const float waited = value_of(m, impasse, 0);
  const bool is_out = m.holds(objective) && stance_of(m) == Stance::hunt;
  const float keen_within =
      waited > m[watch_seconds] ? forever : (fear_of(m) > fear_of_a_fair_fight ? 0 : at_once);
  return nearest_that(m, enemy, [&](const Belief& foe) {
    if (is_building(foe) || has_tag(foe, tag::fleeing) || is_down(m, foe) ||
        distance(foe.position, post) > m[sally_range] || m.belief(no_route, foe.subject) != nullptr)
      return false;
    const bool comes =
        dot(as<Seen>(foe).velocity, heading_to(m, foe.position)) < -approaching_speed;
    return is_out ||
           (!comes && m.age(foe) < seconds_in_view && range_to(m, foe.position) < keen_within);
  });
}

/// What takes it from its post: a comrade's call, or whoever shoots at the squad.
const Belief* provocation(const Mind& m) {
  const Belief* cause = m.latest(help);
  if (const Belief* hit = m.latest(wound); hit != nullptr && as<Wound>(*hit).is_ranged) cause = hit;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (has_tag(foe, tag::ranged) && target_of(foe)) cause = &foe;
  }
  return cause;
}

/// A shooter covers the others from its post, if it has one.
bool sally(Mind& m, const Belief* cause) {
  const bool has_post = last_known<SquadOrder>(m).kind != Order::patrol;
  if (cause == nullptr || (shoots(m) && has_post && !is_outranged(m)) ||
      is_out_of_reach(m, {.position = cause->position}))
    return false;
  set_objective(m, cause->position, Stance::hunt);
  return true;
}

/// The first on the board from that one on, and round again. Null if there is none.
const Belief* corner_from(const Mind& m, std::uint32_t number) {
  constexpr std::uint32_t most_corners = 16;
  const Belief* corner = m.note(waypoint, {number});
  for (std::uint32_t step = 0; corner == nullptr && step < most_corners; ++step)
    corner = m.note(waypoint, {(number + step) % most_corners + 1});
  return corner;
}

/// Round the waypoints, or with none, to and fro.
Vec3 next_on_patrol(Mind& m, const Belief& given) {
  if (const Belief* corner = corner_from(m, m[round].corner.id)) {
    const Vec3 spot = within_reach(m, corner->position);
    if (is_leader(m) && range_to(m, spot) < m[arrival])
      m.write(round, {corner_from(m, corner->subject.id + 1)->subject}, 1);
    return spot;
  }
  Round now = m[round];
  const bool is_new = !now.is_begun || now.goal != given.position;
  if (is_new) now = {.origin = m[errand].origin, .goal = given.position, .is_begun = true};
  const Vec3 end = within_reach(m, now.corner.id == 1 ? now.goal : now.origin);
  const bool turns = range_to(m, end) < m[arrival];
  if (turns) now.corner.id = now.corner.id == 1 ? 2 : 1;
  if (is_leader(m) && (is_new || turns)) m.write(round, now, 1);
  return end;
}

void take_up(Mind& m, const Belief& given) {
  const bool had_order = m[errand].order != 0;
  m[errand] = {m.position(), given.position, given.cause};
  if (!had_order) return;
  m.forget(go_ahead);
  m.forget(muster);
}

/// The host has taken the order back.
void stand_down(Mind& m) {
  if (m[errand].order == 0) return;
  m[errand] = {};
  for (const Fact& fact : {objective, station, go_ahead, muster}) m.forget(fact);
}

void review_order(Mind& m) {
  const Belief given = *m.latest(order);
  const Errand& task = m[errand];
  if (task.order != given.cause) take_up(m, given);
  call_for_leader(m);
  switch (as<SquadOrder>(given).kind) {
    case Order::go:
      if ((range_to(m, given.position) > m[challenge_range] && stance_of(m) != Stance::hunt) ||
          !m.holds(objective) ||
          !sally(m, loiterer(m, given.position, m.holds(impasse) ? m[challenge_range] : 0)))
        set_objective(m, within_reach(m, given.position), Stance::hold, given.facing);
      return;
    case Order::guard:
      if (!sally(m, provocation(m)) && !sally(m, loiterer(m, given.position, m[challenge_range])))
        set_objective(m, within_reach(m, given.position), Stance::hold, given.facing);
      return;
    case Order::patrol:
      if (const Vec3 corner = next_on_patrol(m, given);
          !sally(m, provocation(m)) && !sally(m, loiterer(m, m.position(), forever)))
        set_objective(m, corner, Stance::hold);
      return;
    case Order::ambush:
      if (awaits_signal(m)) {
        m.activate_for(in_ambush, seconds_in_ambush);
        const Belief* cover = m.latest(muster);
        const Vec3 spot = cover != nullptr ? cover->position : task.origin;
        return set_objective(m, spot, Stance::sneak, heading_of(given.position - spot, m.up(), {}));
      }
      [[fallthrough]];
    case Order::assault:
      return comb_the_ground(m, given.position);
  }
}

void go_to_objective(Mind& m) {
  constexpr float sneaking_pace = 0.6F;
  // A stronger motive needs no rival to be weighed.
  const Intention* going = m.intention(move);
  if (going != nullptr && going->motive != obey && going->strength > strength::duty) return;
  m.propose(obey, to_aim(Move{m.latest(objective)->position,
                              stance_of(m) == Stance::sneak ? sneaking_pace : 1}));
}

}  // namespace

void add_orders(Set& set) {
  set.tunables(arrival, search_radius, challenge_range, watch_seconds, sally_range);
  set.state(errand);
  set.state(round);
  set.declare(waypoint);
  set.motive(obey, move_to, [](const Mind& m, const Aim& aim) {
    // A man with a place in the ranks goes by that.
    return is_out_of_reach(m, aim) || m.holds(station) || !m.holds(objective) ? 0 : strength::duty;
  });
  set.dozes(obey);
  set.scout("review_order", when(order).urgency(urgency::low).every(0.5F).dozes(), review_order);
  set.scout("heed_signal", when(go_ahead, order).urgency(urgency::pressing + urgency::notch),
            review_order);
  set.scout("go_round_the_jam",
            when(no_go, order).unless(posture).urgency(urgency::prompt).every(1), review_order);
  set.scout("make_do", when(no_route, order).urgency(urgency::normal), review_order);
  set.scout("keep_trying", when(order_failed, order).urgency(urgency::low).every(1), review_order);
  set.scout("stand_down", when(objective).unless(order).urgency(urgency::low).every(0.5F).dozes(),
            stand_down);
  set.scout("go_to_objective",
            when(objective).unless(station).urgency(urgency::idle).every(1).dozes().leads_to(obey),
            go_to_objective);
}

}  // namespace cr::stock::talking
