#include "domain/experiments/mirrored_fights.hpp"

#include "coderack/rack/random.hpp"

namespace sim {
namespace {

/// Blocks keep clear of each other and of the edge, so that no ground is shut off.
Map mirrored_map(const FightKind& kind, cr::Random& random) {
  const int width = kind.width;
  Map map{width, kind.height, std::vector<Cell>(static_cast<std::size_t>(width) * kind.height)};
  for (int tries = 0; tries < kind.tries_at_blocks; ++tries) {
    const auto within = [&](int low, int high) {
      return low + static_cast<int>(random.below(high - low + 1));
    };
    const CellAt size{within(1, kind.largest_block), within(1, kind.largest_block)};
    const CellAt at{within(5, width / 2 - 1 - size.x), within(2, kind.height - 2 - size.y)};
    const Cell with = std::array{Cell::wall, Cell::tree, Cell::brush, Cell::water}[random.below(4)];
    bool has_room = true;
    for (int y = at.y - 2; y < at.y + size.y + 2; ++y) {
      for (int x = at.x - 2; x < at.x + size.x + 2; ++x) has_room &= map.at(x, y) == Cell::open;
    }
    for (int y = at.y; has_room && y < at.y + size.y; ++y) {
      for (int x = at.x; x < at.x + size.x; ++x)
        map.cells[y * width + x] = map.cells[y * width + width - 1 - x] = with;
    }
  }
  return map;
}

}  // namespace

Scenario mirrored_scenario(const FightKind& kind, std::uint64_t seed) {
  cr::Random random{seed};
  Scenario scenario{.name = "mirrored",
                    .seconds = 2.0F * static_cast<float>(kind.width),
                    .map = mirrored_map(kind, random)};
  const int y = 3 + static_cast<int>(random.below(kind.height - 6));
  for (const bool is_west : {true, false}) {
    const auto from_own_end = [&](int x) { return is_west ? x : kind.width - 1 - x; };
    const SquadSpec blades{.name = "blades",
                           .count = kind.swordsmen,
                           .at = {from_own_end(2), y},
                           .order = Order::assault,
                           .to = CellAt{from_own_end(kind.width / 2), kind.height / 2}};
    SquadSpec bows = blades;
    bows.name = "bow";
    bows.kind = "archer";
    bows.count = kind.archers;
    bows.at.x = from_own_end(0);
    bows.joins = "blades";
    TeamSpec& team = scenario.teams.emplace_back(
        TeamSpec{.name = is_west ? "west" : "east", .squads = {blades}});
    if (kind.archers > 0) team.squads.push_back(bows);
  }
  return scenario;
}

}  // namespace sim
