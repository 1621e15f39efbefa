#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <queue>
#include <string>

#include "codelets/terrain.hpp"
#include "coderack/error.hpp"
#include "coderack/hasher.hpp"

namespace cr::stock {
namespace {

constexpr float far = std::numeric_limits<float>::infinity();
constexpr std::uint32_t no_region = std::numeric_limits<std::uint32_t>::max();

/// Edges grouped by the node that they leave.
struct Adjacency {
  Adjacency(std::size_t nodes, std::span<const Arc> arcs) : first(nodes + 1), edges(arcs.size()) {
    for (const Arc& arc : arcs) ++first[arc.from + 1];
    std::partial_sum(first.begin(), first.end(), first.begin());
    std::vector<std::uint32_t> next = first;
    for (const Arc& arc : arcs) edges[next[arc.from]++] = {arc.to, arc.cost};
  }

  [[nodiscard]] std::span<const Edge> of(Node node) const {
    return {edges.data() + first[node], edges.data() + first[node + 1]};
  }

  std::vector<std::uint32_t> first;
  std::vector<Edge> edges;
};

/// Bounds that are worked out with every arc two-way stay true when one is one-way or closed.
Adjacency both_ways(const Adjacency& directed, std::span<const Arc> arcs) {
  std::vector<Arc> all{arcs.begin(), arcs.end()};
  for (const Arc& arc : arcs) {
    const auto is_way_back = [&](const Edge& edge) {
      return edge.to == arc.from && edge.cost <= arc.cost;
    };
    if (std::ranges::none_of(directed.of(arc.to), is_way_back))
      all.push_back({arc.to, arc.from, arc.cost});
  }
  return {directed.first.size() - 1, all};
}

/// Labels the regions, and returns the last node reached in each, which lies on its fringe.
std::vector<Node> find_regions(const Adjacency& graph, std::vector<std::uint32_t>& regions) {
  std::vector<Node> fringes;
  std::vector<Node> reached;
  for (Node seed = 0; seed < regions.size(); ++seed) {
    if (regions[seed] != no_region) continue;
    regions[seed] = static_cast<std::uint32_t>(fringes.size());
    reached.assign(1, seed);
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const Edge& edge : graph.of(reached[next])) {
        if (regions[edge.to] != no_region) continue;
        regions[edge.to] = regions[seed];
        reached.push_back(edge.to);
      }
    }
    fringes.push_back(reached.back());
  }
  return fringes;
}

/// Dijkstra's algorithm. A cost and its node share one integer, since positive floats order as
/// their bits do.
std::vector<float> costs_from(const Adjacency& graph, std::span<const Node> sources) {
  std::vector<float> costs(graph.first.size() - 1, far);
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open;
  for (const Node source : sources) {
    costs[source] = 0;
    open.push(source);
  }
  while (!open.empty()) {
    const auto cost = std::bit_cast<float>(static_cast<std::uint32_t>(open.top() >> 32U));
    const auto node = static_cast<Node>(open.top());
    open.pop();
    if (cost > costs[node]) continue;
    for (const Edge& edge : graph.of(node)) {
      const float through = cost + edge.cost;
      if (through >= costs[edge.to]) continue;
      costs[edge.to] = through;
      open.push(std::uint64_t{std::bit_cast<std::uint32_t>(through)} << 32U | edge.to);
    }
  }
  return costs;
}

/// Each landmark is the node farthest from those before it. Every region gets its own sixteen.
std::vector<RouteGraph::Landmarks> find_landmarks(const Adjacency& graph,
                                                  std::span<const std::uint32_t> regions,
                                                  std::vector<Node> sources) {
  std::vector<RouteGraph::Landmarks> landmarks(regions.size());
  std::vector<float> to_nearest(regions.size(), far);
  for (std::size_t lane = 0; lane < std::tuple_size_v<RouteGraph::Landmarks>; ++lane) {
    const std::vector<float> costs = costs_from(graph, sources);
    for (Node node = 0; node < regions.size(); ++node) {
      landmarks[node][lane] = costs[node];
      to_nearest[node] = std::min(to_nearest[node], costs[node]);
    }
    for (Node node = 0; node < regions.size(); ++node) {
      Node& farthest = sources[regions[node]];
      if (to_nearest[node] > to_nearest[farthest]) farthest = node;
    }
  }
  return landmarks;
}

}  // namespace

RouteGraph::RouteGraph(std::vector<Vec3> places, std::span<const Arc> arcs)
    : places_(std::move(places)), regions_(places_.size(), no_region) {
  for (const Arc& arc : arcs) {
    if (arc.from >= size() || arc.to >= size() || !(arc.cost > 0) || std::isinf(arc.cost)) {
      fail("the arc from node " + std::to_string(arc.from) + " to " + std::to_string(arc.to) +
           " needs nodes below " + std::to_string(size()) + " and a finite cost above 0");
    }
  }
  Adjacency directed{size(), arcs};
  const Adjacency undirected = both_ways(directed, arcs);
  landmarks_ = find_landmarks(undirected, regions_, find_regions(undirected, regions_));
  first_edge_ = std::move(directed.first);
  edges_ = std::move(directed.edges);
}

void RouteGraph::set_open(Node from, Node to, bool open) {
  if (from >= size()) fail("the graph has no node " + std::to_string(from));
  for (std::uint32_t index = first_edge_[from]; index < first_edge_[from + 1]; ++index) {
    Edge& edge = edges_[index];
    if (edge.to != to || (edge.cost > 0) == open) continue;
    edge.cost = -edge.cost;
    Hasher hasher;
    hasher.add(index, from, to);
    revision_ ^= static_cast<std::uint32_t>(hasher.value() >> 33U);
  }
}

}  // namespace cr::stock
