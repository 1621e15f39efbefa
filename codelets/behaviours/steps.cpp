#include <array>

#include "codelets/behaviours/plan.hpp"
#include "codelets/toolkit.hpp"

/// Working through a behaviour's steps. How far he has got is a belief, so it outlasts an
/// interruption and is in a snapshot.
namespace cr::stock::acting {
namespace {

constexpr Tunable reach{"reach", 1.1F, "distance at which it is at a place", 0.1F};
constexpr Tunable stroll{"stroll", 0.55F, "share of its speed at which it walks", 0.05F, 1};
constexpr Tunable creep{"creep", 0.4F, "share of its speed at which it sneaks", 0.05F, 1};
constexpr Tunable resume_seconds{"resume_seconds", 120,
                                 "seconds for which it remembers where it left off", 1};

constexpr Role occupant{"occupant"};
/// Active while he has something in mind that matters more than his life.
constexpr Concept resolve{"resolve"};
constexpr float resolve_seconds = 1.2F;

constexpr float seconds_until_retry = 3;
/// Held up for this long, he takes a few reaches from a place to be as near as he can get.
constexpr float seconds_until_near_enough = 0.6F;
constexpr float seconds_until_hopeless = 15;
constexpr std::size_t places_tried = 4;

Vec3 place_in(const Mind& m, const Playbook& book, std::uint32_t place) {
  return book.places[place] * (1 / m.stride());
}

/// The nearest, but a free one before any that a comrade is using, and none that he has tried.
Vec3 choose_place(Mind& m, const Playbook& book, const Step& step, std::size_t tried) {
  std::array<std::uint32_t, places_tried> best{};
  const auto rank = [&](std::uint32_t place) {
    const Claim* claim = m.claim_on(occupant, place);
    return std::tuple{claim != nullptr && claim->holder != m.self(),
                      range_to(m, place_in(m, book, place)), place};
  };
  std::ranges::partial_sort_copy(step.places, best, {}, rank, rank);
  const std::uint32_t place = best[std::min({tried, step.places.size() - 1, places_tried - 1})];
  if (step.places.size() > 1) m.claim(occupant, place, 1);
  return place_in(m, book, place);
}

Vec3 spot_to_stroll_to(Mind& m, float range) {
  constexpr float shorter_each_try = 0.7F;
  for (int tries = 0; tries < 8; ++tries, range *= shorter_each_try) {
    const Vec3 spot = m.position() + turned(any_heading(m.up()), m.up(), m.random()) * range;
    if (m.ask(clear_walk, m.position(), spot)) return spot;
  }
  return m.position();
}

Vec3 spot_to_keep_low_at(const Mind& m) {
  const Belief* threat = nullptr;
  for (const Fact& sign : {enemy, wound, alarm, noise})
    threat = threat != nullptr ? threat : m.nearest(sign);
  return threat != nullptr
             ? spot_out_of_sight(m, threat->position, Approach::any).value_or(m.position())
             : m.position();
}

std::optional<Vec3> choose_goal(Mind& m, const Playbook& book, const Step& step,
                                std::size_t tried) {
  if (!step.places.empty()) return choose_place(m, book, step, tried);
  if (step.verb == Verb::wander) return spot_to_stroll_to(m, step.number);
  if (step.fact && takes_a_place(step.verb)) {
    const Belief* there = m.nearest(*step.fact);
    return there != nullptr ? std::optional{there->position} : std::nullopt;
  }
  return step.verb == Verb::keep_low ? spot_to_keep_low_at(m) : m.position();
}

/// Two who chose one place in the same tick learn only later which of them has it, and a reload may
/// have moved it.
bool should_choose_again(const Mind& m, const Playbook& book, const Step& step, Vec3 chosen) {
  if (step.places.empty()) return step.fact && takes_a_place(step.verb) && m.holds(*step.fact);
  return (step.places.size() > 1 && !m.own_key(occupant)) ||
         std::ranges::none_of(
             step.places, [&](std::uint32_t place) { return place_in(m, book, place) == chosen; });
}

Aim aim_for(const Mind& m, const Step& step, const Headway& progress) {
  const bool hurries = step.verb == Verb::run_to || step.verb == Verb::keep_low;
  const bool stands =
      !progress.has_goal() || !(takes_a_place(step.verb) || step.verb == Verb::wander);
  const float walk = m[step.verb == Verb::sneak_to ? creep : stroll];
  return to_aim(Move{stands ? m.position() : progress.goal, hurries ? 1 : walk});
}

/// A host may be done with a line before the agent next thinks, so it asks whether that has stood
/// since `asked_at`: when it first proposed it, or 0. Returns whether it has.
bool utter(Mind& m, const Step& step, float& asked_at) {
  constexpr float longest_line = 1;  // seconds, for a host that never reports it done
  const float since_said = m.seconds_since(*step.aside);
  if (intends(m, voice, *step.aside) && asked_at == 0) {
    // That is an earlier step's.
    if (since_said > longest_line) m.finish(voice, Outcome::done);
    return false;
  }
  if (asked_at > 0 && since_said <= m.now() - asked_at + rounding_of_sums) return true;
  if (asked_at == 0) asked_at = std::max(m.now(), rounding_of_sums / 2);
  // What it has heard, it passes on as it heard it.
  const Belief* heard = m.latest(*step.fact);
  m.propose(*step.aside,
            to_aim(Say{*step.fact, heard != nullptr ? heard->position : m.position()}));
  return false;
}

/// For when he is where the step is to be done. Returns whether it is over.
bool perform(Mind& m, const Step& step, Headway& progress, float seconds) {
  float& spent = progress.seconds_spent;
  switch (step.verb) {
    case Verb::work_at:
      if (!intends(m, weapon, *step.aside)) {
        m.propose(*step.aside, to_aim(UsePlace{Concept{step.word}, progress.goal, step.number}));
        return false;
      }
      [[fallthrough]];
    case Verb::wait:
    case Verb::keep_low:
      spent += seconds;
      return spent >= step.number;
    case Verb::utter:
      return utter(m, step, spent);
    case Verb::satisfy:
      m.believe(*step.fact);
      break;
    case Verb::remember:
      m.believe(Fact{step.fact->text, {.urgency = urgency::at_once, .memory = step.number}},
                {.position = m.position()});
      break;
    case Verb::forget:
      for (int left = 8; left > 0 && m.latest(*step.fact) != nullptr; --left)
        m.forget(*step.fact, m.latest(*step.fact)->subject);
      break;
    case Verb::walk_to:
    case Verb::run_to:
    case Verb::sneak_to:
    case Verb::wander:
      break;
    default:
      return change_itself(m, step, spent, seconds);
  }
  return true;
}

void leave_step(Mind& m, const Step& step, Outcome outcome) {
  if (step.verb == Verb::work_at && intends(m, weapon, *step.aside)) m.finish(weapon, outcome);
}

void end(Mind& m, const Plan& plan, Outcome outcome) {
  const bool gave_up = outcome != Outcome::done;
  Fact done = plan.done;
  if (gave_up) done.def.memory = seconds_until_retry;
  m.forget(plan.under_way);
  m.believe(done, percept(BehaviourEnd{gave_up}));
  m.finish(move, outcome);
  if (m.own_key(occupant)) m.release(occupant);
}

void keep(Mind& m, const Plan& plan, const Headway& progress) {
  Fact under_way = plan.under_way;
  under_way.def.memory = m[resume_seconds];
  m.believe(under_way, percept(progress));
}

void advance(Mind& m, const Plan& plan, std::uint32_t from) {
  leave_step(m, plan.steps[from], Outcome::done);
  if (from + 1 == plan.steps.size()) return end(m, plan, Outcome::done);
  keep(m, plan, {plan.version, from + 1});
  const Step& next = plan.steps[from + 1];
  if (next.body != plan.steps[from].body) m.react(next.body, {.position = m.position()});
}

void carry_on_with_other(Mind& m, const Plan& plan, Headway progress) {
  const Step& step = plan.steps[progress.step];
  Move stand{m.position()};
  const Turn turn = deal_with_other(m, step, progress, stand);
  if (turn == Turn::failed) return end(m, plan, Outcome::failed);
  if (turn == Turn::done) return advance(m, plan, progress.step);
  keep(m, plan, progress);
  m.believe(detached);
  put_forward(m, plan, step.body, to_aim(stand));
}

}  // namespace

const Belief* progress_with(const Mind& m, const Plan& plan) {
  const Belief* progress = m.belief(plan.under_way);
  const auto headway = as<Headway>(progress);
  const bool fits =
      headway && headway->version == plan.version && headway->step < plan.steps.size();
  return fits ? progress : nullptr;
}

void carry_on(Mind& m, const Playbook& book, const Plan& plan) {
  constexpr float crawl = 0.2F;
  constexpr float reaches_if_near_enough = 3;
  const Belief* known = progress_with(m, plan);
  Headway progress = as<Headway>(known).value_or(Headway{plan.version});
  const Step& step = plan.steps[progress.step];
  if (!intends(m, move, step.body)) {
    if (known == nullptr) return m.forget(plan.under_way);
    return put_forward(m, plan, step.body, aim_for(m, step, progress));
  }
  const bool was_interrupted = known == nullptr || m.intention(move)->since > known->confirmed;
  const float seconds = was_interrupted ? 0 : m.age(*known);
  if (concerns_another(step.verb)) {
    progress.seconds_spent += seconds;
    return carry_on_with_other(m, plan, progress);
  }
  float& held_up = progress.seconds_held_up;
  const float tried = progress.places_tried;

  if (!progress.has_goal() || should_choose_again(m, book, step, progress.goal)) {
    const auto goal = choose_goal(
        m, book, step, static_cast<std::size_t>(std::clamp<float>(tried, 0, places_tried)));
    if (!goal) return end(m, plan, Outcome::failed);
    progress.goal = *goal;
    progress.goal_mark = m.up();
  }
  Aim aim = aim_for(m, step, progress);
  held_up = is_slower_than(m, crawl) || m.holds(stalled) ? held_up + seconds
                                                         : std::max(0.0F, held_up - seconds);
  const bool is_there =
      range_to(m, aim.position) <
      m[reach] * (held_up > seconds_until_near_enough || progress.seconds_spent > 0
                      ? reaches_if_near_enough
                      : 1);
  if (step.verb == Verb::work_at && m.holds(failed(use))) return end(m, plan, Outcome::failed);
  if (!is_there && (is_out_of_reach(m, aim) || held_up > seconds_until_hopeless)) {
    if (tried + 1 >= static_cast<float>(std::min(step.places.size(), places_tried)))
      return end(m, plan, Outcome::failed);
    return keep(m, plan,
                {.version = plan.version,
                 .step = progress.step,
                 .seconds_spent = progress.seconds_spent,
                 .places_tried = tried + 1});
  }
  if (is_there && perform(m, step, progress, seconds)) return advance(m, plan, progress.step);
  if (is_there && step.verb == Verb::work_at) aim.position = m.position();
  keep(m, plan, progress);
  m.believe(detached);
  put_forward(m, plan, step.body, aim);
}

void put_forward(Mind& m, const Plan& plan, const Motive& motive, const Aim& aim) {
  const float urge = strength_of(m, plan);
  if (urge >= strength::reflex) m.activate_for(resolve, resolve_seconds);
  if (urge > 0) m.propose(motive, aim);
}

void add_steps(Set& set) {
  set.asks(line_of_sight, clear_walk);
  set.tunables(reach, stroll, creep, resume_seconds);
  add_martial_tunables(set);
  set.declare(occupant, stalled, detached, resolve, failed(use));
  // Panic is so near the top of the scale that nothing could otherwise beat it by the margin.
  set.cap(flee, "resolve", [](const Mind& m, const Option&) {
    return m.holds(resolve) ? strength::fight + 0.1F : band::reflex;
  });
}

}  // namespace cr::stock::acting
