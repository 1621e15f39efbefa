#include "bindings/c/terrain.hpp"

#include "bindings/c/callbacks.hpp"
#include "codelets/grid.hpp"

namespace cr::c {
namespace {

template <class Kind>
std::shared_ptr<Kind> terrain_as(const cr_context& cr, cr_terrain handle, const char* noun) {
  auto terrain = std::dynamic_pointer_cast<Kind>(cr.get<TerrainObject>(handle).terrain);
  if (!terrain) fail(std::string("that terrain is no ") + noun);
  return terrain;
}

stock::Ground ground_of(const cr_ground& ground) {
  return {flag(ground.walkable, "walkable"), number(ground.cost, "a ground's cost"),
          flag(ground.door, "door"),
          static_cast<std::int8_t>(within(ground.one_way_x, -1, 1, "one_way_x")),
          static_cast<std::int8_t>(within(ground.one_way_y, -1, 1, "one_way_y"))};
}

template <class Def>
std::vector<Vec3> places_of(const Def& def) {
  std::vector<Vec3> places;
  for (const cr_vec3 place : given(def.places, def.place_count, "places"))
    places.push_back(vector(place, "a place"));
  return places;
}

template <class Def>
std::vector<stock::Arc> arcs_of(const Def& def) {
  std::vector<stock::Arc> arcs;
  for (const cr_arc& arc : given(def.arcs, def.arc_count, "arcs"))
    arcs.push_back({arc.from, arc.to, number(arc.cost, "an arc's cost")});
  return arcs;
}

/// Each job is one call of the host's, so that a search keeps nothing of the host's to be saved.
class HostTerrain final : public stock::Terrain {
 public:
  HostTerrain(cr_context& cr, const cr_terrain_def& def)
      : cr_(cr),
        graph_(places_of(def), arcs_of(def)),
        sweep_(def.sweep),
        link_(def.link),
        user_(def.user),
        fastest_(def.fastest) {}

  void set_open(stock::Node from, stock::Node to, bool open) { graph_.set_open(from, to, open); }

  [[nodiscard]] const stock::RouteGraph& graph() const override { return graph_; }
  [[nodiscard]] float fastest() const override { return fastest_; }

  stock::Progress sweep(stock::Sweep& walk, int& steps) const override {
    if (!spend(steps)) return stock::Progress::unfinished;
    const Payload answer = ask_about(cr_, sweep_, user_, walk.from, walk.to);
    walk.slowest = size_of(answer.as<float>(), "a sweep's cost");
    return walk.slowest > 0 ? stock::Progress::done : stock::Progress::blocked;
  }

  stock::Progress link(stock::Linking& linking, int& steps,
                       std::vector<stock::Edge>& links) const override {
    if (!spend(steps)) return stock::Progress::unfinished;
    std::array<cr_link, most_links> found{};
    const auto point = std::bit_cast<cr_vec3>(linking.point);
    cr_linking asked{.size = sizeof asked,
                     .capacity = most_links,
                     .links = found.data(),
                     .is_goal = linking.is_goal,
                     .point = point,
                     .entry = point};
    call(cr_, link_, &asked, user_);
    if (flag(asked.is_blocked, "is_blocked")) return stock::Progress::blocked;
    if (asked.count > most_links) fail("the point has more links than its capacity");
    const auto made = std::span{found}.first(asked.count);
    for (const cr_link& one : made) {
      if (one.place >= graph_.size())
        fail("a link names place " + std::to_string(one.place) + ", which the terrain lacks");
      size_of(one.cost, "a link's cost");
    }
    linking.entry = vector(asked.entry, "the entry");
    for (const cr_link& one : made) links.push_back({one.place, one.cost});
    return stock::Progress::done;
  }

 private:
  /// These are as for stock::Waypoints.
  static constexpr std::uint32_t most_links = 16;
  static constexpr int steps_per_call = 16;

  static bool spend(int& steps) {
    if (steps <= 0) return false;
    steps = std::max(0, steps - steps_per_call);
    return true;
  }

  cr_context& cr_;
  stock::RouteGraph graph_;
  cr_query_fn sweep_;
  cr_link_fn link_;
  void* user_;
  float fastest_;
};

}  // namespace

stock::FindRoute find_route(cr_context& cr, cr_route_fn find, void* user) {
  return [&cr, find, user](const stock::RouteRequest& request,
                           std::vector<Vec3>& waypoints) -> std::optional<stock::RouteStatus> {
    std::array<cr_vec3, 256> corners{};
    cr_route route{.size = sizeof route,
                   .capacity = corners.size(),
                   .waypoints = corners.data(),
                   .result = CR_ROUTE_UNREACHABLE,
                   .agent = request.agent.id,
                   .from = std::bit_cast<cr_vec3>(request.from),
                   .to = std::bit_cast<cr_vec3>(request.to)};
    call(cr, find, &route, user);
    if (route.result == CR_ROUTE_LATER) return std::nullopt;
    if (route.count > corners.size()) fail("the route has more waypoints than its capacity");
    for (const cr_vec3 corner : std::span{corners}.first(route.count))
      waypoints.push_back(vector(corner, "a waypoint"));
    return choice(route.result, stock::RouteStatus::blocked, "the route's result");
  };
}

}  // namespace cr::c

