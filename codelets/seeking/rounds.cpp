#include <array>

#include "codelets/seeking/parts.hpp"

/// Where to go with no opponent in view: to the last sign of one, to a pack, or where it has not
/// looked lately.
namespace cr::stock::seekers {
namespace {

constexpr Tunable lead_seconds{"lead_seconds", 8, "seconds that a sign of an opponent is followed"};
constexpr Tunable roam_range{"roam_range", 14, "distance of the next place that it looks at", 1};
constexpr Tunable lie_up_seconds{
    "lie_up_seconds", 4, "seconds that one who likes defence waits for an opponent to come to it"};
constexpr Tunable restock_below{"restock_below", 0.7F,
                                "health (0-1) under which it goes to a pack between fights", 0, 1};

constexpr Motive track_down{"track_down", band::teamwork, category::attack};
constexpr Motive explore{"explore", band::duty};
constexpr Motive lie_up{"lie_up", band::teamwork, category::defence};
constexpr Motive restock{"restock", band::fight, category::survival};

constexpr float looked_at_within = 2.5F;

struct Visit {
  Vec3 place;
  float when = -forever;
};
BOOST_DESCRIBE_STRUCT(Visit, (), (place, when))

struct Rounds {
  std::array<Visit, 8> visits;
  Visit lead;
  Vec3 busy_ground;  ///< a running mean of where it has met opponents
  bool has_met_any = false;
};
BOOST_DESCRIBE_STRUCT(Rounds, (), (visits, lead, busy_ground, has_met_any))
constexpr State<Rounds> rounds{"rounds"};

/// Until it knows better, that is half way to the enemy's home.
std::optional<Vec3> busy_ground_of(const Mind& m) {
  if (m[rounds].has_met_any) return m[rounds].busy_ground;
  const auto ground = read<Home>(m);
  return ground ? std::optional{ground->position + ground->to_enemy * 0.5F} : std::nullopt;
}

void take_lead(Mind& m, const Fact& sign) {
  constexpr float weight_of_news = 0.1F;
  const Belief* fresh =
      nearest_that(m, sign, [&](const Belief& one) { return m.age(one) <= seconds_in_view; });
  if (fresh == nullptr) return;
  const Belief& latest = *fresh;
  Rounds& own = m[rounds];

  own.lead = {as_far_as_clear(m, latest.position, latest.velocity), m.now()};
  const Vec3 before = busy_ground_of(m).value_or(latest.position);
  own.busy_ground = before + (latest.position - before) * weight_of_news;
  own.has_met_any = true;
}

/// By the judgement set's reckoning; without that set, never.
bool is_outmatched(const Mind& m) {
  constexpr float poor_odds = 0.55F;
  return last_known<DangerLevel>(m).level > poor_odds;
}

bool has_lead(const Mind& m) {
  const Visit& lead = m[rounds].lead;
  return m.now() - lead.when < m[lead_seconds] && !m.holds(muddled) && !is_outmatched(m) &&
         !is_out_of_reach(m, {.position = lead.place});
}

float weigh_lying_up(const Mind& m, const Aim& /*aim*/) {
  const bool applies = value_of(m, defensiveness, 1) > 1 && has_lead(m) &&
                       m.now() - m[rounds].lead.when < m[lie_up_seconds];
  return applies ? strength::teamwork : 0;
}

/// A place is worth a look if it is out of sight, unvisited, ahead, and near where opponents go.
float promise_of(const Mind& m, Vec3 spot) {
  constexpr float seconds_to_go_stale = 30;
  constexpr float for_being_hidden = 0.3F;
  constexpr float for_being_ahead = 0.3F;
  constexpr float for_busy_ground = 4;
  const Rounds& own = m[rounds];
  const std::optional<Vec3> busy = busy_ground_of(m);
  float seen_lately = 0;
  for (const Visit& visit : own.visits) {
    seen_lately = std::max(seen_lately, ramp(distance(visit.place, spot), m[roam_range], 0) *
                                            ramp(m.now() - visit.when, seconds_to_go_stale, 0));
  }
  return (busy ? for_busy_ground * nearness(distance(spot, *busy)) : 0) - seen_lately +
         for_being_ahead * dot(heading_to(m, spot), m.body().facing) +
         (m.ask(line_of_sight, m.position(), spot) ? 0 : for_being_hidden);
}

void pick_somewhere_new(Mind& m) {
  constexpr int spots_tried = 6;
  std::optional<Vec3> best;
  float most = -forever;
  for (int tried = 0; tried < spots_tried; ++tried) {
    const Vec3 direction = turned(any_heading(m.up()), m.up(), m.random());
    const Vec3 spot = m.position() + direction * (m[roam_range] * (1 - 0.5F * m.random()));
    if (!m.ask(clear_walk, spot, spot)) continue;
    if (const float promise = m.holds(muddled) ? 0 : promise_of(m, spot); promise > most) {
      most = promise;
      best = spot;
    }
  }
  if (best) m.propose(explore, {.position = *best});
}

float weigh_exploring(const Mind& m, const Aim& aim) {
  return is_out_of_reach(m, aim) || m.holds(objective) ? 0 : strength::duty;
}

float weigh_restocking(const Mind& m, const Aim& aim) {
  constexpr float for_wounds = 0.3F;
  const bool applies = m.belief(pack, {aim.variant}) != nullptr && !is_out_of_reach(m, aim) &&
                       m.body().health < m[restock_below] && !is_striking(m);
  return applies ? strength::teamwork + for_wounds * (1 - m.body().health) : 0;
}

void think_of_restocking(Mind& m) {
  const Belief* seen = nearest_pack(m, Supply::health);
  if (seen == nullptr || m.body().health >= m[restock_below]) return;
  if (range_to(m, seen->position) < looked_at_within && m.age(*seen) > seconds_fresh)
    return m.forget(pack, seen->subject);
  m.propose(restock, {.position = seen->position, .variant = seen->subject.id});
}

void make_rounds(Mind& m) {
  constexpr float seconds_between_visits = 3;
  Rounds& own = m[rounds];
  if (m.now() - std::ranges::max(own.visits, {}, &Visit::when).when > seconds_between_visits)
    *std::ranges::min_element(own.visits, {}, &Visit::when) = {m.position(), m.now()};
  if (range_to(m, own.lead.place) < looked_at_within) own.lead = {};
  if (weigh_lying_up(m, {}) > 0) return m.propose(lie_up, {.position = m.position()});
  if (has_lead(m)) return m.propose(track_down, {.position = own.lead.place});
  const Intention* going = m.intention(move);
  if (going == nullptr || (going->motive != explore && going->strength < strength::duty) ||
      (going->motive == explore &&
       (range_to(m, going->aim.position) < looked_at_within || m.holds(stalled))))
    pick_somewhere_new(m);
}

}  // namespace

void add_rounds(Set& set) {
  set.tunables(lead_seconds, roam_range, lie_up_seconds, restock_below);
  set.state(rounds);
  set.declare(objective, stalled, defensiveness);
  set.motive(track_down, move_to,
             [](const Mind& m, const Aim&) { return has_lead(m) ? strength::teamwork : 0; });
  set.motive(lie_up, move_to, weigh_lying_up);
  set.motive(explore, move_to, weigh_exploring);
  set.motive(restock, move_to, weigh_restocking);
  set.scout("note_where_seen", when(enemy).urgency(urgency::routine).every(0.7F),
            [](Mind& m) { take_lead(m, enemy); });
  set.scout("note_where_heard", when(noise).unless(enemy).urgency(urgency::normal),
            [](Mind& m) { take_lead(m, noise); });
  set.scout("note_where_shot_from", when(wound).urgency(urgency::normal),
            [](Mind& m) { take_lead(m, wound); });
  set.scout(
      "make_rounds",
      when().urgency(urgency::routine).every(0.4F).dozes().leads_to(track_down, lie_up, explore),
      make_rounds);
  set.scout("think_of_restocking",
            when(pack).urgency(urgency::routine).every(0.5F).leads_to(restock),
            think_of_restocking);
}

}  // namespace cr::stock::seekers
