#include "domain/experiments/summary.hpp"
#include "domain/formats/text.hpp"
#include "tests/domain/cli/cli_fixture.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::HasSubstr;

struct BatchCommand : CommandTest {
  std::string out = folder.path("out.csv");
};

TEST_F(BatchCommand, RunIEqualsASingleRunWithSeedNPlusI) {
  const auto summary = json_of({"batch", scenario, "--runs", "4", "--seed", "10", "--out", out});
  const std::string csv = folder.read("out.csv");
  const auto lines = split(trimmed(csv), '\n');
  ASSERT_EQ(lines.size(), 5U);
  EXPECT_TRUE(lines[0].starts_with("seed,end,winner,ticks,hash,"));
  std::uint64_t red_wins = 0;
  int timeouts = 0;
  for (int i = 0; i < 4; ++i) {
    const std::string seed = std::to_string(10 + i);
    const auto run = json_of({"run", scenario, "--seed", seed});
    const auto row = split(lines[i + 1], ',');
    EXPECT_EQ(row[0], seed);
    EXPECT_EQ(row[2], run.at("winner").is_null() ? "" : run.at("winner").as_string().c_str());
    EXPECT_EQ(row[3], std::to_string(run.at("ticks").as_int64()));
    EXPECT_EQ(row[4], run.at("hash").as_string().c_str());
    red_wins += run.at("winner") == "red" ? 1 : 0;
    timeouts += run.at("end") == "timeout" ? 1 : 0;
  }
  EXPECT_EQ(summary.at("format"), 1);
  EXPECT_EQ(summary.at("runs"), 4);
  EXPECT_EQ(summary.at("timeouts"), timeouts);
  const auto& red = summary.at_pointer("/teams/red");
  EXPECT_EQ(red.at("wins"), red_wins);
  EXPECT_EQ(red.at("win_rate").to_number<double>(), red_wins / 4.0);
  EXPECT_NEAR(red.at("ci95").at(0).to_number<double>(), wilson_interval(red_wins, 4).low, 1e-12);
  EXPECT_NEAR(red.at("ci95").at(1).to_number<double>(), wilson_interval(red_wins, 4).high, 1e-12);
}

TEST_F(BatchCommand, GivesTheSameBytesAtAnyJobs) {
  const auto with_jobs = [&](const std::string& jobs) {
    return output_of(
        {"batch", scenario, "--runs", "12", "--jobs", jobs, "--out", folder.path(jobs)});
  };
  EXPECT_EQ(with_jobs("1"), with_jobs("3"));
  EXPECT_EQ(folder.read("1"), folder.read("3"));
  EXPECT_THAT(folder.read("3"), HasSubstr("\n12,"));
}

TEST_F(BatchCommand, PrintsRatesWithIntervals) {
  EXPECT_THAT(output_of({"batch", scenario, "--runs", "20", "--set", "seconds=0.5"}),
              testing::ContainsRegex("red win +0 +0.0% +0.0% to 16.1%"));
}

TEST_F(BatchCommand, ShowsProgressOnlyOnATerminal) {
  const Words words{"batch", scenario, "--runs", "2", "--json"};
  const Outcome outcome = coderack(words, true);
  EXPECT_THAT(outcome.err, HasSubstr("] 2/2"));
  EXPECT_EQ(outcome.out, output_of(words));
}

TEST_F(BatchCommand, ReplacesAFileOnlyWithForceAndGoodInput) {
  folder.write("out.csv", "old");
  expect_failure({"batch", scenario, "--runs", "1", "--out", out}, 2, "--force");
  expect_failure({"batch", scenario, "--runs", "0", "--out", out, "--force"}, 2, "--runs");
  expect_failure(
      {"batch", scenario, "--runs", "1", "--out", out, "--force", "--set", "red.count=99"}, 2,
      "squad");
  EXPECT_EQ(folder.read("out.csv"), "old");
  output_of({"batch", scenario, "--runs", "1", "--out", out, "--force"});
  EXPECT_THAT(folder.read("out.csv"), testing::StartsWith("seed,"));
}

TEST_F(BatchCommand, NeedsRunsAndASeedForEach) {
  expect_failure({"batch", scenario}, 2, "expected --runs N");
  expect_failure({"batch", scenario, "--runs", "2", "--seed", "18446744073709551615"}, 2,
                 "--seed: expected at most 18446744073709551614");
}

TEST_F(BatchCommand, AFailedWriteIsStatus1WithItsCause) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no full device to write to";
  expect_failure({"batch", scenario, "--runs", "1", "--out", "/dev/full"}, 1, "No space left");
}

}  // namespace
}  // namespace sim
