#pragma once

#include "domain/scenario/scenario.hpp"

namespace sim {

/// A warning for each key that does nothing for want of a set, naming that set.
std::vector<std::string> idle_keys(const Scenario& scenario);

}  // namespace sim
