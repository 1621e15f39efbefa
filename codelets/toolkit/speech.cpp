#include <algorithm>

#include "codelets/toolkit.hpp"

/// Whoever gets the squad's claim on a line says it, so that it is not said in chorus.
namespace cr::stock {
namespace {

/// Its keys are the ids of the facts that are said.
constexpr Role floor_for{"floor"};
/// A Speech that waits for the floor. `tags` is the id of its fact.
constexpr Fact to_say{"to_say", {.event = true, .urgency = urgency::at_once, .memory = 0.5F}};

void speak_up(Mind& m, const std::vector<Line>& lines) {
  const Belief wish = *m.latest(to_say);
  const auto line = std::ranges::find(lines, Word{wish.tags}, &Line::fact);
  if (line == lines.end() || m.own_key(floor_for) != wish.tags) return;
  m.forget(to_say);
  m.propose(line->motive, to_aim(Say{line->fact, wish.position, wish.object}), line->strength);
}

void yield_the_floor(Mind& m) {
  constexpr float seconds_held = 1;
  if (m.seconds_since(floor_for) > seconds_held) m.release(floor_for);
}

}  // namespace

void add_lines(Set& set, std::vector<Line> lines) {
  When turn = when(floor_for, to_say).urgency(urgency::pressing);
  for (const Line& line : lines) {
    set.motive(line.motive, say);
    turn = When{std::move(turn).leads_to(line.motive)};
  }
  set.scout("speak_up", turn, [lines = std::move(lines)](Mind& m) { speak_up(m, lines); });
  set.scout("yield_the_floor", when(floor_for).urgency(urgency::least_normal).every(0.6F).shared(),
            yield_the_floor);
}

void ask_to_say(Mind& m, const Say& words) {
  if (m.belief(to_say) != nullptr || m.claim_on(floor_for, words.fact.id) != nullptr) return;
  m.believe(to_say, {.position = words.about, .object = words.listener, .tags = words.fact.id});
  m.claim(floor_for, words.fact.id, 1);
}

}  // namespace cr::stock
