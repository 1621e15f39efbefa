#include "bench/claims/claims.hpp"
#include "codelets/vocabulary.hpp"

namespace sim::claims {
namespace {

namespace stock = cr::stock;

constexpr std::uint32_t left = 2;
constexpr std::uint32_t right = 3;
constexpr float seconds_to_decide = 1;

std::uint32_t quarry_of(Scene& scene) {
  const cr::Intention* going = scene.mind(hero)->intention(stock::move);
  return going == nullptr ? 0 : going->aim.target.id;
}

bool flees(Scene& scene) { return scene.motive(hero, stock::move) == "run_away"; }

/// `choice` gives 0 for the first option, 1 for the second, and 2 for anything else.
template <class Choice>
Split split_over(const Scenario& scenario, int seeds, Choice choice) {
  std::array<double, 3> counts{};
  mean_over(scenario, seeds, [&](Scene& scene) { return ++counts[choice(scene)]; });
  return {counts[0] / seeds, counts[1] / seeds, counts[2] / seeds};
}

}  // namespace

Split left_or_right(float tilt, int seeds) {
  return split_over(built_in("choice"), seeds, [&](Scene& scene) {
    Fighter& moved = scene.man(tilt > 0 ? left : right);
    moved.position =
        moved.position + unit(moved.position - scene.man(hero).position) * std::abs(tilt);
    scene.run(seconds_to_decide);
    return quarry_of(scene) == left ? 0 : (quarry_of(scene) == right ? 1 : 2);
  });
}

Split fight_or_flee(float health, int seeds) {
  return split_over(built_in("nerve", {"home.health=" + std::to_string(health)}), seeds,
                    [](Scene& scene) {
                      scene.run(seconds_to_decide);
                      return flees(scene) ? 1 : (quarry_of(scene) != 0 ? 0 : 2);
                    });
}

double reversals(const std::string& scenario, int seeds, bool flips) {
  // He cannot walk or turn, and never counts as fled, so that the scene stays as it is.
  const Overrides rooted{"kind.warrior.speed=0", "home.without=navigation"};
  return mean_over(built_in(scenario, rooted), seeds, [&](Scene& scene) {
    const Vec3 facing = scene.man(hero).facing;
    std::uint32_t chosen = 0;
    int changes = 0;
    while (scene.seconds() < seconds_to_decide + 10) {
      scene.fight.tick();
      scene.man(hero).facing = facing;
      scene.feature<Flight>().set_seconds(scene.man(hero), 0);
      for (const std::uint32_t foe : {left, right}) {
        const bool is_turn =
            flips && static_cast<std::uint32_t>(scene.seconds() / 3) % 2 == foe % 2;
        scene.feature<Flight>().set_seconds(scene.man(foe), is_turn ? 1 : 0);
      }
      // Having no move at all counts against him on every tick.
      const cr::Intention* going = scene.mind(hero)->intention(stock::move);
      changes +=
          scene.seconds() > seconds_to_decide && (going == nullptr || going->id != chosen) ? 1 : 0;
      chosen = going == nullptr ? 0 : going->id;
    }
    return changes;
  });
}

double switches(float health, int seeds) {
  return mean_over(built_in("nerve", {"home.health=1"}), seeds, [&](Scene& scene) {
    scene.run(seconds_to_decide);
    if (flees(scene)) return false;
    scene.man(hero).hit_points = health * scene.man(hero).kind->health;
    scene.man(hero).notify({.fact = stock::wound, .position = scene.man(left).position});
    return scene.run_until([&] { return flees(scene); }, 1);
  });
}

}  // namespace sim::claims
