#include <fstream>
#include <functional>

#include "codelets/facts.hpp"
#include "coderack/crowd.hpp"
#include "coderack/trace.hpp"
#include "tests/domain/cli/cli_fixture.hpp"

namespace sim::fixtures {
namespace {

namespace stock = cr::stock;
using testing::HasSubstr;

/// A host of two bodies, the first of which thinks with one planted rule.
struct Stage {
  cr::Run rule = [](cr::Mind&) {};
  cr::Vec3 enemy_at{50, 0, 0};
  bool is_enemy_seen = true;
  bool can_walk = true;
  int seconds = 6;
  float health_lost = 0;  ///< a second, by the first
  float scale = 1;
  int states_a_tick = 1;
};

constexpr cr::Motive go{"go"};
constexpr cr::Motive bolt{"bolt"};
constexpr cr::Motive hit{"hit"};

struct Audits : CommandTest {
  std::string trace_of(const Stage& stage) {
    const std::string path = folder.write("host.jsonl", "");
    std::ofstream file{path};
    cr::TraceWriter trace{file, {}};
    cr::Set set{"planted"};
    set.notices(stock::enemy, stock::armed);
    set.declare(stock::objective);
    set.motive(go, stock::move_to, 0.1F);
    set.motive(bolt, stock::flee, 0.1F);
    set.motive(hit, stock::attack, 0.1F);
    set.scout("rule", cr::when().every(0.05F), stage.rule);
    cr::Crowd crowd{{}, set};
    crowd.observe(&trace);
    crowd.add({{1}});
    trace.agent({1}, {.name = "<hero>", .team = "a", .radius = 0.35F * stage.scale});
    trace.agent({2}, {.team = "b"});

    cr::Body body;
    for (int tick = 0; tick < 20 * stage.seconds; ++tick) {
      std::vector percepts{stock::percept(stock::Armed{.reach = 1.2F * stage.scale})};
      if (stage.is_enemy_seen)
        percepts.push_back(
            stock::percept(stock::Seen{.who = {2}, .position = stage.enemy_at * stage.scale}));
      crowd.sense({1}, body, percepts);
      crowd.tick();
      for (const cr::Command& command : crowd.commands()) {
        const cr::Vec3 way = command.via - body.position;
        if (stage.can_walk && command.action != stock::attack)
          body.position = body.position + unit(way) * std::min(length(way), 0.05F * stage.scale);
      }
      body.health -= tick % 20 == 0 ? stage.health_lost : 0;
      for (int frame = 0; frame < stage.states_a_tick; ++frame) trace.state(tick, {1}, body);
      trace.state(tick, {2}, {.position = stage.enemy_at * stage.scale});
    }
    return path;
  }

