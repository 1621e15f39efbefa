#include <array>

#include "codelets/toolkit.hpp"

namespace cr::stock {
namespace {

/// What it costs to run that way, for the enemies who lie in it and the comrades who block it.
float cost_of_bodies(const Mind& m, Vec3 direction) {
  constexpr float enemy_near = 3;
  constexpr float enemy_far = 12;
  constexpr float for_an_enemy = 3;
  constexpr float elbow_room = 1.3F;
  constexpr float in_the_way = 0.7F;

  float cost = 0;
  for (const Belief& other : m.beliefs()) {
    if (other.fact != enemy && other.fact != ally) continue;
    const float range = range_to(m, other.position);
    const float toward = dot(direction, heading_to(m, other.position));
    if (other.fact == enemy && toward > 0)
      cost = std::max(cost, for_an_enemy * toward * ramp(range, enemy_far, enemy_near));
    if (other.fact == ally && range < elbow_room && toward > in_the_way)
      cost = std::max(cost, toward);
  }
  return cost;
}

}  // namespace

std::optional<Vec3> way_out(const Mind& m, Vec3 threat, float stride) {
  constexpr std::array fan{0.0F,   0.06F, -0.06F, 0.12F, -0.12F, 0.19F,
                           -0.19F, 0.25F, -0.25F, 0.31F, -0.31F};
  constexpr float most_for_room = 1.5F;
  constexpr float per_clear_stride = 0.5F;
  constexpr float for_keeping_on = 0.3F;
  constexpr float least_merit = -0.8F;

  const Vec3 away = -heading_to(m, threat);
  const Vec3 onward = heading_of(m.body().velocity, m.up(), away);
  std::optional<Vec3> best;
  float most = -forever;
  for (const float turns : fan) {
    const Vec3 direction = turned(away, m.up(), turns);
    float merit = dot(direction, away) + for_keeping_on * dot(direction, onward);
    if (merit + most_for_room <= most) continue;
    merit -= cost_of_bodies(m, direction);
    const Vec3 spot = m.position() + direction * stride;
    if (merit < least_merit || !m.ask(clear_walk, m.position(), spot)) continue;

    // It bears away from a wall long before it gets there, or it ends in a corner.
    float room = 0;
    for (Vec3 from = spot;
         room < most_for_room && m.ask(clear_walk, from, from + direction * stride);
         from = from + direction * stride)
      room += per_clear_stride;
    if (merit + room > most) {
      most = merit + room;
      best = spot;
    }
  }
  return best;
}

}  // namespace cr::stock
