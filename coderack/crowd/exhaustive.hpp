#pragma once

#include "coderack/crowd.hpp"

namespace cr::detail {

/// Makes a crowd into a utility AI, to measure the coderack against. An agent then has no capacity
/// and no draw: once in `every` ticks he notices every percept, runs every rule that applies and
/// weighs every option.
void think_exhaustively(Crowd& crowd, std::uint32_t every);

}  // namespace cr::detail
