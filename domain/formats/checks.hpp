#pragma once

#include <string>
#include <vector>

#include "domain/formats/map.hpp"
#include "domain/formats/node.hpp"
#include "domain/formats/spelling.hpp"

// Each throws InputError, blaming the entry that gave the value.
namespace sim {

void check_inside(const Node& entry, CellAt at, const Map& map);
void check_walkable(const Node& entry, CellAt at, const Map& map);
/// Spells `name`, which came from that key, as `known` does. An empty one passes.
void check_name(const Node& table, const char* key, std::string& name, const Names& known,
                const char* what = nullptr);
/// Fails if there are already `most` such tables before this one.
void check_room(const Node& table, std::size_t before, std::size_t most, const char* plural);

}  // namespace sim
