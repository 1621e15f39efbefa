#include <algorithm>
#include <cmath>

#include "codelets/grid/tiles.hpp"

namespace cr::stock::tiles {
namespace {

/// A body may stand closer to a wall than routes do. This moves it clear, within its cell.
Point nudged(const Tiles& tiles, Point point) {
  const int x = static_cast<int>(point.x);
  const int y = static_cast<int>(point.y);
  const Point centre = centre_of({x, y});
  constexpr float under_half_a_cell = 0.499F;
  const float play = under_half_a_cell - tiles.def.clearance;
  const float off_x = point.x - centre.x;
  const float off_y = point.y - centre.y;
  const int side_x = off_x > 0 ? 1 : -1;
  const int side_y = off_y > 0 ? 1 : -1;
  const bool over_x = std::abs(off_x) > play;
  const bool over_y = std::abs(off_y) > play;
  bool pull_x = over_x && !tiles.is_passable(x + side_x, y);
  bool pull_y = over_y && !tiles.is_passable(x, y + side_y);
  if (over_x && over_y && !pull_x && !pull_y && !tiles.is_passable(x + side_x, y + side_y)) {
    (std::abs(off_x) < std::abs(off_y) ? pull_x : pull_y) = true;
  }
  return {pull_x ? centre.x + play * static_cast<float>(side_x) : point.x,
          pull_y ? centre.y + play * static_cast<float>(side_y) : point.y};
}

/// For a coordinate that is above -1.
int cell_of(float coordinate) { return static_cast<int>(coordinate + 1) - 1; }

bool can_cross(const Tiles& tiles, Cell cell, Point travel, float& slowest) {
  if (!tiles.is_passable(cell.x, cell.y)) return false;
  const Ground& ground = tiles.ground(cell.x, cell.y);
  slowest = std::max(slowest, ground.cost);
  return travel.x * static_cast<float>(ground.one_way_x) +
             travel.y * static_cast<float>(ground.one_way_y) >=
         0;
}

}  // namespace

bool is_short_and_plain(const Tiles& tiles, Point from, Point to) {
  constexpr float most_rows = 4;
  const Point low{std::min(from.x, to.x), std::min(from.y, to.y)};
  const Point high{std::max(from.x, to.x), std::max(from.y, to.y)};
  if (!(std::abs(to.y - from.y) <= most_rows && std::abs(to.x - from.x) <= 4 * most_rows &&
        low.x >= 0 && low.y >= 0 && high.x < static_cast<float>(tiles.def.width) &&
        high.y < static_cast<float>(tiles.def.height)))
    return false;
  const int first = cell_of(low.x - 0.5F);
  const int last = cell_of(high.x + 0.5F);
  bool is_uneven = false;
  for (int row = cell_of(low.y - 0.5F); row <= cell_of(high.y + 0.5F); ++row)
    is_uneven |= tiles.uneven.rows.any(first, last, row);
  return !is_uneven;
}

Progress sweep(const Tiles& tiles, Point from, Point to, Sweep& state, int& steps) {
  if (!tiles.is_passable(from) || !tiles.is_passable(to)) return Progress::blocked;
  const Point travel{to.x - from.x, to.y - from.y};
  from = nudged(tiles, from);
  to = nudged(tiles, to);

  // From here on x runs along the lines that are scanned, and y across them.
  const bool by_rows = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  if (!by_rows) {
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  const BitPlane& uneven = by_rows ? tiles.uneven.rows : tiles.uneven.columns;
  const float radius = tiles.def.clearance;
  const float rise = to.y - from.y;
  const int step = rise < 0 ? -1 : 1;
  const int first_line = cell_of(from.y - radius * static_cast<float>(step));
  const int lines = (cell_of(to.y + radius * static_cast<float>(step)) - first_line) * step + 1;
  constexpr float least_rise = 1e-4F;
  const bool is_level = std::abs(rise) < least_rise;
  const float slope = is_level ? 0 : (to.x - from.x) / rise;
  const auto [left, right] = std::minmax(from.x, to.x);

  auto& [lines_done, cells_done] = state.cursor;
  for (; lines_done < lines; ++lines_done, cells_done = 0) {
    if (steps <= 0) return Progress::unfinished;
    --steps;
    const int line = first_line + lines_done * step;
    const float enters = from.x + (static_cast<float>(line) - radius - from.y) * slope;
    const float leaves = from.x + (static_cast<float>(line + 1) + radius - from.y) * slope;
    const int first =
        cell_of((is_level ? left : std::clamp(std::min(enters, leaves), left, right)) - radius);
    const int last =
        cell_of((is_level ? right : std::clamp(std::max(enters, leaves), left, right)) + radius);
    if (!uneven.any(first, last, line)) {
      state.slowest = std::max(state.slowest, 1.0F);
      continue;
    }
    while (first + cells_done <= last) {
      // Plain cells are passed a word at a time; any other takes a step of its own.
      const int along = first + cells_done + uneven.run(first + cells_done - 1, line, 1);
      if (along > first + cells_done) state.slowest = std::max(state.slowest, 1.0F);
      if (along > last) break;
      if (!can_cross(tiles, by_rows ? Cell{along, line} : Cell{line, along}, travel, state.slowest))
        return Progress::blocked;
      cells_done = along - first + 1;
      if (along < last && --steps <= 0) return Progress::unfinished;
    }
  }
  return Progress::done;
}

}  // namespace cr::stock::tiles
