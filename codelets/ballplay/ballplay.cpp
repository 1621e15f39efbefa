#include <array>

#include "codelets/toolkit/play.hpp"

/// Two go for the ball, one keeps goal, and the others stand where the ball will come to them.
namespace cr::stock {
namespace {

constexpr Tunable strikers{"strikers", 2, "how many go for the ball at once", 0, 4};
constexpr Tunable keepers{"keepers", 0.25F, "share of a squad that keeps goal, at a level score", 0,
                          1};
constexpr Tunable ball_room{"ball_room", 1.3F,
                            "distance that it keeps from a ball that it is going round", 0.1F};
constexpr Tunable clearing_range{"clearing_range", 3,
                                 "distance from its net at which a keeper goes for the ball"};
constexpr Tunable miskick{"miskick", 0.1F, "turns by which a kick can stray at no skill", 0, 0.5F};

constexpr Role striker{"striker"};
constexpr Role goalkeeper{"goalkeeper"};

constexpr Motive get_behind_ball{"get_behind_ball", band::reflex, category::attack};
constexpr Motive keep_goal{"keep_goal", band::reflex, category::defence};
constexpr Motive get_open{"get_open", band::fight, category::support};
constexpr Motive aim_ball{"aim_ball", band::survival};

constexpr std::uint32_t most_keepers = 3;

struct Pitch {
  Ball ball;
  Net ours;
  Net theirs;
};

std::optional<Pitch> pitch_of(const Mind& m) {
  const auto net_of = [&](bool is_ours) {
    return nearest_that(m, net,
                        [&](const Belief& seen) { return as<Net>(seen).is_ours == is_ours; });
  };
  const Belief* ours = net_of(true);
  const Belief* theirs = net_of(false);
  const auto seen = read<Ball>(m);
  if (!seen || ours == nullptr || theirs == nullptr) return std::nullopt;
  return Pitch{*seen, as<Net>(*ours), as<Net>(*theirs)};
}

/// Where the ball will have rolled by the time that it can be there.
Vec3 meeting_point(const Mind& m, const Ball& rolling) {
  constexpr float most_seconds = 1.5F;
  constexpr float drag = 0.5F;
  const float seconds = std::min(seconds_to_walk(m, range_to(m, rolling.position)), most_seconds);
  return m.holds(muddled) ? rolling.position
                          : as_far_as_clear(m, rolling.position,
                                            rolling.velocity * (seconds / (1 + drag * seconds)));
}

/// Toward their net, past walls and opponents, and by a way that it can get behind.
Vec3 way_for_ball(const Mind& m, const Pitch& pitch, Vec3 from) {
  constexpr std::array fan{0.0F,   0.025F, -0.025F, 0.05F, -0.05F, 0.09F,
                           -0.09F, 0.15F,  -0.15F,  0.24F, -0.24F};
  constexpr float run_of_ball = 5;
  constexpr float shooting_range = 9;
  constexpr float a_bodys_reach = 1.6F;
  constexpr float if_blocked = 0.25F;
  constexpr float if_no_footing = 0.4F;
  const Vec3 straight = heading_of(pitch.theirs.position - from, m.up(), m.body().facing);
  const float to_net = distance(from, pitch.theirs.position) - pitch.theirs.radius;
  const float run = to_net < shooting_range ? std::max(to_net, 0.0F) + 1 : run_of_ball;
  Vec3 best = straight;
  float most = -forever;
  for (const float turns : fan) {
    const Vec3 way = turned(straight, m.up(), turns);
    float merit = dot(way, straight);
    if (merit <= most || !m.ask(clear_walk, from, from + way * run)) continue;
    if (!m.ask(clear_walk, from, from - way * 0.5F)) merit -= if_no_footing;
    for (const Belief& foe : m.beliefs(enemy)) {
      const Vec3 nearest = nearest_on_segment(foe.position, from, from + way * run);
      if (nearest != from)
        merit -= if_blocked * ramp(distance(nearest, foe.position), a_bodys_reach, 0);
    }
    if (merit > most) {
      most = merit;
      best = way;
    }
  }
  return best;
}

/// `goal`, or if going straight there would push a ball at that spot toward its own net, a step
/// along the tangent that passes it.
Vec3 round_the_ball(const Mind& m, const Pitch& pitch, Vec3 at, Vec3 goal) {
  constexpr float up_field = 0.2F;
  constexpr float a_brush = 0.8F;
  const Vec3 toward = heading_to(m, at);
  const Vec3 nearest = nearest_on_segment(at, m.position(), goal);
  if (m.holds(muddled) || nearest == m.position() ||
      distance(nearest, at) > a_brush * m[ball_room] ||
      dot(toward, unit(at - pitch.ours.position)) > up_field)
    return goal;
  const float sine = m[ball_room] / std::max(range_to(m, at), m[ball_room]);
  const Vec3 onward = toward * std::sqrt(1 - sine * sine);
  Vec3 aside = cross(m.up(), toward) * sine;
  if (dot(goal - at, aside) < 0) aside = -aside;
  for (const Vec3 way : {onward + aside, onward - aside}) {
    const Vec3 spot = m.position() + way * std::max(range_to(m, at), m[ball_room]);
    if (m.ask(clear_walk, m.position(), spot)) return spot;
  }
  return goal;
}

bool is_on_the_ball(const Mind& m, const Pitch& pitch) {
  return m.own_key(striker) || m.holds(muddled) ||
         (m.own_key(goalkeeper) && distance(pitch.ball.position, pitch.ours.position) <
                                       pitch.ours.radius + m[clearing_range]);
}

void go_for_ball(Mind& m, const Pitch& pitch) {
  constexpr float run_up = 0.8F;
  constexpr float lined_up = 0.8F;
  const Vec3 at = meeting_point(m, pitch.ball);
  const Vec3 way = way_for_ball(m, pitch, at);
  const Vec3 goal =
      dot(heading_to(m, at), way) > lined_up ? at : as_far_as_clear(m, at, way * -run_up);
  m.propose(get_behind_ball, {.position = round_the_ball(m, pitch, pitch.ball.position,
                                                         round_the_ball(m, pitch, at, goal))});
}

void take_position(Mind& m) {
  constexpr float off_the_line = 1;
  constexpr float up_or_down_field = 6;
  constexpr float wide = 3;
  const auto pitch = pitch_of(m);
  if (!pitch) return;
  if (is_on_the_ball(m, *pitch)) return go_for_ball(m, *pitch);
  const Vec3 at = pitch->ball.position;
  if (const auto seat = m.own_key(goalkeeper)) {
    const float out = (pitch->ours.radius + off_the_line) * static_cast<float>(*seat + 1);
    const Vec3 post =
        as_far_as_clear(m, pitch->ours.position, unit(at - pitch->ours.position) * out);
    return m.propose(keep_goal, {.position = round_the_ball(m, *pitch, at, post)});
  }
  // One who likes defence covers behind the ball, and the others wait for it ahead.
  const bool covers = value_of(m, defensiveness, 1) + m.leaning(get_open, {}) > 1;
  const Vec3 way = unit((covers ? pitch->ours : pitch->theirs).position - at);
  const Vec3 across = cross(m.up(), way);
  const Vec3 offset =
      way * up_or_down_field + across * (dot(m.position() - at, across) < 0 ? -wide : wide);
  m.propose(get_open, {.position = round_the_ball(m, *pitch, at, as_far_as_clear(m, at, offset))});
}

bool keeps_goal(Mind& m, const Pitch& pitch) {
  const float lead = std::clamp(value_of(m, lead_in_score, 0), -1.0F, 1.0F);
  const float wanted = m[keepers] * (1 + 0.5F * lead) * static_cast<float>(m.squad_size()) + 0.5F;
  return takes_seat(
      m, goalkeeper,
      std::min({static_cast<std::uint32_t>(wanted), m.squad_size() - 1, most_keepers}),
      value_of(m, defensiveness, 1) * nearness(range_to(m, pitch.ours.position)));
}

void choose_position(Mind& m) {
  constexpr float behind_by = 1.5F;
  const auto pitch = pitch_of(m);
  if (!pitch) return;
  m.believe(detached);
  if (keeps_goal(m, *pitch)) return give_up(m, striker);
  give_up(m, goalkeeper);
  const Vec3 at = meeting_point(m, pitch->ball);
  const float keenness =
      nearness(2 * range_to(m, at - unit(pitch->theirs.position - at) * behind_by));
  takes_seat(m, striker, static_cast<std::uint32_t>(m[strikers]),
             keenness / std::sqrt(value_of(m, defensiveness, 1) + 0.1F));
}

float weigh_aiming(const Mind& m, const Aim& aim) {
  constexpr float a_step = 2;
  constexpr float behind = 0.6F;
  const auto seen = read<Ball>(m);
  const bool applies =
      seen && range_to(m, seen->position) < std::max(reach_of(m), a_step) &&
      dot(heading_to(m, seen->position), unit(aim.position - seen->position)) > behind;
  return applies ? strength::survival : 0;
}

void take_aim(Mind& m) {
  constexpr float well_beyond = 10;
  constexpr float a_step = 2;
  const auto pitch = pitch_of(m);
  if (!pitch || range_to(m, pitch->ball.position) > std::max(reach_of(m), a_step)) return;
  const float error = m[miskick] * (1 - skill_of(m)) * (2 * m.random() - 1);
  const Vec3 way = turned(way_for_ball(m, *pitch, pitch->ball.position), m.up(), error);
  m.propose(aim_ball, {.position = pitch->ball.position + way * well_beyond});
}

/// `strength` while it has that part.
template <class Test>
Weigh while_it(float strength, Test has_part) {
  return [=](const Mind& m, const Aim& aim) {
    const auto pitch = pitch_of(m);
    return pitch && has_part(m, *pitch) && !is_out_of_reach(m, aim) ? strength : 0;
  };
}

}  // namespace

Set ballplay() {
  Set set{"ballplay"};
  set.asks(line_of_sight, clear_walk);
  set.tunables(strikers, keepers, ball_room, clearing_range, miskick);
  set.notices(ball, net, lead_in_score, enemy, armed);
  set.declare(striker, goalkeeper, detached, defensiveness);
  add_muddling(set);
  set.motive(get_behind_ball, move_to, while_it(strength::reflex, is_on_the_ball));
  set.motive(keep_goal, move_to,
             while_it(strength::survival, [](const Mind& m, const Pitch& pitch) {
               return m.own_key(goalkeeper) && !is_on_the_ball(m, pitch);
             }));
  set.motive(get_open, move_to,
             while_it(strength::fight + 0.1F, [](const Mind& m, const Pitch& pitch) {
               return !m.own_key(goalkeeper) && !is_on_the_ball(m, pitch);
             }));
  set.motive(aim_ball, play_ball, weigh_aiming);
  set.scout("choose_position", when(ball).urgency(urgency::normal).every(0.3F), choose_position);
  set.scout("take_position",
            when(ball)
                .urgency(urgency::prompt)
                .every(0.15F)
                .leads_to(get_behind_ball, keep_goal, get_open),
            take_position);
  set.scout("take_aim", when(ball).urgency(urgency::prompt).every(0.15F).leads_to(aim_ball),
            take_aim);
  return set;
}

}  // namespace cr::stock
