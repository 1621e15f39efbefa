#include "codelets/grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

#include "codelets/grid/tiles.hpp"
#include "coderack/error.hpp"

namespace cr::stock {
namespace tiles {
namespace {

constexpr int longest_side = 16384;

void check(const GridDef& def) {
  if (def.width < 1 || def.height < 1 || def.width > longest_side || def.height > longest_side) {
    fail("a grid's sides are 1 to " + std::to_string(longest_side) + " cells long");
  }
  if (def.cells.size() != static_cast<std::size_t>(def.width) * def.height) {
    fail("the grid has " + std::to_string(def.cells.size()) + " cells; expected width x height");
  }
  if (std::ranges::max(def.cells) >= def.grounds.size()) fail("a cell of the grid names no ground");
  for (const Ground& ground : def.grounds) {
    if (!(ground.cost > 0) || std::isinf(ground.cost)) fail("a ground needs a finite cost above 0");
  }
  if (!(def.clearance > 0 && def.clearance <= 0.49F))
    fail("a grid's clearance is above 0, up to 0.49");
  const float area = dot(def.x_side, def.x_side);
  if (!(area > 0) ||
      std::abs(dot(def.y_side, def.y_side) - area) + std::abs(dot(def.x_side, def.y_side)) >
          1e-3F * area) {
    fail("a grid's x_side and y_side must be square to each other and of equal length");
  }
}

}  // namespace

Tiles::Tiles(GridDef grid_def) : def(std::move(grid_def)) {
  check(def);
  uneven = {def.width, def.height};
  shut.resize(def.cells.size());
  const auto is_even = [](const Ground& cell) {
    return cell.walkable && cell.cost == 1 && !cell.door && cell.one_way_x == 0 &&
           cell.one_way_y == 0;
  };
  for (int y = -1; y <= def.height; ++y) {
    for (int x = -1; x <= def.width; ++x) {
      if (!contains(x, y) || !is_even(ground(x, y))) uneven.insert(x, y);
    }
  }
}

}  // namespace tiles

using tiles::Cell;
using tiles::Point;

struct Grid::Impl {
  explicit Impl(GridDef def)
      : cells(std::move(def)),
        blocks(cells),
        subgoals(cells, blocks),
        side(length(cells.def.x_side)) {
    std::vector<Vec3> places;
    std::vector<Arc> arcs;
    std::vector<Edge> links;
    for (const Cell cell : subgoals.cells()) {
      const auto node = static_cast<Node>(places.size());
      places.push_back(to_host(centre_of(cell)));
      fastest = std::min(fastest, cells.ground(cell.x, cell.y).cost);
      if (arcs.size() > cells.def.most_arcs)
        fail("the map is too intricate: its route graph needs more than " +
             std::to_string(cells.def.most_arcs) + " arcs");
      if (const tiles::Block block = blocks.at(cell.x, cell.y); block.side > 1) {
        add_arcs_round(block, arcs);
        continue;
      }
      for_each_special_step(cell, [&](Node to, float cost) {
        if (cost > 0) arcs.push_back({node, to, cost});
      });
      if (!cells.is_plain(cell.x, cell.y)) continue;
      links.clear();
      std::array<std::int32_t, 4> cursor{};
      int steps = std::numeric_limits<int>::max();
      subgoals.reach(cells, cell, true, cursor, steps, links);
      for (const Edge& link : links) {
        arcs.push_back({node, link.to, link.cost * side});
        arcs.push_back({link.to, node, link.cost * side});
      }
    }
    graph = {std::move(places), arcs};
  }

  [[nodiscard]] Vec3 to_host(Point point) const {
    return cells.def.origin + cells.def.x_side * point.x + cells.def.y_side * point.y;
  }

  [[nodiscard]] Point to_grid(Vec3 point) const {
    const Vec3 offset = (point - cells.def.origin) * (1 / (side * side));
    return {dot(offset, cells.def.x_side), dot(offset, cells.def.y_side)};
  }

  [[nodiscard]] Edge edge_into(const tiles::Block& block, Cell from) const {
    const Cell middle{block.middle_x(), block.middle_y()};
    return {subgoals.node_at(middle.x, middle.y),
            distance(to_host(centre_of(from)), to_host(centre_of(middle))) *
                cells.ground(from.x, from.y).cost};
  }

  /// Visits each block or cell that touches it, some of them twice.
  template <class Visit>
  void for_each_round(const tiles::Block& block, Visit visit) const {
    for (const int across : {-1, block.side}) {
      for (int x = block.x - 1; x <= block.x + block.side;) {
        const tiles::Block other = blocks.at(x, block.y + across);
        visit(other);
        x = other.x + other.side;
      }
      for (int y = block.y; y < block.y + block.side;) {
        const tiles::Block other = blocks.at(block.x + across, y);
        visit(other);
        y = other.y + other.side;
      }
    }
  }

