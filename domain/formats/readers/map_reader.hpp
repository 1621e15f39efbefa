#pragma once

#include <filesystem>
#include <string_view>

#include "domain/formats/input_error.hpp"
#include "domain/formats/tiled/level.hpp"

// Each reader throws InputError. `start` is where the text's first line was written.

namespace sim {

/// Rows of the symbols in cell_traits. Indentation, and blank lines around the rows, are ignored.
Map parse_map_rows(std::string_view rows, const Origin& start);
/// The format of the Moving AI benchmarks.
Map parse_moving_ai_map(std::string_view text, const Origin& start);
/// Moving AI's or Tiled's. `collision` is the value of `map.collision`, if there is one.
Level read_level(const std::filesystem::path& path, const Node* collision = nullptr);

/// Whether its extension is a map's, and not a scenario's.
bool is_map_file(const std::filesystem::path& path);

}  // namespace sim
