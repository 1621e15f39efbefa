#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

/// A map as the Tiled editor saves it, less all that is only for looks. Lengths are in pixels.
namespace sim::tiled {

inline constexpr std::uint32_t flipped_across = 1U << 31U;
inline constexpr std::uint32_t flipped_over = 1U << 30U;
inline constexpr std::uint32_t flipped_diagonally = 1U << 29U;
/// A fourth flag is for hexagons, but other maps may have it set.
inline constexpr std::uint32_t tile_bits = (1U << 28U) - 1;

struct Xy {
  double x = 0;
  double y = 0;

  Xy operator+(Xy other) const { return {x + other.x, y + other.y}; }
  Xy operator-(Xy other) const { return {x - other.x, y - other.y}; }
  Xy operator*(Xy other) const { return {x * other.x, y * other.y}; }
  Xy operator/(Xy other) const { return {x / other.x, y / other.y}; }
};

/// By name in lower case, a member of a class as "NAME.MEMBER". A reference to an object is
/// "#ID", and a list "[A, B]".
using Properties = std::map<std::string, std::string>;

struct Tile;

struct Object {
  enum class Shape : std::uint8_t { box, point, ellipse, capsule, polygon, polyline, text };

  std::int64_t id = 0;
  std::string name;
  std::string sort;  ///< its class or type, in lower case
  Shape shape = Shape::box;
  Xy at;
  Xy size;
  Xy anchor;            ///< where `at` is on it, as shares of its size
  double rotation = 0;  ///< degrees clockwise about `at`
  std::vector<Xy> points;
  std::uint32_t gid = 0;
  std::shared_ptr<const Tile> tile;
  Properties properties;  ///< over those of its template
};

struct Tile {
  std::string sort;
  Properties properties;
  std::vector<Object> shapes;
  Xy size;
  Xy offset;
  bool fits_grid = false;     ///< it is drawn in one cell, whatever its size
  bool keeps_aspect = false;  ///< it is fitted into a box of another shape, and not stretched
};

struct Tileset {
  Xy anchor{0, 1};
  std::map<std::uint32_t, std::shared_ptr<const Tile>> tiles;  ///< those that have anything to say
  std::shared_ptr<const Tile> plain;                           ///< any other
};

/// By the global id of each one's first tile.
using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

struct Chunk {
  int x = 0;
  int y = 0;
  int width = 0;
  std::vector<std::uint32_t> gids;  ///< row by row, with their flags; 0 is empty
};

struct Layer {
  std::string kind;                ///< tile, objects, image or group
  std::vector<std::string> names;  ///< its groups', then its own
  std::vector<std::string> sorts;  ///< likewise
  Xy offset;                       ///< its groups' included
  Properties properties;           ///< over those of its groups
  std::vector<Chunk> chunks;
  std::vector<Object> objects;
};

struct Document {
  std::string source;
  int width = 0;  ///< in cells; an infinite map's means nothing
  int height = 0;
  Xy cell;
  bool is_infinite = false;
  Tilesets tilesets;
  std::vector<Layer> layers;  ///< each group, and then what is in it
  std::set<std::string> unknown_shapes;
};

/// TMX or JSON, whatever its extension says. Throws InputError.
Document read_document(const std::filesystem::path& path);
/// Null if it has no tileset.
std::shared_ptr<const Tile> tile_of(const Tilesets& tilesets, std::uint32_t gid);

/// Calls `visit(x, y, gid)` for each tile of a layer that is not empty.
template <class Visit>
void for_each_tile(const Layer& layer, Visit visit) {
  for (const Chunk& chunk : layer.chunks) {
    for (int index = 0; index < std::ssize(chunk.gids); ++index) {
      if ((chunk.gids[index] & tile_bits) != 0)
        visit(chunk.x + index % chunk.width, chunk.y + index / chunk.width, chunk.gids[index]);
    }
  }
}

}  // namespace sim::tiled
