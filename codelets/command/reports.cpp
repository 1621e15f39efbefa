#include "codelets/command/parts.hpp"

/// What each man puts on the board: whom he sees, what they spend, and how he is himself.
namespace cr::stock::commanding {
namespace {

/// Each man holds the key of his own id, as strongly as he is healthy.
constexpr Role roll{"roll"};

/// Every report costs every comrade a thought, so a squad keeps track of only a few enemies.
constexpr int most_sightings = 4;
constexpr std::size_t most_mustered = 32;

bool is_worth_reporting(const Mind& m, const Belief& foe, int known) {
  const Belief* last = m.note(sighting, foe.subject);
  if (last == nullptr || last->value <= 0)
    return known < most_sightings && m.belief(fallen, foe.subject) == nullptr;
  const bool has_changed =
      distance(last->position, foe.position) > 0.5F || std::abs(last->value - foe.value) > 0.05F;
  return m.age(*last) > (has_changed ? 0.4F : 2);
}

void report_enemy(Mind& m) {
  int known = 0;
  for (const Belief& report : m.beliefs(sighting)) known += m.age(report) < 4 ? 1 : 0;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (m.age(foe) > 0.2F || !is_worth_reporting(m, foe, known)) continue;
    Percept report = foe;
    report.salience = 1;
    // A sighting with no health would mean that he is dead.
    report.value = std::max(report.value, 0.01F);
    m.pin(sighting, report, 1 / (1 + range_to(m, foe.position)));
    return;
  }
}

void report_kill(Mind& m) {
  const Belief* last = m.note(sighting, m.subject());
  if (last == nullptr || last->value <= 0) return m.fizzle();
  m.pin(sighting, {.subject = m.subject(), .position = last->position}, 1);
}

void read_report(Mind& m) {
  const Belief* report = m.belief(sighting, m.subject());
  if (report == nullptr || report->value > 0) return;
  m.forget(sighting, m.subject());
  if (const Belief* own = m.belief(enemy, m.subject()); own != nullptr && m.age(*own) > 0.2F)
    m.forget(enemy, m.subject());
}

/// Several may have seen the same thing; the first to think of it counts it.
void reckon_ammunition(Mind& m, const Fact& seen, float sign) {
  const Belief* event = m.belief(seen, m.subject());
  const Belief* tally = m.note(ammunition_left, m.subject());
  if (event == nullptr || (tally != nullptr && tally->tags == event->tags)) return m.fizzle();
  const float left = (tally != nullptr ? tally->value : 1) + sign * event->value;
  m.pin(ammunition_left,
        {.subject = m.subject(), .value = std::clamp(left, 0.0F, 1.0F), .tags = event->tags}, 1);
}

void answer_roll(Mind& m) { m.claim(roll, m.self().id, m.body().health); }

}  // namespace

Muster muster(const Mind& m) {
  const std::span all = m.claims(roll);
  if (all.empty()) return {m.body().health, m.position()};
  const std::size_t count = std::min(all.size(), most_mustered);
  Muster sum{};
  for (std::size_t index = 0; index < count; ++index) {
    const Claim& man = all[index * all.size() / count];
    sum = {sum.health + man.strength, sum.centre + man.position};
  }
  return {sum.health / static_cast<float>(count), sum.centre * (1 / static_cast<float>(count))};
}

void add_reports(Set& set) {
  set.declare(roll, ammunition_left);
  set.scout("report_enemy", when(enemy).urgency(50).every(0.3F), report_enemy);
  set.scout("report_kill", when(fallen).urgency(50).each(), report_kill);
  set.scout("read_report", when(sighting).urgency(45).each(), read_report);
  set.scout("count_shot", when(shot).urgency(50).each(),
            [](Mind& m) { reckon_ammunition(m, shot, -1); });
  set.scout("count_rearming", when(rearmed).urgency(50).each(),
            [](Mind& m) { reckon_ammunition(m, rearmed, 1); });
  set.scout("answer_roll", when(danger).urgency(28).every(1), answer_roll);
}

}  // namespace cr::stock::commanding
