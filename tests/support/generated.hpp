#pragma once

#include <cstdint>

#include "domain/scenario/scenario.hpp"

/// A short fight on a random map, with random sets, brains, kinds, orders and features, some at the
/// ends of their ranges. One seed gives one scenario on every platform.
sim::Scenario generated_scenario(std::uint64_t seed);
