#pragma once

#include "domain/scenario/reading/keys.hpp"

namespace sim {

/// One sort of `[[NAME]]` table, such as doors: all that the reader, `--set`, `show` and `list`
/// know of it.
struct FeatureTable {
  std::string name;
  /// Each writes from the scenario's feature of that number, and none reads.
  Keys<std::pair<const Scenario&, std::size_t>> keys;
  std::function<std::size_t(const Scenario&)> count;
  /// Reads and checks one table. The map, kinds and teams must have been read.
  std::function<void(const Node&, Scenario&)> add;
};

const std::vector<FeatureTable>& feature_tables();

void check_inside(const Node& entry, CellAt at, const Map& map);
void check_walkable(const Node& entry, CellAt at, const Map& map);

}  // namespace sim
