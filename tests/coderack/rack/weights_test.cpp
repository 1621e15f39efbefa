#include "coderack/rack/weights.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <vector>

namespace {

using testing::ElementsAre;

std::vector<int> copycat_bins_1_2_3_5_7(int temperature) {
  const cr::BinWeights& weights = cr::weight_table(cr::Curve::copycat)[temperature];
  return {weights[0], weights[1], weights[2], weights[4], weights[6]};
}

TEST(Weights, TheCopycatCurveGivesCopycatsWeights) {
  EXPECT_THAT(copycat_bins_1_2_3_5_7(100), ElementsAre(1, 2, 2, 3, 4));
  EXPECT_THAT(copycat_bins_1_2_3_5_7(70), ElementsAre(1, 6, 19, 73, 179));
  EXPECT_THAT(copycat_bins_1_2_3_5_7(40), ElementsAre(1, 25, 168, 1828, 8786));
  EXPECT_THAT(copycat_bins_1_2_3_5_7(10), ElementsAre(1, 102, 1516, 45688, 430514));
}

TEST(Weights, TheGameCurveRunsFromLinearWhenHotToTheFourthPowerWhenCold) {
  const cr::WeightTable& table = cr::weight_table(cr::Curve::game);
  EXPECT_THAT(table[100], ElementsAre(16, 32, 48, 64, 80, 96, 112, 0));
  EXPECT_THAT(table[0], ElementsAre(16, 256, 1296, 4096, 10000, 20736, 38416, 0));
}

TEST(Weights, TheSharpCurveKeepsItsRatiosAndFitsTheLargestRack) {
  const cr::WeightTable& table = cr::weight_table(cr::Curve::sharp, 32);
  EXPECT_THAT(table[100], ElementsAre(1, 2, 4, 8, 16, 32, 64, 0));
  EXPECT_THAT(table[0], ElementsAre(1, 16, 256, 4096, 65536, 1048576, 16777216, 0));
  const cr::BinWeights& cold = cr::weight_table(cr::Curve::sharp, 4096)[0];
  EXPECT_LT(4096.0 * cold[6], 0x1p31);
  EXPECT_EQ(cold[6] / cold[5], 16);
  EXPECT_EQ(cold[0], 1);
}

TEST(Weights, BothCurvesFollowTheirFormulaAtEveryTemperature) {
  for (int temperature = 0; temperature <= cr::max_temperature; ++temperature) {
    for (unsigned bin = 0; bin < cr::bin_count; ++bin) {
      EXPECT_EQ(cr::weight_table(cr::Curve::game)[temperature][bin],
                std::lround(16 * std::pow(bin + 1, 4 - 0.03 * temperature)));
      EXPECT_EQ(cr::weight_table(cr::Curve::copycat)[temperature][bin],
                std::lround(std::pow(bin + 1, (110 - temperature) / 15.0)));
    }
  }
}

TEST(Weights, UrgenciesFallIntoSevenEvenBins) {
  std::vector<unsigned> starts;
  for (unsigned urgency = 1; urgency <= cr::max_urgency; ++urgency) {
    if (cr::bin_of(urgency) != cr::bin_of(urgency - 1)) starts.push_back(urgency);
  }
  EXPECT_THAT(starts, ElementsAre(15, 29, 44, 58, 73, 87));
  EXPECT_EQ(cr::bin_of(cr::max_urgency), cr::bin_count - 1);
}

}  // namespace
