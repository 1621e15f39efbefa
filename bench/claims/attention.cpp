#include <stdexcept>

#include "bench/claims/claims.hpp"
#include "codelets/vocabulary.hpp"
#include "domain/features/doors/doors.hpp"

namespace sim::claims {
namespace {

namespace stock = cr::stock;

constexpr std::uint32_t comrade = 2;

bool says(Scene& scene, std::uint32_t speaker, cr::Word fact) {
  return std::ranges::any_of(scene.fight.world().happenings, [&](const Happening& happening) {
    return happening.type == happened::said && happening.actor.id == speaker &&
           happening.word == fact;
  });
}

float fear_of_hero(Scene& scene) {
  const cr::Belief* fear = scene.mind(hero)->latest(stock::fear);
  return fear == nullptr ? 0 : fear->value;
}

}  // namespace

double answers_call(const Overrides& overrides, int seeds, const std::vector<cr::Set>& extra_sets) {
  int calls = 0;
  const double answered = mean_over(
      built_in("pressed", overrides), seeds,
      [&](Scene& scene) {
        if (!scene.run_until([&] { return says(scene, comrade, stock::help); }, 30)) return false;
        ++calls;
        return scene.run_until([&] { return says(scene, hero, stock::answer); }, 2);
      },
      extra_sets);
  if (2 * calls < seeds)
    throw std::logic_error("the comrade called in too few runs to measure the answers");
  return answered * seeds / calls;
}

double seconds_to_spot_archer(const Overrides& overrides, int seeds) {
  return mean_over(built_in("pressed", overrides), seeds, [](Scene& scene) {
    const Fighter& archer = scene.men().back();
    int ticks_in_view = 0;
    scene.run_until(
        [&] {
          ticks_in_view += can_see(scene.fight.world(), scene.man(hero), archer) ? 1 : 0;
          return scene.mind(hero)->belief(stock::enemy, archer.id) != nullptr;
        },
        12);
    return static_cast<float>(ticks_in_view) * scene.fight.world().tick_seconds;
  });
}

double backs_into_dead_end(const Overrides& overrides, int seeds) {
  constexpr float inside_the_alley = 3;
  return mean_over(built_in("dead_end", overrides), seeds, [&](Scene& scene) {
    return scene.run_until([&] { return scene.man(hero).position.x < inside_the_alley; },
                           scene.scenario.seconds);
  });
}

double recovers(bool enemies_fall, int seeds) {
  Scenario scenario = built_in("pressed");
  scenario.parts.all<DoorSpec>().clear();
  return mean_over(scenario, seeds, [&](Scene& scene) {
    const Vec3 post = scene.man(hero).position;
    scene.run(5);
    const float fear = fear_of_hero(scene);
    for (const std::uint32_t foe : {3, 4}) {
      if (enemies_fall) scene.kill(foe);
    }
    bool looked = false;
    return scene.run_until(
        [&] {
          looked = looked || scene.motive(hero, stock::look) == "look_around";
          return looked && fear_of_hero(scene) < fear &&
                 distance(scene.man(hero).position, post) < 0.5F;
        },
        8);
  });
}

cr::Set runaway(Runaway how) {
  static constexpr cr::Kind obsess{"obsess"};
  static constexpr cr::Kind brood{"brood"};
  const auto again = [how](cr::Mind& m) {
    if (m.self().id != hero) return;
    const auto round = m.payload().as<std::uint32_t>();
    m.post(how == Runaway::in_a_pair ? brood : obsess, cr::max_urgency,
           cr::Payload::of(how == Runaway::with_new_payloads ? round + 1 : 0));
  };
  cr::Set set{"runaway"};
  set.codelet(obsess, again);
  set.codelet(brood, [](cr::Mind& m) { m.post(obsess, cr::max_urgency); });
  set.scout("start_obsessing", cr::when(stock::objective), again);
  return set;
}

}  // namespace sim::claims
