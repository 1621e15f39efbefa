#include "codelets/navigation/pool.hpp"

/// Seeing whether the way that he is on still leads where he wants to go.
namespace cr::stock::routes {
namespace {

constexpr Tunable waypoint_radius{"waypoint_radius", 0.25F,
                                  "distance at which a waypoint counts as reached", 0.01F};
constexpr Tunable short_walk{"short_walk", 5,
                             "distance within which it does not look for faster ground"};

bool is_at(const Mind& m, Vec3 point) { return ground_range(m, point) < m[waypoint_radius]; }

bool is_best_way(const Mind& m, Vec3 to, Progress if_unfinished, int& steps) {
  const Pool& pool = m.service<Pool>();
  if (!pool.host_finds_routes() && range_to(m, to) > close_quarters &&
      Tolls::of(m).between(m.position(), to) > 0)
    return false;
  Sweep sweep{m.position(), to};
  Progress progress = pool.sweep(m, sweep, steps);
  if (progress == Progress::unfinished) progress = if_unfinished;
  const float good_enough = range_to(m, to) < m[short_walk] ? 1 : pool.fastest();
  return progress == Progress::done && sweep.slowest <= good_enough;
}

/// Whether he can carry on. He skips a point when he sees the one after it.
bool check_next_leg(Mind& m, int& steps) {
  Journey& trip = m[journey];
  const Route& route = trip.route;
  if (trip.next >= route.count) return false;
  int glance = steps / 2;
  if (trip.next + 1 < route.count &&
      is_best_way(m, route.points[trip.next + 1], Progress::blocked, glance)) {
    ++trip.next;
    return true;
  }
  steps -= steps / 2;
  const Pool& pool = m.service<Pool>();
  Sweep ahead{m.position(), route.points[trip.next]};
  if (pool.sweep(m, ahead, steps) != Progress::blocked) return true;
  // He may have cut the last corner a little, or been pushed off it.
  if (trip.next == 0 || range_to(m, route.points[trip.next - 1]) > m[short_walk]) return false;
  // Going back would only bring it up against the same comrade again.
  constexpr float at_its_elbow = 1.2F;
  if (const Belief* comrade = m.nearest(ally); comrade != nullptr && comrade->velocity == Vec3{} &&
                                               range_to(m, comrade->position) < at_its_elbow)
    return false;
  Sweep back{m.position(), route.points[trip.next - 1]};
  Sweep leg{back.to, ahead.to};
  if (pool.sweep(m, back, steps) == Progress::blocked ||
      pool.sweep(m, leg, steps) == Progress::blocked)
    return false;
  if (!is_at(m, back.to)) --trip.next;
  return true;
}

void go_straight(Mind& m, Vec3 goal) {
  Journey& trip = m[journey];
  const bool is_new =
      trip.course != Course::straight || trip.route.goal != goal || trip.route.count == 0;
  trip.course = Course::straight;
  trip.misled = false;
  trip.wants_search = false;
  trip.question = {};
  trip.route.goal = trip.route.points[0] = goal;
  trip.route.count = 1;
  end_search(m);
  if (is_new && m.service<Pool>().reports()) {
    m.request(Payload::of(PoolRequest{PoolRequest::Type::report_straight}), 0);
  }
}

void check_course(Mind& m, const Intention& going) {
  const Vec3 goal = going.aim.position;
  Journey& trip = m[journey];
  const float drift = distance(trip.route.goal, goal);
  if (watch_progress(m, going)) return;

  const Pool& pool = m.service<Pool>();
  const bool same_goal = drift <= drift_allowed(m, goal);
  int steps = steps_per_codelet / 2;
  const bool was_straight = trip.course == Course::straight && trip.route.count > 0 && same_goal;
  if (is_best_way(m, goal, was_straight ? Progress::done : Progress::blocked, steps))
    return go_straight(m, goal);

  steps += steps_per_codelet / 2;
  const bool has_route = trip.course == Course::routed || trip.course == Course::partial;
  const bool leads_there = has_route && drift <= 2 * drift_allowed(m, goal);
  const bool can_go_on = leads_there && check_next_leg(m, steps);
  // A host's route may hold legs that its clear_walk does not vouch for, such as long ones, so he
  // walks on while he asks again.
  if (!can_go_on && leads_there && pool.host_finds_routes()) trip.course = Course::partial;
  if (!can_go_on && trip.course != Course::partial) {
    trip.course = Course::waiting;
    trip.route.goal = goal;
  }
  const bool runs_out =
      !trip.route.complete &&
      trip.next + (!pool.host_finds_routes() && plans_ahead(trip.route) ? legs_in_hand : 2) >=
          trip.route.count;
  if (trip.course != Course::routed || !same_goal || runs_out ||
      trip.route.revision != pool.revision()) {
    seek_route(m, goal);
  }
}

void check_way(Mind& m) {
  constexpr float seconds_of_grace = 0.3F;
  const Intention going = *m.intention(move);
  if (going.motive == give_way) {
    // Time spent making room does not count toward the next stall.
    m[journey].last_progress = m.now() + seconds_of_grace;
    return;
  }
  check_course(m, going);
  if (const auto point = next_point(m, going))
    believe(m, RouteBearing{going.aim.position, heading_to(m, *point)});
}

/// Motor control: walks from point to point of the route that his codelets chose.
void steer(Mind& m, Command& command) {
  Journey& trip = m[journey];
  const Route& route = trip.route;
  const float drift = distance(route.goal, command.aim.position);
  if (trip.question.is_put_off) put_question(m);
  if (trip.course == Course::straight || command.motive == give_way) return;
  if (trip.course == Course::waiting || trip.course == Course::settled) {
    command.via = m.position();
    return;
  }
  if (trip.next < route.count && is_at(m, route.points[trip.next])) ++trip.next;
  if ((trip.next >= route.count && !route.complete) ||
      drift > 2 * drift_allowed(m, command.aim.position)) {
    command.via = m.position();
  } else if (trip.next < route.count) {
    command.via = route.points[trip.next];
  }
}

}  // namespace

void add_following(Set& set) {
  set.tunables(waypoint_radius, height_slack, short_walk);
  set.scout("check_way", when(move).urgency(urgency::normal + urgency::notch).every(0.3F).dozes(),
            check_way);
  set.steady_motor(move, steer);
}

}  // namespace cr::stock::routes
