#include <optional>

#include "domain/world/world.hpp"

namespace sim {
namespace {

constexpr cr::Fact rain{"rain"};
constexpr cr::Fact wind{"wind"};
constexpr cr::Fact dark{"dark"};
constexpr cr::Fact torch{"torch"};
constexpr cr::Fact lantern{"lantern"};
constexpr cr::Fact brazier{"brazier"};
constexpr cr::Fact shelter{"shelter"};

constexpr float light_range = 6;
constexpr float shelter_range = 14;
constexpr float seconds_to_douse = 10;

std::optional<Vec3> nearest_in_sight(const Map& map, const std::vector<Vec3>& places, Vec3 from,
                                     float range) {
  std::optional<Vec3> nearest;
  for (const Vec3 place : places) {
    if (distance(place, from) >= range || !line_of_sight(map, from, place)) continue;
    range = distance(place, from);
    nearest = place;
  }
  return nearest;
}

}  // namespace

void set_weather(World& world, const Weather& weather) {
  world.weather = weather;
  if (!weather.rain && !weather.wind && !weather.dark) return;
  for (int y = 0; y < world.map.height; ++y) {
    for (int x = 0; x < world.map.width; ++x) {
      if (world.map.at(x, y) == Cell::shelter) world.shelters.push_back(CellAt{x, y}.centre());
      if (world.map.at(x, y) == Cell::brazier) world.braziers.push_back(CellAt{x, y}.centre());
    }
  }
}

void feel_weather(World& world, Fighter& fighter) {
  const Weather& weather = world.weather;
  if (fighter.light == Light::torch && (weather.rain || weather.wind) &&
      world.map.at(fighter.position) != Cell::shelter) {
    fighter.torch_exposed += world.tick_seconds;
    if (fighter.torch_exposed > seconds_to_douse) fighter.light = Light::none;
  }
  if (!weather.dark) return;
  fighter.is_lit =
      nearest_in_sight(world.map, world.braziers, fighter.position, light_range).has_value();
  world.bodies.around(fighter.position, light_range, [&](std::uint32_t index) {
    const Fighter& bearer = world.fighters[index];
    fighter.is_lit =
        fighter.is_lit ||
        (bearer.light != Light::none && distance(bearer.position, fighter.position) < light_range &&
         line_of_sight(world.map, bearer.position, fighter.position));
  });
}

void sense_elements(const World& world, const Fighter& fighter,
                    std::vector<cr::Percept>& percepts) {
  const Weather& weather = world.weather;
  if (!weather.rain && !weather.wind && !weather.dark) return;
  const auto report = [&](bool is_there, const cr::Fact& fact) {
    if (is_there) percepts.push_back({.fact = fact});
  };
  report(weather.rain, rain);
  report(weather.wind, wind);
  report(weather.dark, dark);
  report(fighter.light == Light::torch, torch);
  report(fighter.light == Light::lantern, lantern);
  if (const auto place =
          nearest_in_sight(world.map, world.braziers, fighter.position, light_range)) {
    percepts.push_back({.fact = brazier, .position = *place});
  }
  if (const auto place =
          nearest_in_sight(world.map, world.shelters, fighter.position, shelter_range)) {
    percepts.push_back({.fact = shelter, .position = *place});
  }
}

}  // namespace sim
