#pragma once

#include <algorithm>
#include <cmath>

#include "coderack/workspace.hpp"

/// Walking among other bodies. Lengths are in strides.
namespace cr::host {

struct Walker {
  Entity entity;
  int side = 0;
  Vec3 position;
  Vec3 velocity;
  Vec3 bound;  ///< the way that it is trying to walk, or zero
};

struct Course {
  Vec3 direction;
  float way_to_go = 0;
  float top_speed = 0;
  Entity target;  ///< whom it is going for, and so does not avoid
  float radius = 0.35F;
  Vec3 up{0, 0, 1};
};

/// The direction that takes it round whoever is just ahead: by the nearer side if that has room,
/// but always to the right of a friend who is coming the other way. `as_walker` reads one of
/// `nearby`.
template <class Bodies, class AsWalker, class CanStand>
Vec3 steer_round(const Walker& self, const Course& course, const Bodies& nearby, AsWalker as_walker,
                 CanStand can_stand) {
  constexpr float radii_ahead = 3;
  constexpr float keeping_pace = 0.3F;
  constexpr float head_on = -0.5F;
  constexpr float well_aside = 0.6F;
  constexpr float to_the_right = 0.1F;
  constexpr float elbow_room = 0.2F;
  constexpr float swerve = 1.2F;
  constexpr float swerve_for_a_friend = 1.5F;
  const Vec3 direction = course.direction;
  const Vec3 right = cross(course.up, direction);
  const float contact = 2 * course.radius;
  Walker obstacle;
  float least = std::min(radii_ahead * course.radius, course.way_to_go);
  for (const auto& body : nearby) {
    const Walker other = as_walker(body);
    const Vec3 offset = other.position - self.position;
    const float ahead = dot(offset, direction);
    const bool keeps_ahead = dot(other.velocity, direction) > keeping_pace * course.top_speed;
    if (ahead > 0 && ahead < least && std::abs(dot(offset, right)) < contact && !keeps_ahead &&
        other.entity != course.target) {
      least = ahead;
      obstacle = other;
    }
  }
  if (!obstacle.entity) return direction;
  const float aside = dot(obstacle.position - self.position, right);
  if (obstacle.side == self.side && dot(obstacle.bound, direction) < head_on && aside < well_aside)
    return unit(direction + right * swerve_for_a_friend);

  const Vec3 toward = unit(obstacle.position - self.position);
  const auto has_room = [&](float hand) {
    const auto shuts_the_gap = [&](const auto& body) {
      const Walker other = as_walker(body);
      const Vec3 gap = other.position - obstacle.position;
      return other.entity != self.entity && length(gap) < 2 * contact &&
             dot(gap, cross(course.up, toward)) * hand > 0 && dot(gap, toward) < course.radius;
    };
    return can_stand(obstacle.position + right * (hand * (contact + elbow_room))) &&
           std::ranges::none_of(nearby, shuts_the_gap);
  };
  float hand = aside > to_the_right ? -1 : 1;
  if (!has_room(hand) && has_room(-hand)) hand = -hand;
  return unit(direction + right * (swerve * hand * (1 + hand * aside / contact)));
}

}  // namespace cr::host
