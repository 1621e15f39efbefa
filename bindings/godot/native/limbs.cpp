#include "bindings/godot/native/limbs.hpp"

#include <cmath>

namespace cr::godot {

Limbs::Limbs(bool is_3d)
    : position_(is_3d ? Method{"Node3D", "get_global_position", 3360562783}
                      : Method{"Node2D", "get_global_position", 3341600327}),
      set_rotation_(is_3d ? Method{"Node3D", "set_global_rotation", 3460891852}
                          : Method{"Node2D", "set_global_rotation", 373806689}),
      set_velocity_(is_3d ? Method{"CharacterBody3D", "set_velocity", 3460891852}
                          : Method{"CharacterBody2D", "set_velocity", 743155724}),
      move_and_slide_(is_3d ? "CharacterBody3D" : "CharacterBody2D", "move_and_slide", 2240911060),
      falling_(is_3d ? std::optional{Falling{}} : std::nullopt) {}

bool Limbs::is_falling(Object body) const {
  return falling_ && falling_->is_on_floor.get<GDExtensionBool>(body) == 0;
}

void Limbs::move(Object body, Vec3 velocity, float seconds) const {
  if (falling_) {
    velocity.y = is_falling(body) ? falling_->velocity.get<Vec3>(body).y +
                                        falling_->gravity.get<Vec3>(body).y * seconds
                                  : 0;
  }
  set_velocity_(body, velocity);
  move_and_slide_.get<GDExtensionBool>(body);
}

void Limbs::face(Object body, Vec3 way) const {
  if (falling_) return set_rotation_(body, Vec3{0, std::atan2(-way.x, -way.z), 0});
  set_rotation_(body, double{std::atan2(way.y, way.x)});
}

}  // namespace cr::godot
