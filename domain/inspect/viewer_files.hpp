#pragma once

#include <vector>

#include "domain/formats/embedded_file.hpp"

// The files of domain/inspect/viewer/. The build generates the definitions.

namespace sim {

const std::vector<EmbeddedFile>& viewer_markup();
const std::vector<EmbeddedFile>& viewer_styles();
const std::vector<EmbeddedFile>& viewer_scripts();

}  // namespace sim
