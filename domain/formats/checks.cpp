#include "domain/formats/checks.hpp"

#include "domain/formats/value_types.hpp"

namespace sim {

void check_inside(const Node& entry, CellAt at, const Map& map) {
  if (map.contains(at.x, at.y)) return;
  entry.reject("a cell inside the map, from [0, 0] to " +
               cell().write({map.width - 1, map.height - 1}));
}

void check_walkable(const Node& entry, CellAt at, const Map& map) {
  check_inside(entry, at, map);
  const CellTraits& ground = traits(map.at(at.x, at.y));
  if (!ground.walkable) {
    entry.fail("expected a walkable cell, but " + cell().write(at) + " is " +
               std::string(ground.name));
  }
}

void check_name(const Node& table, const char* key, std::string& name, const Names& known,
                const char* what) {
  if (!name.empty())
    name = known[read_choice(*table.find(key), what != nullptr ? what : key, known)];
}

void check_room(const Node& table, std::size_t before, std::size_t most, const char* plural) {
  if (before == most) table.fail("expected at most " + std::to_string(most) + " " + plural);
}

}  // namespace sim
