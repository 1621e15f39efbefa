#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "coderack/vec3.hpp"

/// What the navigation set needs to know of a host's ground. Grid implements it for tile maps.
namespace cr::stock {

using Node = std::uint32_t;

/// One direction of a link. Its cost is its length, times how slow the ground is.
struct Arc {
  Node from;
  Node to;
  float cost;
};

struct Edge {
  Node to;
  float cost;  ///< negative while it is closed
};

/// Places, and the straight walks between them.
class RouteGraph {
 public:
  /// A node's costs from the landmarks of its region, which bound the cost of any route from below.
  using Landmarks = std::array<float, 16>;

  RouteGraph() = default;
  /// Give two arcs for a two-way link. Fails if one names no node, or its cost is not above 0.
  RouteGraph(std::vector<Vec3> places, std::span<const Arc> arcs);

  /// Call only between ticks. Agents whose way it bars find another.
  void set_open(Node from, Node to, bool open);

  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] Vec3 place(Node node) const { return places_[node]; }
  [[nodiscard]] std::span<const Edge> edges(Node node) const {
    return {edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]};
  }
  [[nodiscard]] const Landmarks& landmarks(Node node) const { return landmarks_[node]; }
  /// Nodes of different regions could not be joined with every arc open and two-way.
  [[nodiscard]] std::uint32_t region(Node node) const { return regions_[node]; }
  /// Counts the changes made by set_open().
  [[nodiscard]] std::uint32_t revision() const { return revision_; }

 private:
  std::vector<Vec3> places_;
  std::vector<std::uint32_t> first_edge_;
  std::vector<Edge> edges_;
  std::vector<Landmarks> landmarks_;
  std::vector<std::uint32_t> regions_;
  std::uint32_t revision_ = 0;
};

enum class Progress : std::uint8_t { unfinished, done, blocked };

/// A test, in progress, of whether a body can walk straight from one point to another.
struct Sweep {
  Vec3 from;
  Vec3 to;
  float slowest = 0;                     ///< the highest cost per unit of length met so far
  std::array<std::int32_t, 2> cursor{};  ///< the terrain's own
};

/// A search, in progress, for the nodes that a point can walk straight to, or be reached from.
struct Linking {
  Vec3 point;
  bool is_goal = false;
  Vec3 entry;  ///< set by the terrain: the links start here, a clear step from `point`
  std::array<std::int32_t, 4> cursor{};  ///< the terrain's own
};

/// Both jobs come in slices: each takes from `steps` as it works, and returns `unfinished` when
/// they run out, to be called again. They are called from several threads at once.
class Terrain {
 public:
  virtual ~Terrain() = default;

  [[nodiscard]] virtual const RouteGraph& graph() const = 0;
  /// The lowest cost per unit of length anywhere.
  [[nodiscard]] virtual float fastest() const { return 1; }
  virtual Progress sweep(Sweep& sweep, int& steps) const = 0;
  /// Appends to `links`. `blocked` means that the point is impassable.
  virtual Progress link(Linking& linking, int& steps, std::vector<Edge>& links) const = 0;
};

}  // namespace cr::stock
