#include "codelets/navigation/pool.hpp"
#include "coderack/error.hpp"

namespace cr::stock {

namespace {

void draw_journey(const Mind& m, Canvas& canvas) {
  constexpr float mark_radius = 0.15F;
  using routes::Course;
  if (const routes::Search* search = m.service<routes::Pool>().loan_of(m)) search->draw(canvas);
  const routes::Journey& trip = m[routes::journey];
  if (m.intention(move) == nullptr) return;
  canvas.circle("goal", trip.route.goal, mark_radius);
  if (trip.course == Course::routed || trip.course == Course::partial) {
    const std::uint32_t first = std::max(trip.next, 1U) - 1;
    canvas.line("route", std::span{trip.route.points}.subspan(first, trip.route.count - first));
  }
}

}  // namespace

Set navigation(NavigationDef def) {
  if (!def.terrain && !def.find_route) fail("the navigation set needs a terrain or find_route");
  if (def.terrain && def.find_route)
    fail("the navigation set takes a terrain or find_route, not both");
  if (def.routes_per_tick < 1) fail("the navigation set needs routes_per_tick of at least 1");
  if (def.searches < 1) fail("the navigation set needs room for at least one search");
  if (def.cached_routes > 64) fail("the navigation set caches at most 64 routes");
  Set set{"navigation"};
  if (def.find_route) set.asks(clear_walk);
  set.state(routes::journey);
  set.declare(no_route, bearing);
  set.service_for_stride(
      [def = std::move(def)](float stride) { return std::make_unique<routes::Pool>(def, stride); });
  set.draw(draw_journey);
  routes::add_planning(set);
  routes::add_following(set);
  routes::add_yielding(set);
  routes::add_detours(set);
  return set;
}

}  // namespace cr::stock
