#include "codelets/assessment/watchdog.hpp"

#include "codelets/toolkit.hpp"

/// The one watch on progress, whichever set's move it is. Getting nowhere heats the mind, and a hot
/// mind bars what it is trying for a while, so that the next best gets a turn.
namespace cr::stock::assessing {
namespace {

constexpr Tunable stuck_seconds{"stuck_seconds", 2,
                                "seconds of walking without headway that heat the mind", 0.1F};
constexpr Tunable impasse_seconds{
    "impasse_seconds", 2.5F,
    "seconds near a fight, with no blow struck or ground gained, before it tries something else",
    0.1F};

constexpr Tunable stranded_seconds{
    "stranded_seconds", 5, "seconds unable to move before its squad goes on without it", 0.1F};

/// From this temperature on, it doubts what it is doing.
constexpr int restless = 60;
constexpr float heat_of_a_stall = 0.6F;
constexpr float as_good_as_there = 1.5F;

/// Where it was, and when, the last time that it was getting somewhere.
struct Mark {
  Vec3 place;
  float when = 0;
};
BOOST_DESCRIBE_STRUCT(Mark, (), (place, when))

struct Headway {
  Mark walk;
  Mark fight;
  Mark spot;
  float minded = 0;  ///< when
};
BOOST_DESCRIBE_STRUCT(Headway, (), (walk, fight, spot, minded))
constexpr State<Headway> headway{"headway"};

float seconds_held(const Mind& m, Mark& mark, bool is_trying, float real_gain) {
  if (!is_trying || mark.when == 0 || range_to(m, mark.place) > real_gain)
    mark = {m.position(), m.now()};
  return m.now() - mark.when;
}

bool has_way_to_go(const Mind& m, const Intention& going) {
  // Going for an enemy gets somewhere only when blows can be struck.
  const Belief* foe = m.belief(enemy, going.aim.target);
  const bool is_short = foe != nullptr ? range_to(m, foe->position) > reach_of(m)
                                       : range_to(m, going.aim.position) > as_good_as_there;
  return as<Move>(going.aim).pace * m.body().speed > 0 && is_short && !is_striking(m);
}

void doubt(Mind& m) {
  constexpr float fair_try = 1.5F;
  const Intention& going = *m.intention(move);
  const Belief* last = m.latest(barred);
  if (m.temperature() < restless || (!going.aim.target && going.strength > band::fight) ||
      !has_way_to_go(m, going) || (last != nullptr && m.age(*last) < fair_try) ||
      share_unbarred(m, going.motive, going.aim) < 1)
    return;
  m.believe(barred,
            {.subject = subject_of_bar(going.motive, going.aim), .position = going.aim.position});
}

Headway& headway_of(Mind& m) {
  constexpr float seconds_at_rest = 2;
  Headway& own = m[headway];
  // Time with nowhere to go is not time held up.
  if (m.now() - own.minded > seconds_at_rest) own = {};
  own.minded = m.now();
  return own;
}

void mind_its_legs(Mind& m, bool is_trying) {
  constexpr float wriggle_room = 0.8F;
  if (const Belief* stuck = m.belief(stranded)) {
    if (range_to(m, stuck->position) > wriggle_room) m.forget(stranded);
  } else if (seconds_held(m, headway_of(m).spot, is_trying && !has_enemy_within(m, close_quarters),
                          wriggle_room) > m[stranded_seconds]) {
    m.believe(stranded, {.position = m.position()});
  }
}

void mind_progress(Mind& m) {
  constexpr float a_step = 0.7F;
  constexpr float some_ground = 3;
  constexpr float a_crawl = 0.15F;
  Headway& own = headway_of(m);
  const Intention& going = *m.intention(move);
  const float held_up = seconds_held(m, own.walk, has_way_to_go(m, going), a_step);
  if (held_up > m[stuck_seconds]) m.startle(heat_of_a_stall);

  mind_its_legs(
      m, (has_way_to_go(m, going) && as<Move>(going.aim).pace > a_crawl) || m.holds(stalled));

  const bool is_near_a_fight = m.holds(danger) || m.holds(enemy);
  const float idle = seconds_held(m, own.fight, is_near_a_fight && !is_striking(m), some_ground);
  if (idle > m[impasse_seconds]) m.believe(impasse, {.value = idle});
  // Heat from any cause makes it doubt whom it is going for, if there is another to go for.
  const bool has_a_choice = going.aim.target && nearest_that(m, enemy, [&](const Belief& foe) {
                                                  return foe.subject != going.aim.target;
                                                }) != nullptr;
  if (has_a_choice || held_up > m[stuck_seconds] / 2) doubt(m);
}

}  // namespace

void add_watchdog(Set& set) {
  set.tunables(stuck_seconds, impasse_seconds, stranded_seconds);
  set.state(headway);
  set.declare(barred, impasse, stranded, no_route);
  for (const Action& action : {move_to, hide}) {
    set.scale(action, "getting_nowhere", [](const Mind& m, const Option& option) {
      return share_unbarred(m, option.motive, option.aim);
    });
  }
  set.scout("mind_progress", when(move).urgency(urgency::least_normal).every(0.5F).dozes(),
            mind_progress);
  set.scout("note_failed_move", when(failed(move_to)).urgency(urgency::routine),
            [](Mind& m) { mind_its_legs(m, !m.holds(no_route)); });
  set.scout("feel_the_stall", when(stalled).urgency(urgency::prompt),
            [](Mind& m) { m.startle(heat_of_a_stall); });
}

}  // namespace cr::stock::assessing
