#pragma once

#include <span>
#include <string_view>

#include "coderack/vec3.hpp"

namespace cr {

/// Takes debug shapes. A host implements it to draw them, and a trace records them. `layer` is any
/// name by which shapes are told apart and switched on and off.
class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void line(std::string_view layer, std::span<const Vec3> points) = 0;
  virtual void dots(std::string_view layer, std::span<const Vec3> points) = 0;
  virtual void circle(std::string_view layer, Vec3 centre, float radius) = 0;
};

}  // namespace cr
