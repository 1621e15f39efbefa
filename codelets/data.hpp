#pragma once

#include <string_view>

#include "coderack/crowd.hpp"

/// Reading TOML. Link `coderack::data`, which is built where toml++ is found.
namespace cr {

/// Does Crowd::retune with the SET.NAME keys in `text`, or with those of its `[tuning]` table if it
/// has one, as a scenario does. An error names the line.
LoadResult load_tuning(Crowd& crowd, std::string_view text);

}  // namespace cr
