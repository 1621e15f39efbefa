#include "bench/claims/battle.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

#include <cmath>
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

void add_guards(Scenario& scenario, CellAt corner) {
  constexpr int squads_in_a_row = 5;
  constexpr int spacing = field_width / squads_in_a_row;
  for (int squad = 0; squad < 2 * squads_per_side; ++squad) {
    std::vector<SquadSpec>& squads = scenario.teams[0].squads;
    const CellAt post{corner.x + spacing / 2 + squad % squads_in_a_row * spacing,
                      corner.y + 10 + squad / squads_in_a_row * 20};
    squads.push_back(
        {.name = std::to_string(squads.size()), .count = 10, .at = post, .order = Order::guard});
  }
}

Scenario open_ground(const char* name, int columns, int rows) {
  Scenario scenario{.name = name,
                    .seconds = 12,
                    .map = {columns * field_width, rows * field_height},
                    .teams = {{.name = "red"}, {.name = "blue"}}};
  scenario.map.cells.resize(static_cast<std::size_t>(scenario.map.width) * scenario.map.height);
  return scenario;
}

}  // namespace

Scenario battle(int fields) {
  Scenario scenario = open_ground("battle", fields, fields);
  for (int field = 0; field < fields * fields; ++field)
    add_field(scenario, {field % fields * field_width, field / fields * field_height});
  return scenario;
}

Scenario town(int fields, float share_fighting) {
  const int columns = std::min(fields, 25);
  const int battles = static_cast<int>(std::lround(share_fighting * static_cast<float>(fields)));
  const int rows = (fields - battles + columns - 1) / columns;
  // The battles are out of earshot, beyond an empty row.
  Scenario scenario = open_ground("town", columns, rows + 2 + battles / columns);
  for (int field = 0; field < fields - battles; ++field)
    add_guards(scenario, {field % columns * field_width, field / columns * field_height});
  for (int field = 0; field < battles; ++field)
    add_field(scenario,
              {field % columns * field_width, (rows + 1 + field / columns) * field_height});
  // So that it is not over before it begins.
  scenario.teams[1].squads.push_back(
      {.name = "onlooker", .count = 1, .at = {0, scenario.map.height - 1}, .order = Order::guard});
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

std::size_t bytes_per_calm_agent() {
  constexpr int fields = 20;
  constexpr int ticks_to_settle = 300;
  Scenario scenario = town(fields, 0);
  scenario.seconds = 60;
  scenario.teams[0].with = known_sets().names;
  Fight fight{scenario, Land{scenario.map}, deploy(scenario), {}};
  for (int tick = 0; tick < 5; ++tick) fight.tick();
  const std::size_t awake = heap_bytes();
  for (int tick = 0; tick < ticks_to_settle; ++tick) fight.tick();
  return bytes_per_agent() - (awake - heap_bytes()) / (std::size_t{fields} * men_per_field);
}

}  // namespace sim::claims
