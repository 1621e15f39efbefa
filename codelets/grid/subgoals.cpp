#include <algorithm>
#include <cmath>

#include "codelets/grid/tiles.hpp"

namespace cr::stock::tiles {
namespace {

constexpr std::array<Cell, 4> diagonals{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

bool is_subgoal(const Tiles& tiles, const Blocks& blocks, int x, int y) {
  if (!tiles.is_plain(x, y)) {
    const Block block = blocks.at(x, y);
    return block.middle_x() == x && block.middle_y() == y && tiles.is_special(x, y);
  }
  const BitPlane& rows = tiles.uneven.rows;
  if (!rows.any(x - 1, x + 1, y - 1) && !rows.any(x - 1, x + 1, y) &&
      !rows.any(x - 1, x + 1, y + 1))
    return false;
  return std::ranges::any_of(diagonals, [&](Cell way) {
    const bool is_corner = !tiles.is_plain(x + way.x, y + way.y) && tiles.is_plain(x + way.x, y) &&
                           tiles.is_plain(x, y + way.y);
    return is_corner || tiles.is_special(x + way.x, y + way.y) || tiles.is_special(x + way.x, y) ||
           tiles.is_special(x, y + way.y);
  });
}

}  // namespace

Subgoals::Subgoals(const Tiles& tiles, const Blocks& blocks)
    : nodes_(tiles.def.width, tiles.def.height), stops_(tiles.uneven) {
  for (int y = 0; y < tiles.def.height; ++y) {
    for (int x = 0; x < tiles.def.width; ++x) {
      if (!is_subgoal(tiles, blocks, x, y)) continue;
      cells_.push_back({x, y});
      nodes_.set(x, y);
      stops_.insert(x, y);
    }
  }
  nodes_.count();
}

// Walks each diagonal, and from every cell of it looks along the row and the column. A look that
// is cut short also limits those after it, since what lies beyond is no longer in direct reach.
Progress Subgoals::reach(const Tiles& tiles, Cell from, bool southward,
                         std::array<std::int32_t, 4>& cursor, int& steps,
                         std::vector<Edge>& links) const {
  const auto link_if_node = [&](int x, int y) {
    if (!contains(x, y) || !tiles.is_plain(x, y)) return;
    const int squared = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
    links.push_back({node_at(x, y), std::sqrt(static_cast<float>(squared))});
  };
  auto& [quadrant, walked, row_limit, column_limit] = cursor;
  while (quadrant < (southward ? 2 : 4)) {
    if (steps <= 0) return Progress::unfinished;
    --steps;
    const Cell way = diagonals[quadrant];
    const int x = from.x + way.x * walked;
    const int y = from.y + way.y * walked;
    const int row_run = stops_.rows.run(x, y, way.x);
    const int column_run = stops_.columns.run(y, x, way.y);
    // Two quadrants share each straight line from the cell itself; one of them reports it.
    if (walked == 0 ? quadrant % 2 == 0 : row_run < row_limit)
      link_if_node(x + way.x * (row_run + 1), y);
    if (walked == 0 ? quadrant % 2 == 1 : column_run < column_limit)
      link_if_node(x, y + way.y * (column_run + 1));
    row_limit = walked == 0 ? row_run : std::min(row_limit, row_run);
    column_limit = walked == 0 ? column_run : std::min(column_limit, column_run);

    const bool is_open = tiles.is_plain(x + way.x, y) && tiles.is_plain(x, y + way.y);
    if (is_open && !stops_.contains(x + way.x, y + way.y)) {
      ++walked;
      continue;
    }
    if (is_open) link_if_node(x + way.x, y + way.y);
    ++quadrant;
    walked = 0;
  }
  return Progress::done;
}

}  // namespace cr::stock::tiles
