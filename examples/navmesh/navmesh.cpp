#include "navmesh.hpp"

#include <array>
#include <stdexcept>

#include "level.hpp"

using cr::Vec3;
using cr::stock::RouteStatus;

namespace {

constexpr int most_polygons = 128;
/// The sets lay spots out level with the agent, so on stairs they lie above or below the mesh.
/// Under half a storey, so that no spot is taken for one on the other floor.
constexpr float height_margin = 1.4F;
constexpr float rounding = 0.02F;
/// A goal this near the mesh is moved onto it.
constexpr float goal_margin = 0.5F;

using Floats = std::array<float, 3>;
using Polygons = std::array<dtPolyRef, most_polygons>;

Floats floats(Vec3 point) { return {point.x, point.y, point.z}; }
Vec3 vec(Floats point) { return {point[0], point[1], point[2]}; }

}  // namespace

Navmesh::Navmesh() : mesh_(bake_level()) {
  if (dtStatusFailed(query_.init(mesh_.get(), 512))) throw std::runtime_error("no Detour query");
}

std::optional<Navmesh::Spot> Navmesh::locate(Vec3 point, float margin) const {
  dtPolyRef polygon = 0;
  Floats nearest{};
  query_.findNearestPoly(floats(point).data(), Floats{margin, height_margin, margin}.data(),
                         &filter_, &polygon, nearest.data());
  // Detour tests only the bounds of polygons, so its nearest point can be far off.
  const Vec3 offset = vec(nearest) - point;
  if (polygon == 0 || length(level::flat(offset)) > margin || std::abs(offset.y) > height_margin)
    return std::nullopt;
  return Spot{polygon, vec(nearest)};
}

Vec3 Navmesh::onto(dtPolyRef polygon, Vec3 point) const {
  Floats nearest{};
  query_.closestPointOnPoly(polygon, floats(point).data(), nearest.data(), nullptr);
  return vec(nearest);
}

std::optional<Vec3> Navmesh::snap(Vec3 point, float margin) const {
  const auto spot = locate(point, margin);
  return spot ? std::optional{spot->point} : std::nullopt;
}

bool Navmesh::is_clear(Vec3 from, Vec3 to) const {
  // Routes turn on the very edge of the mesh, where a ray is stopped by rounding alone.
  const Vec3 inward = unit(level::flat(to - from)) * (rounding / 2);
  const auto start = locate(from + inward, rounding);
  const auto end = locate(to - inward, rounding);
  if (!start || !end) return false;
  float hit = 0;
  Floats normal{};
  Polygons crossed{};
  int count = 0;
  query_.raycast(start->polygon, floats(start->point).data(), floats(end->point).data(), &filter_,
                 &hit, normal.data(), crossed.data(), &count, most_polygons);
  if (count == 0) return distance(start->point, end->point) < rounding;
  // Detour's ray ignores height: it may have ended on the floor below or above.
  const Vec3 miss = onto(crossed[count - 1], end->point) - end->point;
  return length(level::flat(miss)) < rounding && std::abs(miss.y) < height_margin;
}

RouteStatus Navmesh::find_route(Vec3 from, Vec3 to, std::vector<Vec3>& waypoints) const {
  const auto start = locate(from, goal_margin);
  const auto end = locate(to, goal_margin);
  if (!start || !end) return RouteStatus::blocked;
  Polygons corridor{};
  int count = 0;
  query_.findPath(start->polygon, end->polygon, floats(start->point).data(),
                  floats(end->point).data(), &filter_, corridor.data(), &count, most_polygons);
  if (count == 0 || corridor[count - 1] != end->polygon) return RouteStatus::unreachable;

  std::array<float, 3 * most_polygons> corners{};
  int found = 0;
  query_.findStraightPath(floats(start->point).data(), floats(end->point).data(), corridor.data(),
                          count, corners.data(), nullptr, nullptr, &found, most_polygons);
  for (int first = 0; first < 3 * found; first += 3)
    waypoints.push_back({corners[first], corners[first + 1], corners[first + 2]});
  return RouteStatus::found;
}

Vec3 Navmesh::slide(Vec3 from, Vec3 step) const {
  const auto start = locate(from, rounding);
  if (!start) return from;
  Floats end{};
  Polygons crossed{};
  int count = 0;
  query_.moveAlongSurface(start->polygon, floats(start->point).data(), floats(from + step).data(),
                          &filter_, end.data(), crossed.data(), &count, most_polygons);
  return count == 0 ? from : onto(crossed[count - 1], vec(end));
}
