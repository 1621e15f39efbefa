#pragma once

#include <functional>
#include <memory>

#include "codelets/terrain.hpp"
#include "codelets/vocabulary.hpp"

namespace cr {
class Crowd;
}

namespace cr::host {

/// Whether nothing solid lies on the straight line between two spots on the ground, either end
/// included. Bodies do not count, and all that is off the level is solid. In 3D, raise both ends to
/// the height of the eyes or the knees.
using RayCast = std::function<bool(Vec3, Vec3)>;

/// A host's ground, known only through ray casts, in the host's units. With
/// CrowdDef::parallel_for they are cast from several threads at once.
struct Level {
  /// Fails if it has no `is_clear`, or a size that is not above 0.
  void check() const;
  /// Whether a body can walk straight there. For one spot given twice, whether it can stand there.
  [[nodiscard]] bool can_walk(Vec3 from, Vec3 to) const;
  /// An answer for stock::hiding_place: ground that cannot be seen from `quarry`.
  [[nodiscard]] stock::HidingPlace hiding_place(Vec3 quarry, Vec3 from, std::uint32_t nth) const;
  /// Terrain for the navigation set: a lattice, a stride apart, over the flat box between two
  /// corners. A gap under 1.7 strides wide may be missed. Fails beyond a million points.
  [[nodiscard]] std::shared_ptr<stock::Waypoints> survey(Vec3 low, Vec3 high) const;
  /// Answers the crowd's queries about terrain. Fails unless it has the same `stride` and `up`.
  void answer_for(Crowd& crowd) const;

  RayCast is_clear;  ///< for the eye
  /// For the feet, where there is water or a fence to see over; else `is_clear` serves.
  RayCast is_passable;
  /// In place of rays for can_walk(), if the host has a Grid or a navmesh that knows better.
  RayCast clear_walk;
  float stride = 1;
  Vec3 up{0, 0, 1};
  float radius_strides = 0.35F;  ///< of a body
  /// For the eye, to one who keeps low at the second spot, if there is low cover.
  RayCast is_clear_to_crouch;
};

}  // namespace cr::host
