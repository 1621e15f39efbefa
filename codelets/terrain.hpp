#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "coderack/vec3.hpp"

/// What the navigation set needs to know of a host's ground. Grid implements it for tile maps,
/// and Waypoints for a graph of the host's.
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
  /// A 31-bit digest of which arcs are closed, in whatever order that came about; 0 for none.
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

struct WaypointsDef {
  std::vector<Vec3> places;
  /// Each must be a clear walk while it is open.
  std::vector<Arc> arcs;
  /// Whether a body can walk straight from one spot to another, at any distance. For one spot
  /// given twice, whether it can stand there. It must know of floors and of closed doors, and may
  /// be called from several threads at once.
  std::function<bool(Vec3, Vec3)> clear_walk;
  /// Anywhere that a body can stand needs a clear walk to some place within this distance.
  float link_range = 12;
};

/// Terrain made from a host's own graph, in three dimensions.
class Waypoints final : public Terrain {
 public:
  /// Fails if the definition does not hold together.
  explicit Waypoints(WaypointsDef def);

  /// One direction of a link. Call only between ticks, and have `clear_walk` agree.
  void set_open(Node from, Node to, bool open) { graph_.set_open(from, to, open); }

  [[nodiscard]] const RouteGraph& graph() const override { return graph_; }
  [[nodiscard]] float fastest() const override { return fastest_; }
  Progress sweep(Sweep& sweep, int& steps) const override;
  Progress link(Linking& linking, int& steps, std::vector<Edge>& links) const override;

 private:
  /// A cube whose side is the link range.
  using Cell = std::array<std::int32_t, 3>;
  struct Entry {
    Cell cell;
    Node node;
  };

  [[nodiscard]] Cell cell_of(Vec3 point) const;
  void try_link(const Linking& linking, Node node, int& steps, std::vector<Edge>& links) const;

  RouteGraph graph_;
  std::function<bool(Vec3, Vec3)> clear_walk_;
  float link_range_;
  float fastest_ = 1;
  std::vector<Entry> index_;  ///< in order of cell
};

}  // namespace cr::stock
