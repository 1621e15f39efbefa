#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "domain/formats/input_error.hpp"
#include "domain/formats/map.hpp"

namespace sim {

struct PathQuery {
  CellAt start;
  CellAt goal;
  double optimum = 0;  ///< on the grid, in eight directions and without cutting corners
};

/// The rows of a Moving AI `.scen` file for `map`. Throws InputError.
std::vector<PathQuery> parse_queries(std::string_view text, const Map& map, const Origin& start);
std::vector<PathQuery> read_queries(const std::filesystem::path& path, const Map& map);

}  // namespace sim
