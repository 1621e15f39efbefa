#pragma once

#include <string_view>

#include "coderack/crowd.hpp"

/// Reading TOML. Link `coderack::data`, which is built where toml++ is found.
namespace cr {

/// Does Crowd::retune with `text`, which has a table for each set, as a scenario does. An error
/// names the line.
LoadResult load_tuning(Crowd& crowd, std::string_view text);

}  // namespace cr
