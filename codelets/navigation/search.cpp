#include "codelets/navigation/search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "codelets/geometry.hpp"
#include "coderack/hasher.hpp"

namespace cr::stock::routes {
namespace {

/// A way that looks this much longer than the best has no promise left.
constexpr float hopeless_excess = 0.05F;
/// Leaning on the estimate settles near ties without searching them all, and can lengthen a route
/// by no more than this factor.
constexpr float estimate_weight = 1.02F;
constexpr float hasty_weight = 1.2F;
/// Room is set aside for this many nodes. A search that needs more grows its memory, and keeps it.
constexpr std::size_t usual_visits = 1024;

float total_of(std::uint64_t entry) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(entry >> 32U));
}

template <class... Lists>
std::size_t bytes_in(const Lists&... lists) {
  return (std::span{lists}.size_bytes() + ...);
}

}  // namespace

Search::Search(const Terrain& terrain, float stride)
    : terrain_(&terrain),
      graph_(&terrain.graph()),
      fastest_(terrain.fastest()),
      stride_(stride),
      buckets_(std::bit_ceil(std::clamp<std::size_t>(graph_->size() / 16, 64, 8192)), nothing),
      bucket_shift_(32 - std::countr_zero(buckets_.size())) {
  visits_.reserve(usual_visits);
  frontier_.reserve(usual_visits);
  for (auto* links : {&start_links_, &goal_links_}) links->reserve(usual_visits / 8);
  corners_.reserve(usual_visits / 8);
  route_.reserve(usual_visits / 8);
}

void Search::begin(Vec3 start, Vec3 goal, const Tolls& tolls, bool is_hasty) {
  is_hasty_ = is_hasty;
  tolls_ = tolls;
  for (auto& [centre, radius] : tolls_.circles) {
    centre = centre * stride_;
    radius *= stride_;
  }
  std::ranges::fill(buckets_, nothing);
  start_links_.clear();
  goal_links_.clear();
  visits_.clear();
  frontier_.clear();
  corners_.clear();
  route_.clear();
  phase_ = Phase::linking;
  link_stage_ = LinkStage::straight_way;
  finish_stage_ = FinishStage::read_back;
  from_ = {start * stride_};
  to_ = {goal * stride_, true};
  sweep_ = {from_.point, to_.point};
  goal_bearings_.fill(forever);
  best_cost_ = forever;
  best_last_ = nothing;
  nodes_expanded_ = 0;
  expanding_ = nothing;
  anchor_ = reached_ = 0;
  peak_frontier_ = 0;
  revision_ = graph_->revision();
  edges_left_ = {};
}

void Search::end(RouteStatus status) {
  status_ = status;
  phase_ = Phase::ended;
}

void Search::link() {
  int steps = steps_per_codelet;
  if (link_stage_ == LinkStage::straight_way) {
    const Progress progress = terrain_->sweep(sweep_, steps);
    if (progress == Progress::unfinished) return;
    if (progress == Progress::done) {
      const float toll = tolls_.between(sweep_.from, sweep_.to);
      best_cost_ = distance(sweep_.from, sweep_.to) * sweep_.slowest + toll;
      if (sweep_.slowest <= fastest_ && toll == 0) {
        phase_ = Phase::straightening;
        return;
      }
    }
    link_stage_ = LinkStage::goal;
  }
  for (const LinkStage stage : {LinkStage::goal, LinkStage::start}) {
    if (link_stage_ != stage) continue;
    const Progress progress = stage == LinkStage::goal ? terrain_->link(to_, steps, goal_links_)
                                                       : terrain_->link(from_, steps, start_links_);
    if (progress == Progress::blocked) return end(RouteStatus::blocked);
    if (progress == Progress::unfinished) return;
    link_stage_ = stage == LinkStage::goal ? LinkStage::start : LinkStage::bearings;
    if (stage == LinkStage::start) keep_shared_region();
  }
  if (take_bearings()) open_frontier();
}

