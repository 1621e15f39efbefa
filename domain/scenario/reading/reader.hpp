#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "domain/formats/tiled/level.hpp"
#include "domain/scenario/scenario.hpp"

// Both readers throw InputError. `overrides` are the KEY=VALUE texts of `--set`.

namespace sim {

struct LoadedScenario {
  Scenario scenario;
  std::string source;  ///< what messages call it

  Level level;                        ///< less its map
  std::vector<Origin> squad_origins;  ///< through all the teams
};

/// `path` gives the default name, the folder of `map.file`, and the file named in messages.
LoadedScenario parse_scenario(std::string_view text, const std::filesystem::path& path,
                              const std::vector<std::string>& overrides = {});

/// The file of that name, or else the built-in scenario. It is read once, as it may be a pipe.
class ScenarioSource {
 public:
  explicit ScenarioSource(const std::string& file_or_name);

  [[nodiscard]] LoadedScenario load(const std::vector<std::string>& overrides) const;

 private:
  std::string name_;
  std::string text_;
};

inline LoadedScenario load_scenario(const std::string& file_or_name,
                                    const std::vector<std::string>& overrides = {}) {
  return ScenarioSource{file_or_name}.load(overrides);
}

}  // namespace sim
