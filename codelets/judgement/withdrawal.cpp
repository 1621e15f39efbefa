#include <array>

#include "codelets/judgement/parts.hpp"

/// Getting out when the danger is too great, to whatever would mend it.
namespace cr::stock::judging {
namespace {

constexpr Tunable dash_within{"dash_within", 3,
                              "distance of a pursuer at which it dashes; 0, never"};

constexpr Motive to_health{"withdraw_to_health", band::reflex, category::survival};
constexpr Motive to_tower{"withdraw_to_tower", band::reflex, category::survival};
constexpr Motive to_allies{"withdraw_to_allies", band::reflex, category::survival};
constexpr Motive to_safety{"withdraw_to_safety", band::reflex, category::survival};
constexpr Motive dash_clear{"dash_clear", band::reflex};

constexpr float farthest_refuge = 25;

/// A refuge is worth less the further off it is, and nothing on the far side of the enemy.
float weigh_refuge(const Mind& m, const Aim& aim, float appeal) {
  constexpr float same_way = 0.5F;
  constexpr float arrived = 0.7F;
  constexpr float per_stride = 0.004F;
  const auto peril = read<DangerLevel>(m);
  if (!peril || !calls_for_withdrawal(m, peril->level)) return 0;
  const float range = range_to(m, aim.position);
  const bool is_past_them =
      dot(heading_to(m, aim.position), heading_to(m, peril->source)) > same_way &&
      range > 0.5F * range_to(m, peril->source);
  if (range < arrived || range > farthest_refuge || is_past_them || is_out_of_reach(m, aim))
    return 0;
  return strength::survival + appeal - per_stride * range;
}

/// Near, and out of their sight; or else home.
std::optional<Vec3> safe_point(const Mind& m, Vec3 threat) {
  constexpr std::array ranges{3.0F, 6.0F};
  constexpr std::array fan{0.0F, 0.09F, -0.09F, 0.18F, -0.18F};
  constexpr float at_home = 2;
  constexpr float stride = 4;
  const Vec3 away = -heading_to(m, threat);
  for (const float range : ranges) {
    for (const float turns : fan) {
      const Vec3 spot = m.position() + turned(away, m.up(), turns) * range;
      if (!m.ask(line_of_sight, threat, spot) && m.ask(clear_walk, spot, spot)) return spot;
    }
  }
  const Belief* ground = m.latest(home);
  return ground != nullptr && range_to(m, ground->position) > at_home ? ground->position
                                                                      : way_out(m, threat, stride);
}

void look_for_refuge(Mind& m) {
  constexpr float step_behind = 1.5F;
  constexpr float further_back = 2;
  constexpr float hurt_below = 0.75F;
  constexpr float arrived = 1.5F;
  const DangerLevel peril = *read<DangerLevel>(m);
  if (!calls_for_withdrawal(m, peril.level)) return;
  const auto behind = [&](const Belief* friend_seen) {
    return friend_seen->position + unit(friend_seen->position - peril.source) * step_behind;
  };
  const auto is_tower = [](const Belief& seen) { return has_tag(seen, tag::tower); };
  const auto is_further_back = [&](const Belief& seen) {
    return is_fighter(seen) &&
           distance(seen.position, peril.source) > range_to(m, peril.source) + further_back;
  };
  if (const Belief* health = nearest_pack(m, Supply::health);
      health != nullptr && m.body().health < hurt_below) {
    m.propose(to_health, {.position = health->position});
  }
  if (const Belief* tower = nearest_that(m, ally, is_tower))
    m.propose(to_tower, {.position = behind(tower)});
  // With nothing to gain by time, leaving a fight only leaves its comrades outnumbered.
  const bool can_mend =
      nearest_pack(m, Supply::health) != nullptr || nearest_that(m, ally, is_tower) != nullptr;
  const bool is_caught = has_enemy_within(m, close_quarters);
  if (const Belief* comrade = nearest_that(m, ally, is_further_back);
      comrade != nullptr && (can_mend || !is_caught))
    m.propose(to_allies, {.position = behind(comrade)});
  if (!can_mend ||
      (intends(m, move, to_safety) && range_to(m, m.intention(move)->aim.position) > arrived))
    return;
  if (const auto spot = safe_point(m, peril.source)) m.propose(to_safety, {.position = *spot});
}

void think_of_dashing(Mind& m) {
  const Belief* pursuer = nearest_that(m, enemy, is_fighter);
  if (!is_withdrawing(m) || pursuer == nullptr || range_to(m, pursuer->position) >= m[dash_within])
    return;
  const auto route = read<RouteBearing>(m, {});
  const Vec3 way = route ? route->direction : -heading_to(m, pursuer->position);
  m.propose(dash_clear, {.position = m.position() + way * last_known<CanDash>(m).range},
            strength::reflex);
}

/// Walking backwards is slow, so he fights only whoever has caught him.
bool slows_withdrawal(const Mind& m, const Option& option) {
  constexpr float at_arms_length = 1.3F;
  constexpr float held_up = 0.3F;
  const Belief* foe = m.belief(enemy, option.aim.target);
  const bool is_caught =
      foe != nullptr && range_to(m, foe->position) < at_arms_length && is_slower_than(m, held_up);
  return is_withdrawing(m) && !is_caught && !m.world_has(backs_at_full_speed);
}

}  // namespace

bool is_withdrawing(const Mind& m) {
  return std::ranges::any_of(std::array{to_health, to_tower, to_allies, to_safety},
                             [&](const Motive& motive) { return intends(m, move, motive); });
}

void add_withdrawal(Set& set) {
  constexpr float seconds_to_dash = 0.3F;
  set.tunables(withdraw_at, return_at, dash_within);
  for (const auto& [motive, appeal] :
       {std::pair{to_health, 0.14F}, {to_tower, 0.1F}, {to_allies, 0.06F}, {to_safety, 0.0F}}) {
    set.motive(motive, move_to, [bonus = appeal](const Mind& m, const Aim& aim) {
      return weigh_refuge(m, aim, bonus);
    });
  }
  set.motive(dash_clear, dash, seconds_to_dash);
  for (const Action& action : {attack, look_at})
    set.veto(action, "withdrawing", "turning would slow its withdrawal", slows_withdrawal);
  set.scout("look_for_refuge",
            when(in_peril, danger_level)
                .urgency(urgency::prompt)
                .every(0.5F)
                .leads_to(to_health, to_tower, to_allies, to_safety),
            look_for_refuge);
  set.scout(
      "think_of_dashing",
      when(can_dash, enemy).urgency(urgency::normal).every(seconds_to_dash).leads_to(dash_clear),
      think_of_dashing);
}

}  // namespace cr::stock::judging
