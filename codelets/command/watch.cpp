#include "codelets/command/parts.hpp"

/// A noise, with no enemy in sight: one goes to look, and the rest patrol.
namespace cr::stock::commanding {
namespace {

constexpr Tunable look_seconds{"look_seconds", 3, "seconds that it looks about where a noise was"};
constexpr Tunable beat_radius{"beat_radius", 5, "distance that it strays from its post on patrol"};

constexpr Motive inspect{"inspect", band::fight};
/// A note of something heard at `position`. Its `value` is 0 once that has been looked into.
constexpr Fact disturbance{"disturbance", {.memory = 40}};

constexpr float wary_pace = 0.65F;
constexpr float same_noise = 3;

struct Round {
  Vec3 post;
  float last_walked = -forever;
  Vec3 inspected;
  float last_looked = 0;
  float arrived = -1;
};
BOOST_DESCRIBE_STRUCT(Round, (), (post, last_walked, inspected, last_looked, arrived))
constexpr State<Round> round{"round"};

const Belief* open_disturbance(const Mind& m) {
  const Belief* heard = m.note(disturbance);
  return heard != nullptr && heard->value > 0 ? heard : nullptr;
}

void report(Mind& m, const Fact& cue) {
  const Vec3 where = m.latest(cue)->position;
  const Belief* known = open_disturbance(m);
  if (known == nullptr || distance(known->position, where) > same_noise) {
    m.pin(disturbance, {.position = where, .value = 1}, 1 / (1 + range_to(m, where)));
  }
  call_for_leader(m);
}

void keep_watch(Mind& m) {
  const Belief* heard = open_disturbance(m);
  const bool is_wanted = heard != nullptr && !m.holds(sighting) && stance_of(m) != Stance::sneak;
  give_order(m, Duty::inspect, is_wanted ? 1 : 0, is_wanted ? heard->position : Vec3{});
  give_order(m, Duty::patrol, is_wanted ? 1 : 0);
  if (heard != nullptr && m.holds(sighting)) m.pin(disturbance, {}, 1);
}

void go_and_look(Mind& m) {
  constexpr float seconds_until_forgotten = 1.5F;
  constexpr float arrived = 1.5F;
  constexpr float on_edge = 0.5F;
  const auto given = as<DutyOrder>(m.belief(order_to(Duty::inspect)));
  if (!given || given->wanted <= 0) return m.fizzle();
  const Aim aim = to_aim(Move{given->where, wary_pace});
  Round& own = m[round];
  if (own.inspected != aim.position || m.now() - own.last_looked > seconds_until_forgotten)
    own.arrived = -1;
  own.last_looked = m.now();
  own.inspected = aim.position;
  if (own.arrived < 0 && (range_to(m, aim.position) < arrived || is_out_of_reach(m, aim))) {
    own.arrived = m.now();
  }
  m.activate(danger, on_edge);
  m.believe(detached);
  m.propose(inspect, own.arrived < 0 ? aim : Aim{.position = m.position()},
            worth_of(Duty::inspect));
  if (own.arrived >= 0 && m.now() - own.arrived > m[look_seconds]) m.pin(disturbance, {}, 0);
}

void patrol(Mind& m) {
  constexpr float seconds_between_beats = 3;
  constexpr float arrived = 0.7F;
  constexpr float least_share = 0.4F;
  constexpr float further_share = 0.6F;
  constexpr float beat_pace = 0.45F;
  if (!is_ordered(m, Duty::patrol)) return m.forget(order_to(Duty::patrol));
  if (!walks_a_beat(m)) return;
  m.believe(detached);
  Round& own = m[round];
  if (m.now() - own.last_walked > seconds_between_beats) own.post = m.position();
  own.last_walked = m.now();
  const Intention* going = m.intention(move);
  if (intends(m, move, walk_beat) && range_to(m, going->aim.position) > arrived &&
      !m.holds(stalled))
    return;
  const float range = m[beat_radius] * (least_share + further_share * m.random());
  const Vec3 spot = own.post + turned(any_heading(m.up()), m.up(), m.random()) * range;
  if (m.ask(clear_walk, m.position(), spot)) m.propose(walk_beat, to_aim(Move{spot, beat_pace}));
}

}  // namespace

bool walks_a_beat(const Mind& m) {
  const auto given = read<SquadOrder>(m);
  return is_bound_by(m, Duty::patrol) && !m.holds(posted) &&
         (!given || given->kind == Order::guard);
}

void add_watch(Set& set) {
  set.tunables(look_seconds, beat_radius);
  set.state(round);
  set.declare(disturbance, stalled);
  set.motive(inspect, move_to, 1.0F);
  set.motive(walk_beat, move_to, [](const Mind& m, const Aim&) {
    return walks_a_beat(m) ? worth_of(Duty::patrol) : 0;
  });
  set.scout("report_noise", when(noise).unless(sighting).urgency(urgency::normal - urgency::notch),
            [](Mind& m) { report(m, noise); });
  set.scout("report_wound", when(wound).unless(sighting).urgency(urgency::normal - urgency::notch),
            [](Mind& m) { report(m, wound); });
  set.scout("keep_watch",
            when(leader).urgency(urgency::normal - urgency::notch).every(0.5F).dozes(), keep_watch);
  set.scout("go_and_look",
            when(role_for(Duty::inspect))
                .urgency(urgency::normal + urgency::notch)
                .every(0.4F)
                .leads_to(inspect),
            go_and_look);
  set.scout("walk_the_beat",
            when(order_to(Duty::patrol))
                .urgency(urgency::routine - urgency::notch)
                .every(0.5F)
                .leads_to(walk_beat),
            patrol);
}

}  // namespace cr::stock::commanding
