#pragma once

#include <string_view>
#include <vector>

#include "domain/formats/embedded_file.hpp"

namespace sim {

inline constexpr std::string_view default_scenario = "ambush";

/// The files of domain/scenario/built_ins/, by name. The build generates the definition.
const std::vector<EmbeddedFile>& built_in_scenarios();

}  // namespace sim
