#include "codelets/navigation/journey.hpp"

/// Noticing that he is stalled, and making room.
namespace cr::stock::routes {
namespace {

constexpr Tunable stall_seconds{"stall_seconds", 0.7F,
                                "seconds without headway before he counts as stalled", 0.05F};
constexpr Tunable near_enough{"near_enough", 1,
                              "distance from a crowded goal at which he stops pushing"};

constexpr float yielding_seconds = 0.4F;
constexpr float step_aside = 0.9F;

/// A step to one side and a little back. Two who block each other seldom pick the same moment.
void make_room(Mind& m) {
  const Intention* going = m.intention(move);
  if (going == nullptr || going->motive == give_way) return m.fizzle();
  const Vec3 ahead = m.belief(stalled)->facing;
  const float turns = (0.2F + 0.25F * m.random()) * (m.random() < 0.5F ? 1.0F : -1.0F);
  m.propose(give_way, {.position = m.position() + turned(ahead, m.up(), turns) * step_aside, .amount = going->aim.amount},
            going->strength + 0.2F);
}

}  // namespace

bool watch_progress(Mind& m, const Intention& going) {
  Journey& trip = m[journey];
  const Vec3 goal = going.aim.position;
  const float range = range_to(m, goal);
  if (trip.course == Course::settled) {
    if (distance(trip.route.goal, goal) < 0.3F * m[near_enough] && range < 2 * m[near_enough])
      return true;
    trip.course = Course::waiting;
  }
  const float waited = m.now() - trip.last_progress;
  const std::optional<Vec3> point = next_point(m, going);
  const bool is_walking = point && range > 0.2F * m[near_enough] && going.aim.amount > 0.2F;
  // Pressing on an enemy is no stall, and nor is a gap since he last had somewhere to go.
  if (!is_walking || m.belief(enemy, going.aim.target) != nullptr ||
      waited > 3 * m[stall_seconds] ||
      range_to(m, trip.last_position) >
          0.3F * going.aim.amount * m.body().speed * m[stall_seconds]) {
    trip.last_position = m.position();
    trip.last_progress = m.now();
    return false;
  }
  if (waited < m[stall_seconds]) return false;

  trip.last_progress = m.now();
  if (range < m[near_enough]) {
    trip.course = Course::settled;
    trip.route.goal = goal;
    return true;
  }
  m.believe(stalled, {.facing = heading_to(m, *point)});
  return false;
}

void add_yielding(Set& set) {
  set.tunables(stall_seconds, near_enough);
  set.motive(give_way, move_to, yielding_seconds);
  set.scout("make_room", when(stalled).urgency(60), make_room);
}

}  // namespace cr::stock::routes