  Words faults_in(const Stage& stage) {
    Words kinds;
    const boost::json::value audit = json_of({"audit", trace_of(stage)});
    for (const auto& finding : audit.at("findings").as_array())
      kinds.emplace_back(finding.at("kind").as_string());
    return kinds;
  }
};

cr::Run making_for(const cr::Motive& motive, cr::Vec3 spot) {
  return [=](cr::Mind& m) { m.propose(motive, {.position = spot}, 0.5F); };
}

const cr::Run attacking = [](cr::Mind& m) { m.propose(hit, {.target = {2}}, 0.5F); };

TEST_F(Audits, FrozenIsStandingNearAnEnemyWithNoBlowThatCouldLand) {
  for (const float scale : {1.0F, 32.0F}) {
    EXPECT_EQ(faults_in({.enemy_at = {4, 0, 0}, .scale = scale}), Words{"frozen"});
    EXPECT_EQ(faults_in({.rule = attacking, .enemy_at = {3, 0, 0}, .scale = scale}),
              Words{"frozen"});
    EXPECT_EQ(faults_in({.rule = attacking, .enemy_at = {1, 0, 0}, .scale = scale}), Words{});
    EXPECT_EQ(faults_in({.enemy_at = {4, 0, 0}, .is_enemy_seen = false, .scale = scale}), Words{});
  }
}

TEST_F(Audits, StuckIsWantingToWalkAndGettingNowhere) {
  EXPECT_EQ(faults_in({.rule = making_for(go, {20, 0, 0}), .can_walk = false}), Words{"stuck"});
  EXPECT_EQ(faults_in({.rule = making_for(go, {20, 0, 0})}), Words{});
}

TEST_F(Audits, DitheringIsTurningAboutAgainAndAgain) {
  const auto turning_every = [](float seconds) {
    return [=](cr::Mind& m) {
      const auto leg = static_cast<std::uint32_t>(m.now() / seconds) % 2;
      m.propose(go, {.position = {leg == 0 ? 1.4F : -1.4F, 0, 0}, .variant = leg}, 0.5F);
    };
  };
  EXPECT_EQ(faults_in({.rule = turning_every(0.6F)}), Words{"dithering"});
  EXPECT_EQ(faults_in({.rule = turning_every(3), .seconds = 15}), Words{});
}

TEST_F(Audits, FleeingIntoDangerIsRunningAtTheEnemy) {
  EXPECT_EQ(faults_in({.rule = making_for(bolt, {20, 0, 0}), .enemy_at = {8, 0, 0}}),
            Words{"fleeing_into_danger"});
  EXPECT_EQ(faults_in({.rule = making_for(bolt, {-20, 0, 0}), .enemy_at = {8, 0, 0}}), Words{});
  const boost::json::value brief =
      json_of({"audit", trace_of({.rule = [](cr::Mind& m) {
                 m.propose(m.now() < 0.5F ? bolt : go, {.position = {20, 0, 0}}, 0.5F);
               }})});
  EXPECT_EQ(brief.at("flights_reversed"), 1);
}

TEST_F(Audits, CountsAFlightOnceThoughTheHostWritesAStateInEveryFrame) {
  const std::string trace = trace_of({.rule = making_for(bolt, {-20, 0, 0}), .states_a_tick = 3});
  EXPECT_EQ(json_of({"audit", trace}).at("flights"), 1);
}

TEST_F(Audits, HitWithoutReactingIsNeitherMovingNorFightingBack) {
  EXPECT_EQ(faults_in({.health_lost = 0.05F}), Words{"hit_without_reacting"});
  EXPECT_EQ(faults_in({.rule = making_for(go, {-20, 0, 0}), .health_lost = 0.05F}), Words{});
}

TEST_F(Audits, AnOrderGetsNowhereIfNobodyNearsTheObjective) {
  const auto walking_to = [](cr::Vec3 spot) {
    return [=](cr::Mind& m) {
      stock::believe(m, stock::Objective{{40, 0, 0}});
      making_for(go, spot)(m);
    };
  };
  EXPECT_EQ(faults_in({.rule = walking_to({-40, 0, 0}), .is_enemy_seen = false, .seconds = 25}),
            Words{"order_getting_nowhere"});
  EXPECT_EQ(faults_in({.rule = walking_to({40, 0, 0}), .is_enemy_seen = false, .seconds = 25}),
            Words{});
}

TEST_F(Audits, AStalemateIsEnemiesInViewAndNobodyHurt) {
  EXPECT_EQ(faults_in({.enemy_at = {10, 0, 0}, .seconds = 25}), Words{"stalemate"});
  EXPECT_EQ(
      faults_in({.rule = attacking, .enemy_at = {1, 0, 0}, .seconds = 25, .health_lost = 0.01F}),
      Words{});
}

TEST_F(Audits, AFindingGivesAWhyCommandThatRuns) {
  const std::string trace = trace_of({.enemy_at = {4, 0, 0}});
  const boost::json::value audit = json_of({"audit", trace});
  EXPECT_NEAR(audit.at("agent_minutes").as_double(), 0.1, 0.005);
  std::istringstream command{std::string(audit.at("findings").at(0).at("why").as_string())};
  Words words{std::istream_iterator<std::string>{command}, {}};
  words.erase(words.begin());
  EXPECT_THAT(output_of(words), HasSubstr("Why not move_to?"));
}

TEST_F(Audits, AScenarioIsAuditedOverSeedsAsItsTracesWouldBe) {
  const Words planted{"causeway", "--set", "home.fixed_temperature=0"};
  const auto with = [&](const char* command, Words more) {
    more.insert(more.begin(), planted.begin(), planted.end());
    more.insert(more.begin(), command);
    return json_of(more);
  };
  const std::string trace = folder.write("run.jsonl", "");
  with("run", {"--seed", "3", "--trace", trace});
  const boost::json::array of_trace = json_of({"audit", trace}).at("findings").as_array();
  const boost::json::array of_runs =
      with("audit", {"--seed", "3", "--runs", "1"}).at("findings").as_array();
  ASSERT_FALSE(of_trace.empty());
  ASSERT_EQ(of_runs.size(), of_trace.size());
  EXPECT_EQ(of_runs[0].at("tick"), of_trace[0].at("tick"));
  EXPECT_EQ(of_runs[0].at("seed"), 3);
}

TEST_F(Audits, ItSaysWhatIsWrongWithItsInput) {
  expect_failure({"audit", trace_of({}), "--runs", "3"}, 2, "is a trace");
  expect_failure({"audit", "lost.jsonl"}, 2, "lost.jsonl");
  expect_failure(
      {"audit", folder.write("bare.jsonl", R"({"event":"trace","format":1,"tick_rate":20})")}, 2,
      "no \"state\" lines");
}

TEST_F(Audits, WhyNotNamesTheRuleAndTheQuota) {
  const std::string trace = folder.write("run.jsonl", "");
  json_of({"run", "flank", "--set", "guards.charge=0", "--set", "seconds=3", "--trace", trace});
  const auto why_not = [&](const char* motive) {
    return output_of({"why", trace, "--agent", "3", "--tick", "55", "--not", motive});
  };
  EXPECT_THAT(why_not("engage"), HasSubstr("command's rule quota vetoed it"));
  EXPECT_THAT(why_not("charge"), HasSubstr("the charge quota has no place for it"));
}

TEST_F(Audits, AKeyThatNeedsASetIsWarnedOf) {
  const std::string warnings =
      coderack({"check", "mirror", "--set", "profile.regular.reaction=2", "--set", "west.charge=1",
                "--set", "judgement.withdraw_at=0.1", "--set", "east.cover.stealth=1", "--set",
                "west.with=cover"})
          .err;
  EXPECT_THAT(warnings, HasSubstr("\"reaction\" of profile \"regular\" does nothing until team "
                                  "\"west\" has the personality set"));
  EXPECT_THAT(
      warnings,
      HasSubstr(
          "\"charge\" of squad \"blades\" does nothing until team \"west\" has the command set"));
  EXPECT_THAT(warnings,
              HasSubstr("judgement.withdraw_at does nothing until a team has the judgement set"));
  EXPECT_THAT(warnings,
              HasSubstr("cover.stealth does nothing until team \"east\" has the cover set"));
  EXPECT_EQ(
      coderack({"check", "mirror", "--set", "west.charge=1", "--set", "west.with=command"}).err,
      "");
}

}  // namespace
}  // namespace sim::fixtures
