#pragma once

#include <array>
#include <span>
#include <utility>

#include "codelets/facts.hpp"
#include "codelets/host/nearest.hpp"
#include "codelets/host/neighbours.hpp"

/// Sight and hearing, for a host that keeps its bodies in its own way. Lengths are in any one unit.
namespace cr::host {

/// An eye takes in only so many: the nearest.
inline constexpr std::size_t enemies_in_view = 10;
inline constexpr std::size_t allies_in_view = 6;

struct Eye {
  static constexpr float all_round = -2;

  /// `ahead` is how much of the range lies along `facing`.
  [[nodiscard]] bool covers(float ahead, float distance) const {
    return distance <= touch || ahead >= cone * distance;
  }

  Vec3 position;
  Vec3 facing;  ///< along the ground, and of length 1
  float range = 0;
  float cone = all_round;  ///< the cosine of half its field of view
  float touch = 0;         ///< this near, it knows that someone is there without looking
  int side = 0;            ///< as given to Neighbours::fill()
};

enum class Whom : std::uint8_t { enemies, allies };

/// Visits those of one sort who are within its cone or its touch, with their range along the
/// ground.
template <class Visit>
void for_each_ahead(const Neighbours& bodies, const Eye& eye, Whom whom, Visit visit) {
  struct Ahead {
    std::uint32_t index;
    float range_squared;
  };
  // Whether a body is ahead cannot be predicted, so they are first listed without a branch.
  std::array<Ahead, 64> listed;
  std::size_t count = 0;
  const auto visit_listed = [&] {
    for (const Ahead& one : std::span{listed}.first(std::exchange(count, 0)))
      visit(one.index, std::sqrt(one.range_squared));
  };
  const float sight = std::max(eye.range, eye.touch);
  const Neighbours::Flat from = bodies.flat(eye.position);
  const Neighbours::Flat facing = bodies.flat(eye.facing);
  // How far the cone reaches along an axis, given how much of `facing` lies along and across that.
  const float sine = std::sqrt(std::max(0.0F, 1 - eye.cone * eye.cone));
  const auto extent = [&](float along, float across) {
    constexpr float rounding = 1.001F;
    return rounding *
           std::max(eye.touch,
                    sight * (along >= eye.cone ? 1 : along * eye.cone + std::abs(across) * sine));
  };
  const float cone_squared = eye.cone * std::abs(eye.cone);
  bodies.within({from.x - extent(-facing.x, facing.y), from.y - extent(-facing.y, facing.x)},
                {from.x + extent(facing.x, facing.y), from.y + extent(facing.y, facing.x)},
                [&](const Neighbours::Entry& body) {
                  // Sides keep together, so this branch is well predicted.
                  if ((body.side == eye.side) != (whom == Whom::allies)) return;
                  const float east = body.place.x - from.x;
                  const float north = body.place.y - from.y;
                  const float squared = east * east + north * north;
                  const float ahead = east * facing.x + north * facing.y;
                  listed[count] = {body.index, squared};
                  count += static_cast<int>(squared <= sight * sight) &
                           (static_cast<int>(squared <= eye.touch * eye.touch) |
                            static_cast<int>(ahead * std::abs(ahead) >= cone_squared * squared));
                  if (count == listed.size()) visit_listed();
                });
  visit_listed();
}

/// Offers those of one sort who are ahead to `take_in(index, range)`, which casts a ray and returns
/// whether that one is in sight, until the eye is full. If there are too many, the nearest come
/// first.
template <class TakeIn>
void look(const Neighbours& bodies, const Eye& eye, Whom whom, TakeIn take_in) {
  std::size_t left = whom == Whom::allies ? allies_in_view : enemies_in_view;
  // More than it takes in, because some will turn out to be hidden.
  detail::Nearest<2 * enemies_in_view> nearest;
  for_each_ahead(bodies, eye, whom,
                 [&](std::uint32_t index, float range) { nearest.offer(range, index); });
  if (nearest.size() > left) nearest.sort();
  nearest.while_wanted(
      [&](float range, std::uint32_t index) { return !take_in(index, range) || --left > 0; });
}

/// Whether a sound that carries `range` in the open is heard there. It carries less far round
/// corners.
template <class IsClear>
bool is_heard(Vec3 source, float range, Vec3 ear, const IsClear& is_clear) {
  constexpr float muffling = 0.7F;
  const float gap = distance(ear, source);
  return gap < muffling * range || (gap <= range && is_clear(source, ear));
}

/// What a comrade who hears that `say` command perceives.
constexpr Percept speech_of(const Command& command) {
  const auto words = stock::as<stock::Say>(command.aim);
  return stock::percept(stock::Speech{words.fact, command.agent, words.about, words.listener});
}

}  // namespace cr::host
