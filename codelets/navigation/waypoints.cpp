#include <algorithm>
#include <cmath>
#include <string>

#include "codelets/navigation/search.hpp"
#include "coderack/error.hpp"

namespace cr::stock {
namespace {

/// An end of a route is linked to this many places at most: the nearest that are a clear walk.
constexpr std::size_t most_links = 16;

}  // namespace

Waypoints::Waypoints(WaypointsDef def)
    : clear_walk_(std::move(def.clear_walk)), link_range_(def.link_range) {
  if (!clear_walk_) fail("waypoints need a clear_walk function");
  if (!(link_range_ > 0)) fail("waypoints need a link_range above 0");
  for (Node node = 0; node < def.places.size(); ++node) {
    if (!is_finite(def.places[node])) fail("place " + std::to_string(node) + " is not finite");
    index_.push_back({cell_of(def.places[node]), node});
  }
  std::ranges::stable_sort(index_, {}, &Entry::cell);
  graph_ = RouteGraph{std::move(def.places), def.arcs};
  for (const Arc& arc : def.arcs) {
    const float span = distance(graph_.place(arc.from), graph_.place(arc.to));
    // A cost that differs from the length only by rounding does not make a road.
    constexpr float beyond_rounding = 0.999F;
    if (arc.cost < beyond_rounding * fastest_ * span) fastest_ = arc.cost / span;
  }
}

Waypoints::Cell Waypoints::cell_of(Vec3 point) const {
  const auto along = [&](float value) {
    constexpr float limit = 1e9F;
    return static_cast<std::int32_t>(std::clamp(std::floor(value / link_range_), -limit, limit));
  };
  return {along(point.x), along(point.y), along(point.z)};
}

Progress Waypoints::sweep(Sweep& sweep, int& steps) const {
  if (steps <= 0) return Progress::unfinished;
  steps = std::max(0, steps - routes::steps_per_host_call);
  sweep.slowest = 1;
  return clear_walk_(sweep.from, sweep.to) ? Progress::done : Progress::blocked;
}

void Waypoints::try_link(const Linking& linking, Node node, int& steps,
                         std::vector<Edge>& links) const {
  const Vec3 place = graph_.place(node);
  const Edge link{node, distance(place, linking.point)};
  if (link.cost > link_range_) return;
  const auto furthest = std::ranges::max_element(links, {}, &Edge::cost);
  const bool is_full = links.size() >= most_links;
  if (is_full && furthest->cost <= link.cost) return;
  steps = std::max(0, steps - routes::steps_per_host_call);
  if (!(linking.is_goal ? clear_walk_(place, linking.point) : clear_walk_(linking.point, place)))
    return;
  if (is_full) {
    *furthest = link;
  } else {
    links.push_back(link);
  }
}

// The 27 cells around the point lie in 9 runs of the index.
Progress Waypoints::link(Linking& linking, int& steps, std::vector<Edge>& links) const {
  std::int32_t& has_begun = linking.cursor[0];
  std::int32_t& run = linking.cursor[1];
  std::int32_t& tried = linking.cursor[2];
  if (!is_finite(linking.point)) return Progress::blocked;
  if (has_begun == 0) {
    Sweep on_the_spot{linking.point, linking.point};
    if (const Progress standing = sweep(on_the_spot, steps); standing != Progress::done)
      return standing;
    linking.entry = linking.point;
    has_begun = 1;
  }
  const Cell middle = cell_of(linking.point);
  for (; run >= 0 && run < 9; ++run, tried = 0) {
    const Cell first{middle[0] + run / 3 - 1, middle[1] + run % 3 - 1, middle[2] - 1};
    const Cell last{first[0], first[1], middle[2] + 1};
    const auto start = std::ranges::lower_bound(index_, first, {}, &Entry::cell);
    const auto count = std::ranges::upper_bound(index_, last, {}, &Entry::cell) - start;
    for (; tried >= 0 && tried < count; ++tried) {
      if (steps <= 0) return Progress::unfinished;
      --steps;
      try_link(linking, start[tried].node, steps, links);
    }
  }
  return Progress::done;
}

}  // namespace cr::stock
