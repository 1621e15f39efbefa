#include "level.hpp"

#include <algorithm>

namespace level {
namespace {

using cr::Vec3;

constexpr float eye_height = 1.6F;

std::vector<Box> build() {
  constexpr float ceiling = storey - 0.3F;
  std::vector<Box> all{
      {{0, -0.3F, 0}, {size.x, 0, size.z}},                  // the ground
      {{0, ceiling, 0}, {upper_floor_end, storey, size.z}},  // the upper floor
      {{11, 0, 0}, {11.5F, ceiling, 11}},                    // a wall below, with a doorway
      {{11, 0, 13.5F}, {11.5F, ceiling, size.z}},
      {{14, storey, 0}, {14.5F, 5.5F, 12}},  // a wall above
  };
  constexpr int steps = 15;
  for (int step = 0; step < steps; ++step) {
    const float x = upper_floor_end + 0.6F * static_cast<float>(step);
    all.push_back({{x, 0, 0}, {x + 0.6F, storey * static_cast<float>(steps - step) / steps, 5}});
  }
  return all;
}

bool crosses(const Box& box, Vec3 from, Vec3 to) {
  float enters = 0;
  float leaves = 1;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const float span = to.*axis - from.*axis;
    if (span == 0) {
      if (from.*axis < box.low.*axis || from.*axis > box.high.*axis) return false;
      continue;
    }
    const float at_low = (box.low.*axis - from.*axis) / span;
    const float at_high = (box.high.*axis - from.*axis) / span;
    enters = std::max(enters, std::min(at_low, at_high));
    leaves = std::min(leaves, std::max(at_low, at_high));
  }
  return enters <= leaves;
}

bool is_blocked(Vec3 from, Vec3 to) {
  return std::ranges::any_of(boxes(), [&](const Box& box) { return crosses(box, from, to); });
}

}  // namespace

const std::vector<Box>& boxes() {
  static const std::vector<Box> all = build();
  return all;
}

bool is_solid(Vec3 point) { return is_blocked(point, point); }

bool in_sight(Vec3 from, Vec3 to) {
  return !is_blocked(from + up * eye_height, to + up * eye_height);
}

}  // namespace level
