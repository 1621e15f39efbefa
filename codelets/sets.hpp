#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "codelets/vocabulary.hpp"
#include "coderack/set.hpp"

/// The stock sets. Each works with any of the others left out.
namespace cr::stock {

class Terrain;

enum class RouteStatus : std::uint8_t {
  found,
  unreachable,
  blocked,  ///< an end is impassable
};

/// What came of one search.
struct RouteReport {
  Entity agent;
  RouteStatus status;
  std::span<const Vec3> waypoints;  ///< from start to goal; valid during the call
  std::uint32_t nodes;              ///< expanded
  std::size_t bytes;                ///< of pooled memory
};

struct RouteRequest {
  Entity agent;
  Vec3 from;
  Vec3 to;
};

/// A host's own pathfinder. For `found` it fills `waypoints`, which comes empty, with the corners
/// up to and including the goal; with none, or one that is not finite, it counts as `unreachable`.
/// No status means "not yet": the same request comes again next tick, unless the agent has stopped
/// wanting it. An agent has one request at a time.
using FindRoute =
    std::function<std::optional<RouteStatus>(const RouteRequest&, std::vector<Vec3>& waypoints)>;

/// Give either `terrain` or `find_route`.
struct NavigationDef {
  /// A Grid, Waypoints or the host's own. The host may open and close parts of it between ticks.
  std::shared_ptr<const Terrain> terrain;
  unsigned searches = 16;       ///< under way at once in a crowd; more wait their turn
  unsigned cached_routes = 16;  ///< shared by a crowd, at most 64
  /// Called in the Merge phase for each search that ends. A short, clear walk needs no search.
  std::function<void(const RouteReport&)> on_route;
  /// Called in the Merge phase, on one thread. With it the set needs clear_walk, and neither
  /// searches nor caches.
  FindRoute find_route;
  unsigned routes_per_tick = 4;  ///< the most calls of `find_route`; more wait their turn
};

/// Keeps track of who is where, decides where to look, and judges how the fight is going.
Set assessment();
/// Closes in, strikes, parries, shoots, reloads and runs. Needs line_of_sight and clear_walk.
Set combat();
/// Orders, the ambush signal, alarms and calls for help. Needs clear_walk, and hiding_place for an
/// ambush.
Set communication();
/// Keeps a squad in shape behind its leader. Needs clear_walk.
Set formation();
/// Finds a route for whichever move stands, and gives way in a crush.
Set navigation(NavigationDef def);

}  // namespace cr::stock
