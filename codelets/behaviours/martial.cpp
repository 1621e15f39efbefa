#include "codelets/behaviours/plan.hpp"
#include "codelets/toolkit.hpp"

/// The steps that fight, that concern another agent, or that change how the agent fights.
namespace cr::stock::acting {
namespace {

constexpr Tunable follow_range{"follow_range", 2.2F,
                               "distance that it keeps from one whom it follows or guards", 0.5F};
constexpr Tunable guard_range{"guard_range", 6,
                              "distance from its ward at which a guard goes for an enemy"};

// No behaviour's name has a dot. Each is proposed again for as long as its step goes on.
constexpr Motive step_attack{"step.attack", band::fight};
constexpr Motive step_look{"step.look", band::fight};
constexpr Motive step_cast{"step.cast"};
constexpr Motive step_heal{"step.heal"};
constexpr Motive step_dash{"step.dash"};
constexpr Motive step_shield{"step.shield"};
constexpr Motive step_scale{"step.scale"};

/// Over any blow of the combat set's choosing, and under a parry.
constexpr float insistence = band::fight;
constexpr float well_within = 0.8F;

/// That far from it if it is in plain view, and else where it was last seen.
Vec3 spot_within(const Mind& m, const Belief& other, float range) {
  if (!m.ask(line_of_sight, m.position(), other.position)) return other.position;
  return other.position -
         heading_to(m, other.position) * std::min(range, range_to(m, other.position));
}

Vec3 close_and_attack(Mind& m, const Belief& foe) {
  constexpr float weapon_raised_within = 1;
  constexpr float on_the_spot = 1;
  if (m.age(foe) >= seconds_in_view) {
    if (range_to(m, foe.position) < on_the_spot) m.forget(enemy, foe.subject);
    return foe.position;
  }
  if (range_to(m, foe.position) < reach_of(m) + weapon_raised_within &&
      m.ask(line_of_sight, m.position(), foe.position))
    m.propose(step_attack, {foe.subject, foe.position}, insistence);
  return spot_within(m, foe, well_within * reach_of(m));
}

void look_at_it(Mind& m, const Belief& other) {
  m.propose(step_look, {.position = other.position}, insistence);
}

/// It is done when the ability has been spent.
Turn use_ability(Mind& m, const Step& step, const Belief& other, const Headway& progress,
                 Move& stand) {
  constexpr float seconds_of_trying = 10;
  const auto [ready, motive] = step.verb == Verb::cast_at ? std::pair{&can_cast, &step_cast}
                               : step.verb == Verb::mend  ? std::pair{&can_heal, &step_heal}
                                                          : std::pair{&can_dash, &step_dash};
  const Belief* ability_ready = m.belief(*ready);
  if (ability_ready == nullptr) return progress.has_goal() ? Turn::done : Turn::failed;
  if (progress.seconds_spent > seconds_of_trying) return Turn::failed;
  const float range = step.verb == Verb::dash_at ? forever : ability_ready->value;
  if (step.verb != Verb::dash_at) stand.goal = spot_within(m, other, well_within * range);
  if (range_to(m, other.position) < range && m.ask(line_of_sight, m.position(), other.position)) {
    m.propose(*motive, {other.subject, other.position}, strength::survival);
    look_at_it(m, other);
  }
  return Turn::going;
}

Move stay_by(Mind& m, const Belief& other) {
  constexpr float slack = 1.3F;
  constexpr float least_pace = 0.5F;
  // It has looked, and that one has gone on.
  if (m.age(other) > 2 * seconds_in_view) {
    const Vec3 onward = other.position + other.velocity * m.age(other);
    return {m.ask(clear_walk, other.position, onward) ? onward : other.position};
  }
  // Out of the corner of its eye, it would soon lose it.
  if (m.age(other) > seconds_in_view && !is_striking(m)) look_at_it(m, other);
  const float range = range_to(m, other.position);
  if (range < slack * m[follow_range] && length(other.velocity) == 0) return {m.position()};
  const float pace =
      least_pace + (1 - least_pace) * ramp(range, m[follow_range], 2 * m[follow_range]);
  return {spot_within(m, other, m[follow_range]), pace};
}

Move stand_guard(Mind& m, const Belief& ward) {
  const Belief* threat = nearest_that(m, enemy, [&](const Belief& foe) {
    return m.age(foe) < seconds_in_view && !is_down(m, foe) &&
           (target_of(foe) == ward.subject || target_of(foe) == m.self() ||
            distance(foe.position, ward.position) < m[guard_range]);
  });
  return threat != nullptr ? Move{close_and_attack(m, Belief{*threat})} : stay_by(m, ward);
}

Vec3 spot_at_range(const Mind& m, const Belief& other, float wanted) {
  constexpr float slack = 0.15F;
  const float range = range_to(m, other.position);
  if (range < (1 - slack) * wanted)
    return way_out(m, other.position, wanted - range).value_or(m.position());
  return spot_within(m, other, range > (1 + slack) * wanted ? wanted : range);
}

Among whom_it_concerns(Verb verb) {
  if (verb == Verb::fight || verb == Verb::cast_at) return Among::enemies;
  return verb == Verb::mend ? Among::allies : Among::anyone;
}

/// It looks for a companion where it last saw it. Of anyone else, it is rid.
Turn go_on_without(const Mind& m, const Step& step, const Headway& progress, Move& stand) {
  constexpr float arrived = 1;
  if (!progress.has_goal()) return Turn::failed;
  if (step.verb != Verb::follow && step.verb != Verb::guard) return Turn::done;
  stand.goal = progress.goal;
  return range_to(m, stand.goal) < arrived || is_out_of_reach(m, to_aim(stand)) || m.holds(stalled)
             ? Turn::failed
             : Turn::going;
}

}  // namespace

Turn deal_with_other(Mind& m, const Step& step, Headway& progress, Move& stand) {
  constexpr float stride_of_flight = 4;
  if (progress.seconds_spent >= step.number && step.number > 0) return Turn::done;
  const Intention* blow = m.intention(weapon);
  const Belief* found = find_other(m, step.who, whom_it_concerns(step.verb),
                                   blow != nullptr ? blow->aim.target : Entity{});
  if (found == nullptr) return go_on_without(m, step, progress, stand);
  const Belief other = *found;
  // So that it notices the next change in that one sooner.
  m.activate(other.fact);
  Turn turn = Turn::going;
  switch (step.verb) {
    case Verb::fight:
      stand.goal = close_and_attack(m, other);
      break;
    case Verb::keep_range:
      stand.goal = spot_at_range(m, other, step.amount);
      break;
    case Verb::follow:
      stand = stay_by(m, other);
      break;
    case Verb::guard:
      stand = stand_guard(m, other);
      break;
    case Verb::face:
      look_at_it(m, other);
      break;
    case Verb::avoid:
      stand.goal = way_out(m, other.position, stride_of_flight).value_or(m.position());
      break;
    default:
      turn = use_ability(m, step, other, progress, stand);
  }
  progress.goal = other.position;
  progress.goal_mark = m.up();
  return is_out_of_reach(m, to_aim(stand)) ? Turn::failed : turn;
}

bool change_itself(Mind& m, const Step& step, float& seconds_spent, float seconds) {
  switch (step.verb) {
    case Verb::enter_phase:
      m.believe(in_phase, {.tags = Concept{step.word}.id});
      return true;
    case Verb::hold_fire:
      m.believe(Fact{holding_fire.text, {.urgency = urgency::at_once, .memory = step.number}});
      return true;
    case Verb::open_fire:
      m.forget(holding_fire);
      return true;
    case Verb::shield: {
      const Belief* foe = m.nearest(enemy);
      m.propose(step_shield,
                {.position = foe != nullptr ? foe->position : m.position() + m.body().facing},
                strength::survival);
      seconds_spent += seconds;
      return seconds_spent >= step.number;
    }
    default:
      // Here it holds the time at which it asked, since the host may be done before it next thinks.
      if (seconds_spent > 0 &&
          m.seconds_since(step_scale) <= m.now() - seconds_spent + rounding_of_sums)
        return true;
      if (seconds_spent == 0) seconds_spent = std::max(m.now(), rounding_of_sums / 2);
      m.propose(step_scale, {.amount = step.amount, .variant = Concept{step.word}.id}, 1);
      return false;
  }
}

void add_martial_steps(Set& set) {
  constexpr float seconds_unrenewed = 0.75F;
  set.notices(enemy, ally, neutral, fallen, armed, can_cast, can_heal, can_dash);
  set.declare(in_phase, holding_fire, leader, step_scale);
  for (const auto& [motive, action] : {std::pair{step_attack, attack},
                                       {step_look, look_at},
                                       {step_cast, cast},
                                       {step_heal, heal},
                                       {step_dash, dash},
                                       {step_shield, raise_shield},
                                       {step_scale, set_figure}})
    set.motive(motive, action, seconds_unrenewed);
  for (const Action& action : {attack, cast, move_to}) {
    set.veto(action, "hold_fire", "a behaviour has had it hold its fire",
             [](const Mind& m, const Option& option) {
               return m.belief(holding_fire) != nullptr &&
                      m.belief(enemy, option.aim.target) != nullptr &&
                      option.motive != step_attack && option.motive != step_cast;
             });
  }
}

void add_martial_tunables(Set& set) { set.tunables(follow_range, guard_range); }

}  // namespace cr::stock::acting
