#include <gtest/gtest.h>

#include <sstream>

#include "domain/run/simulation.hpp"
#include "domain/run/workers.hpp"

// A program of its own, so that ThreadSanitizer has little to build.
namespace {

/// Two armies with a wall between them, so that they search, march, hide, talk and fight.
sim::Scenario battle() {
  sim::Scenario scenario{.seconds = 25, .map = {40, 24, std::vector(960, sim::Cell::open)}};
  for (int y = 4; y < 20; ++y) scenario.map.cells[y * 40 + 20] = sim::Cell::wall;
  for (int x = 8; x < 14; ++x) scenario.map.cells[3 * 40 + x] = sim::Cell::brush;
  for (const int side : {0, 1}) {
    sim::TeamSpec& team = scenario.teams.emplace_back(sim::TeamSpec{.name = side == 0 ? "a" : "b"});
    const sim::CellAt home{3 + 33 * side, 12};
    const sim::CellAt goal{30 - 20 * side, 12};
    team.squads = {
        {.name = "blades", .count = 8, .at = home, .order = sim::Order::assault, .to = goal},
        {.name = "bows",
         .kind = "archer",
         .count = 4,
         .at = home,
         .order = sim::Order::ambush,
         .to = goal}};
  }
  return scenario;
}

TEST(Threads, ThinkingOnFourGivesTheHashAndTraceOfOne) {
  const sim::Simulation simulation{battle()};
  std::ostringstream serial;
  std::ostringstream parallel;
  const sim::RunResult one = simulation.run({.threads = 1, .trace = &serial});
  const sim::RunResult four = simulation.run({.threads = 4, .trace = &parallel});
  EXPECT_GT(one.teams[0].dead + one.teams[1].dead, 0);
  EXPECT_EQ(four.hash, one.hash);
  EXPECT_TRUE(parallel.str() == serial.str());
}

TEST(Threads, CrowdsLargeEnoughToBePrefetchedAgreeToo) {
  sim::Scenario scenario = battle();
  scenario.seconds = 2;
  for (sim::TeamSpec& team : scenario.teams) team.squads[0].count = 120;
  const sim::Simulation simulation{scenario};
  EXPECT_EQ(simulation.run({.threads = 3}).hash, simulation.run({}).hash);
}

TEST(Threads, AJobThatThrowsFailsItsRunAndNoOther) {
  sim::Workers workers{3};
  EXPECT_THROW(workers.run(100, [](std::size_t, std::size_t) { throw std::runtime_error("no"); }),
               std::runtime_error);
  std::atomic<std::size_t> done = 0;
  workers.run(100, [&](std::size_t begin, std::size_t end) { done += end - begin; });
  EXPECT_EQ(done, 100U);
}

}  // namespace
