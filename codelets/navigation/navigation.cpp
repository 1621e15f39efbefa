#include "codelets/navigation/pool.hpp"
#include "coderack/error.hpp"

namespace cr::stock {

Set navigation(NavigationDef def) {
  if (!def.terrain) fail("the navigation set needs a terrain");
  if (def.searches < 1) fail("the navigation set needs room for at least one search");
  if (def.cached_routes > 64) fail("the navigation set caches at most 64 routes");
  Set set{"navigation"};
  set.state(routes::journey);
  set.declare(no_route, bearing);
  set.service([def = std::move(def)] { return std::make_unique<routes::Pool>(def); });
  routes::add_planning(set);
  routes::add_following(set);
  routes::add_yielding(set);
  return set;
}

}  // namespace cr::stock
