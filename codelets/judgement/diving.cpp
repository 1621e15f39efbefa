#include "codelets/judgement/parts.hpp"

/// Going in as the danger allows, keeping out from under towers, and going home for the base.
namespace cr::stock::judging {
namespace {

constexpr Tunable dive_below{"dive_below", 0.42F, "danger (0-1) under which it dashes in; 0, never",
                             0, 1};
constexpr Tunable tower_dive_below{
    "tower_dive_below", 0,
    "danger (0-1), towers apart, under which it follows a hurt agent under one", 0, 1};
constexpr Tunable tower_caution{
    "tower_caution", 1, "1 to keep out of a tower's reach unless it is busy; 0 to ignore it", 0, 1};

constexpr Motive dive_in{"dive_in", band::fight, category::attack};
constexpr Motive dive_tower{"dive_tower", band::reflex, category::attack};
constexpr Motive wait_outside{"wait_outside_tower", band::survival};
constexpr Motive defend_base{"defend_base", band::fight, category::defence};

void think_of_diving(Mind& m) {
  constexpr float shortest_share = 0.7F;
  constexpr float run_in = 2;
  const Belief* foe = nearest_that(m, enemy, is_fighter);
  const float leap = last_known<CanDash>(m).range;
  if (foe == nullptr || shoots(m) || !m.holds(danger_level) || danger_of(m) >= m[dive_below])
    return;
  const float range = range_to(m, foe->position);
  if (range > shortest_share * leap && range < leap + run_in && m.age(*foe) < seconds_fresh &&
      tower_over(m, foe->position) == nullptr && m.ask(clear_walk, m.position(), foe->position)) {
    m.propose(dive_in, {.position = foe->position}, strength::fight);
  }
}

float weigh_tower_dive(const Mind& m, const Aim& aim) {
  constexpr float low_health = 0.4F;
  const Belief* prey = m.belief(enemy, aim.target);
  return prey != nullptr && health_of(*prey) < low_health &&
                 danger_but_for_towers(m) < m[tower_dive_below] && m.body().health > low_health
             ? 1
             : 0;
}

/// A tower that would shoot at him there, having nobody else to shoot at.
const Belief* idle_tower_over(const Mind& m, Vec3 spot) {
  const Belief* tower = m[tower_caution] > 0 ? tower_over(m, spot) : nullptr;
  return tower != nullptr && (!target_of(*tower) || target_of(*tower) == m.self()) ? tower
                                                                                   : nullptr;
}

float weigh_waiting(const Mind& m, const Aim& /*aim*/) {
  constexpr float at_the_edge = 0.5F;
  constexpr float near_the_edge = 3;
  const Belief* tower =
      nearest_that(m, enemy, [](const Belief& foe) { return has_tag(foe, tag::tower); });
  if (tower == nullptr || idle_tower_over(m, tower->position) == nullptr) return 0;
  const float beyond = range_to(m, tower->position) - m[tower_reach];
  return beyond < at_the_edge ? strength::survival : (beyond < near_the_edge ? strength::fight : 0);
}

void mind_towers(Mind& m) {
  constexpr float margin = 1.5F;
  const Belief* tower =
      nearest_that(m, enemy, [](const Belief& foe) { return has_tag(foe, tag::tower); });
  if (tower == nullptr) return;
  const Vec3 outside = tower->position - heading_to(m, tower->position) * (m[tower_reach] + margin);
  const Belief* prey = nearest_that(m, enemy, is_fighter);
  if (prey != nullptr && m.age(*prey) < seconds_in_view &&
      tower_over(m, prey->position) != nullptr) {
    const Aim aim{prey->subject, prey->position};
    if (weigh_tower_dive(m, aim) > 0) return m.propose(dive_tower, aim);
  }
  if (weigh_waiting(m, {}) > 0) m.propose(wait_outside, {.position = outside});
}

bool goes_for_an_enemy(const Mind& m, const Option& option) {
  return option.category == Concept{category::attack} && option.motive != dive_tower &&
         m.belief(enemy, option.aim.target) != nullptr;
}

/// It goes for an enemy the more keenly the safer it feels.
float temper(const Mind& m, const Option& option) {
  constexpr float when_safe = 1.08F;
  constexpr float lost_to_danger = 0.25F;
  constexpr float safe = 0.35F;
  constexpr float dire = 0.7F;
  return goes_for_an_enemy(m, option) ? when_safe - lost_to_danger * ramp(danger_of(m), safe, dire)
                                      : 1;
}

}  // namespace

void add_diving(Set& set) {
  constexpr float seconds_to_dash = 0.3F;
  constexpr float at_the_base = 5;
  constexpr float beside_it = 1.5F;
  set.tunables(dive_below, tower_dive_below, tower_caution);
  set.motive(dive_in, dash, seconds_to_dash);
  set.motive(dive_tower, move_to, weigh_tower_dive);
  set.motive(wait_outside, move_to, weigh_waiting);
  set.motive(defend_base, move_to, [](const Mind& m, const Aim& aim) {
    return m.holds(base_attacked) && range_to(m, aim.position) > at_the_base
               ? strength::fight + 0.15F
               : 0;
  });
  set.scale(move_to, "danger", temper);
  set.veto(move_to, "tower_caution", "a tower would shoot at it there",
           [](const Mind& m, const Option& option) {
             return goes_for_an_enemy(m, option) &&
                    idle_tower_over(m, option.aim.position) != nullptr;
           });
  set.scout("think_of_diving",
            when(can_dash, danger_level)
                .urgency(urgency::routine + urgency::notch)
                .every(0.4F)
                .leads_to(dive_in),
            think_of_diving);
  set.scout("mind_towers",
            when(tower_about)
                .urgency(urgency::normal - urgency::notch)
                .every(0.5F)
                .leads_to(wait_outside, dive_tower),
            mind_towers);
  set.scout("hear_of_base",
            when(base_attacked).urgency(urgency::prompt).every(0.5F).leads_to(defend_base),
            [](Mind& m) {
              const Vec3 base = m.latest(base_attacked)->position;
              m.propose(defend_base, {.position = base - heading_to(m, base) * beside_it});
            });
}

}  // namespace cr::stock::judging
