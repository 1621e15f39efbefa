#include "coderack/rack/prefix_sums.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "coderack/rack/rack.hpp"
#include "tests/coderack/rack/codelets.hpp"

namespace rack_tests {
namespace {

template <class Lanes>
std::vector<unsigned> bins_of_every_ticket() {
  cr::PrefixSums sums;
  Lanes::add(sums, 1, 2);
  Lanes::add(sums, 2, 5);
  Lanes::add(sums, 3, 1);
  Lanes::add(sums, 6, 3);
  Lanes::add(sums, 2, -5);
  std::vector<unsigned> bins(sums.lanes.back());
  for (int ticket = 0; ticket < sums.lanes.back(); ++ticket) {
    bins[ticket] = Lanes::find(sums, ticket);
  }
  return bins;
}

/// The serials that leave a rack, drawn or evicted, under changing temperatures.
template <class Rack>
std::vector<std::uint32_t> picks(const cr::RackDef& def) {
  Rack rack(def);
  cr::Random random(9);
  std::vector<std::uint32_t> serials;
  std::uint32_t serial = 0;
  for (std::uint32_t now = 0; now < 3000; ++now) {
    const auto post = [&](unsigned count) {
      for (; count > 0; --count) {
        if (rack.full()) serials.push_back(rack.evict(random, now).serial);
        rack.post(codelet(++serial, random.below(cr::max_urgency + 1), now));
      }
    };
    rack.set_temperature(static_cast<int>(random.below(cr::max_temperature + 1)));
    post(1);
    rack.run(random, now, 8, [&](const cr::Codelet& drawn) {
      serials.push_back(drawn.serial);
      post(random.below(4));
    });
  }
  return serials;
}

TEST(PrefixSums, EachBinOwnsAsManyTicketsAsItWeighs) {
  const std::vector<unsigned> expected{1, 1, 3, 6, 6, 6};
  EXPECT_EQ(bins_of_every_ticket<cr::ScalarLanes>(), expected);
  EXPECT_EQ(bins_of_every_ticket<cr::SimdLanes>(), expected);
}

TEST(PrefixSums, SimdAndScalarRacksMakeTheSamePicks) {
  for (const auto curve : {cr::Curve::game, cr::Curve::copycat}) {
    for (const unsigned size : {1U, 5U, 64U, 1000U}) {
      const cr::RackDef def{.size = size, .curve = curve};
      const auto scalar = picks<cr::ScalarRack>(def);
      EXPECT_GT(scalar.size(), 3000U);
      EXPECT_EQ(picks<cr::Rack>(def), scalar) << size;
    }
  }
}

}  // namespace
}  // namespace rack_tests
