#include <algorithm>
#include <bit>

#include "codelets/navigation/pool.hpp"
#include "coderack/archive.hpp"
#include "coderack/hasher.hpp"

/// Searches in progress and cached routes, in a snapshot.
namespace cr::stock {

BOOST_DESCRIBE_STRUCT(Edge, (), (to, cost))
BOOST_DESCRIBE_STRUCT(Sweep, (), (from, to, slowest, cursor))
BOOST_DESCRIBE_STRUCT(Linking, (), (point, is_goal, entry, cursor))

namespace routes {
namespace {

struct SavedPool {
  std::uint32_t graph = 0;  ///< fingerprint
  std::uint32_t oldest_cached = 0;
};
BOOST_DESCRIBE_STRUCT(SavedPool, (), (graph, oldest_cached))

struct SavedLoan {
  std::uint32_t index = 0;
  Entity holder;
  float last_used = 0;
};
BOOST_DESCRIBE_STRUCT(SavedLoan, (), (index, holder, last_used))

struct SavedEntry {
  std::uint32_t visit = 0;
  float total = 0;
};
BOOST_DESCRIBE_STRUCT(SavedEntry, (), (visit, total))

template <class List>
std::uint32_t count_of(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

/// Tells a map from an edited one. It samples the nodes, to keep a snapshot quick.
std::uint32_t fingerprint(const RouteGraph& graph) {
  constexpr std::size_t samples = 64;
  Hasher hasher;
  hasher.add(count_of(graph));
  for (std::size_t node = 0; node < graph.size(); node += graph.size() / samples + 1) {
    hasher.add(graph.place(static_cast<Node>(node)), graph.landmarks(static_cast<Node>(node)));
  }
  return static_cast<std::uint32_t>(hasher.value());
}

/// Keeps the room that was set aside in `list`.
template <class Row>
void read_into(std::vector<Row>& list, Archive& archive, std::string_view table,
               std::size_t count) {
  const std::vector<Row> rows = archive.read<Row>(table, count);
  list.assign(rows.begin(), rows.end());
}

}  // namespace

struct Search::Saved {
  Phase phase = Phase::ended;
  LinkStage link_stage = {};
  FinishStage finish_stage = {};
  RouteStatus status = RouteStatus::unreachable;
  Linking from;
  Linking to;
  Sweep sweep;
  RouteGraph::Landmarks goal_bearings{};
  Index expanding = nothing;
  float expanding_cost = 0;
  float best_cost = 0;
  Index best_last = nothing;
  std::uint32_t edges_left = 0;
  std::uint32_t nodes_expanded = 0;
  std::uint32_t revision = 0;
  std::uint32_t anchor = 0;
  std::uint32_t reached = 0;
  // How many rows of each table are this search's.
  std::uint32_t start_links = 0;
  std::uint32_t goal_links = 0;
  std::uint32_t visits = 0;
  std::uint32_t frontier = 0;
  std::uint32_t corners = 0;
  std::uint32_t route = 0;
  Tolls tolls;
  bool is_hasty = false;

