#include <algorithm>
#include <array>
#include "codelets/assessment/watchdog.hpp"
#include "codelets/sets.hpp"
#include "codelets/toolkit.hpp"

namespace cr::stock {
namespace {

constexpr Tunable glance_period{"glance_seconds", 1.5F,
                                "seconds that it keeps looking at a disturbance", 0.1F};
constexpr Tunable fear_of_odds{"fear_of_odds", 0.5F, "fear (0-1) when outnumbered three to one", 0,
                               1};
constexpr Tunable fear_of_wounds{"fear_of_wounds", 0.3F, "fear (0-1) when near death", 0, 1};
constexpr Tunable fear_of_losses{"fear_of_losses", 0.45F,
                                 "fear (0-1) when every comrade has fallen", 0, 1};
constexpr Tunable shaken_at{"shaken_at", 0.4F, "fear (0-1) at which it starts to think of running",
                            0, 1};
constexpr Tunable calming{"calming", 0.04F, "fear shed a second as things improve"};

constexpr Motive watch_enemy{"watch_enemy", band::fight};
constexpr Motive check_disturbance{"check_disturbance", band::fight};
constexpr Motive look_around{"look_around", band::idle};

struct Toll {
  std::uint32_t comrades_seen_fall = 0;
  std::uint32_t largest_squad = 0;
  /// A full mind may forget a body and notice it again, which is no second loss.
  std::array<Entity, 6> latest{};
};
BOOST_DESCRIBE_STRUCT(Toll, (), (comrades_seen_fall, largest_squad, latest))
constexpr State<Toll> toll{"toll"};

// Where to look.

void keep_enemy_in_view(Mind& m) {
  const Belief& foe = *m.nearest(enemy);
  m.propose(watch_enemy, {foe.subject, foe.position});
}

float weigh_watching(const Mind& m, const Aim& aim) {
  constexpr float far_off = 12;
  constexpr float for_closeness = 0.4F;
  const Belief* foe = m.belief(enemy, aim.target);
  if (foe == nullptr || is_fleeing(m) || is_down(m, *foe)) return 0;
  const float closeness = ramp(range_to(m, foe->position), far_off, 1);
  return (strength::duty + for_closeness * closeness) * m.confidence(*foe);
}

void turn_toward(Mind& m, const Fact& disturbance) {
  m.propose(check_disturbance,
            {.position = m.latest(disturbance)->position, .variant = disturbance.id});
}

float weigh_disturbance(const Mind& m, const Aim& aim) {
  const Belief* cue = m.latest(Word{aim.variant});
  if (cue == nullptr || m.age(*cue) > m[glance_period] || is_fleeing(m)) return 0;
  return cue->fact == wound ? strength::fight
                            : (cue->fact == alarm ? strength::teamwork : strength::duty + 0.05F);
}

/// On the move he keeps his eyes near the way ahead. At rest they wander, the further if he
/// senses danger and has no enemy to watch.
void let_gaze_wander(Mind& m) {
  constexpr float walking_pace = 0.2F;
  constexpr float turns_on_the_move = 0.15F;
  constexpr float turns_at_ease = 0.35F;
  constexpr float into_the_distance = 50;
  const Belief* post = m.belief(station);
  const bool walking = length(m.body().velocity) > walking_pace * m.body().speed;
  const Vec3 at_rest = post != nullptr ? post->facing : m.body().facing;
  const Vec3 ahead = walking ? heading_of(m.body().velocity, m.up(), at_rest) : at_rest;
  const float arc = walking ? turns_on_the_move : (m.holds(danger) ? 1.0F : turns_at_ease);
  const Vec3 direction = turned(ahead, m.up(), (m.random() - 0.5F) * arc);
  if (!is_fleeing(m))
    m.propose(look_around, {.position = m.position() + direction * into_the_distance},
              strength::idle);
}

/// It takes its eyes off the way only for a wound, or for an enemy who is near.
bool would_walk_backwards(const Mind& m, const Option& option) {
  constexpr float backing_pace = 0.3F;
  constexpr float too_near_to_ignore = 5;
  return dot(m.body().velocity, heading_to(m, option.aim.position)) <
             -backing_pace * m.body().speed &&
         option.aim.variant != wound.id && !m.world_has(backs_at_full_speed) &&
         !has_enemy_within(m, too_near_to_ignore);
}

// How the fight is going.

void strike_off(Mind& m) {
  const Belief* body = m.belief(fallen, m.subject());
  if (body == nullptr) return m.fizzle();
  const bool was_comrade = as<Fallen>(*body).is_ally;
  Toll& count = m[toll];
  if (was_comrade && std::ranges::count(count.latest, m.subject()) == 0)
    count.latest[count.comrades_seen_fall++ % count.latest.size()] = m.subject();
  m.forget(was_comrade ? ally : enemy, m.subject());
}

/// A man near death is still half a man.
float might_at(float health) { return 0.5F + 0.5F * health; }

struct Force {
  float might = 0;
  Vec3 centre;
};

template <class Counts>
Force enemies_that(const Mind& m, Counts counts) {
  Force all;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (has_tag(foe, tag::fleeing) || is_down(m, foe) || !counts(foe)) continue;
    const float might = might_at(health_of(foe)) * m.confidence(foe);
    all = {all.might + might, all.centre + foe.position * might};
  }
  if (all.might > 0) all.centre = all.centre * (1 / all.might);
  return all;
}

float dread_of(Mind& m, float theirs) {
  constexpr float worth_unseen = 0.8F;
  // Wounds and losses weigh nothing while its side is well ahead, and in full once it is well
  // behind.
  constexpr float well_ahead = 0.7F;
  constexpr float well_behind = 1.6F;
  constexpr float worst_odds = 3;
  float comrades = 0;
  for (const Belief& friend_seen : m.beliefs(ally)) {
    comrades += has_tag(friend_seen, tag::fleeing) ? 0 : might_at(health_of(friend_seen));
  }
  // It counts on squad mates whom it has not seen fall, but for less if it cannot see them.
  Toll& count = m[toll];
  count.largest_squad = std::max(count.largest_squad, m.squad_size());
  const auto lost = static_cast<float>(count.comrades_seen_fall);
  comrades =
      std::max(comrades, worth_unseen * (static_cast<float>(count.largest_squad - 1) - lost));
  const float ours = might_at(m.body().health) + comrades;
  return m[fear_of_odds] * ramp(theirs / ours, 1, worst_odds) +
         ramp(theirs / ours, well_ahead, well_behind) *
             (m[fear_of_wounds] * (1 - m.body().health) +
              m[fear_of_losses] * lost / (lost + comrades + 0.5F));
}

void weigh_odds(Mind& m) {
  constexpr float worth_a_second_look = 0.2F;
  if (m.belief(health_is_told) == nullptr &&
      nearest_that(m, enemy, [](const Belief& foe) { return health_of(foe) > 0; }) != nullptr)
    m.believe(health_is_told);
  const Force seen = enemies_that(m, [](const Belief&) { return true; });
  if (seen.might <= 0) return;
  float dread = dread_of(m, seen.might);
  if (dread > worth_a_second_look)
    dread =
        dread_of(m, enemies_that(m, [&](const Belief& foe) { return !is_cut_off(m, foe); }).might);
  if (const Belief* before = m.latest(fear)) {
    dread = std::max(dread, as<Fear>(*before).level - m[calming] * m.age(*before));
  }
  if (dread > m[shaken_at]) m.activate(shaken);
  believe(m, Fear{.level = std::min(dread, 1.0F), .source = seen.centre});
}

}  // namespace

