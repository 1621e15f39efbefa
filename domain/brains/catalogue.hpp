#pragma once

#include <string>
#include <vector>

#include "coderack/crowd.hpp"

namespace sim {

/// What the sets that a `coderack` brain thinks with have to offer a scenario.
struct Catalogue {
  std::vector<std::string> sets;
  std::vector<cr::TunableInfo> tunables;
  std::vector<cr::KindInfo> kinds;
};

const Catalogue& catalogue();

}  // namespace sim
