#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "domain/formats/map.hpp"
#include "domain/formats/node.hpp"
#include "domain/formats/spelling.hpp"

namespace sim {

/// An object of a Tiled map, in cells.
struct Drawn {
  std::string id;  ///< "#12"
  std::string name;
  std::string sort;
  CellAt centre;
  CellAt low;
  CellAt high;
  float radius = 0;
  std::vector<CellAt> corners;  ///< of a polyline or polygon
  std::map<std::string, std::string> properties;
  Origin origin;
};

struct LayerCounts {
  std::string name;  ///< GROUP/NAME
  std::string kind;
  std::uint64_t non_empty = 0;
  std::uint64_t flipped = 0;
  std::uint64_t gid_sum = 0;
  std::uint64_t objects = 0;
};

/// What a map file holds. All but `map` is for Tiled's.
struct Level {
  Map map;

  CellAt origin;    ///< the editor's coordinates of our cell (0, 0)
  Names collision;  ///< the ways of marking it that were used, as `map.collision` spells them
  Names notes;      ///< what its user should be told
  std::vector<LayerCounts> layers;
  std::vector<Drawn> objects;
  /// The origins of those that may be the game's own, and so are ignored if they make no sense.
  std::set<std::string> doubtful;
};

/// `collision` is the value of `map.collision`, or null. Throws InputError.
Level read_tiled_map(const std::filesystem::path& path, const Node* collision);

}  // namespace sim
