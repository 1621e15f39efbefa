#pragma once

#include <cstdint>

#include "coderack/crowd.hpp"

namespace sim {

/// Makes a crowd into a utility AI, to measure the coderack against. An agent then has no capacity
/// and no draw: once in `every` ticks it notices every percept, runs every rule that applies and
/// weighs every option.
void think_exhaustively(cr::Crowd& crowd, std::uint32_t every);

}  // namespace sim
