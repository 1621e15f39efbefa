#include "domain/experiments/tournament.hpp"
#include "tests/domain/cli/cli_fixture.hpp"
#include "tests/domain/scene.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::HasSubstr;

Words with(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

struct Experiments : CommandTest {
  /// Over in a few ticks, and even.
  std::string duel = folder.write("duel.toml", R"(seconds = 8
map.rows = "...."
kind.warrior = { health = 10, accuracy = 0.4, windup = 0.05, recovery = 0.1 }
team = [{ name = "red", brain = "fsm", squad = [{ at = [1, 0], facing = [2, 0] }] },
  { name = "blue", brain = "fsm", squad = [{ kind = "rival", at = [2, 0], facing = [1, 0] }] }]
kind.rival = { accuracy = 0.4 }
)");
  std::string out = folder.path("out.csv");
};

TEST_F(Experiments, ASweepIsAGridOfPlainBatches) {
  const auto sweep = json_of({"batch", scenario, "--runs", "5", "--sweep", "red.count=1,4",
                              "--sweep", "red.at=[1,1],[2,3]"});
  ASSERT_EQ(sweep.at("variants").as_array().size(), 4U);
  const auto& third = sweep.at("variants").at(2);
  EXPECT_EQ(third.at("settings"), (boost::json::object{{"red.count", "4"}, {"red.at", "[1,1]"}}));
  const auto plain = json_of({"batch", scenario, "--runs", "5", "--set", "red.count=4"});
  for (const char* key : {"teams", "mean_seconds", "runs", "timeouts"})
    EXPECT_EQ(third.at(key), plain.at(key));
}

TEST_F(Experiments, ABadSweepIsRefusedBeforeAnythingIsWritten) {
  for (const auto& [sweep, message] : {std::pair{"red.count=1,-1", "got -1"},
                                       {"red.cont=1,2", "did you mean"},
                                       {"red.count", "KEY=A,B"},
                                       {"red.count=1,,2", "values that differ"},
                                       {"red.name=a,b", "other teams"}})
    expect_failure({"batch", scenario, "--runs", "1", "--out", out, "--sweep", sweep}, 2, message);
  EXPECT_FALSE(std::filesystem::exists(out));
}

TEST_F(Experiments, AFileCutAtAnyByteResumesToTheSameBytesAndSummary) {
  const Words words{"batch", duel, "--runs", "3", "--sweep", "red.skill=0,1", "--out", out};
  const std::string summary = output_of(words);
  const std::string whole = folder.read("out.csv");
  for (std::size_t kept = 0; kept <= whole.size(); ++kept) {
    folder.write("out.csv", whole.substr(0, kept));
    ASSERT_EQ(output_of(with(words, {"--resume"})), summary) << kept;
    ASSERT_EQ(folder.read("out.csv"), whole) << kept;
  }
  EXPECT_THAT(folder.read("out.csv.json"),
              testing::AllOf(HasSubstr("\"version\""), HasSubstr("--sweep red.skill=0,1"),
                             HasSubstr("[kind.rival]")));
}

TEST_F(Experiments, ResumeRefusesOtherSettingsOrAChangedRowAndLeavesTheFile) {
  const Words words{"batch", duel, "--out", out, "--resume"};
  output_of(with(words, {"--runs", "4"}));
  const std::string whole = folder.read("out.csv");
  for (const Words& other : {Words{"--runs", "3"},
                             {"--runs", "9", "--seed", "2"},
                             {"--runs", "9", "--set", "seconds=9"},
                             {"--runs", "9", "--sweep", "seconds=8"}})
    expect_failure(with(words, other), 2, "other settings");
  EXPECT_EQ(folder.read("out.csv"), whole);
  folder.write("out.csv", replaced(whole, "\n3,", "\n5,"));
  expect_failure(with(words, {"--runs", "9"}), 2, "out.csv:4: expected the row for seed 3");
  folder.write("out.csv", replaced(whole, "\n4,victory,", "\n4,done,"));
  expect_failure(with(words, {"--runs", "9"}), 2, "another result");
  folder.write("out.csv", "my notes");
  expect_failure(with(words, {"--runs", "9"}), 2, "columns");
}

TEST_F(Experiments, TargetErrorStopsAtOnePlaceWithAnyJobsOrAfterAResume) {
  const Words words{"batch", duel, "--target-error", "0.1", "--out", out, "--resume"};
  const auto result = json_of(with(words, {"--jobs", "3"}));
  const auto& interval = result.at_pointer("/teams/red/ci95");
  EXPECT_NEAR(interval.at(1).as_double() - interval.at(0).as_double(), 0.19, 0.01);
  EXPECT_EQ(result.at("target_met"), true);
  const std::string whole = folder.read("out.csv");
  folder.write("out.csv", whole.substr(0, whole.size() / 2));
  EXPECT_EQ(json_of(with(words, {"--jobs", "1"})), result);
  EXPECT_EQ(folder.read("out.csv"), whole);
  EXPECT_THAT(coderack({"batch", duel, "--target-error", "0.01", "--runs", "40"}).err,
              HasSubstr("raise --runs"));
}

TEST_F(Experiments, CompareGivesBLessAOnPairedSeeds) {
  const Words words{"compare", duel, "--team", "red", "--runs", "100"};
  const auto weaker = json_of(with(words, {"--b", "kind.warrior.accuracy=0.1"}));
  EXPECT_EQ(weaker.at("verdict"), "worse");
  EXPECT_NEAR(weaker.at("difference").as_double(),
              weaker.at_pointer("/b/teams/red/win_rate").as_double() -
                  weaker.at_pointer("/a/teams/red/win_rate").as_double(),
              1e-9);
  EXPECT_EQ(json_of(words).at("verdict"), "equivalent");
  EXPECT_EQ(json_of(with(words, {"--independent"})).at("verdict"), "inconclusive");
  expect_failure({"compare", duel, "--team", "read"}, 2, "did you mean \"red\"");
}

using ExperimentsStatistics = Experiments;

TEST_F(ExperimentsStatistics, OnRealRunsCompareSeldomErrsAndFindsAGapOfFifteenPoints) {
  const std::string duller = "kind.rival.accuracy=0.257";
  const auto verdicts = [&](const Words& more, const std::string& wanted) {
    int count = 0;
    for (int trial = 0; trial < 500; ++trial) {
      const Words words{"compare",
                        duel,
                        "--team",
                        "red",
                        "--independent",
                        "--runs",
                        "200",
                        "--jobs",
                        "1",
                        "--seed",
                        std::to_string(1 + 200 * trial)};
      const std::string verdict{json_of(with(words, more)).at("verdict").as_string()};
      count += wanted.find(verdict) != std::string::npos ? 1 : 0;
    }
    return count / 500.0;
  };
  EXPECT_NEAR(json_of({"compare", duel, "--team", "red", "--runs", "20000", "--b", duller})
                  .at("difference")
                  .as_double(),
              0.15, 0.01);
  EXPECT_LE(verdicts({}, "better worse"), 0.08);
  EXPECT_GE(verdicts({"--b", duller}, "better"), 0.8);
}

TEST(Tournament, MapsAreMirroredAndTimingABrainChangesNothing) {
  const Scenario scenario = mirrored_scenario(fight_kinds[0], 5);
  const Map& map = scenario.map;
  for (int index = 0; index < std::ssize(map.cells); ++index)
    ASSERT_EQ(map.cells[index], map.at(map.width - 1 - index % map.width, index / map.width));
  EXPECT_NE(map, mirrored_scenario(fight_kinds[0], 6).map);
  const Simulation simulation{scenario};
  EXPECT_EQ(simulation.run({.details = true}).hash, simulation.run({}).hash);
}

TEST(TournamentStatistics, NoConventionalBrainIsWeakened) {
  const auto matches =
      json_of({"tournament", "--only", "script", "--pairs", "40", "--seed", "1"}).at("matches");
  ASSERT_EQ(matches.as_array().size(), 3U);
  for (const auto& match : matches.as_array()) {
    const bool is_ours = match.at_pointer("/first/brain") == "coderack";
    EXPECT_GE(match.at("score").to_number<double>(), is_ours ? 0.7 : 0.93) << match;
    EXPECT_LT(match.at_pointer("/ci95/0").to_number<double>(), 0.96) << match;
  }
}

TEST(TournamentStatistics, NeitherEndOfTheMapsIsTheBetter) {
  int west_wins = 0;
  for (std::uint64_t seed = 1; seed <= 200; ++seed)
    west_wins +=
        Simulation{mirrored_scenario(fight_kinds[0], seed)}.run({.seed = seed}).winner == "west"
            ? 1
            : 0;
  EXPECT_NEAR(west_wins, 100, 21);
}

TEST(UtilityBrain, ThinksOnlyEverySoManyTicksAndThenMissesNothing) {
  scene::Scene scene{scene::built_in(
      "mirror", {"west.brain=utility", "west.every=8", "west.capacity=0", "east.capacity=1"})};
  std::array<int, 2> missed{};
  int ran = 0;
  scene.on_event = [&](const cr::Crowd&, const cr::Event& event) {
    const bool is_west = event.agent.id <= 5;
    const auto* percept = std::get_if<cr::PerceptEvent>(&event.detail);
    if (percept != nullptr && percept->what == cr::PerceptEvent::What::missed &&
        (percept->percept.fact == cr::stock::noise || percept->percept.fact == cr::stock::swing))
      ++missed[is_west ? 0 : 1];
    const auto* codelet = std::get_if<cr::CodeletEvent>(&event.detail);
    if (!is_west || codelet == nullptr || codelet->what != cr::CodeletEvent::What::ran) return;
    ++ran;
    EXPECT_EQ((event.tick + event.agent.id) % 8, 0U);
  };
  scene.run(15);
  EXPECT_GT(ran, 1000);
  EXPECT_EQ(missed[0], 0);
  EXPECT_GT(missed[1], 0);
}

TEST(FsmBrain, PatrolsFindsItsWayRoundWallsAndFleesWhenDoomed) {
  const auto fsm = [](const std::string& name, const std::string& team, Overrides more = {}) {
    more.push_back(team + ".brain=fsm");
    return scene::built_in(name, more);
  };
  scene::Scene lair{fsm("ambush", "raiders", {"bandits.after=999"})};
  EXPECT_TRUE(lair.run_until(
      [&] {
        return distance(lair.man(1).position, CellAt{36, 13}.centre()) < 2;
      },
      30));
  scene::Scene round{fsm("ambush", "bandits", {"raiders.after=999"})};
  for (const int y : {8, 14, 8})
    EXPECT_TRUE(round.run_until(
        [&] { return std::abs(round.man(13).position.y - static_cast<float>(y) - 0.5F) < 1.5F; },
        10));
  scene::Scene doomed{
      fsm("mirror", "west", {"west.count=1", "west.health=0.1", "east.capacity=0"})};
  EXPECT_TRUE(doomed.run_until(
      [&] { return doomed.feature<sim::Flight>().seconds(doomed.man(1)) > 1; }, 30));
}

}  // namespace
}  // namespace sim
