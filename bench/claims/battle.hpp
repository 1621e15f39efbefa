#pragma once

#include <cstddef>

#include "domain/scenario/scenario.hpp"

namespace sim::claims {

inline constexpr int men_per_field = 100;

/// Two armies on `fields` by `fields` patches of the same ground, with nothing between one patch
/// and the next. On each, five squads a side march round obstacles into each other.
Scenario battle(int fields);
/// As many, nearly all of them guards on post with no enemy in view. There is a battle on that
/// share of the fields.
Scenario town(int fields, float share_fighting);

/// In use now, or 0 where the allocator does not tell.
std::size_t heap_bytes();

/// What one more agent with every stock set costs on the heap, its share of a squad's board
/// included.
std::size_t bytes_per_agent();
/// That, less what a guard gives up once it is calm.
std::size_t bytes_per_calm_agent();

}  // namespace sim::claims
