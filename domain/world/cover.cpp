#include "domain/world/cover.hpp"

#include <algorithm>

namespace sim {
namespace {

constexpr float nearest_to_quarry = 3;
constexpr float furthest_from_quarry = 25;
/// A step of the approach counts for less than a step of the charge.
constexpr float approach_weight = 0.3F;

std::vector<cr::Vec3> take_patch(Map& map, CellAt seed) {
  std::vector<cr::Vec3> patch;
  std::vector<CellAt> open{seed};
  cr::Vec3 sum;
  while (!open.empty()) {
    const auto [x, y] = open.back();
    open.pop_back();
    if (map.at(x, y) != Cell::brush) continue;
    map.cells[static_cast<std::size_t>(y) * map.width + x] = Cell::open;
    sum = sum + patch.emplace_back(CellAt{x, y}.centre());
    open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
  }
  const cr::Vec3 middle = sum * (1 / static_cast<float>(patch.size()));
  std::ranges::stable_sort(patch, {},
                           [&](cr::Vec3 spot) { return distance_squared(spot, middle); });
  // Every other cell comes first, so that men can pass between those already hidden.
  std::stable_partition(patch.begin(), patch.end(), [first = patch[0]](cr::Vec3 spot) {
    return static_cast<int>(spot.x - first.x + spot.y - first.y) % 2 == 0;
  });
  return patch;
}

}  // namespace

Cover::Cover(const Map& map) {
  Map unvisited = map;
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      if (unvisited.at(x, y) == Cell::brush) patches_.push_back(take_patch(unvisited, {x, y}));
    }
  }
}

cr::stock::HidingPlace Cover::hiding_place(cr::Vec3 quarry, cr::Vec3 from,
                                           std::uint32_t nth) const {
  const std::vector<cr::Vec3>* best = nullptr;
  float least = cr::forever;
  for (const auto& patch : patches_) {
    const float charge = distance(patch[0], quarry);
    const float approach = distance(patch[0], from);
    // A squad that stands in the middle of a patch has chosen it.
    const float cost = approach < 0.5F ? 0 : charge + approach_weight * approach;
    if (charge >= nearest_to_quarry && charge <= furthest_from_quarry && cost < least) {
      least = cost;
      best = &patch;
    }
  }
  return best != nullptr && nth < best->size() ? cr::stock::HidingPlace{(*best)[nth], 1}
                                               : cr::stock::HidingPlace{};
}

}  // namespace sim
