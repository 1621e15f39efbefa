#pragma once

#include <array>
#include <cmath>

#include "codelets/facts.hpp"

namespace cr::stock::routes {

/// The ground that one agent would rather go round. Walking over it costs many times its length.
struct Tolls {
  struct Circle {
    Vec3 centre;
    float radius = 0;
    BOOST_DESCRIBE_CLASS(Circle, (), (centre, radius), (), ())
  };

  static Tolls of(const Mind& m) {
    Tolls all;
    if (!m.holds(no_go)) return all;
    std::size_t count = 0;
    for (const Belief& belief : m.beliefs(no_go)) {
      const auto place = as<NoGo>(belief);
      if (count < all.circles.size()) all.circles[count++] = {place.centre, place.radius};
    }
    return all;
  }

  [[nodiscard]] bool any() const { return circles[0].radius > 0; }

  [[nodiscard]] float between(Vec3 from, Vec3 to) const {
    constexpr float per_stride = 30;
    if (!any()) return 0;
    const float span = distance(from, to);
    const Vec3 way = unit(to - from);
    float inside = 0;
    for (const auto& [centre, radius] : circles) {
      const float along = dot(centre - from, way);
      const float half_chord_squared =
          radius * radius - distance_squared(from + way * along, centre);
      if (!(half_chord_squared > 0)) continue;
      const float half_chord = std::sqrt(half_chord_squared);
      inside +=
          std::clamp(along + half_chord, 0.0F, span) - std::clamp(along - half_chord, 0.0F, span);
    }
    return per_stride * inside;
  }

  std::array<Circle, 2> circles{};
};
BOOST_DESCRIBE_STRUCT(Tolls, (), (circles))

}  // namespace cr::stock::routes
