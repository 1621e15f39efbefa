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

  /// 1 or 0, with no branch. `ahead` is how much of the range lies along `facing`.
  [[nodiscard]] int covers(float ahead, float distance) const {
    return static_cast<int>(distance <= touch) | static_cast<int>(ahead >= cone * distance);
  }

  Vec3 position;
  Vec3 facing;  ///< along the ground, and of length 1
  float range = 0;
  float cone = all_round;  ///< the cosine of half its field of view
  float touch = 0;         ///< this near, it knows that someone is there without looking
};

enum class Regard : std::uint8_t { none, enemy, ally };

/// Visits those within its cone or its touch, with their range along the ground.
template <class Visit>
void for_each_ahead(const Neighbours& bodies, const Eye& eye, Visit visit) {
  struct Ahead {
    std::uint32_t index;
    float range;
  };
  // Whether a body is ahead cannot be predicted, so they are first listed without a branch.
  std::array<Ahead, 64> listed;
  std::size_t count = 0;
  const auto visit_listed = [&] {
    for (const Ahead& one : std::span{listed}.first(std::exchange(count, 0)))
      visit(one.index, one.range);
  };
  const float sight = std::max(eye.range, eye.touch);
  const Neighbours::Flat from = bodies.flat(eye.position);
  const Neighbours::Flat facing = bodies.flat(eye.facing);
  bodies.places_around(from, sight, [&](std::uint32_t index, Neighbours::Flat place) {
    const float east = place.x - from.x;
    const float north = place.y - from.y;
    const float squared = east * east + north * north;
    const float range = std::sqrt(squared);
    listed[count] = {index, range};
    count += static_cast<int>(squared <= sight * sight) &
             eye.covers(east * facing.x + north * facing.y, range);
    if (count == listed.size()) visit_listed();
  });
  visit_listed();
}

/// `regard(index, range)` sorts those who are ahead. Then, nearest first, `take_in(index, range)`
/// casts a ray, and returns whether that one is in sight, until the eye is full.
template <class Judge, class TakeIn>
void look(const Neighbours& bodies, const Eye& eye, Judge regard, TakeIn take_in) {
  // Twice as many as it takes in, because some will turn out to be behind walls.
  detail::Nearest<2 * enemies_in_view> enemies;
  detail::Nearest<2 * allies_in_view> allies;
  for_each_ahead(bodies, eye, [&](std::uint32_t index, float range) {
    const Regard side = regard(index, range);
    if (side != Regard::none)
      side == Regard::ally ? allies.offer(range, index) : enemies.offer(range, index);
  });
  const auto fill = [&](auto& nearest, std::size_t left) {
    nearest.in_order(
        [&](float range, std::uint32_t index) { return !take_in(index, range) || --left > 0; });
  };
  fill(enemies, enemies_in_view);
  fill(allies, allies_in_view);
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