/// Landmarks mean nothing across regions, and a link into any other region leads nowhere.
void Search::keep_shared_region() {
  const auto region_of = [&](const Edge& link) { return graph_->region(link.to); };
  const auto shared =
      std::ranges::find_first_of(start_links_, goal_links_, {}, region_of, region_of);
  const std::uint32_t region = shared == start_links_.end() ? nothing : region_of(*shared);
  for (auto* links : {&start_links_, &goal_links_}) {
    std::erase_if(*links, [&](const Edge& link) { return region_of(link) != region; });
  }
}

/// Works out the goal's costs from the landmarks, from those of the nodes that it links to.
bool Search::take_bearings() {
  for (int edges = 0; visits_.size() < goal_links_.size(); ++edges) {
    if (edges == edges_per_codelet) return false;
    const Edge& link = goal_links_[visits_.size()];
    const RouteGraph::Landmarks& costs = graph_->landmarks(link.to);
    for (std::size_t lane = 0; lane < costs.size(); ++lane) {
      goal_bearings_[lane] = std::min(goal_bearings_[lane], costs[lane] + link.cost);
    }
    Index& bucket = bucket_of(link.to);
    visits_.push_back({link.to, nothing, bucket, forever, link.cost});
    bucket = static_cast<Index>(visits_.size() - 1);
  }
  return true;
}

void Search::open_frontier() {
  phase_ = Phase::extending;
  expanding_cost_ = 0;
  edges_left_ = start_links_;
}

float Search::estimate(Node node) const {
  const RouteGraph::Landmarks& costs = graph_->landmarks(node);
  // In four lanes, so that it compiles to vector instructions.
  std::array<float, 4> bounds{};
  for (std::size_t first = 0; first < costs.size(); first += 4) {
    for (std::size_t lane = 0; lane < 4; ++lane) {
      const float bound = std::abs(costs[first + lane] - goal_bearings_[first + lane]);
      bounds[lane] = bound > bounds[lane] ? bound : bounds[lane];
    }
  }
  const float straight = distance(graph_->place(node), to_.entry) * fastest_;
  return (is_hasty_ ? hasty_weight : estimate_weight) *
         std::max({bounds[0], bounds[1], bounds[2], bounds[3], straight});
}

void Search::relax(const Edge& edge) {
  if (edge.cost < 0) return;
  float cost = expanding_cost_ + edge.cost;
  if (tolls_.any())
    cost += tolls_.between(
        expanding_ == nothing ? from_.entry : graph_->place(visits_[expanding_].node),
        graph_->place(edge.to));
  Index& bucket = bucket_of(edge.to);
  Index index = bucket;
  while (index != nothing && visits_[index].node != edge.to) index = visits_[index].next_in_bucket;
  if (index == nothing) {
    const float to_go = estimate(edge.to);
    if (cost + to_go >= best_cost_) return;
    index = static_cast<Index>(visits_.size());
    visits_.push_back({edge.to, nothing, bucket, forever, to_go});
    bucket = index;
  }
  // A node is reopened whenever a better way to it turns up, unless only by rounding.
  Visit& visit = visits_[index];
  constexpr float beyond_rounding = 0.9999F;
  // In haste, small gains count only near the start, which is the part that is kept.
  constexpr float worth_it_in_haste = 0.99F;
  if (cost >= visit.cost * (is_hasty_ ? worth_it_in_haste : beyond_rounding)) return;
  visit.cost = cost;
  visit.parent = expanding_;
  if (index < goal_links_.size()) {
    if (const float whole =
            cost + goal_links_[index].cost + tolls_.between(graph_->place(edge.to), to_.entry);
        whole < best_cost_) {
      best_cost_ = whole;
      best_last_ = index;
    }
    visit.estimate = estimate(edge.to);
  }
  frontier_.push_back(Entry{std::bit_cast<std::uint32_t>(cost + visit.estimate)} << 32U | index);
  std::ranges::push_heap(frontier_, std::greater{});
  peak_frontier_ = std::max(peak_frontier_, frontier_.size());
}

bool Search::is_current(Entry entry) const {
  const Visit& visit = visits_[static_cast<Index>(entry)];
  return total_of(entry) == visit.cost + visit.estimate;
}

