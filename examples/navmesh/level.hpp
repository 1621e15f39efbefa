// A house of two storeys, made of boxes. Lengths are in metres, and y is up.
#pragma once

#include <coderack/vec3.hpp>
#include <vector>

namespace level {

inline constexpr cr::Vec3 up{0, 1, 0};
inline constexpr float storey = 3;
inline constexpr cr::Vec3 size{34, 6, 18};
/// The upper floor covers the ground from x = 0 to here, where the stairs come up.
inline constexpr float upper_floor_end = 20;

inline constexpr cr::Vec3 hall{5, 0, 6};
inline constexpr cr::Vec3 halfway_up{23, 2, 2.5F};
inline constexpr cr::Vec3 guardroom = hall + up * storey;

struct Box {
  cr::Vec3 low;
  cr::Vec3 high;
};

const std::vector<Box>& boxes();
bool is_solid(cr::Vec3 point);
/// Whether an agent who stands at one spot can see one at the other.
bool in_sight(cr::Vec3 from, cr::Vec3 to);

constexpr cr::Vec3 flat(cr::Vec3 offset) { return {offset.x, 0, offset.z}; }

}  // namespace level
