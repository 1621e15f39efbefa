#include "domain/experiments/result_text.hpp"
#include "tests/domain/cli/cli_fixture.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::HasSubstr;

using RunCommand = CommandTest;

TEST_F(RunCommand, GivesTheSimulationsResultAsJson) {
  const RunResult result = Simulation(parsed(skirmish, {"red.capacity=8"})).run({.seed = 7});
  const auto json = json_of({"run", scenario, "--seed", "7", "--set", "red.capacity=8"});
  EXPECT_EQ(json.at("format"), 1);
  EXPECT_EQ(json.at("end").as_string(), enum_name(result.end));
  EXPECT_EQ(json.at("winner"),
            result.winner ? boost::json::value(*result.winner) : boost::json::value());
  EXPECT_EQ(json.at("ticks"), result.ticks);
  EXPECT_EQ(json.at("codelets"), result.codelets);
  const std::string hash(json.at("hash").as_string());
  EXPECT_EQ(hash.size(), 16U);
  EXPECT_EQ(std::stoull(hash, nullptr, 16), result.hash);
  EXPECT_EQ(json.at_pointer("/teams/red/capacity"), 8);
  EXPECT_EQ(json.at_pointer("/teams/blue/alive"), result.teams[1].alive);
}

TEST_F(RunCommand, DefaultsToTheAmbushAndSeed1) {
  EXPECT_EQ(json_of({"run", "--set", "seconds=2"}),
            json_of({"run", "ambush", "--seed=1", "--set=seconds=2"}));
}

TEST_F(RunCommand, ATimeoutHasNoWinner) {
  const auto json = json_of({"run", scenario, "--set", "seconds=0.5"});
  EXPECT_EQ(json.at("end"), "timeout");
  EXPECT_TRUE(json.at("winner").is_null());
}

TEST_F(RunCommand, TellsTheTimelineAndThenTheResult) {
  const RunResult result = Simulation(parsed(skirmish)).run({.timeline = true});
  ASSERT_FALSE(result.timeline.empty());
  const std::string story = output_of({"run", scenario});
  std::size_t at = 0;
  for (const TimelineEntry& entry : result.timeline) {
    at = story.find(" s  " + entry.text + "\n", at);
    ASSERT_NE(at, std::string::npos) << entry.text;
  }
  EXPECT_THAT(story.substr(at), HasSubstr(hash_text(result.hash)));
}

TEST_F(RunCommand, TracingAndThreadsChangeNoResult) {
  EXPECT_EQ(json_of({"run", scenario, "--threads", "2", "--trace", folder.path("t.jsonl")}),
            json_of({"run", scenario}));
  std::istringstream trace(folder.read("t.jsonl"));
  int lines = 0;
  for (std::string line; std::getline(trace, line); ++lines) {
    ASSERT_TRUE(boost::json::parse(line).as_object().contains("event")) << line;
  }
  EXPECT_GT(lines, 0);
}

TEST_F(RunCommand, BadInputLeavesAnOldTraceAlone) {
  const std::string trace = folder.write("t.jsonl", "old");
  expect_failure({"run", scenario, "--trace", trace, "--set", "seconds=x"}, 2, "--set seconds=x");
  expect_failure({"run", scenario, "--trace", trace, "--set", "red.count=99"}, 2, "squad");
  expect_failure({"run", scenario, "--trace", trace, "--threads", "x"}, 2, "--threads");
  EXPECT_EQ(folder.read("t.jsonl"), "old");
}

TEST_F(RunCommand, AFailedWriteIsStatus1WithItsCause) {
  expect_failure({"run", scenario, "--trace", folder.path("no/t.jsonl")}, 1, "t.jsonl: No such");
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no full device to write to";
  expect_failure({"run", scenario, "--trace", "/dev/full"}, 1, "/dev/full: No space left");
}

}  // namespace
}  // namespace sim
