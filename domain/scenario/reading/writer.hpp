#pragma once

#include <string>

#include "domain/scenario/scenario.hpp"

namespace sim {

/// Commented TOML with every default and the map inline, which reads back to the same scenario.
std::string to_toml(const Scenario& scenario);

}  // namespace sim
