#include "codelets/navigation/pool.hpp"

/// The search, as codelets that compete with everything else on his mind.
namespace cr::stock::routes {
namespace {

constexpr Kind link_ends{"link_ends"};
constexpr Kind extend_route{"extend_route"};
constexpr Kind try_other_way{"try_other_way"};
constexpr Kind straighten_route{"straighten_route"};

constexpr int search_urgency = urgency::prompt;
/// The urgency of another way that looks as good as the best.
constexpr float other_way_urgency = urgency::low;
/// He sets out on the best way so far once a search has expanded this many nodes.
constexpr std::uint32_t nodes_before_setting_out = 12;
constexpr std::size_t partial_points = 7;

using Phase = Search::Phase;

bool is_walkable(const Mind& m, Vec3 from, Vec3 to, int& steps) {
  Sweep sweep{from, to};
  return m.service<Pool>().sweep(m, sweep, steps) == Progress::done;
}

/// Whether it is on a route that is still good, but stops a long way short of that goal.
bool needs_only_the_rest(const Mind& m, Vec3 goal) {
  const Journey& trip = m[journey];
  return trip.course == Course::routed && plans_ahead(trip.route) && trip.next < trip.route.count &&
         trip.route.revision == m.service<Pool>().revision() &&
         distance(trip.route.goal, goal) <= drift_allowed(m, goal);
}

/// Returns whether that route begins where its own ends.
bool append(Mind& m, const Route& rest) {
  constexpr float same_spot = 0.01F;
  Journey& trip = m[journey];
  if (!needs_only_the_rest(m, rest.goal) ||
      distance(trip.route.points[trip.route.count - 1], rest.points[0]) > same_spot)
    return false;
  Route whole{.goal = rest.goal, .revision = rest.revision};
  const std::uint32_t first = std::max(trip.next, 1U) - 1;
  for (std::uint32_t point = first; point + 1 < trip.route.count; ++point)
    whole.points[whole.count++] = trip.route.points[point];
  std::uint32_t taken = 0;
  while (taken < rest.count && whole.count < whole.points.size())
    whole.points[whole.count++] = rest.points[taken++];
  whole.complete = rest.complete && taken == rest.count;
  trip.route = whole;
  trip.next -= first;
  return true;
}

bool join_cached(Mind& m, Vec3 goal) {
  const Pool& pool = m.service<Pool>();
  int steps = steps_per_codelet;
  int tries = 2;
  for (const Route& route : pool.cache()) {
    if (route.revision != pool.revision() ||
        distance(route.goal, goal) > 0.5F * drift_allowed(m, goal)) {
      continue;
    }
    if (append(m, route)) return true;
    Vec3 foot;
    const std::uint32_t leg = nearest_leg(m, route, foot);
    const bool gets_him_on =
        route.complete || leg + (plans_ahead(route) ? legs_in_hand : 4) < route.count;
    if (!gets_him_on || range_to(m, foot) > joining_range) continue;
    if (is_walkable(m, route.goal, goal, steps) && join(m, route, steps)) return true;
    if (--tries == 0) break;
  }
  return false;
}

void set_out(Mind& m, const Search& search) {
  Journey& trip = m[journey];
  if (trip.course != Course::waiting || trip.misled ||
      search.nodes_expanded() < nodes_before_setting_out)
    return;
  trip.route = {.goal = search.goal(), .revision = search.revision()};
  trip.route.count = static_cast<std::uint32_t>(
      search.way_so_far(std::span{trip.route.points}.first(partial_points)));
  trip.next = 1;
  if (trip.route.count > 1) trip.course = Course::partial;
}

void conclude(Mind& m, const Search& search) {
  Journey& trip = m[journey];
  const bool still_wanted = still_wants(m, search.goal());
  if (still_wanted && search.report({}).status != RouteStatus::found) {
    give_up(m, search.goal(), search.revision());
  } else if (still_wanted) {
    int steps = steps_per_codelet;
    const Route found = route_from(search);
    trip.misled = !append(m, found) && !join(m, found, steps);
    if (trip.misled) trip.course = Course::waiting;
  }
  end_search(m);
}

template <Phase InPhase, void (Search::*Step)()>
void take_step(Mind& m) {
  Search* search = m.service<Pool>().use_loan(m);
  if (search == nullptr || search->phase() != InPhase) return m.fizzle();
  search->heed_changes();
  (search->*Step)();
  if (search->phase() == Phase::ended) return conclude(m, *search);
  if (search->phase() == Phase::extending) set_out(m, *search);
  continue_search(m, *search);
}

}  // namespace

std::uint32_t nearest_leg(const Mind& m, const Route& route, Vec3& foot) {
  std::uint32_t best = 1;
  foot = route.points[0];
  for (std::uint32_t leg = 1; leg < route.count; ++leg) {
    const Vec3 spot = nearest_on_segment(m.position(), route.points[leg - 1], route.points[leg]);
    if (range_to(m, spot) < range_to(m, foot)) {
      best = leg;
      foot = spot;
    }
  }
  return best;
}

bool still_wants(const Mind& m, Vec3 goal) {
  const Intention* going = m.intention(move);
  if (going == nullptr) return false;
  const Vec3 wanted = going->motive == give_way ? m[journey].sought : going->aim.position;
  return distance(wanted, goal) <= 2 * drift_allowed(m, goal);
}

void give_up(Mind& m, Vec3 goal, std::uint32_t revision) {
  const Intention* going = m.intention(move);
  if (going->motive == give_way) return;
  m[journey].course = Course::waiting;
  believe(m, NoRoute{going->aim.target, goal, revision});
  m.finish(move, Outcome::failed);
}

bool join(Mind& m, const Route& route, int& steps) {
  constexpr float on_the_line = 0.01F;
  Vec3 foot;
  const std::uint32_t leg = nearest_leg(m, route, foot);
  const bool is_on_it = range_to(m, foot) < on_the_line;
  for (const std::uint32_t point : {leg, leg - 1}) {
    if (point != leg && range_to(m, route.points[point]) > joining_range) continue;
    // A long leg is joined at a slant, so only its next stretch has to be in reach.
    const Vec3 onward = route.points[point] - foot;
    const Vec3 merge = foot + unit(onward) * std::min(length(onward), 4 * joining_range);
    if (!is_on_it && !is_walkable(m, m.position(), merge, steps)) continue;
    Journey& trip = m[journey];
    trip.route = route;
    trip.next = point;
    trip.course = Course::routed;
    return true;
  }
  return false;
}

Vec3 search_start(const Mind& m) {
  const Journey& trip = m[journey];
  return needs_only_the_rest(m, trip.sought) ? trip.route.points[trip.route.count - 1]
                                             : m.position();
}

void begin_search(const Mind& m, Search& search) {
  const Journey& trip = m[journey];
  const Vec3 start = search_start(m);
  // One that asks for a route without walking can wait for the best.
  const Intention* going = m.intention(move);
  const bool is_hasty = distance(start, trip.sought) > a_long_way && going != nullptr &&
                        as<Move>(going->aim).pace > 0;
  search.begin(start, trip.sought, Tolls::of(m), is_hasty);
}

void continue_search(Mind& m, const Search& search) {
  if (search.phase() == Phase::linking) return m.post(link_ends, search_urgency);
  if (search.phase() == Phase::straightening) return m.post(straighten_route, search_urgency);
  m.post(extend_route, search_urgency);
  if (const float promise = search.promise_of_other_way(); promise > 0) {
    m.post(try_other_way, static_cast<int>(other_way_urgency * promise));
  }
}

void seek_route(Mind& m, Vec3 goal) {
  Pool& pool = m.service<Pool>();
  if (pool.host_finds_routes()) return ask_host(m, goal);
  m[journey].sought = goal;
  if (Search* search = pool.use_loan(m)) {
    // A goal that keeps moving must not keep the search from ever ending.
    if (distance(search->goal(), goal) > 2 * drift_allowed(m, goal)) begin_search(m, *search);
    return continue_search(m, *search);
  }
  m[journey].wants_search = m[journey].misled || m.holds(no_go) || !join_cached(m, goal);
  if (m[journey].wants_search) {
    m.request(Payload::of(PoolRequest{PoolRequest::Type::borrow}), m.intention(move)->strength);
  }
}

void end_search(Mind& m) {
  if (m.service<Pool>().loan_of(m) == nullptr) return;
  m.request(Payload::of(PoolRequest{PoolRequest::Type::give_back, m[journey].search}), forever);
  m[journey].search = no_search;
}

void add_planning(Set& set) {
  set.scout("hope_for_a_way", when(no_route).urgency(urgency::idle).every(0.5F), [](Mind& m) {
    const NoRoute failure = *read<NoRoute>(m);
    if (failure.revision != m.service<Pool>().revision()) m.forget(no_route, failure.target);
  });
  set.codelet(link_ends, take_step<Phase::linking, &Search::link>);
  set.codelet(extend_route, take_step<Phase::extending, &Search::extend>);
  set.codelet(try_other_way, take_step<Phase::extending, &Search::try_other_way>);
  set.codelet(straighten_route, take_step<Phase::straightening, &Search::straighten>);
}

}  // namespace cr::stock::routes
