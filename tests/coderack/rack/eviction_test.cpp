#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <vector>

#include "coderack/rack/rack.hpp"
#include "tests/coderack/rack/chi_square.hpp"
#include "tests/coderack/rack/codelets.hpp"

namespace rack_tests {
namespace {

constexpr std::uint32_t present = 1000;

std::vector<cr::Codelet> random_codelets(unsigned count, unsigned ages, unsigned urgencies) {
  cr::Random random(count);
  std::vector<cr::Codelet> codelets(count);
  for (unsigned serial = 0; serial < count; ++serial) {
    const unsigned urgency = random.below(urgencies);
    codelets[serial] = codelet(serial, urgency, present - random.below(ages));
  }
  return codelets;
}

unsigned score(const cr::Codelet& each) {
  return (present - each.birth + 1) * (101 - each.urgency);
}

/// How well the evictions from a rack of these codelets fit the worst of `picks` random picks.
double p_value(const std::vector<cr::Codelet>& codelets, int picks) {
  constexpr int trials = 300'000;
  const auto size = static_cast<unsigned>(codelets.size());
  cr::Rack rack({.size = size});
  std::map<unsigned, std::vector<unsigned>> by_score;
  for (const auto& each : codelets) {
    rack.post(each);
    by_score[score(each)].push_back(each.serial);
  }

  Tally tally(size);
  double below = 0;
  for (const auto& [tied_score, serials] : by_score) {
    const auto tied = static_cast<double>(serials.size());
    const double chance = std::pow((below + tied) / size, picks) - std::pow(below / size, picks);
    for (const unsigned serial : serials) tally.expect(serial, trials * chance / tied);
    below += tied;
  }

  cr::Random random(3);
  for (int trial = 0; trial < trials; ++trial) {
    const cr::Codelet victim = rack.evict(random, present);
    tally.observe(victim.serial);
    rack.post(victim);
  }
  return tally.p_value();
}

TEST(Eviction, TakesTheWorstOfThreeIndependentPicks) {
  for (const unsigned size : {2U, 7U, 32U, 100U, 1024U, 3000U, cr::max_rack_size}) {
    EXPECT_GT(p_value(random_codelets(size, 200, 101), 3), significance) << size;
  }
}

TEST(Eviction, HoldsItsDistributionWhenSlotsAreInOrderOfAge) {
  for (const unsigned size : {16U, 1000U}) {
    std::vector<cr::Codelet> codelets(size);
    for (unsigned serial = 0; serial < size; ++serial) {
      codelets[serial] = codelet(serial, 50, serial);
    }
    EXPECT_GT(p_value(codelets, 3), significance) << size;
  }
}

TEST(Eviction, TreatsEqualScoresAlike) {
  EXPECT_GT(p_value(random_codelets(32, 2, 2), 3), significance);
}

TEST(EvictionControl, TwoOrFourPicksAreRejected) {
  EXPECT_LT(p_value(random_codelets(32, 200, 101), 2), significance);
  EXPECT_LT(p_value(random_codelets(32, 200, 101), 4), significance);
}

}  // namespace
}  // namespace rack_tests
