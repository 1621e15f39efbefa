#include "domain/experiments/paths/grid_astar.hpp"

#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <chrono>
#include <cmath>
#include <numbers>
#include <vector>

namespace sim {
namespace {

using Vertex = std::uint32_t;
struct Step {
  double length;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, Vertex, std::uint32_t>;

/// Throwing is the way that Boost.Graph gives to stop a search.
struct Arrived {};

struct StopAtGoal : boost::default_astar_visitor {
  void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
    if (vertex == goal) throw Arrived{};
    ++*nodes;
  }

  Vertex goal;
  std::uint32_t* nodes;
};

double octile(CellAt a, CellAt b) {
  const int across = std::abs(a.x - b.x);
  const int down = std::abs(a.y - b.y);
  return std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down);
}

}  // namespace

struct GridAStar::Impl {
  explicit Impl(const Map& ground) : map(ground), vertices(map.cells.size()) {
    for (int y = 0; y < map.height; ++y) {
      for (int x = 0; x < map.width; ++x) {
        if (!map.walkable(x, y)) continue;
        vertex_at({x, y}) = static_cast<Vertex>(cells.size());
        cells.push_back({x, y});
      }
    }
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Step> steps;
    for (const CellAt from : cells) {
      for (int y = from.y - 1; y <= from.y + 1; ++y) {
        for (int x = from.x - 1; x <= from.x + 1; ++x) {
          if (CellAt{x, y} == from || !map.walkable(x, y) || !map.walkable(x, from.y) ||
              !map.walkable(from.x, y))
            continue;
          edges.emplace_back(vertex_at(from), vertex_at({x, y}));
          steps.push_back({octile(from, {x, y})});
        }
      }
    }
    graph = {boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(),
             static_cast<Vertex>(cells.size())};
    parents.resize(cells.size());
    costs.resize(cells.size());
    ranks.resize(cells.size());
    colours.resize(cells.size());
  }

  Vertex& vertex_at(CellAt cell) {
    return vertices[static_cast<std::size_t>(cell.y) * map.width + cell.x];
  }

  Map map;
  std::vector<Vertex> vertices;
  std::vector<CellAt> cells;
  Graph graph;
  std::vector<Vertex> parents;
  std::vector<double> costs;
  std::vector<double> ranks;
  std::vector<boost::default_color_type> colours;
};

GridAStar::GridAStar(const Map& map) : impl_(std::make_unique<Impl>(map)) {}
GridAStar::~GridAStar() = default;

AStarAnswer GridAStar::find(CellAt start, CellAt goal) {
  Impl& in = *impl_;
  AStarAnswer answer;
  if (!in.map.walkable(start.x, start.y) || !in.map.walkable(goal.x, goal.y)) return answer;
  const auto began = std::chrono::steady_clock::now();
  try {
    boost::astar_search(
        in.graph, in.vertex_at(start),
        [&](Vertex vertex) { return octile(in.cells[vertex], goal); },
        boost::visitor(StopAtGoal{{}, in.vertex_at(goal), &answer.nodes})
            .weight_map(boost::get(&Step::length, in.graph))
            .predecessor_map(in.parents.data())
            .distance_map(in.costs.data())
            .rank_map(in.ranks.data())
            .color_map(in.colours.data()));
  } catch (const Arrived&) {
    answer.length = in.costs[in.vertex_at(goal)];
  }
  answer.microseconds =
      std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began).count();
  return answer;
}

}  // namespace sim
