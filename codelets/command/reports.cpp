#include "codelets/command/parts.hpp"

/// What each man puts on the board: whom he sees, what they spend, and how he is himself.
namespace cr::stock::commanding {
namespace {

/// Each man holds the key of his own id, as strongly as he is healthy.
constexpr Role roll{"roll"};

constexpr std::size_t most_mustered = 32;
constexpr float seconds_just_seen = 0.2F;

bool is_tracked(const Mind& m, Entity foe) {
  const Belief* last = m.note(sighting, foe);
  return last != nullptr && health_of(*last) > 0;
}

bool has_news_of(const Mind& m, const Belief& foe) {
  constexpr float a_move = 0.5F;
  constexpr float a_wound = 0.05F;
  constexpr float seconds_if_changed = 0.4F;
  constexpr float seconds_if_not = 2;
  const Belief& last = *m.note(sighting, foe.subject);
  const bool has_changed = distance(last.position, foe.position) > a_move ||
                           std::abs(health_of(last) - health_of(foe)) > a_wound;
  // Every report costs every comrade a thought, so the more enemies, the less often for each.
  const auto tracked =
      static_cast<float>(std::ranges::count(m.beliefs(), Word{sighting}, &Belief::fact));
  return m.age(last) >
         (has_changed ? seconds_if_changed : seconds_if_not) * std::max(tracked, 1.0F);
}

/// If there is none, he strikes off one who has not been seen lately, for the next time.
bool has_room_for_another(Mind& m) {
  constexpr float seconds_until_stale = 3 * most_sightings;
  const Belief* stalest = nullptr;
  int tracked = 0;
  for (const Belief& report : m.beliefs(sighting)) {
    ++tracked;
    if (stalest == nullptr || m.age(report) > m.age(*stalest)) stalest = &report;
  }
  if (tracked < most_sightings) return true;
  if (m.age(*stalest) > seconds_until_stale)
    m.pin(sighting, percept(StruckOff{stalest->subject, stalest->position}), 0);
  return false;
}

void report_enemy(Mind& m) {
  call_for_leader(m);
  const bool has_room = std::ranges::any_of(m.beliefs(),
                                            [&](const Belief& foe) {
                                              return foe.fact == enemy &&
                                                     m.age(foe) <= seconds_just_seen &&
                                                     !is_tracked(m, foe.subject);
                                            }) &&
                        has_room_for_another(m);
  for (const Belief& foe : m.beliefs(enemy)) {
    if (m.age(foe) > seconds_just_seen || m.belief(fallen, foe.subject) != nullptr ||
        is_down(m, foe) || !(is_tracked(m, foe.subject) ? has_news_of(m, foe) : has_room)) {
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
  const bool is_known = last != nullptr && health_of(*last) <= 0 && as<StruckOff>(*last).was_killed;
  if (body == nullptr || as<Fallen>(*body).is_ally || is_known) return m.fizzle();
  m.pin(sighting, percept(StruckOff{m.subject(), body->position, true}), 1);
}

void read_report(Mind& m) {
  const Belief* report = m.belief(sighting, m.subject());
  if (report == nullptr || health_of(*report) > 0) return;
  m[kills].count += as<StruckOff>(*report).was_killed ? 1 : 0;
  m.forget(sighting, m.subject());
  if (const Belief* own = m.belief(enemy, m.subject());
      own != nullptr && m.age(*own) > seconds_just_seen)
    m.forget(enemy, m.subject());
}

/// Several may have seen the same thing; the first to think of it counts it.
template <class Change>
void reckon_ammunition(Mind& m, float sign) {
  const auto event = read<Change>(m, m.subject());
  const auto tally = as<AmmunitionLeft>(m.note(ammunition_left, m.subject()));
  if (!event || !is_tracked(m, m.subject()) || (tally && tally->serial >= event->serial))
    return m.fizzle();
  const float left = (tally ? tally->share : 1) + sign * event->share;
  m.pin(ammunition_left,
        percept(AmmunitionLeft{m.subject(), std::clamp(left, 0.0F, 1.0F), event->serial}), 1);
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
  set.scout("report_enemy", when(enemy).urgency(urgency::routine + urgency::notch).every(0.3F),
            report_enemy);
  set.scout("report_kill", when(fallen).urgency(urgency::normal).each(), report_kill);
  set.scout("read_report", when(sighting).urgency(urgency::routine + urgency::notch).each(),
            read_report);
  set.scout("count_shot", when(shot).urgency(urgency::normal).each(),
            [](Mind& m) { reckon_ammunition<Shot>(m, -1); });
  set.scout("count_rearming", when(rearmed).urgency(urgency::normal).each(),
            [](Mind& m) { reckon_ammunition<Rearmed>(m, 1); });
  set.scout("answer_roll", when(danger).urgency(urgency::low).every(1), answer_roll);
}

}  // namespace cr::stock::commanding
