#pragma once

#include <vector>

#include "domain/scenario/built_ins.hpp"

// The files of domain/report/viewer/. The build generates the definitions.

namespace sim {

const std::vector<EmbeddedFile>& viewer_markup();
const std::vector<EmbeddedFile>& viewer_styles();
const std::vector<EmbeddedFile>& viewer_scripts();

}  // namespace sim
