#pragma once

#include <string_view>
#include <vector>

namespace sim {

struct EmbeddedFile {
  std::string_view name;  ///< without folder or extension
  std::string_view text;
};

inline constexpr std::string_view default_scenario = "ambush";

/// The files of domain/scenarios/, by name. The build generates the definition.
const std::vector<EmbeddedFile>& built_in_scenarios();

}  // namespace sim
