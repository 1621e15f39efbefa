#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "domain/scenario/scenario.hpp"
#include "domain/tiled/level.hpp"

// Both readers throw InputError. `overrides` are the KEY=VALUE texts of `--set`.

namespace sim {

struct LoadedScenario {
  Scenario scenario;
  std::string source;                        ///< what messages call it
  std::vector<std::filesystem::path> files;  ///< that it was read from, its map's included
  Level level;                               ///< less its map
};

/// `path` gives the default name, the folder of `map.file`, and the file named in messages.
LoadedScenario parse_scenario(std::string_view text, const std::filesystem::path& path,
                              const std::vector<std::string>& overrides = {});

/// Reads the file of that name, or else the built-in scenario.
LoadedScenario load_scenario(const std::string& file_or_name,
                             const std::vector<std::string>& overrides = {});

}  // namespace sim
