#pragma once

#include <span>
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

/// Of the stock sets and the plug-ins in force.
const Catalogue& catalogue();
/// Of the stock sets and these. Throws cr::Error if they cannot share a crowd.
Catalogue catalogue_with(std::span<const cr::Set> more);

}  // namespace sim
