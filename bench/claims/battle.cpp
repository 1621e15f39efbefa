#include "bench/claims/battle.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include "bench/claims/scene.hpp"
#include "domain/scenario/known_sets.hpp"

namespace sim::claims {
namespace {

constexpr int field_width = 40;
constexpr int field_height = 40;
constexpr int squads_per_side = 5;

void add_squads(TeamSpec& team, CellAt at, CellAt to) {
  const std::string name = std::to_string(team.squads.size());
  team.squads.push_back({.name = name, .count = 8, .at = at, .order = Order::assault, .to = to});
  SquadSpec bows = team.squads.back();
  bows.name += " bows";
  bows.kind = "archer";
  bows.count = 2;
  bows.joins = name;
  team.squads.push_back(bows);
}

void add_field(Scenario& scenario, CellAt corner) {
  for (int lane = 0; lane < squads_per_side; ++lane) {
    const int y = corner.y + 4 + lane * field_height / squads_per_side;
    const int x = corner.x + 15 + 2 * lane;
    for (int row = y - 1; row <= y + 1; ++row)
      scenario.map.cells[row * scenario.map.width + x] = lane % 2 == 0 ? Cell::wall : Cell::tree;
    const CellAt west{corner.x + 9, y};
    const CellAt east{corner.x + field_width - 10, y};
    // So that each army has its back to its own side on the next field.
    const std::size_t western = corner.x / field_width % 2;
    add_squads(scenario.teams[western], west, east);
    add_squads(scenario.teams[1 - western], east, west);
  }
}

}  // namespace

Scenario battle(int fields) {
  Scenario scenario{.name = "battle",
                    .seconds = 12,
                    .map = {fields * field_width, fields * field_height},
                    .teams = {{.name = "red"}, {.name = "blue"}}};
  scenario.map.cells.resize(static_cast<std::size_t>(scenario.map.width) * scenario.map.height);
  for (int field = 0; field < fields * fields; ++field)
    add_field(scenario, {field % fields * field_width, field / fields * field_height});
  return scenario;
}

std::size_t heap_bytes() {
#if defined(__GLIBC__)
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

std::size_t bytes_per_agent() {
  const auto brain_bytes = [](int fields) {
    Scenario scenario = battle(fields);
    scenario.behaviours = {{.name = "idle", .when = {"not enemy"}, .steps = {"wait 1"}}};
    TeamSpec& team = scenario.teams[0];
    team.with = known_sets().names;
    const Land land{scenario.map};
    const std::vector<Fighter> fighters = deploy(scenario);
    const std::size_t before = heap_bytes();
    const std::unique_ptr<Brain> brain = make_team_brain({scenario, team, land});
    for (const Fighter& fighter : fighters) {
      if (fighter.team == 0) brain->enlist(fighter.id, fighter.squad);
    }
    for (int tick = 0; tick < 5; ++tick) brain->think();
    return heap_bytes() - before;
  };
  // Both armies are large enough for the largest search pool, which so drops out.
  constexpr int fewer = 5;
  constexpr int more = 9;
  return (brain_bytes(more) - brain_bytes(fewer)) /
         ((more * more - fewer * fewer) * men_per_field / 2);
}

}  // namespace sim::claims
