#include "codelets/communication/parts.hpp"

/// From the squad's order, and what has happened since, to where he should be now.
namespace cr::stock::talking {
namespace {

constexpr Tunable arrival{"arrival", 1.5F, "distance at which a goal counts as reached"};
constexpr Tunable search_radius{"search_radius", 14,
                                "distance around an assault's goal that he combs for the enemy"};

constexpr Motive obey{"obey"};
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
};
BOOST_DESCRIBE_STRUCT(Round, (), (corner))
constexpr SquadState<Round> round{"round"};

void set_objective(Mind& m, Vec3 position, Stance stance, Vec3 facing = {}) {
  believe(m, Objective{position, facing, stance});
}

/// Where the latest word of the enemy puts him, unless that spot has been looked at.
const Belief* lead_to_follow(const Mind& m) {
  for (const Fact& fact : {help, alarm, wound, noise}) {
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
  if (const Belief* lead = lead_to_follow(m);
      lead != nullptr && distance(lead->position, centre) < m[search_radius]) {
    goal = lead->position;
  } else if (range_to(m, goal) < m[arrival] || is_out_of_reach(m, {.position = goal})) {
    const Vec3 direction = turned(any_heading(m.up()), m.up(), m.random());
    // Now and then he looks back the way he came, in case they have passed each other.
    const Vec3 around =
        m.random() < chance_to_look_back ? (centre + m[errand].origin) * 0.5F : centre;
    const Vec3 spot = around + direction * (m[search_radius] * m.random());
    if (m.ask(clear_walk, spot, spot)) goal = spot;
  }
  set_objective(m, goal, Stance::hunt);
}

/// Swordsmen leave their post, together, for a comrade's call or to get at whoever shoots at them.
bool sally(Mind& m) {
  const Belief* cause = m.latest(help);
  if (const Belief* hit = m.latest(wound); hit != nullptr && as<Wound>(*hit).is_ranged) cause = hit;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (has_tag(foe, tag::ranged) && target_of(foe)) cause = &foe;
  }
  if (cause == nullptr || shoots(m) || is_out_of_reach(m, {.position = cause->position}))
    return false;
  set_objective(m, cause->position, Stance::hunt);
  return true;
}

/// Round the waypoints, or with none, to and fro.
Vec3 next_on_patrol(Mind& m, const Belief& given) {
  if (const Belief* corner = m.note(waypoint, m[round].corner)) {
    const Entity next{corner->subject.id + 1};
    if (is_leader(m) && (range_to(m, corner->position) < m[arrival] ||
                         is_out_of_reach(m, {.position = corner->position}))) {
      m.write(round, {m.note(waypoint, next) != nullptr ? next : Entity{1}}, 1);
    }
    return corner->position;
  }
  Errand& task = m[errand];
  if (range_to(m, task.waypoint) < m[arrival]) {
    task.waypoint = task.waypoint == given.position ? task.origin : given.position;
  }
  return task.waypoint;
}

void take_up(Mind& m, const Belief& given) {
  const bool had_order = m[errand].order != 0;
  m[errand] = {m.position(), given.position, given.cause};
  if (!had_order) return;
  m.forget(go_ahead);
  m.forget(muster);
}

void review_order(Mind& m) {
  const Belief given = *m.latest(order);
  const Errand& task = m[errand];
  if (task.order != given.cause) take_up(m, given);
  switch (as<SquadOrder>(given).kind) {
    case Order::go:
      return set_objective(m, given.position, Stance::hold, given.facing);
    case Order::guard:
      if (!sally(m)) set_objective(m, given.position, Stance::hold, given.facing);
      return;
    case Order::patrol:
      if (const Vec3 corner = next_on_patrol(m, given); !sally(m))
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
  set.tunables(arrival, search_radius);
  set.state(errand);
  set.state(round);
  set.declare(waypoint);
  set.motive(obey, move_to, [](const Mind& m, const Aim& aim) {
    // A man with a place in the ranks goes by that.
    return is_out_of_reach(m, aim) || m.holds(station) ? 0 : strength::duty;
  });
  set.scout("review_order", when(order).urgency(urgency::low).every(0.5F), review_order);
  set.scout("heed_signal", when(go_ahead, order).urgency(urgency::pressing + urgency::notch),
            review_order);
  set.scout("go_to_objective",
            when(objective).unless(station).urgency(urgency::idle).every(1).leads_to(obey),
            go_to_objective);
}

}  // namespace cr::stock::talking
