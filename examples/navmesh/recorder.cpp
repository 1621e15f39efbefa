#include "recorder.hpp"

#include <stdexcept>

#include "level.hpp"

namespace {

char symbol_at(float x, float z) {
  if (x > level::upper_floor_end) return level::is_solid({x, 0.1F, z}) ? 's' : '.';
  if (level::is_solid({x, level::storey + 1, z})) return '#';
  return level::is_solid({x, 1, z}) ? 'w' : 'f';
}

cr::MapLook plan_of_house() {
  cr::MapLook map{.legend = {{'.', "yard", 0xdfe6d5},
                             {'f', "two storeys", 0xeee6d8},
                             {'s', "stairs", 0xcdb891},
                             {'w', "wall below", 0xb5aea3},
                             {'#', "wall above", 0x4a4540}},
                  .cell = 0.5F};
  const auto middle = [&](std::size_t index) {
    return (static_cast<float>(index) + 0.5F) * map.cell;
  };
  while (middle(map.rows.size()) < level::size.z) {
    std::string row;
    while (middle(row.size()) < level::size.x)
      row += symbol_at(middle(row.size()), middle(map.rows.size()));
    map.rows.push_back(row);
  }
  return map;
}

}  // namespace

Recorder::Recorder(Game& game, const std::string& path)
    : game_(game), file_(path), trace_(file_, {.title = "navmesh", .down = {0, 0, 1}}) {
  trace_.map(plan_of_house());
  for (const Fighter& man : game.fighters) {
    const std::string kind = man.side == raiders ? "raider" : "guard";
    trace_.agent(man.entity, {.name = kind + " " + std::to_string(man.entity.id),
                              .team = kind + "s",
                              .kind = kind,
                              .radius = body_radius,
                              .sight = sight});
  }
  game.crowd.observe(&trace_);
}

void Recorder::record(int ticks) {
  for (std::uint32_t tick = game_.crowd.ticks() - ticks; tick < game_.crowd.ticks(); ++tick) {
    for (const Fighter& man : game_.fighters) {
      if (!man.is_out) trace_.state(tick, man.entity, man.body);
    }
  }
  if (!file_.flush()) throw std::runtime_error("the trace could not be written");
}
