#pragma once

#include <optional>

#include "bindings/godot/native/interface.hpp"
#include "coderack/vec3.hpp"

namespace cr::godot {

/// Reads and moves a CharacterBody2D or a CharacterBody3D.
class Limbs {
 public:
  explicit Limbs(bool is_3d);

  [[nodiscard]] Vec3 position(Object body) const { return position_.get<Vec3>(body); }
  [[nodiscard]] bool is_falling(Object body) const;
  /// Along the ground. In 3D it falls too.
  void move(Object body, Vec3 velocity, float seconds) const;
  /// Its front is +x in 2D, and -z in 3D.
  void face(Object body, Vec3 way) const;

 private:
  Method position_;
  Method set_rotation_;
  Method set_velocity_;
  Method move_and_slide_;
  // Only in 3D, which an export template may have been built without.
  struct Falling {
    Method velocity{"CharacterBody3D", "get_velocity", 3360562783};
    Method gravity{"PhysicsBody3D", "get_gravity", 3360562783};
    Method is_on_floor{"CharacterBody3D", "is_on_floor", 36873697};
  };
  std::optional<Falling> falling_;
};

}  // namespace cr::godot
