#pragma once

#include <cmath>

namespace cr {

/// A position or direction: in the host's units outside a mind, and in strides within one.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  bool operator==(const Vec3&) const = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(Vec3 a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr float distance_squared(Vec3 a, Vec3 b) { return dot(a - b, a - b); }
inline float length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline float distance(Vec3 a, Vec3 b) { return length(a - b); }

/// `a` at length 1, or `fallback` when it is too short to have a direction.
inline Vec3 unit(Vec3 a, Vec3 fallback = {}) {
  constexpr float shortest = 1e-5F;
  const float size = length(a);
  return size > shortest ? a * (1 / size) : fallback;
}

/// How a query's arguments and answer pass between strides and the host's units. Overload it, in
/// its own namespace, for a struct that holds lengths.
constexpr Vec3 scaled(Vec3 place, float factor) { return place * factor; }

inline bool is_finite(Vec3 a) { return std::isfinite(a.x + a.y + a.z); }

}  // namespace cr
