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
  virtual void label(std::string_view /*layer*/, Vec3 /*place*/, std::string_view /*text*/) {}

  // These have no place on the map. They are listed by `topic`, beside the agent's mind.
  /// `share` is 0-1.
  virtual void gauge(std::string_view /*topic*/, std::string_view /*name*/, float /*share*/) {}
  virtual void condition(std::string_view /*topic*/, std::string_view /*name*/, bool /*is_met*/) {}
};

}  // namespace cr
