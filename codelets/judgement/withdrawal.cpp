#include "codelets/judgement/parts.hpp"

/// Getting out when the danger is too great, to whatever would mend it.
namespace cr::stock::judging {
namespace {

constexpr Tunable withdraw_at{"withdraw_at", 0.68F,
                              "danger (0-1) at which he withdraws; above 1, never", 0, 2};
constexpr Tunable return_at{"return_at", 0.52F, "danger (0-1) at which he turns back", 0, 1};
constexpr Tunable dash_within{"dash_within", 3,
                              "distance of a pursuer at which he dashes; 0, never"};

constexpr Motive to_health{"withdraw_to_health"};
constexpr Motive to_tower{"withdraw_to_tower"};
constexpr Motive to_allies{"withdraw_to_allies"};
constexpr Motive to_safety{"withdraw_to_safety"};
constexpr Motive dash_clear{"dash_clear"};

constexpr float farthest_refuge = 25;

/// A refuge is worth less the further off it is, and nothing on the far side of the enemy.
float weigh_refuge(const Mind& m, const Aim& aim, float appeal) {
  const Belief* level = m.latest(danger_level);
  if (level == nullptr || level->value < (is_withdrawing(m) ? m[return_at] : m[withdraw_at]))
    return 0;
  const float range = range_to(m, aim.position);
  const bool is_past_them =
      dot(heading_to(m, aim.position), heading_to(m, level->position)) > 0.5F &&
      range > 0.5F * range_to(m, level->position);
  if (range < 0.7F || range > farthest_refuge || is_past_them || is_out_of_reach(m, aim)) return 0;
  return strength::survival + appeal - 0.004F * range;
}

/// Near, and out of their sight; or else home.
std::optional<Vec3> safe_point(const Mind& m, Vec3 threat) {
  const Vec3 away = -heading_to(m, threat);
  for (const float range : {3.0F, 6.0F}) {
    for (const float turns : {0.0F, 0.09F, -0.09F, 0.18F, -0.18F}) {
      const Vec3 spot = m.position() + turned(away, m.up(), turns) * range;
      if (!m.ask(line_of_sight, threat, spot) && m.ask(clear_walk, spot, spot)) return spot;
    }
  }
  const Belief* ground = m.latest(home);
  return ground != nullptr && range_to(m, ground->position) > 2 ? ground->position
                                                                : open_way_from(m, threat, 4);
}

void look_for_refuge(Mind& m) {
  const Belief level = *m.latest(danger_level);
  if (level.value < (is_withdrawing(m) ? m[return_at] : m[withdraw_at])) return;
  const auto behind = [&](const Belief* friend_seen) {
    return friend_seen->position + unit(friend_seen->position - level.position) * 1.5F;
  };
  const auto is_tower = [](const Belief& seen) { return has_tag(seen, tag::tower); };
  const auto is_further_back = [&](const Belief& seen) {
    return is_fighter(seen) &&
           distance(seen.position, level.position) > range_to(m, level.position) + 2;
  };
  if (const Belief* health = nearest_pack(m, Supply::health);
      health != nullptr && m.body().health < 0.75F) {
    m.propose(to_health, {.position = health->position});
  }
  if (const Belief* tower = nearest_that(m, ally, is_tower))
    m.propose(to_tower, {.position = behind(tower)});
  if (const Belief* comrade = nearest_that(m, ally, is_further_back))
    m.propose(to_allies, {.position = behind(comrade)});
  if (intends(m, move, to_safety) && range_to(m, m.intention(move)->aim.position) > 1.5F) return;
  if (const auto spot = safe_point(m, level.position)) m.propose(to_safety, {.position = *spot});
}

void think_of_dashing(Mind& m) {
  const Belief* pursuer = nearest_that(m, enemy, is_fighter);
  if (!is_withdrawing(m) || pursuer == nullptr || range_to(m, pursuer->position) >= m[dash_within])
    return;
  const Belief* route = m.belief(bearing);
  const Vec3 way = route != nullptr ? route->facing : -heading_to(m, pursuer->position);
  m.propose(dash_clear, {.position = m.position() + way * value_of(m, can_dash, 0)},
            strength::reflex);
}

/// Walking backwards is slow, so he fights only whoever has caught him.
float unless_withdrawing(const Mind& m, const Intention& option) {
  const Belief* foe = m.belief(enemy, option.aim.target);
  const bool is_caught = foe != nullptr && range_to(m, foe->position) < 1.3F &&
                         length(m.body().velocity) < 0.3F * m.body().speed;
  return is_withdrawing(m) && !is_caught ? 0 : option.strength;
}

}  // namespace

bool is_withdrawing(const Mind& m) {
  return std::ranges::any_of(std::array{to_health, to_tower, to_allies, to_safety},
                             [&](const Motive& motive) { return intends(m, move, motive); });
}

std::optional<Vec3> open_way_from(const Mind& m, Vec3 threat, float stride) {
  const Vec3 away = -heading_to(m, threat);
  const Vec3 onward = heading_of(m.body().velocity, m.up(), away);
  std::optional<Vec3> best;
  float most = -forever;
  for (const float turns : {0.0F, 0.09F, -0.09F, 0.18F, -0.18F, 0.27F, -0.27F}) {
    const Vec3 direction = turned(away, m.up(), turns);
    const Vec3 spot = m.position() + direction * stride;
    if (!m.ask(clear_walk, m.position(), spot)) continue;
    // He bears away from a wall long before he gets there, or he ends in a corner.
    float room = 0;
    for (Vec3 from = spot; room < 1.5F && m.ask(clear_walk, from, from + direction * stride);
         from = from + direction * stride)
      room += 0.5F;
    if (const float merit = dot(direction, away) + 0.3F * dot(direction, onward) + room;
        merit > most) {
      most = merit;
      best = spot;
    }
  }
  return best;
}

void add_withdrawal(Set& set) {
  set.tunables(withdraw_at, return_at, dash_within);
  for (const auto& [motive, appeal] :
       {std::pair{to_health, 0.14F}, {to_tower, 0.1F}, {to_allies, 0.06F}, {to_safety, 0.0F}}) {
    set.motive(motive, move_to, [appeal = appeal](const Mind& m, const Aim& aim) {
      return weigh_refuge(m, aim, appeal);
    });
  }
  set.motive(dash_clear, dash, 0.3F);
  set.evaluate(attack, unless_withdrawing);
  set.evaluate(look_at, unless_withdrawing);
  set.scout("look_for_refuge",
            when(danger_level)
                .urgency(65)
                .every(0.5F)
                .leads_to(to_health, to_tower, to_allies, to_safety),
            look_for_refuge);
  set.scout("think_of_dashing", when(can_dash, enemy).urgency(50).every(0.3F).leads_to(dash_clear),
            think_of_dashing);
}

}  // namespace cr::stock::judging
