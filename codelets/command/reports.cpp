#include "codelets/command/parts.hpp"

/// What each man puts on the board: whom he sees, what they spend, and how he is himself.
namespace cr::stock::commanding {
namespace {

/// Each man holds the key of his own id, as strongly as he is healthy.
constexpr Role roll{"roll"};

/// Every report costs every comrade a thought, so a squad keeps track of only a few enemies.
constexpr int most_sightings = 4;
constexpr std::size_t most_mustered = 32;

bool is_tracked(const Mind& m, Entity foe) {
  const Belief* last = m.note(sighting, foe);
  return last != nullptr && last->value > 0;
}

bool has_news_of(const Mind& m, const Belief& foe) {
  const Belief& last = *m.note(sighting, foe.subject);
  const bool has_changed =
      distance(last.position, foe.position) > 0.5F || std::abs(last.value - foe.value) > 0.05F;
  return m.age(last) > (has_changed ? 0.4F : 2);
}

/// If there is none, he strikes off one who has not been seen lately, for the next time.
bool has_room_for_another(Mind& m) {
  const Belief* stalest = nullptr;
  int tracked = 0;
  for (const Belief& report : m.beliefs(sighting)) {
    ++tracked;
    if (stalest == nullptr || m.age(report) > m.age(*stalest)) stalest = &report;
  }
  if (tracked < most_sightings) return true;
  if (m.age(*stalest) > 3)
    m.pin(sighting, {.subject = stalest->subject, .position = stalest->position}, 0);
  return false;
}

void report_enemy(Mind& m) {
  const bool has_room = std::ranges::any_of(m.beliefs(),
                                            [&](const Belief& foe) {
                                              return foe.fact == enemy && m.age(foe) <= 0.2F &&
                                                     !is_tracked(m, foe.subject);
                                            }) &&
                        has_room_for_another(m);
  for (const Belief& foe : m.beliefs(enemy)) {
    if (m.age(foe) > 0.2F || m.belief(fallen, foe.subject) != nullptr ||
        !(is_tracked(m, foe.subject) ? has_news_of(m, foe) : has_room)) {
      continue;
    }
    Percept report = foe;
    report.salience = 1;
    // A living man with no health is one whose health the host does not tell.
    if (report.value <= 0) report.value = 1;
    m.pin(sighting, report, 1 / (1 + range_to(m, foe.position)));
    return;
  }
}

void report_kill(Mind& m) {
  const Belief* body = m.belief(fallen, m.subject());
  const Belief* last = m.note(sighting, m.subject());
  const bool is_known = last != nullptr && last->value <= 0 && last->object == m.subject();
  if (body == nullptr || has_tag(*body, tag::friendly) || is_known) return m.fizzle();
  m.pin(sighting, {.subject = m.subject(), .position = body->position, .object = m.subject()}, 1);
}

void read_report(Mind& m) {
  const Belief* report = m.belief(sighting, m.subject());
  if (report == nullptr || report->value > 0) return;
  m[kills].count += report->object == m.subject() ? 1 : 0;
  m.forget(sighting, m.subject());
  if (const Belief* own = m.belief(enemy, m.subject()); own != nullptr && m.age(*own) > 0.2F)
    m.forget(enemy, m.subject());
}

/// Several may have seen the same thing; the first to think of it counts it.
void reckon_ammunition(Mind& m, const Fact& seen, float sign) {
  const Belief* event = m.belief(seen, m.subject());
  const Belief* tally = m.note(ammunition_left, m.subject());
  if (event == nullptr || !is_tracked(m, m.subject()) ||
      (tally != nullptr && tally->tags >= event->tags))
    return m.fizzle();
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
  set.state(kills);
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
