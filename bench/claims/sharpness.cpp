#include <algorithm>

#include "bench/claims/claims.hpp"
#include "codelets/facts.hpp"

namespace sim::claims {

double notices_under_a_flood(cr::Policy policy, int urgency, int seeds) {
  constexpr int urgent_rules = 5;
  constexpr int ticks = 200;
  const cr::Fact coin{"coin", {.urgency = urgency}};
  cr::Set set{"flood"};
  set.notices(coin);
  for (int rule = 0; rule < urgent_rules; ++rule) {
    set.scout("worry" + std::to_string(rule),
              cr::when().urgency(cr::stock::urgency::pressing).every(0.05F), [](cr::Mind&) {});
  }
  cr::Crowd crowd{{.policy = policy}, set};
  const auto agents = static_cast<std::uint32_t>(seeds);
  for (std::uint32_t id = 1; id <= agents; ++id) crowd.add({{id}});
  for (int tick = 0; tick < ticks; ++tick) {
    for (std::uint32_t id = 1; id <= agents; ++id)
      crowd.sense({id}, {}, std::array{cr::Percept{.fact = coin}});
    crowd.tick();
  }
  double noticed = 0;
  for (std::uint32_t id = 1; id <= agents; ++id)
    noticed += crowd.inspect({id})->holds(coin) ? 1 : 0;
  return noticed / seeds;
}

int ticks_to_first_command(int seeds) {
  constexpr std::uint32_t near_foe = 3;
  std::vector<int> delays;
  mean_over(built_in("causeway", {"home.without=[]", "home.hero.order=guard", "home.hero.at=[9,5]",
                                  "foes.near.at=[1,4]", "kind.warrior.sight=3"}),
            seeds, [&](Scene& scene) {
              scene.run(3 + static_cast<float>(delays.size() % 20) / 20);
              Fighter& foe = scene.man(near_foe);
              foe.position = scene.man(hero).position + scene.man(hero).facing * 2;
              // The world lists where everyone is at the end of a step.
              scene.fight.world().step();
              int ticks = 0;
              scene.run_until(
                  [&] {
                    ++ticks;
                    return std::ranges::any_of(
                        scene.fight.brain(0).crowd()->commands(), [&](const cr::Command& command) {
                          return command.agent.id == hero && command.aim.target == foe.id;
                        });
                  },
                  2);
              delays.push_back(ticks);
              return 0;
            });
  std::ranges::sort(delays);
  return delays[delays.size() / 2];
}

double strikes_in_time(bool is_blocked, Overrides overrides, int seeds) {
  // Time to get to the enemy who can be reached, with a little to spare.
  const float seconds = is_blocked ? 9 : 3;
  if (!is_blocked) overrides.emplace_back("home.comrade.at=[14,6]");
  return mean_over(built_in("causeway", overrides), seeds, [&](Scene& scene) {
    return scene.run_until([&] { return scene.fencing(hero).windup > 0; }, seconds);
  });
}

}  // namespace sim::claims
