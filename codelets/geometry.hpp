#pragma once

#include <algorithm>
#include <cmath>

#include "coderack/vec3.hpp"

namespace cr::stock {

/// 0 at `from`, 1 at `to`, straight between and level beyond. `from` may be the larger.
inline float ramp(float value, float from, float to) {
  if (from == to) return value >= to ? 1 : 0;
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

inline constexpr float quarter_turn = 0.25F;

/// The sine of a share of a full turn, good to 0.001. std::sin differs between platforms.
inline float sine_of_turns(float turns) {
  constexpr float plain_part = 0.775F;
  constexpr float squared_part = 0.225F;
  const float wrapped = turns - std::floor(turns + 0.5F);
  const float parabola = 8 * wrapped - 16 * wrapped * std::abs(wrapped);
  return parabola * (plain_part + squared_part * std::abs(parabola));
}

/// A direction along the ground, turned about `up` by a share of a full turn.
inline Vec3 turned(Vec3 direction, Vec3 up, float turns) {
  return direction * sine_of_turns(turns + quarter_turn) +
         cross(up, direction) * sine_of_turns(turns);
}

/// The direction of `offset` along the ground, or `fallback` if it has none.
inline Vec3 heading_of(Vec3 offset, Vec3 up, Vec3 fallback) {
  return unit(offset - up * dot(offset, up), fallback);
}

/// Some fixed direction along the ground.
inline Vec3 any_heading(Vec3 up) { return heading_of({1, 0, 0}, up, {0, 1, 0}); }

inline Vec3 nearest_on_segment(Vec3 point, Vec3 from, Vec3 to) {
  const float span = distance_squared(from, to);
  const float share = span > 0 ? std::clamp(dot(point - from, to - from) / span, 0.0F, 1.0F) : 0;
  return from + (to - from) * share;
}

}  // namespace cr::stock
