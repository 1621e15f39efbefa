#pragma once

#include <cmath>
#include <string>

#include "coderack/error.hpp"
#include "coderack/workspace.hpp"

/// The numbers that may enter a mind. Below the limit, no product of two distances overflows.
namespace cr::detail {

inline constexpr float largest_number = 1e9F;
inline constexpr const char* unsound_number = "a number that is not finite, or is beyond 1e9";

inline float magnitude(Vec3 a) { return std::abs(a.x) + std::abs(a.y) + std::abs(a.z); }
inline bool is_sound(float sum_of_magnitudes) { return sum_of_magnitudes <= largest_number; }

inline bool is_sound(const Percept& percept) {
  return is_sound(magnitude(percept.position) + magnitude(percept.velocity) +
                  magnitude(percept.facing) +
                  magnitude({percept.value, percept.confidence, percept.salience}));
}

inline bool is_sound(const Body& body) {
  return is_sound(magnitude(body.position) + magnitude(body.velocity) + magnitude(body.facing) +
                  magnitude({body.health, body.speed, 0}));
}

inline bool is_sound(const Aim& aim) {
  return is_sound(magnitude(aim.position) + std::abs(aim.amount));
}

inline void check_sound(const Fact& fact, const Percept& content) {
  if (!is_sound(content)) fail("the fact " + std::string(fact.text) + " has " + unsound_number);
}

}  // namespace cr::detail
