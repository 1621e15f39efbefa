#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "codelets/navigation/tolls.hpp"
#include "codelets/sets.hpp"
#include "codelets/terrain.hpp"

namespace cr::stock::routes {

/// The most that one codelet may do.
inline constexpr int nodes_per_codelet = 4;
inline constexpr int edges_per_codelet = 32;
inline constexpr int steps_per_codelet = 128;
/// What one call of a host's straight-walk test counts as.
inline constexpr int steps_per_host_call = 16;

/// One route search, done a codelet's worth at a time. All that it has found lives here and not in
/// the codelets, so losing one of them loses nothing. Its memory is reused from search to search.
class Search {
 public:
  enum class Phase : std::uint8_t { linking, extending, straightening, ended };

  /// It works and reports in the terrain's units, and is otherwise spoken to in strides.
  Search(const Terrain& terrain, float stride);

  /// A hasty search costs far less on a long way, and may lengthen it a little.
  void begin(Vec3 start, Vec3 goal, const Tolls& tolls, bool is_hasty);
  /// Call before each step. What was found partly before a change and partly after fits no
  /// revision, even if the change is undone.
  void heed_changes() {
    if (revision_ != graph_->revision()) revision_ = mixed_revision;
  }
  /// Tries the straight way, and finds the nodes that each end leads to.
  void link();
  /// Expands the most promising entries of the frontier.
  void extend();
  /// Expands the second most promising entry.
  void try_other_way();
  /// Reads the route back from the goal, then cuts its corners.
  void straighten();

  /// How near the second best entry is to the best: 1 for a tie, 0 if it is hopeless or absent.
  [[nodiscard]] float promise_of_other_way() const;
  /// Fills `out` with the first points of the best way so far, and returns how many.
  std::size_t way_so_far(std::span<Vec3> out) const;

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] Vec3 start() const { return from_.point * (1 / stride_); }
  [[nodiscard]] Vec3 goal() const { return to_.point * (1 / stride_); }
  [[nodiscard]] float stride() const { return stride_; }
  [[nodiscard]] std::uint32_t nodes_expanded() const { return nodes_expanded_; }
  [[nodiscard]] bool has_tolls() const { return tolls_.any(); }
  /// Of the graph that it searched.
  [[nodiscard]] std::uint32_t revision() const { return revision_; }
  /// Once it has ended.
  [[nodiscard]] RouteReport report(Entity agent) const;
  [[nodiscard]] std::uint64_t hash() const;
  void save(Archive& archive) const;
  /// Returns false if what it read does not fit this terrain.
  bool load(Archive& archive);
  /// The nodes that it has reached most lately.
  void draw(Canvas& canvas) const;

 private:
  struct Saved;
  using Index = std::uint32_t;
  static constexpr Index nothing = 0xffffffff;
  static constexpr std::uint32_t mixed_revision = 0xffffffff;

  struct Visit {
    Node node;
    Index parent;
    Index next_in_bucket;
    float cost;      ///< from the start
    float estimate;  ///< to the goal

    BOOST_DESCRIBE_CLASS(Visit, (), (node, parent, cost, estimate), (), ())
  };
  /// Cost plus estimate in the high half, an index of `visits_` in the low.
  using Entry = std::uint64_t;
  struct Corner {
    Vec3 point;
    float cost_to_go;

    BOOST_DESCRIBE_CLASS(Corner, (), (point, cost_to_go), (), ())
  };
  enum class LinkStage : std::uint8_t { straight_way, goal, start, bearings };
  enum class FinishStage : std::uint8_t { read_back, cut };

  void end(RouteStatus status);
  [[nodiscard]] bool fits_graph() const;
  void keep_shared_region();
  bool take_bearings();
  void open_frontier();
  [[nodiscard]] float estimate(Node node) const;
  [[nodiscard]] Index& bucket_of(Node node) {
    return buckets_[(node * 0x9e3779b9U) >> bucket_shift_];
  }
  [[nodiscard]] bool is_current(Entry entry) const;
  void relax(const Edge& edge);
  Entry pop();
  void open(Index visit);
  bool continue_expansion(int& edges);
  bool read_back(int& steps);
  void cut_corners(int& steps);

  const Terrain* terrain_;
  const RouteGraph* graph_;
  float fastest_;
  float stride_;
  Phase phase_ = Phase::ended;
  LinkStage link_stage_ = {};
  FinishStage finish_stage_ = {};
  RouteStatus status_ = RouteStatus::unreachable;

  Linking from_;
  Linking to_;
  Sweep sweep_;
  Tolls tolls_;
  bool is_hasty_ = false;
  std::vector<Edge> start_links_;
  std::vector<Edge> goal_links_;  ///< their nodes are the first entries of `visits_`
  RouteGraph::Landmarks goal_bearings_{};

  std::vector<Visit> visits_;
  std::vector<Index> buckets_;
  unsigned bucket_shift_;
  std::vector<Entry> frontier_;  ///< a min-heap
  std::size_t peak_frontier_ = 0;
  Index expanding_ = nothing;
  float expanding_cost_ = 0;
  std::span<const Edge> edges_left_;
  float best_cost_ = 0;
  Index best_last_ = nothing;  ///< the last visit of the best route; `nothing` for the straight way
  std::uint32_t nodes_expanded_ = 0;
  std::uint32_t revision_ = 0;

  std::vector<Corner> corners_;  ///< from the goal back to the start
  std::size_t anchor_ = 0;       ///< the corner last kept
  std::size_t reached_ = 0;      ///< the furthest corner in a straight line from it
  std::vector<Vec3> route_;
};

}  // namespace cr::stock::routes