  /// A cell makes no arc to a block, so it is given one.
  void add_arcs_round(const tiles::Block& block, std::vector<Arc>& arcs) const {
    const Cell middle{block.middle_x(), block.middle_y()};
    const Node own = subgoals.node_at(middle.x, middle.y);
    std::vector<Node> linked;
    for_each_round(block, [&](const tiles::Block& other) {
      const auto [to, cost] = edge_into(other, middle);
      if (std::ranges::count(linked, to) > 0) return;
      linked.push_back(to);
      arcs.push_back({own, to, cost});
      if (other.side == 1) arcs.push_back({to, own, cost});
    });
  }

  /// Visits each step from a node to a neighbour that touches special ground, with its cost, or
  /// with 0 if it cannot be made now.
  template <class Visit>
  void for_each_special_step(Cell from, Visit visit) const {
    for (int y = from.y - 1; y <= from.y + 1; ++y) {
      for (int x = from.x - 1; x <= from.x + 1; ++x) {
        if (!subgoals.contains(x, y) || (x == from.x && y == from.y)) continue;
        if (!cells.is_special(x, y) && !cells.is_special(from.x, from.y) &&
            !cells.is_special(x, from.y) && !cells.is_special(from.x, y)) {
          continue;
        }
        Sweep state;
        int steps = 16;
        const bool is_open = tiles::sweep(cells, centre_of(from), tiles::centre_of({x, y}), state,
                                          steps) == Progress::done;
        const float span = x != from.x && y != from.y ? std::sqrt(2.0F) : 1;
        visit(subgoals.node_at(x, y), is_open ? span * side * state.slowest : 0);
      }
    }
  }

  tiles::Tiles cells;
  tiles::Blocks blocks;
  tiles::Subgoals subgoals;
  float side;
  float fastest = 1;
  RouteGraph graph;
};

Grid::Grid(GridDef def) : impl_(std::make_unique<Impl>(std::move(def))) {}
Grid::Grid(const Grid& other) : Terrain(other), impl_(std::make_unique<Impl>(*other.impl_)) {}
Grid::~Grid() = default;

const RouteGraph& Grid::graph() const { return impl_->graph; }
float Grid::fastest() const { return impl_->fastest; }

void Grid::set_open(int x, int y, bool open) {
  tiles::Tiles& cells = impl_->cells;
  if (!cells.contains(x, y) || !cells.is_special(x, y) || !cells.ground(x, y).door) {
    fail("cell (" + std::to_string(x) + ", " + std::to_string(y) + ") of the grid is no door");
  }
  cells.shut[static_cast<std::size_t>(y) * cells.def.width + x] = !open;
  for (int near_y = y - 1; near_y <= y + 1; ++near_y) {
    for (int near_x = x - 1; near_x <= x + 1; ++near_x) {
      if (!impl_->subgoals.contains(near_x, near_y)) continue;
      impl_->for_each_special_step({near_x, near_y}, [&](Node to, float cost) {
        impl_->graph.set_open(impl_->subgoals.node_at(near_x, near_y), to, cost > 0);
      });
    }
  }
}

bool Grid::is_clear(Vec3 from, Vec3 to) const {
  const Point start = impl_->to_grid(from);
  const Point end = impl_->to_grid(to);
  if (tiles::is_short_and_plain(impl_->cells, start, end)) return true;
  Sweep state{from, to};
  int steps = 32;
  return tiles::sweep(impl_->cells, start, end, state, steps) == Progress::done;
}

Progress Grid::sweep(Sweep& sweep, int& steps) const {
  return tiles::sweep(impl_->cells, impl_->to_grid(sweep.from), impl_->to_grid(sweep.to), sweep,
                      steps);
}

Progress Grid::link(Linking& linking, int& steps, std::vector<Edge>& links) const {
  const Point point = impl_->to_grid(linking.point);
  if (!impl_->cells.is_passable(point)) return Progress::blocked;
  const Cell cell{static_cast<int>(point.x), static_cast<int>(point.y)};
  linking.entry = impl_->to_host(centre_of(cell));
  if (impl_->subgoals.contains(cell.x, cell.y)) {
    links.push_back({impl_->subgoals.node_at(cell.x, cell.y), 0});
    return Progress::done;
  }
  if (const tiles::Block block = impl_->blocks.at(cell.x, cell.y); block.side > 1) {
    links.push_back(impl_->edge_into(block, cell));
    impl_->for_each_round(block, [&](const tiles::Block& other) {
      const Edge edge = impl_->edge_into(other, cell);
      if (std::ranges::count(links, edge.to, &Edge::to) == 0) links.push_back(edge);
    });
    return Progress::done;
  }
  const std::size_t known = links.size();
  const Progress progress =
      impl_->subgoals.reach(impl_->cells, cell, false, linking.cursor, steps, links);
  for (std::size_t index = known; index < links.size(); ++index) links[index].cost *= impl_->side;
  return progress;
}

}  // namespace cr::stock
