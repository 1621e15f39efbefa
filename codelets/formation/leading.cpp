#include "codelets/formation/march.hpp"

/// The leader sets the pace, leaves a trail, and calls for a file where the way is narrow.
namespace cr::stock::ranks {
namespace {

constexpr Tunable march_pace{"pace", 0.8F, "share of top speed that a squad marches at", 0.05F, 1};
constexpr Tunable sneak_pace{"sneak_pace", 0.55F, "share of top speed that a squad sneaks at",
                             0.05F, 1};
constexpr Tunable wait_for{"wait_for", 3, "distance that a man can lag before the leader slows"};

constexpr Motive lead{"lead"};

/// He never quite stops, lest one man who cannot follow hold everyone for good.
constexpr float slowest = 0.08F;

bool is_narrow(const Mind& m, Vec3 spot, Vec3 heading) {
  const Vec3 across = cross(heading, m.up()) * (1.2F * m[spacing]);
  return !m.ask(clear_walk, spot, spot + across) && !m.ask(clear_walk, spot, spot - across);
}

void look_for_narrows(const Mind& m, March& plan) {
  const float gap = m[spacing];
  const float file_length = offset_of(Shape::column, m.squad_size(), 0).back * gap;
  for (const float ahead : {2.0F, 1.0F, 0.0F}) {
    const Vec3 spot = m.position() + plan.heading * (ahead * gap);
    if (m.ask(clear_walk, m.position(), spot) && is_narrow(m, spot, plan.heading)) {
      plan.file_for = std::max(plan.file_for, file_length + ahead * gap);
      return;
    }
  }
}

void drop_crumb(const Mind& m, March& plan) {
  if (plan.trail_length > 0 && range_to(m, plan.trail[0]) < 0.6F * m[spacing]) return;
  std::shift_right(plan.trail.begin(), plan.trail.end(), 1);
  plan.trail[0] = m.position();
  plan.trail_length = std::min<std::uint32_t>(plan.trail_length + 1, plan.trail.size());
}

void mark_the_way(Mind& m) {
  const Belief& goal = *m.belief(objective);
  March plan = m[march];
  const Vec3 velocity = m.body().velocity;
  if (plan.heading == Vec3{}) plan.heading = heading_to(m, goal.position);

  // A new leader takes over a halt from wherever he stands in it.
  const bool stays = plan.halted && distance(plan.anchor, goal.position) < 0.1F;
  plan.halted = stays || range_to(m, goal.position) < 0.5F * m[spacing];
  if (plan.halted) {
    plan.anchor = goal.position;
    plan.heading = heading_of(goal.facing, m.up(), plan.heading);
    plan.speed = 0;
    plan.file_for = 0;
  } else {
    plan.file_for = std::max(0.0F, plan.file_for - range_to(m, plan.anchor));
    plan.anchor = m.position();
    plan.speed = length(velocity);
    plan.heading = heading_of(plan.heading + velocity * (0.8F / std::max(m.body().speed, 0.01F)),
                              m.up(), plan.heading);
    drop_crumb(m, plan);
    if (plan.speed > 0 && m.squad_size() > 1) look_for_narrows(m, plan);
  }
  m.write(march, plan, 1);
  m.believe(station, {.position = plan.anchor, .facing = plan.heading});

  const Stance stance = stance_of(m);
  float pace = stance == Stance::sneak ? m[sneak_pace] : (m.squad_size() > 1 ? m[march_pace] : 1);
  if (const Belief* hindmost = m.note(lagging); hindmost != nullptr && !plan.halted) {
    pace *= std::max(slowest, ramp(hindmost->value, 2.5F * m[wait_for], m[wait_for]));
  }
  m.propose(lead, {.position = m.belief(objective)->position, .amount = pace});
}

}  // namespace

void add_leading(Set& set) {
  set.tunables(march_pace, sneak_pace, wait_for);
  set.motive(lead, move_to, [](const Mind& m, const Aim& aim) {
    return is_leader(m) && !is_out_of_reach(m, aim) ? strength::teamwork : 0;
  });
  set.scout("mark_the_way", when(leader, objective).urgency(50).every(0.2F), mark_the_way);
}

}  // namespace cr::stock::ranks