Search::Entry Search::pop() {
  std::ranges::pop_heap(frontier_, std::greater{});
  const Entry best = frontier_.back();
  frontier_.pop_back();
  return best;
}

void Search::open(Index visit) {
  ++nodes_expanded_;
  expanding_ = visit;
  expanding_cost_ = visits_[visit].cost;
  edges_left_ = graph_->edges(visits_[visit].node);
}

/// Returns whether the node being expanded is done with.
bool Search::continue_expansion(int& edges) {
  const std::size_t count = std::min<std::size_t>(edges, edges_left_.size());
  for (const Edge& edge : edges_left_.first(count)) relax(edge);
  edges_left_ = edges_left_.subspan(count);
  edges -= static_cast<int>(count);
  return edges_left_.empty();
}

void Search::extend() {
  int edges = edges_per_codelet;
  int nodes = nodes_per_codelet;
  while (continue_expansion(edges)) {
    // The goal is accepted only when nothing on the frontier could do better.
    if (frontier_.empty() || total_of(frontier_.front()) >= best_cost_) {
      phase_ = Phase::straightening;
      if (best_cost_ == forever) end(RouteStatus::unreachable);
      return;
    }
    if (nodes == 0 || edges == 0) return;
    const Entry best = pop();
    if (is_current(best)) {
      --nodes;
      open(static_cast<Index>(best));
    } else {
      --edges;
    }
  }
}

void Search::try_other_way() {
  int edges = edges_per_codelet;
  if (!continue_expansion(edges) || frontier_.size() < 2) return;
  const Entry best = pop();
  const Entry second = pop();
  frontier_.push_back(best);
  std::ranges::push_heap(frontier_, std::greater{});
  if (!is_current(second)) return;
  open(static_cast<Index>(second));
  continue_expansion(edges);
}

float Search::promise_of_other_way() const {
  if (frontier_.size() < 3) return 0;
  const float best = total_of(frontier_[0]);
  const float second = total_of(std::min(frontier_[1], frontier_[2]));
  return second >= best_cost_ ? 0 : ramp(second, best * (1 + hopeless_excess), best);
}

std::size_t Search::way_so_far(std::span<Vec3> out) const {
  if (frontier_.empty() || out.size() < 3) return 0;
  std::array<Node, steps_per_codelet> way{};
  std::size_t hops = 0;
  for (auto index = static_cast<Index>(frontier_[0]); index != nothing;
       index = visits_[index].parent) {
    if (hops == way.size()) return 0;
    way[hops++] = visits_[index].node;
  }
  out[0] = start();
  std::size_t count = 1;
  while (hops > 0 && count < out.size()) out[count++] = graph_->place(way[--hops]) * (1 / stride_);
  return count;
}

RouteReport Search::report(Entity agent) const {
  return {agent, status_, route_, nodes_expanded_,
          sizeof(Search) +
              bytes_in(start_links_, goal_links_, visits_, buckets_, corners_, route_) +
              peak_frontier_ * sizeof(Entry)};
}

void Search::draw(Canvas& canvas) const {
  constexpr std::size_t most_drawn = 200;
  std::vector<Vec3> reached;
  for (const Visit& visit : std::span{visits_}.last(std::min(visits_.size(), most_drawn))) {
    if (visit.cost != forever) reached.push_back(graph_->place(visit.node) * (1 / stride_));
  }
  if (!reached.empty()) canvas.dots("search", reached);
}

std::uint64_t Search::hash() const {
  Hasher hasher;
  hasher.add(phase_, from_.point, to_.point, best_cost_, nodes_expanded_);
  hasher.add_bytes(visits_.data(), bytes_in(visits_));
  hasher.add(sweep_, from_.cursor, to_.cursor, static_cast<std::uint32_t>(edges_left_.size()),
             static_cast<std::uint32_t>(reached_));
  hasher.add_bytes(frontier_.data(), bytes_in(frontier_));
  hasher.add_bytes(route_.data(), bytes_in(route_));
  return hasher.value();
}

}  // namespace cr::stock::routes
