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
    cr->get<CrowdObject>(crowd).serial_queries.erase(test.id);
  });
}

cr_status cr_waypoints_create(cr_context* cr, const cr_waypoints_def* def, cr_terrain* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_waypoints_def in = read_def(def);
    given(out, "out");
    given(in.clear_walk, "clear_walk");
    check_reserved(in.reserved);
    stock::WaypointsDef graph{.link_range = number(in.link_range, "link_range")};
    for (const cr_vec3 place : given(in.places, in.place_count, "places"))
      graph.places.push_back(vector(place, "a place"));
    for (const cr_arc& arc : given(in.arcs, in.arc_count, "arcs"))
      graph.arcs.push_back({arc.from, arc.to, number(arc.cost, "an arc's cost")});
    graph.clear_walk = [cr, answer = in.clear_walk, user = in.user](Vec3 from, Vec3 to) {
      alignas(float) const detail::Question question = detail::pack(from, to);
      cr_payload is_clear{};
      call(*cr, answer, question.data(), &is_clear, user);
      return is_clear.words[0] != 0;
    };
    *out = cr->keep(std::make_shared<TerrainObject>(
        TerrainObject{std::make_shared<stock::Waypoints>(std::move(graph)),
                      flag(in.thread_safe, "thread_safe")}));
  });
}

cr_status cr_waypoints_set_open(cr_context* cr, cr_terrain graph, uint32_t from, uint32_t to,
                                int32_t open) {
  return alone(cr, [&] {
    terrain_as<stock::Waypoints>(*cr, graph, "graph")->set_open(from, to, flag(open, "open"));
  });
}
