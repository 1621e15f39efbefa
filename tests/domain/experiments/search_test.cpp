#include "domain/experiments/search.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "coderack/rack/random.hpp"

namespace sim {
namespace {

using Truth = std::function<double(const Settings&)>;

double number_of(const Settings& settings, std::size_t key = 0) {
  return std::stod(settings[key].second);
}

SearchResult search_in(const Truth& truth, double target, const std::vector<Range>& ranges,
                       std::uint64_t seed) {
  cr::Random random{seed};
  return search_for(target, ranges, 1334,
                    [&](const Settings& settings, std::uint64_t first, std::uint64_t end) {
                      std::uint64_t wins = 0;
                      for (const double rate = truth(settings); first < end; ++first)
                        wins += random.unit() < rate ? 1 : 0;
                      return wins;
                    });
}

/// Of 100 searches.
int within_five_points(const Truth& truth, double target, const std::vector<Range>& ranges) {
  int count = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    const SearchResult found = search_in(truth, target, ranges, seed);
    EXPECT_LE(found.runs, 1334U);
    count += std::abs(truth(found.best) - target) <= 0.05 ? 1 : 0;
  }
  return count;
}

TEST(Search, ItComesWithinFivePointsOnGentleSteepAndFallingCurves) {
  for (const double slope : {0.04, 0.4, -0.1}) {
    for (const double target : {0.3, 0.5, 0.7}) {
      const Truth truth = [=](const Settings& at) {
        return 1 / (1 + std::exp(slope * (37 - number_of(at))));
      };
      EXPECT_GE(within_five_points(truth, target, {{"a", 0, 100}}), 90) << slope << " " << target;
    }
  }
}

TEST(Search, KeysThatPullAgainstEachOtherAreTurnedOneWay) {
  const Truth truth = [](const Settings& at) {
    return 0.5 + 0.24 * (number_of(at, 0) - number_of(at, 1)) * 2;
  };
  EXPECT_GE(within_five_points(truth, 0.8, {{"a", 0, 1}, {"b", 0, 1}}), 90);
}

TEST(Search, AWholeKeyGetsItsNearestValue) {
  const Truth truth = [](const Settings& at) { return number_of(at) / 10; };
  EXPECT_EQ(search_in(truth, 0.61, {{"a", 1, 10, true}}, 1).best[0].second, "6");
}

TEST(Search, ATargetOutOfRangeGivesTheNearestEnd) {
  const SearchResult found =
      search_in([](const Settings& at) { return number_of(at) * 0.4; }, 0.9, {{"a", 0, 1}}, 1);
  EXPECT_FALSE(found.is_bracketed);
  EXPECT_EQ(found.best[0].second, "1");
}

}  // namespace
}  // namespace sim