Set assessment() {
  constexpr float alarm_of_noise = 0.5F;
  constexpr float readiness_for_enemies = 0.6F;
  constexpr float seconds_of_a_glance = 1.5F;
  constexpr float seconds_of_a_calm_gaze = 3;
  Set set{"assessment"};
  set.tunables(glance_period, fear_of_odds, fear_of_wounds, fear_of_losses, shaken_at, calming);
  set.state(toll);
  set.may_ask(line_of_sight, clear_walk);
  set.notices(enemy, ally, fallen, wound, noise);
  set.declare(fear, station, health_is_told);
  set.link(enemy, danger, 1);
  set.link(wound, danger, 1);
  set.link(alarm, danger, 1);
  set.link(noise, danger, alarm_of_noise);
  set.link(danger, enemy, readiness_for_enemies);

  set.motive(watch_enemy, look_at, weigh_watching);
  set.motive(check_disturbance, look_at, weigh_disturbance);
  set.motive(look_around, look_at, seconds_of_a_glance);
  set.dozes(look_around);
  set.veto(look_at, "eyes_on_the_way", "it would be walking backwards", would_walk_backwards);
  assessing::add_watchdog(set);

  set.scout("keep_enemy_in_view",
            when(enemy).urgency(urgency::normal - urgency::notch).every(0.5F).leads_to(watch_enemy),
            keep_enemy_in_view);
  set.scout("turn_to_wound", when(wound).urgency(urgency::prompt).leads_to(check_disturbance),
            [](Mind& m) { turn_toward(m, wound); });
  set.scout("turn_to_alarm", when(alarm).urgency(urgency::normal).leads_to(check_disturbance),
            [](Mind& m) { turn_toward(m, alarm); });
  set.scout("turn_to_noise",
            when(noise).urgency(urgency::routine + urgency::notch).leads_to(check_disturbance),
            [](Mind& m) { turn_toward(m, noise); });
  set.scout(
      "let_gaze_wander",
      when().urgency(urgency::whim).every(1).dozes(seconds_of_a_calm_gaze).leads_to(look_around),
      let_gaze_wander);

  set.scout("strike_off", when(fallen).urgency(urgency::prompt + urgency::notch).each(),
            strike_off);
  set.scout("take_stock", when(wound).urgency(urgency::prompt - urgency::notch), weigh_odds);
  set.scout("weigh_odds", when(enemy).urgency(urgency::routine).every(0.5F), weigh_odds);
  return set;
}

}  // namespace cr::stock
