// What the game and its agents ask of Detour.
#pragma once

#include <DetourNavMeshQuery.h>

#include <codelets/sets.hpp>
#include <memory>
#include <optional>
#include <vector>

/// Builds the level's mesh with Recast.
std::unique_ptr<dtNavMesh> bake_level();

/// For one thread: a Detour query has working memory.
class Navmesh {
 public:
  Navmesh();

  /// The nearest spot of the mesh on the same storey, if there is one within `margin`.
  [[nodiscard]] std::optional<cr::Vec3> snap(cr::Vec3 point, float margin) const;
  [[nodiscard]] bool is_clear(cr::Vec3 from, cr::Vec3 to) const;
  cr::stock::RouteStatus find_route(cr::Vec3 from, cr::Vec3 to,
                                    std::vector<cr::Vec3>& waypoints) const;
  /// Where a short step ends, after sliding along any wall.
  [[nodiscard]] cr::Vec3 slide(cr::Vec3 from, cr::Vec3 step) const;

 private:
  struct Spot {
    dtPolyRef polygon = 0;
    cr::Vec3 point;
  };

  [[nodiscard]] std::optional<Spot> locate(cr::Vec3 point, float margin) const;
  [[nodiscard]] cr::Vec3 onto(dtPolyRef polygon, cr::Vec3 point) const;

  std::unique_ptr<dtNavMesh> mesh_;
  dtNavMeshQuery query_;
  dtQueryFilter filter_;
};
