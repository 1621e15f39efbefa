#include "domain/experiments/batch.hpp"

#include <atomic>
#include <latch>
#include <numeric>
#include <stdexcept>

#include "tests/support/throws.hpp"

namespace sim {
namespace {

TEST(Batch, HandsOverResultsInSeedOrderThoughTheFirstEndsLast) {
  std::latch later_runs(9);
  std::vector<std::uint64_t> hashes;
  run_batch(
      {.first_seed = 5, .runs = 10, .jobs = 3},
      [&](std::uint64_t seed) {
        seed == 5 ? later_runs.wait() : later_runs.count_down();
        return RunResult{.hash = seed};
      },
      [&](std::uint64_t seed, const RunResult& result) {
        EXPECT_EQ(result.hash, seed);
        hashes.push_back(result.hash);
      });
  std::vector<std::uint64_t> expected(10);
  std::iota(expected.begin(), expected.end(), 5);
  EXPECT_EQ(hashes, expected);
}

TEST(Batch, HoldsFewResultsHoweverManyRunsThereAre) {
  std::atomic<std::uint64_t> begun = 0;
  std::uint64_t most_held = 0;
  run_batch(
      {.first_seed = 0, .runs = 5000, .jobs = 2},
      [&](std::uint64_t) {
        ++begun;
        return RunResult{};
      },
      [&](std::uint64_t seed, const RunResult&) { most_held = std::max(most_held, begun - seed); });
  EXPECT_EQ(begun, 5000U);
  EXPECT_LE(most_held, 64U);
}

TEST(Batch, AFailedRunEndsItAfterTheResultsBefore) {
  std::vector<std::uint64_t> seeds;
  const RunSeed run = [](std::uint64_t seed) {
    if (seed == 3) throw std::runtime_error("broken run");
    return RunResult{};
  };
  const TakeResult take = [&](std::uint64_t seed, const RunResult&) { seeds.push_back(seed); };
  EXPECT_THAT([&] { run_batch({.runs = 1000, .jobs = 3}, run, take); }, fails_with("broken run"));
  EXPECT_THAT(seeds, testing::ElementsAre(1, 2));
}

TEST(Batch, AResultThatCannotBeTakenStopsTheRuns) {
  std::atomic<int> begun = 0;
  const RunSeed run = [&](std::uint64_t) {
    ++begun;
    return RunResult{};
  };
  const TakeResult take = [](std::uint64_t, const RunResult&) { throw std::runtime_error("full"); };
  EXPECT_THAT([&] { run_batch({.runs = 1000, .jobs = 2}, run, take); }, fails_with("full"));
  EXPECT_LE(begun, 64);
}

}  // namespace
}  // namespace sim
