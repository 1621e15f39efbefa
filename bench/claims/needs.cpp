#include "bench/claims/claims.hpp"
#include "codelets/vocabulary.hpp"

namespace sim::claims {

double shelters(const Scenario& scenario, int seeds) {
  return mean_over(scenario, seeds, [](Scene& scene) {
    return scene.run_until(
        [&] { return scene.scenario.map.at(scene.man(1).position) == Cell::shelter; }, 5);
  });
}

double heads_for_shelter(const Scenario& scenario, int seeds) {
  return mean_over(scenario, seeds, [](Scene& scene) {
    scene.run(1);
    return scene.run_until([&] { return scene.motive(1, cr::stock::move) == "seek_refuge"; }, 4);
  });
}

Scenario with_brazier(Scenario scenario) {
  const CellAt start = scenario.teams[0].squads[0].at;
  scenario.map.cells[static_cast<std::size_t>(start.y + 2) * scenario.map.width + start.x] =
      Cell::brazier;
  return scenario;
}

}  // namespace sim::claims
