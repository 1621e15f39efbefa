#include <gmock/gmock.h>

#include <boost/json/parse.hpp>
#include <map>
#include <set>
#include <sstream>

#include "codelets/vocabulary.hpp"
#include "domain/scenario/known_sets.hpp"
#include "tests/domain/scene.hpp"
#include "tests/support/allocations.hpp"

namespace scene {
namespace {

using testing::HasSubstr;

struct Record {
  int wins = 0;
  int timeouts = 0;
};

Record raiders_record(int seeds, const Overrides& overrides = {}) {
  const sim::Simulation simulation{built_in("ambush", overrides)};
  Record record;
  for (int seed = 1; seed <= seeds; ++seed) {
    const sim::RunResult result = simulation.run({.seed = static_cast<std::uint64_t>(seed)});
    record.wins += result.winner == "raiders" ? 1 : 0;
    record.timeouts += result.end == sim::End::timeout ? 1 : 0;
  }
  return record;
}

TEST(AmbushStatistics, TheRaidersUsuallyWinAndMoreOftenThanByAssault) {
  const Record ambush = raiders_record(500);
  EXPECT_GE(ambush.wins, 275);
  EXPECT_LE(ambush.wins, 450);
  EXPECT_LT(ambush.timeouts, 25);
  EXPECT_GE(ambush.wins - raiders_record(500, {"raiders.order=assault"}).wins, 50);
}

TEST(Ambush, TheStoryRunsFromHidingToTheSignalToARout) {
  std::string story;
  for (const auto& entry : sim::Simulation{built_in("ambush")}.run({.timeline = true}).timeline)
    story += entry.text + "\n";
  EXPECT_THAT(story,
              testing::ContainsRegex("lie hidden.*gives the signal.*first blow.*breaks and runs"));
  EXPECT_THAT(story, HasSubstr("raises the alarm"));
  EXPECT_THAT(story, HasSubstr("from a roof"));
}

TEST(Ambush, TheTraceShowsAllFiveConcernsWithinCapacity) {
  std::stringstream trace;
  const sim::RunResult result = sim::Simulation{built_in("ambush")}.run({.trace = &trace});
  std::set<std::string> concerns;
  std::map<std::pair<std::int64_t, std::int64_t>, int> ran;
  std::uint64_t codelets = 0;
  int busiest = 0;
  for (std::string line; std::getline(trace, line);) {
    const boost::json::value event = boost::json::parse(line);
    if (event.at("event") != "codelet") continue;
    ++codelets;
    concerns.emplace(event.at("concern").as_string());
    busiest = std::max(busiest, ++ran[{event.at("tick").as_int64(), event.at("agent").as_int64()}]);
  }
  EXPECT_THAT(concerns, testing::ElementsAre("assessment", "combat", "communication", "formation",
                                             "navigation"));
  EXPECT_EQ(busiest, 4);
  EXPECT_EQ(codelets, result.codelets);
}

TEST(Ambush, OneSeedGivesOneHashWithAnyThreadsOrATrace) {
  const sim::Simulation simulation{built_in("ambush")};
  std::ostringstream trace;
  const std::uint64_t plain = simulation.run({}).hash;
  EXPECT_EQ(simulation.run({.threads = 3}).hash, plain);
  EXPECT_EQ(simulation.run({.trace = &trace, .timeline = true}).hash, plain);
  EXPECT_NE(simulation.run({.seed = 2}).hash, plain);
}

TEST(Ambush, WithNoCapacityNobodyDecidesAnything) {
  Scene scene{built_in("ambush", {"raiders.capacity=0", "bandits.capacity=0"})};
  const std::vector<sim::Fighter> before = scene.men();
  scene.run(20);
  EXPECT_EQ(scene.fight.result().codelets, 0U);
  for (const sim::Fighter& man : before) {
    EXPECT_EQ(scene.man(man.id.id).position, man.position);
    EXPECT_NEAR(dot(scene.man(man.id.id).facing, man.facing), 1, 1e-5F);
  }
}

TEST(Ambush, ItRunsWithAnyOneSetLeftOut) {
  for (const std::string& set : sim::known_sets().names) {
    Scene scene{built_in("ambush", {"raiders.without=" + set, "bandits.without=" + set})};
    std::set<std::string> concerns;
    scene.on_event = [&](const cr::Crowd&, const cr::Event& event) {
      if (const auto* codelet = std::get_if<cr::CodeletEvent>(&event.detail))
        concerns.emplace(codelet->concern);
    };
    scene.run(60);
    EXPECT_FALSE(concerns.contains(set));
    EXPECT_FALSE(concerns.empty());
  }
}

TEST(Ambush, NoBodyEverOverlapsAnotherOrAWall) {
  for (const char* rate : {"tick_rate=20", "tick_rate=2"}) {
    Scene scene{built_in("ambush", {rate, "raiders.count=30", "raiders.order=assault"})};
    const auto is_broken = [&] {
      for (const sim::Fighter& man : scene.men()) {
        for (const cr::Vec3 way : {cr::Vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
          if (!traits(scene.scenario.map.at(man.position + way * 0.34F)).walkable) return true;
        }
        for (const sim::Fighter& other : scene.men()) {
          if (man.id < other.id && man.is_present() && other.is_present() &&
              distance(man.position, other.position) < 0.699F) {
            return true;
          }
        }
      }
      return false;
    };
    EXPECT_FALSE(scene.run_until(is_broken, 60)) << rate << " at " << scene.seconds();
  }
}

TEST(Ambush, AnEnemyWhomNobodyPerceivesChangesNoThought) {
  const auto raiders_hash = [](const Overrides& overrides) {
    Scene scene{built_in("ambush", overrides)};
    scene.run(8);
    return scene.fight.brain(0).hash();
  };
  EXPECT_EQ(raiders_hash({"bandits.guards.at=[48,20]"}), raiders_hash({}));
  EXPECT_NE(raiders_hash({"bandits.guards.at=[8,5]"}), raiders_hash({}));
}

TEST(Ambush, NoTickAllocates) {
  const sim::Scenario scenario = built_in("ambush");
  sim::Fight fight{scenario, sim::Land{scenario.map}, sim::deploy(scenario), {}};
  const std::size_t before = allocations();
  while (!fight.end()) fight.tick();
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace scene
