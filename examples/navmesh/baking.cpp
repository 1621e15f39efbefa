// Recast's usual steps, from the level's triangles to a mesh of one tile.
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "level.hpp"
#include "navmesh.hpp"

namespace {

constexpr float cell_width = 0.1F;
constexpr float cell_height = 0.05F;
// A body, in cells.
constexpr int height = 36;
constexpr int radius = 4;
constexpr int climb = 6;
constexpr int corners_per_polygon = 6;

using Floats = std::array<float, 3>;

void require(bool succeeded, const std::string& step) {
  if (!succeeded) throw std::runtime_error("baking the navmesh failed at " + step);
}

template <class Part>
auto owned(Part* part, void (*free)(Part*)) {
  require(part != nullptr, "allocation");
  return std::unique_ptr<Part, void (*)(Part*)>{part, free};
}

void rasterize(rcContext& context, const level::Box& box, rcHeightfield& field) {
  const auto corner = [&](unsigned bits) {
    return Floats{((bits & 1U) != 0 ? box.high : box.low).x,
                  ((bits & 2U) != 0 ? box.high : box.low).y,
                  ((bits & 4U) != 0 ? box.high : box.low).z};
  };
  constexpr std::array<std::array<unsigned, 4>, 6> faces{
      {{0, 1, 5, 4}, {0, 1, 3, 2}, {4, 5, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}, {2, 3, 7, 6}}};
  for (const auto& face : faces) {
    const bool is_top = face == faces.back();
    for (const unsigned half : {1, 2}) {
      require(rcRasterizeTriangle(&context, corner(face[0]).data(), corner(face[half]).data(),
                                  corner(face[half + 1]).data(),
                                  is_top ? RC_WALKABLE_AREA : RC_NULL_AREA, field, climb),
              "rasterizing");
    }
  }
}

void find_floor(rcContext& context, rcCompactHeightfield& floor) {
  const Floats low{0, -1, 0};
  const Floats high{level::size.x, level::size.y, level::size.z};
  int columns = 0;
  int rows = 0;
  rcCalcGridSize(low.data(), high.data(), cell_width, &columns, &rows);
  const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
  require(rcCreateHeightfield(&context, *field, columns, rows, low.data(), high.data(), cell_width,
                              cell_height),
          "the heightfield");
  for (const level::Box& box : level::boxes()) rasterize(context, box, *field);
  rcFilterLedgeSpans(&context, height, climb, *field);
  rcFilterWalkableLowHeightSpans(&context, height, *field);
  require(rcBuildCompactHeightfield(&context, height, climb, *field, floor), "compacting");
  // To Recast a box is hollow, and a tall one has room inside.
  for (const auto& [from, to] : level::boxes()) {
    rcMarkBoxArea(&context, Floats{from.x, from.y - 0.5F, from.z}.data(),
                  Floats{to.x, to.y - 0.5F, to.z}.data(), RC_NULL_AREA, floor);
  }
  require(rcErodeWalkableArea(&context, radius, floor), "eroding");
}

std::unique_ptr<dtNavMesh> to_detour(rcPolyMesh& polygons, const rcPolyMeshDetail& detail) {
  std::fill_n(polygons.flags, polygons.npolys, 1);
  dtNavMeshCreateParams params{};
  params.verts = polygons.verts;
  params.vertCount = polygons.nverts;
  params.polys = polygons.polys;
  params.polyAreas = polygons.areas;
  params.polyFlags = polygons.flags;
  params.polyCount = polygons.npolys;
  params.nvp = polygons.nvp;
  params.detailMeshes = detail.meshes;
  params.detailVerts = detail.verts;
  params.detailVertsCount = detail.nverts;
  params.detailTris = detail.tris;
  params.detailTriCount = detail.ntris;
  params.walkableHeight = height * cell_height;
  params.walkableRadius = radius * cell_width;
  params.walkableClimb = climb * cell_height;
  std::copy_n(polygons.bmin, 3, params.bmin);
  std::copy_n(polygons.bmax, 3, params.bmax);
  params.cs = cell_width;
  params.ch = cell_height;

  unsigned char* tile = nullptr;
  int size = 0;
  require(dtCreateNavMeshData(&params, &tile, &size), "the tile");
  auto mesh = std::make_unique<dtNavMesh>();
  require(dtStatusSucceed(mesh->init(tile, size, DT_TILE_FREE_DATA)), "loading the tile");
  return mesh;
}

}  // namespace

std::unique_ptr<dtNavMesh> bake_level() {
  rcContext context{false};
  const auto floor = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  find_floor(context, *floor);
  require(rcBuildDistanceField(&context, *floor) && rcBuildRegions(&context, *floor, 0, 64, 400),
          "regions");
  const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
  require(rcBuildContours(&context, *floor, 1.3F, 40, *contours), "contours");
  const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
  require(rcBuildPolyMesh(&context, *contours, corners_per_polygon, *polygons), "polygons");
  const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  require(rcBuildPolyMeshDetail(&context, *polygons, *floor, 0.6F, 0.1F, *detail), "heights");
  return to_detour(*polygons, *detail);
}
