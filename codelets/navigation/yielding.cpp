#include "codelets/navigation/pool.hpp"

/// Noticing that he is stalled, and making room.
namespace cr::stock::routes {
namespace {

constexpr Tunable stall_seconds{"stall_seconds", 0.7F,
                                "seconds without headway before it counts as stalled", 0.05F};
constexpr Tunable near_enough{"near_enough", 1,
                              "distance from a crowded goal at which it stops pushing"};

constexpr Tunable blocked_seconds{"blocked_seconds", 6,
                                  "seconds held up in one place before it looks for a way round"};

constexpr float yielding_seconds = 0.4F;
constexpr float step_aside = 0.7F;
/// After this many stalls in one place there is no room to pass, and somebody has to back out.
constexpr std::uint32_t stalls_in_a_crush = 3;
constexpr float backing_out_seconds = 2.5F;

struct Yielding {
  Vec3 stuck_at;
  std::uint32_t stalls = 0;
  float until = 0;
  float strength = 0;
  float since = 0;  ///< when it first stalled there
  float last_stalled = 0;
};
BOOST_DESCRIBE_STRUCT(Yielding, (), (stuck_at, stalls, until, strength, since, last_stalled))
constexpr State<Yielding> yielding{"yielding"};

/// Whatever is there is not going to move.
void write_off_the_way(Mind& m, Yielding& own, Vec3 ahead) {
  constexpr float blockage = 1.3F;
  constexpr float just_ahead = 0.9F;
  constexpr float seconds_between_stalls = 8;
  if (m.now() - own.last_stalled > seconds_between_stalls) own.since = m.now();
  own.last_stalled = m.now();
  if (m.now() - own.since < m[blocked_seconds] || has_enemy_within(m, 2 * close_quarters)) return;
  own.since = m.now();
  const auto last = read<NoGo>(m);
  // Another set's reasons for keeping clear come first.
  if (last && last->radius != blockage) return;
  believe(m,
          NoGo{last && last->number == 1 ? 2U : 1U, m.position() + ahead * just_ahead, blockage});
}

/// Everyone yields to the same hand, so that two who meet part. With no room there, or now and
/// then to break a tie, he backs off.
void make_room(Mind& m) {
  constexpr float turns_to_back_out = 0.42F;
  constexpr float chance_of_sidestep = 0.7F;
  constexpr float turns_to_sidestep = 0.22F;
  constexpr float turns_to_back_off = 0.4F;
  constexpr float strides_to_back_out = 4.0F;
  constexpr float turns_to_other_hand = 0.3F;
  constexpr float enough_to_displace = 0.2F;
  const Intention* going = m.intention(move);
  // One who flees picks its own way round, and stepping aside would end its flight.
  if (going == nullptr || going->motive == give_way || is_fleeing(m)) return m.fizzle();
  const Vec3 ahead = m.latest(stalled)->facing;
  Yielding& own = m[yielding];
  if (range_to(m, own.stuck_at) > 2 * step_aside)
    own = {.stuck_at = m.position(), .since = m.now()};
  write_off_the_way(m, own, ahead);
  const bool backs_out = ++own.stalls >= stalls_in_a_crush && m.random() < 0.5F;
  if (backs_out) own.stalls = 0;
  const float aside =
      backs_out ? turns_to_back_out
                : (m.random() < chance_of_sidestep ? turns_to_sidestep : turns_to_back_off);
  const float stride = step_aside * (backs_out ? strides_to_back_out : 1.0F);
  int steps = steps_per_codelet;
  for (const float turns : {aside, 0.5F, -turns_to_other_hand}) {
    Sweep sweep{m.position(), m.position() + turned(ahead, m.up(), turns) * stride};
    if (m.service<Pool>().sweep(m, sweep, steps) != Progress::done) continue;
    own.until = m.now() + (backs_out ? backing_out_seconds : yielding_seconds);
    own.strength = going->strength + enough_to_displace;
    const Aim aim = to_aim(Move{sweep.to, as<Move>(going->aim).pace});
    // Nothing can beat a move from the top of the scale, and two of those would jam a door for
    // good.
    if (backs_out && own.strength > band::reflex) m.finish(move, Outcome::beaten);
    return m.propose(give_way, aim);
  }
}

/// Whether it sees comrades, and nobody is any longer at the goal or on the way there.
bool has_way_cleared(const Mind& m, Vec3 goal) {
  // Less than two bodies' width, since a comrade gives when it is brushed.
  constexpr float elbow_room = 0.6F;
  const auto is_in_the_way = [&](const Belief& other) {
    const Vec3 nearest = nearest_on_segment(other.position, m.position(), goal);
    return nearest != m.position() && distance(nearest, other.position) < elbow_room;
  };
  return m.latest(ally) != nullptr && nearest_that(m, ally, is_in_the_way) == nullptr &&
         nearest_that(m, enemy, is_in_the_way) == nullptr;
}

/// Near a goal that stands still and that he gets no closer to, he stops rather than jostle.
bool settles(Mind& m, const Intention& going) {
  constexpr float slack_share = 0.1F;
  constexpr float stalls_of_patience = 3;
  constexpr float settles_within = 3;
  Journey& trip = m[journey];
  const float range = ground_range(m, going.aim.position);
  const float slack = slack_share * m[near_enough];
  const bool starts_afresh = distance(trip.watched_goal, going.aim.position) > slack ||
                             range > trip.closest + m[near_enough] ||
                             (trip.course == Course::settled && range < m[near_enough] &&
                              has_way_cleared(m, going.aim.position));
  if (trip.course == Course::settled && !starts_afresh) return true;
  if (starts_afresh || range < std::max(slack, trip.closest - slack) ||
      as<Move>(going.aim).pace == 0) {
    trip.watched_goal = going.aim.position;
    trip.closest = range;
    trip.came_closest = m.now();
  }
  // The further off he is, the longer he keeps trying.
  const float patience =
      stalls_of_patience * m[stall_seconds] * std::max(1.0F, range / m[near_enough]);
  const bool on_last_legs = trip.course == Course::straight ||
                            (trip.course == Course::routed && trip.next + 2 >= trip.route.count);
  if (range > settles_within * m[near_enough] || m.now() - trip.came_closest < patience ||
      !on_last_legs)
    return false;
  trip.course = Course::settled;
  return true;
}

}  // namespace

bool watch_progress(Mind& m, const Intention& going) {
  constexpr float least_pace = 0.2F;
  constexpr float stalls_in_a_long_wait = 3;
  constexpr float least_headway = 0.3F;

  Journey& trip = m[journey];
  // Pressing on an enemy is no stall.
  const bool is_fighting = m.belief(enemy, going.aim.target) != nullptr &&
                           ground_range(m, going.aim.position) < 2 * m[near_enough];
  if (!is_fighting && settles(m, going)) return true;
  if (trip.course == Course::settled) trip.course = Course::waiting;

  const std::optional<Vec3> point = next_point(m, going);
  const float waited = m.now() - trip.last_progress;
  const bool is_walking = point && !is_fighting && as<Move>(going.aim).pace > least_pace &&
                          ground_range(m, going.aim.position) > 0.5F * m[near_enough];
  // A long wait means that he had nowhere to go in between.
  if (!is_walking || waited > stalls_in_a_long_wait * m[stall_seconds] ||
      range_to(m, trip.last_position) >
          least_headway * as<Move>(going.aim).pace * m.body().speed * m[stall_seconds]) {
    trip.last_position = m.position();
    trip.last_progress = m.now();
  } else if (waited >= m[stall_seconds]) {
    trip.last_progress = m.now();

    m.believe(stalled, {.facing = heading_to(m, *point)});
  }
  return false;
}

void add_yielding(Set& set) {
  set.tunables(stall_seconds, near_enough, blocked_seconds);
  set.state(yielding);
  set.motive(give_way, move_to, [](const Mind& m, const Aim&) {
    return m.now() < m[yielding].until ? m[yielding].strength : 0;
  });
  set.scout("make_room", when(stalled).urgency(urgency::prompt - urgency::notch).leads_to(give_way),
            make_room);
}

}  // namespace cr::stock::routes
