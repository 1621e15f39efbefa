#include "codelets/host/level.hpp"

#include <array>
#include <cmath>

#include "codelets/geometry.hpp"
#include "codelets/tactics.hpp"
#include "coderack/crowd.hpp"
#include "coderack/error.hpp"

namespace cr::host {
namespace {

bool hides(const Level& level, Vec3 quarry, Vec3 spot) {
  // From a little to either side too, or the first comrade to join it would be seen.
  const Vec3 across =
      cross(level.up, stock::heading_of(spot - quarry, level.up, {})) * level.stride;
  return !level.is_clear(quarry, spot) && !level.is_clear(quarry, spot + across) &&
         !level.is_clear(quarry, spot - across) && level.can_walk(spot, spot);
}

stock::HidingPlace place_beside(const Level& level, Vec3 quarry, Vec3 middle, std::uint32_t nth) {
  constexpr int spots_tried = 64;
  constexpr float golden_turn = 0.381966F;
  constexpr float spread = 0.7F;
  for (int index = 0; index < spots_tried; ++index) {
    const auto count = static_cast<float>(index);
    const Vec3 spot =
        middle + stock::turned(stock::any_heading(level.up), level.up, golden_turn * count) *
                     (spread * std::sqrt(count) * level.stride);
    if (!level.is_clear(quarry, spot) && level.can_walk(middle, spot) &&
        level.can_walk(spot, spot) && nth-- == 0)
      return {spot, 1};
  }
  return {};
}

}  // namespace

void Level::check() const {
  if (!is_clear) fail("a level needs is_clear, a ray cast");
  if (!(stride > 0 && radius_strides > 0))
    fail("a level needs a stride and a radius_strides above 0");
}

bool Level::can_walk(Vec3 from, Vec3 to) const {
  if (clear_walk) return clear_walk(from, to);
  const RayCast& ray = is_passable ? is_passable : is_clear;
  const Vec3 ahead = stock::heading_of((to - from) * (1 / stride), up, stock::any_heading(up)) *
                     (radius_strides * stride);
  const Vec3 across = cross(up, ahead);
  if (from == to) return ray(to - ahead, to + ahead) && ray(to - across, to + across);
  // A body that is grazing a wall can still leave it, so its shoulders start from its middle.
  const Vec3 shoulders = distance(from, to) > 2 * length(ahead) ? from + ahead : from;
  const Vec3 start = shoulders == from ? Vec3{} : across;
  return ray(from, to + ahead) && ray(shoulders + start, to + across) &&
         ray(shoulders - start, to - across);
}

stock::HidingPlace Level::hiding_place(Vec3 quarry, Vec3 from, std::uint32_t nth) const {
  constexpr std::array ranges{5.0F, 8.0F, 11.0F, 15.0F};
  constexpr int bearings = 16;
  // A step of the approach counts for less than a step of the charge.
  constexpr float approach_weight = 0.6F;
  if (distance(from, quarry) <= (ranges.back() + 1) * stride && hides(*this, quarry, from))
    return place_beside(*this, quarry, from, nth);

  std::optional<Vec3> best;
  float least = forever;
  for (const float range : ranges) {
    for (int bearing = 0; bearing < bearings; ++bearing) {
      const Vec3 spot = quarry + stock::turned(stock::any_heading(up), up,
                                               static_cast<float>(bearing) / bearings) *
                                     (range * stride);
      const float cost = range * stride + approach_weight * distance(from, spot);
      if (cost >= least || !hides(*this, quarry, spot)) continue;
      least = cost;
      best = spot;
    }
  }
  return best ? place_beside(*this, quarry, *best, nth) : stock::HidingPlace{};
}

std::shared_ptr<stock::Waypoints> Level::survey(Vec3 low, Vec3 high) const {
  constexpr float most_points = 1e6F;
  constexpr float strides_to_link = 2.5F;
  constexpr stock::Node nowhere = 0xffffffff;
  check();
  const Vec3 first_axis = stock::any_heading(up);
  const std::array axes{first_axis, cross(up, first_axis)};
  const std::array spans{dot(high - low, axes[0]) / stride, dot(high - low, axes[1]) / stride};
  if (!(std::abs(spans[0]) >= 1 && std::abs(spans[1]) >= 1 &&
        std::abs(spans[0] * spans[1]) <= most_points))
    fail(
        "a survey needs a box of at least a stride each way, and at most a million strides in all");
  const auto columns = static_cast<int>(std::abs(spans[0]));
  const auto rows = static_cast<int>(std::abs(spans[1]));
  const Vec3 east = axes[0] * std::copysign(stride, spans[0]);
  const Vec3 north = axes[1] * std::copysign(stride, spans[1]);

  stock::WaypointsDef def{
      .clear_walk = [level = *this](Vec3 from, Vec3 to) { return level.can_walk(from, to); },
      .link_range = strides_to_link * stride};
  std::vector<stock::Node> nodes;
  for (int cell = 0; cell < columns * rows; ++cell) {
    const int x = cell % columns;
    const int y = cell / columns;
    const Vec3 spot =
        low + east * (static_cast<float>(x) + 0.5F) + north * (static_cast<float>(y) + 0.5F);
    nodes.push_back(can_walk(spot, spot) ? static_cast<stock::Node>(def.places.size()) : nowhere);
    if (nodes.back() == nowhere) continue;
    def.places.push_back(spot);
    for (const auto& [right, down] : {std::pair{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
      if (x + right < 0 || x + right >= columns || y + down < 0) continue;
      const stock::Node other = nodes[cell + down * columns + right];
      if (other == nowhere || !can_walk(spot, def.places[other]) ||
          !can_walk(def.places[other], spot))
        continue;
      const float cost = distance(spot, def.places[other]);
      def.arcs.insert(def.arcs.end(), {{nodes.back(), other, cost}, {other, nodes.back(), cost}});
    }
  }
  return std::make_shared<stock::Waypoints>(std::move(def));
}

void Level::answer_for(Crowd& crowd) const {
  check();
  if (stride != crowd.stride() || up != crowd.up())
    fail("a level and its crowd need the same stride and up");
  const auto level = std::make_shared<const Level>(*this);
  crowd.provide(stock::line_of_sight, is_clear);
  if (is_clear_to_crouch) crowd.provide(stock::low_sight, is_clear_to_crouch);
  crowd.provide(stock::clear_walk,
                [level](Vec3 from, Vec3 to) { return level->can_walk(from, to); });
  crowd.provide(stock::hiding_place, [level](Vec3 quarry, Vec3 from, std::uint32_t nth) {
    return level->hiding_place(quarry, from, nth);
  });
}

}  // namespace cr::host
