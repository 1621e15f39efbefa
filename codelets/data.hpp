#pragma once

#include <string_view>

#include "codelets/behaviours.hpp"
#include "codelets/needs.hpp"
#include "coderack/crowd.hpp"

/// Reading TOML. Link `coderack::data`, which is built where toml++ is found.
namespace cr {

/// Does Crowd::retune with `text`, which has a table for each set, as a scenario does. An error
/// names the line.
LoadResult load_tuning(Crowd& crowd, std::string_view text);

/// What stock::behaviours() and stock::needs() take.
struct Design {
  stock::BehavioursDef behaviours;
  stock::NeedsDef needs = stock::usual_needs();
};

/// Adds the `[[behaviour]]`, `[[need]]`, `[[link]]` and `[[place]]` tables of `text`, which may be
/// a whole scenario. An error names the line.
LoadResult load_design(Design& design, std::string_view text);

}  // namespace cr
