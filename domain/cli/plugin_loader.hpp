#pragma once

#include <string>
#include <vector>

#include "domain/brains/plugins/plugins.hpp"

namespace sim {

/// Opens the libraries, and checks that their sets can join the stock ones. Throws InputError.
std::vector<LoadedPlugin> load_plugins(const std::vector<std::string>& files);

}  // namespace sim
