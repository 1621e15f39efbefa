#include "codelets/communication/parts.hpp"

/// Raising the alarm, calling for help, and answering.
namespace cr::stock::talking {
namespace {

constexpr Tunable call_period{"call_seconds", 4, "seconds between one agent's calls for help"};
constexpr Tunable call_below{"call_below", 0.6F,
                             "health (0-1) under which a wound makes it call for help", 0, 1};

constexpr Motive raise_alarm{"raise_alarm", band::fight};
constexpr Motive call_for_help{"call_for_help", band::fight};
constexpr Motive answer_call{"answer_call", band::fight, category::support};
constexpr Motive go_to_help{"go_to_help", band::fight, category::support};

/// What he has said himself, so that he does not keep saying it.
constexpr Fact alarm_raised{"alarm_raised", {.memory = 20}};
constexpr Fact called{"called", {.memory = 60}};
constexpr Fact answered{"answered", {.memory = 4}};

void think_of_alarm(Mind& m, Vec3 where) {
  const bool is_news = !m.holds(alarm) && !m.holds(alarm_raised) && !m.holds(go_ahead);
  if (is_news && !awaits_signal(m) && !m.world_has(free_for_all)) ask_to_say(m, {alarm, where});
}

void think_of_calling(Mind& m) {
  if (m.world_has(free_for_all)) return;
  think_of_alarm(m, m.latest(wound)->position);
  const Belief* last = m.belief(called);
  if (last != nullptr && m.age(*last) < m[call_period]) return;
  int attackers = 0;
  for (const Belief& foe : m.beliefs(enemy)) attackers += target_of(foe) == m.self() ? 1 : 0;
  if (attackers > 1 || m.body().health < m[call_below] || awaits_signal(m))
    ask_to_say(m, {help, m.position()});
}

void heed_call(Mind& m) {
  const Belief* heard = m.belief(help, m.subject());
  if (heard == nullptr || is_fleeing(m)) return m.fizzle();
  const Belief call = *heard;
  if (m.belief(answered, call.subject) == nullptr)
    ask_to_say(m, {answer, call.position, call.subject});
  m.propose(go_to_help, {call.subject, call.position});
}

float weigh_helping(const Mind& m, const Aim& aim) {
  constexpr float beside_him = 1.5F;
  constexpr float for_a_fresh_call = 0.05F;
  constexpr float for_enough_helpers = 0.1F;
  constexpr float enough_helpers = 4;
  const Belief* call = m.belief(help, aim.target);
  if (call == nullptr || shoots(m) || range_to(m, aim.position) < beside_him ||
      is_out_of_reach(m, aim))
    return 0;
  float helpers = 0;
  for (const Belief& reply : m.beliefs(answer))
    helpers += as<Speech>(reply).listener == aim.target ? 1 : 0;
  return strength::fight + for_a_fresh_call * m.confidence(*call) -
         for_enough_helpers * ramp(helpers, 1, enough_helpers);
}

}  // namespace

void add_calls(Set& set) {
  set.tunables(call_period, call_below);
  set.declare(alarm_raised, called, answered);
  add_lines(set, {{raise_alarm, alarm, strength::fight},
                  {call_for_help, help, strength::fight + 0.1F},
                  {answer_call, answer, strength::teamwork}});
  set.motive(go_to_help, move_to, weigh_helping);

  set.scout("think_of_alarm",
            when(enemy).unless(alarm).urgency(urgency::prompt).leads_to(raise_alarm),
            [](Mind& m) { think_of_alarm(m, m.nearest(enemy)->position); });
  set.scout("think_of_calling",
            when(wound).urgency(urgency::normal).leads_to(call_for_help, raise_alarm),
            think_of_calling);
  set.scout("heed_call", when(help).urgency(urgency::low).each().leads_to(answer_call, go_to_help),
            heed_call);
  set.scout("note_alarm_raised", when(raise_alarm).urgency(urgency::prompt + urgency::notch),
            [](Mind& m) { m.believe(alarm_raised); });
  set.scout("note_call_made", when(call_for_help).urgency(urgency::prompt + urgency::notch),
            [](Mind& m) { m.believe(called); });
  set.scout("note_call_answered",
            when(answer_call).urgency(urgency::prompt + urgency::notch).each(),
            [](Mind& m) { m.believe(answered, {.subject = m.subject()}); });
}

}  // namespace cr::stock::talking