  BOOST_DESCRIBE_CLASS(Saved, (),
                       (phase, link_stage, finish_stage, status, from, to, sweep, goal_bearings,
                        expanding, expanding_cost, best_cost, best_last, edges_left, nodes_expanded,
                        revision, anchor, reached, start_links, goal_links, visits, frontier,
                        corners, route, tolls, is_hasty),
                       (), ())
};

void Search::save(Archive& archive) const {
  archive.write_one("searches", Saved{phase_,
                                      link_stage_,
                                      finish_stage_,
                                      status_,
                                      from_,
                                      to_,
                                      sweep_,
                                      goal_bearings_,
                                      expanding_,
                                      expanding_cost_,
                                      best_cost_,
                                      best_last_,
                                      count_of(edges_left_),
                                      nodes_expanded_,
                                      revision_,
                                      static_cast<std::uint32_t>(anchor_),
                                      static_cast<std::uint32_t>(reached_),
                                      count_of(start_links_),
                                      count_of(goal_links_),
                                      count_of(visits_),
                                      count_of(frontier_),
                                      count_of(corners_),
                                      count_of(route_),
                                      tolls_,
                                      is_hasty_});
  archive.write<Edge>("links", start_links_);
  archive.write<Edge>("links", goal_links_);
  archive.write<Visit>("visits", visits_);
  for (const Entry entry : frontier_) {
    archive.write_one("frontier",
                      SavedEntry{static_cast<Index>(entry),
                                 std::bit_cast<float>(static_cast<std::uint32_t>(entry >> 32U))});
  }
  archive.write<Corner>("corners", corners_);
  archive.write<Vec3>("waypoints", route_);
}

bool Search::load(Archive& archive) {
  const auto saved = archive.read_one<Saved>("searches");
  begin(saved.from.point, saved.to.point, saved.tolls, saved.is_hasty);
  phase_ = saved.phase;
  link_stage_ = saved.link_stage;
  finish_stage_ = saved.finish_stage;
  status_ = saved.status;
  from_ = saved.from;
  to_ = saved.to;
  sweep_ = saved.sweep;
  goal_bearings_ = saved.goal_bearings;
  expanding_ = saved.expanding;
  expanding_cost_ = saved.expanding_cost;
  best_cost_ = saved.best_cost;
  best_last_ = saved.best_last;
  nodes_expanded_ = saved.nodes_expanded;
  revision_ = saved.revision;
  anchor_ = saved.anchor;
  reached_ = saved.reached;
  read_into(start_links_, archive, "links", saved.start_links);
  read_into(goal_links_, archive, "links", saved.goal_links);
  read_into(visits_, archive, "visits", saved.visits);
  for (const auto& [visit, total] : archive.read<SavedEntry>("frontier", saved.frontier)) {
    frontier_.push_back(Entry{std::bit_cast<std::uint32_t>(total)} << 32U | visit);
  }
  read_into(corners_, archive, "corners", saved.corners);
  read_into(route_, archive, "waypoints", saved.route);
  if (!fits_graph()) return false;

  for (Index index = 0; index < visits_.size(); ++index) {
    Index& bucket = bucket_of(visits_[index].node);
    visits_[index].next_in_bucket = std::exchange(bucket, index);
  }
  if (saved.edges_left == 0) return true;
  const std::span<const Edge> edges =
      expanding_ == nothing ? start_links_ : graph_->edges(visits_[expanding_].node);
  if (saved.edges_left > edges.size()) return false;
  edges_left_ = edges.last(saved.edges_left);
  return true;
}

bool Search::fits_graph() const {
  const auto is_visit = [&](Index index) { return index == nothing || index < visits_.size(); };
  const auto is_link = [&](const Edge& link) { return link.to < graph_->size(); };
  const bool is_cutting = phase_ == Phase::straightening && finish_stage_ == FinishStage::cut;
  return phase_ <= Phase::ended && std::ranges::all_of(start_links_, is_link) &&
         std::ranges::all_of(goal_links_, is_link) && is_visit(best_last_) &&
         is_visit(expanding_) && (!is_cutting || std::max(anchor_, reached_) < corners_.size()) &&
         std::ranges::all_of(visits_,
                             [&](const Visit& visit) {
                               return visit.node < graph_->size() && is_visit(visit.parent);
                             }) &&
         std::ranges::all_of(
             frontier_, [&](Entry entry) { return static_cast<Index>(entry) < visits_.size(); });
}

void Pool::save(Archive& archive) const {
  if (host_finds_routes()) return;
  archive.write_one("pool", SavedPool{fingerprint(def_.terrain->graph()), oldest_cached_});
  archive.write<Route>("cache", cache_);
  for (std::uint32_t index = 0; index < loans_.size(); ++index) {
    const Loan& loan = loans_[index];
    if (!loan.holder) continue;
    archive.write_one("loans", SavedLoan{index, loan.holder, loan.last_used});
    loan.search.save(archive);
  }
}

// What does not fit this pool or this map is left out, and whoever wanted it asks again.
void Pool::load(Archive& archive) {
  const auto saved = archive.read_one<SavedPool>("pool");
  if (host_finds_routes()) return;
  if (saved.graph != fingerprint(def_.terrain->graph()))
    return archive.leave_out("routes on another map");
  read_into(cache_, archive, "cache", def_.cached_routes);
  std::erase_if(cache_, [](const Route& route) { return route.count > route.points.size(); });
  oldest_cached_ = cache_.size() < def_.cached_routes
                       ? count_of(cache_)
                       : saved.oldest_cached % std::max(def_.cached_routes, 1U);
  for (const SavedLoan& loan : archive.read<SavedLoan>("loans")) {
    if (loan.index >= loans_.size()) break;
    if (!loans_[loan.index].search.load(archive)) continue;
    loans_[loan.index].holder = loan.holder;
    loans_[loan.index].last_used = loan.last_used;
  }
}

}  // namespace routes
}  // namespace cr::stock