using namespace cr;
using namespace cr::c;

cr_status cr_grid_create(cr_context* cr, const cr_grid_def* def, cr_terrain* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_grid_def in = read_def(def);
    given(out, "out");
    constexpr int longest = std::numeric_limits<std::int16_t>::max();
    stock::GridDef grid{.width = within(in.width, 1, longest, "the width"),
                        .height = within(in.height, 1, longest, "the height"),
                        .clearance = number(in.clearance, "the clearance"),
                        .origin = vector(in.origin, "the origin"),
                        .x_side = vector(in.x_side, "x_side"),
                        .y_side = vector(in.y_side, "y_side")};
    const auto cells = given(in.cells, static_cast<std::size_t>(in.width) * in.height, "cells");
    grid.cells.assign(cells.begin(), cells.end());
    if (in.ground_count > 0) grid.grounds.clear();
    for (const cr_ground& ground : given(in.grounds, in.ground_count, "grounds"))
      grid.grounds.push_back(ground_of(ground));
    *out = cr->keep(std::make_shared<TerrainObject>(
        TerrainObject{std::make_shared<stock::Grid>(std::move(grid)), true}));
  });
}

cr_status cr_grid_set_open(cr_context* cr, cr_terrain grid, int32_t x, int32_t y, int32_t open) {
  return alone(
      cr, [&] { terrain_as<stock::Grid>(*cr, grid, "grid")->set_open(x, y, flag(open, "open")); });
}

cr_status cr_grid_is_clear(cr_context* cr, cr_terrain grid, const cr_vec3* from, const cr_vec3* to,
                           int32_t* out) {
  return anywhere(cr, [&] {
    given(out, "out") =
        terrain_as<stock::Grid>(*cr, grid, "grid")
            ->is_clear(vector(given(from, "from"), "from"), vector(given(to, "to"), "to"));
  });
}

cr_status cr_crowd_provide_clear(cr_context* cr, cr_crowd crowd, const char* query,
                                 cr_terrain grid) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const Query<bool(Vec3, Vec3)> test{name_of(query)};
    const Dictionary::Entry* known = cr->words.find(test.id);
    if (known == nullptr) fail("no query is named " + std::string(test.text));
    if (known->signature && !known->signature->is_segment_test)
      fail(known->term.text + " is no yes-or-no question about a cr_segment; use cr_crowd_provide");
    const auto walls = grid != 0 ? terrain_as<stock::Grid>(*cr, grid, "grid") : nullptr;
    self.provide(test, [walls](Vec3 from, Vec3 to) {
      return !walls || (is_finite(from) && is_finite(to) && walls->is_clear(from, to));
    });
    cr->get<CrowdObject>(crowd).note_query(test, true);
  });
}

cr_status cr_waypoints_create(cr_context* cr, const cr_waypoints_def* def, cr_terrain* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_waypoints_def in = read_def(def);
    given(out, "out");
    given(in.clear_walk, "clear_walk");
    check_reserved(in.reserved);
    stock::WaypointsDef graph{places_of(in), arcs_of(in), segment_test(*cr, in.clear_walk, in.user),
                              number(in.link_range, "link_range")};
    *out = cr->keep(std::make_shared<TerrainObject>(
        TerrainObject{std::make_shared<stock::Waypoints>(std::move(graph)),
                      flag(in.thread_safe, "thread_safe")}));
  });
}

cr_status cr_waypoints_set_open(cr_context* cr, cr_terrain graph, uint32_t from, uint32_t to,
                                int32_t open) {
  return alone(cr, [&] {
    const bool is_open = flag(open, "open");
    if (auto* own = dynamic_cast<HostTerrain*>(cr->get<TerrainObject>(graph).terrain.get())) {
      own->set_open(from, to, is_open);
    } else {
      terrain_as<stock::Waypoints>(*cr, graph, "graph")->set_open(from, to, is_open);
    }
  });
}

cr_status cr_terrain_create(cr_context* cr, const cr_terrain_def* def, cr_terrain* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_terrain_def in = read_def(def);
    given(out, "out");
    given(in.sweep, "sweep");
    given(in.link, "link");
    check_reserved(in.reserved);
    if (number(in.fastest, "fastest") <= 0) fail("fastest must be above 0");
    *out = cr->keep(std::make_shared<TerrainObject>(TerrainObject{
        std::make_shared<HostTerrain>(*cr, in), flag(in.thread_safe, "thread_safe")}));
  });
}
