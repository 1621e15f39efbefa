#include "codelets/navigation/pool.hpp"

#include <algorithm>

#include "coderack/hasher.hpp"

namespace cr::stock::routes {
namespace {

/// A loan that has lain unused this long goes to whoever is waiting for one.
constexpr float idle_seconds = 2;
/// Shorter routes are quicker to find again than to look up.
constexpr float least_cached_span = 6;

}  // namespace

Route route_from(std::span<const Vec3> points, float stride, Vec3 goal, std::uint32_t revision) {
  Route route{.goal = goal, .revision = revision};
  route.count = static_cast<std::uint32_t>(std::min(points.size(), route.points.size()));
  route.complete = route.count == points.size();
  std::ranges::transform(points.first(route.count), route.points.begin(),
                         [stride](Vec3 point) { return point * (1 / stride); });
  return route;
}

Route route_from(const Search& search) {
  return route_from(search.report({}).waypoints, search.stride(), search.goal(), search.revision());
}

Pool::Pool(NavigationDef def, float stride) : def_(std::move(def)), stride_(stride) {
  if (host_finds_routes()) return;
  loans_.reserve(def_.searches);
  for (unsigned loan = 0; loan < def_.searches; ++loan)
    loans_.push_back({Search{*def_.terrain, stride}});
  cache_.reserve(def_.cached_routes);
}

const Search* Pool::loan_of(const Mind& m) const {
  const std::int32_t index = m[journey].search;
  const bool is_lent = index >= 0 && index < std::ssize(loans_) && loans_[index].holder == m.self();
  return is_lent ? &loans_[index].search : nullptr;
}

Search* Pool::use_loan(const Mind& m) {
  if (loan_of(m) == nullptr) return nullptr;
  Loan& loan = loans_[m[journey].search];
  loan.last_used = m.now();
  return &loan.search;
}

bool Pool::serve(Mind& asker, const Payload& request) {
  const auto [type, search] = request.as<PoolRequest>();
  // A snapshot may hold requests that were made with the other source of routes.
  if (type == PoolRequest::Type::borrow) return host_finds_routes() || lend(asker);
  if (type == PoolRequest::Type::ask_host) return !host_finds_routes() || call_host(asker);
  if (type == PoolRequest::Type::report_straight) {
    const std::array ends{asker.position() * stride_, asker[journey].route.goal * stride_};
    if (reports()) def_.on_route({asker.self(), RouteStatus::found, ends, 0, 0});
  } else if (search >= 0 && search < std::ssize(loans_) && loans_[search].holder == asker.self()) {
    take_back(loans_[search]);
  }
  return true;
}

bool Pool::is_being_searched(const Mind& asker) const {
  const Vec3 goal = asker[journey].sought;
  if (def_.cached_routes == 0 || asker.holds(no_go) ||
      range_to(asker, goal) < 2 * least_cached_span)
    return false;
  const Vec3 start = search_start(asker);
  return std::ranges::any_of(loans_, [&](const Loan& loan) {
    return loan.holder && asker.now() - loan.last_used < idle_seconds &&
           distance(loan.search.goal(), goal) < 1 &&
           distance(start, loan.search.start()) < joining_range;
  });
}

bool Pool::lend(Mind& asker) {
  if (!asker[journey].wants_search || loan_of(asker) != nullptr) return true;
  // He asks again shortly, and by then that route may be in the cache.
  if (is_being_searched(asker)) return true;
  auto loan = std::ranges::find(loans_, Entity{}, &Loan::holder);
  if (loan == loans_.end()) {
    loan = std::ranges::min_element(loans_, {}, &Loan::last_used);
    if (asker.now() - loan->last_used < idle_seconds) return false;
  }
  loan->holder = asker.self();
  loan->last_used = asker.now();
  begin_search(asker, loan->search);
  asker[journey].search = static_cast<std::int32_t>(loan - loans_.begin());
  continue_search(asker, loan->search);
  return true;
}

void Pool::take_back(Loan& loan) {
  const RouteReport report = loan.search.report(loan.holder);
  loan.holder = {};
  if (loan.search.phase() != Search::Phase::ended) return;
  if (reports()) def_.on_route(report);
  if (def_.cached_routes == 0 || loan.search.has_tolls() || report.status != RouteStatus::found ||
      distance(report.waypoints.front(), report.waypoints.back()) < least_cached_span * stride_) {
    return;
  }
  if (cache_.size() < def_.cached_routes) cache_.emplace_back();
  cache_[oldest_cached_] = route_from(loan.search);
  oldest_cached_ = (oldest_cached_ + 1) % def_.cached_routes;
}

void Pool::leave(Entity agent) noexcept {
  for (Loan& loan : loans_) {
    if (loan.holder == agent) loan.holder = {};
  }
}

std::uint64_t Pool::hash() const {
  Hasher hasher;
  for (const Loan& loan : loans_) {
    if (loan.holder) hasher.add(loan.holder, loan.last_used, loan.search.hash());
  }
  for (const Route& route : cache_) hasher.add(route.goal, route.points, route.revision);
  hasher.add(oldest_cached_);
  return hasher.value();
}

}  // namespace cr::stock::routes
