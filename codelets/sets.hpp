#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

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

struct NavigationDef {
  /// The host may open and close parts of it between ticks.
  std::shared_ptr<const Terrain> terrain;
  unsigned searches = 16;       ///< under way at once in a crowd; more wait their turn
  unsigned cached_routes = 16;  ///< shared by a crowd, at most 64
  /// Called in the Merge phase for each search that ends. A short, clear walk needs no search.
  std::function<void(const RouteReport&)> on_route;
};

/// Keeps track of who is where, decides where to look, and judges how the fight is going.
Set assessment();
/// Closes in, strikes, parries, shoots, and runs. Needs line_of_sight and clear_walk.
Set combat();
/// Orders, the ambush signal, alarms and calls for help. Needs clear_walk and hiding_place.
Set communication();
/// Keeps a squad in shape behind its leader. Needs clear_walk.
Set formation();
/// Finds a route for whichever move stands, and gives way in a crush.
Set navigation(NavigationDef def);

}  // namespace cr::stock
