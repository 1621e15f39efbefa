// Setting up the crowd, the frame loop, and the raiders' orders.
#include "game.hpp"

#include <algorithm>

#include "level.hpp"

using cr::Vec3;

namespace {

/// How long the raiders stand at a goal before their next order.
constexpr float halt_seconds = 6;

cr::Crowd make_crowd(const Navmesh& mesh, std::uint64_t seed) {
  const auto find_route = [&mesh](const stock::RouteRequest& request,
                                  std::vector<Vec3>& waypoints) {
    return mesh.find_route(request.from, request.to, waypoints);
  };
  return {{.seed = seed, .up = level::up},
          stock::assessment(),
          stock::combat(),
          stock::communication(),
          stock::formation(),
          stock::navigation({.find_route = find_route, .routes_per_tick = 2})};
}

cr::Percept order_to(stock::Order order, Vec3 goal, Vec3 facing = {}) {
  return stock::percept(stock::SquadOrder{order, goal, facing});
}

}  // namespace

Game::Game(const Navmesh& navmesh, std::uint64_t seed, bool musters)
    : mesh(navmesh),
      crowd(make_crowd(navmesh, seed)),
      kit_(crowd,
           {.is_clear = level::in_sight,
            .clear_walk = [&navmesh](Vec3 from, Vec3 to) { return navmesh.is_clear(from, to); },
            .up = level::up},
           {.slide = [&navmesh](Vec3 from, Vec3 step) { return navmesh.slide(from, step); }}),
      random_(static_cast<std::uint32_t>(seed)) {
  raiders_ = add_squad(raiders, 6, level::hall);
  crowd.pin(raiders_, stock::shape, stock::percept(stock::SquadShape{stock::Formation::wedge}));
  const cr::Squad watch = add_squad(guards, 3, level::guardroom);
  crowd.pin(watch, stock::order, order_to(stock::Order::guard, level::guardroom, {1, 0, 0}));
  begin(musters ? Stage::muster : Stage::assault);
}

cr::Squad Game::add_squad(int side, int count, Vec3 around) {
  const cr::Squad squad = crowd.add_squad();
  for (int man = 0; man < count; ++man) {
    const cr::Entity entity{static_cast<std::uint32_t>(fighters.size() + 1)};
    const Vec3 spot = around + Vec3{4 * random() - 2, 0, static_cast<float>(man) - 2};
    fighters.push_back({{.entity = entity,
                         .side = side,
                         .body = {.position = mesh.snap(spot, 1).value(), .speed = 3.5F},
                         .weapon = {.reach = reach},
                         .sight_strides = sight,
                         .view_degrees = 180}});
    crowd.add({.entity = entity, .squad = squad});
  }
  return squad;
}

void Game::begin(Stage next) {
  stage = next;
  gathered_at_ = now;
  if (next == Stage::muster)
    crowd.pin(raiders_, stock::order, order_to(stock::Order::go, level::halfway_up, {-1, 0, 0}));
  if (next == Stage::assault)
    crowd.pin(raiders_, stock::order, order_to(stock::Order::assault, level::guardroom));
  if (next == Stage::regroup)
    crowd.pin(raiders_, stock::order, order_to(stock::Order::go, level::guardroom, {0, 0, -1}));
}

bool Game::raiders_are_at(Vec3 spot) const {
  return std::ranges::all_of(fighters, [&](const Fighter& man) {
    return man.side != raiders || man.is_out ||
           (distance(man.body.position, spot) < 4 && mesh.is_clear(man.body.position, spot));
  });
}

void Game::direct() {
  if (stage == Stage::assault) {
    const auto resists = [](const Fighter& man) { return man.side == guards && !man.is_out; };
    if (std::ranges::none_of(fighters, resists)) begin(Stage::regroup);
    return;
  }
  const bool is_muster = stage == Stage::muster;
  if (!raiders_are_at(is_muster ? level::halfway_up : level::guardroom)) gathered_at_ = now;
  if (now - gathered_at_ > halt_seconds) begin(is_muster ? Stage::assault : Stage::over);
}

int Game::frame() {
  const float seconds = 1 / (20 + 124 * random());
  now += seconds;
  refused.clear();
  kit_.sense(fighters);
  const int ticks = crowd.advance(seconds);
  // Bodies move every frame, by the commands of the last tick.
  for (Fighter& man : fighters) {
    if (!man.is_out) act(man, seconds);
  }
  direct();
  return ticks;
}
