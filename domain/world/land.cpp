#include "domain/world/land.hpp"
#include "coderack/error.hpp"
#include "domain/formats/input_error.hpp"

namespace sim {

std::shared_ptr<cr::stock::Grid> grid_of(const Map& map) {
  constexpr std::size_t most_arcs = 30'000'000;  // which keeps it within 2 GB
  cr::stock::GridDef def{
      .width = map.width, .height = map.height, .grounds = {}, .most_arcs = most_arcs};
  for (std::size_t index = 0; index < cell_traits.size(); ++index) {
    const CellTraits& cell = cell_traits[index];
    const bool door = is_door(static_cast<Cell>(index));
    def.grounds.push_back(
        {cell.walkable || door, cell.slowness, door, cell.one_way_x, cell.one_way_y});
  }
  def.cells.reserve(map.cells.size());
  for (const Cell cell : map.cells) def.cells.push_back(static_cast<std::uint8_t>(cell));
  std::shared_ptr<cr::stock::Grid> grid;
  try {
    grid = std::make_shared<cr::stock::Grid>(std::move(def));
  } catch (const cr::Error& error) {
    throw InputError({"map"}, error.what());
  }
  for (int index = 0; index < std::ssize(map.cells); ++index) {
    if (map.cells[index] == Cell::shut_door)
      grid->set_open(index % map.width, index / map.width, false);
  }
  return grid;
}

Land Land::changeable_copy() const {
  Land copy = *this;
  copy.map = std::make_shared<Map>(*map);
  copy.grid = std::make_shared<cr::stock::Grid>(*grid);
  return copy;
}

void Land::set_door(CellAt door, bool open) const {
  map->cells[static_cast<std::size_t>(door.y) * map->width + door.x] =
      open ? Cell::open_door : Cell::shut_door;
  grid->set_open(door.x, door.y, open);
}

}  // namespace sim
