#include "coderack/rack/weights.hpp"

#include <gmock/gmock.h>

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

}  // namespace
