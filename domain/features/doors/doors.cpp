#include "domain/features/doors/doors.hpp"
#include "domain/features/definition.hpp"

namespace sim {
namespace {

class Doors final : public Feature {
 public:
  Doors(World& of_world, const Setting& setting)
      : Feature(of_world), to_come_(setting.parts.all<DoorSpec>()) {
    std::ranges::stable_sort(to_come_, {}, &DoorSpec::seconds);
    world.changed_cells.reserve(to_come_.size());
  }

  void cue() override {
    for (auto door = to_come_.begin();
         door != to_come_.end() && door->seconds <= world.seconds();) {
      const bool opens = door->move == DoorSpec::Move::open;
      // An earlier move of the same door that is still held up goes first.
      const bool must_wait =
          std::ranges::find(to_come_.begin(), door, door->at, &DoorSpec::at) != door ||
          !world.move_door(door->at, opens);
      door = must_wait ? door + 1 : to_come_.erase(door);
    }
  }

 private:
  std::vector<DoorSpec> to_come_;  ///< earliest first
};

void check_door(const Node& table, DoorSpec& door, const Setting& setting) {
  if (!is_door(setting.map.at(door.at.x, door.at.y)))
    table.find("at")->fail("that cell is no door; expected one marked / or D in map.rows");
}

}  // namespace

FeatureDef doors_feature() {
  using D = DoorSpec;
  const Keys<D> keys{required(key("at", &D::at, cell(), "a door of the map")),
                     required(key("seconds", &D::seconds, duration(), "when it moves")),
                     required(key("move", &D::move, one_of<D::Move>("move"), "which way"))};
  return {.tables = {table_of("door", keys, check_door)},
          .changes_map = true,
          .make = make_feature<Doors>};
}

}  // namespace sim
