#include <gtest/gtest.h>

#include <array>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "coderack/rack/rack.hpp"
#include "tests/coderack/rack/chi_square.hpp"
#include "tests/coderack/rack/codelets.hpp"

namespace rack_tests {
namespace {

constexpr unsigned rack_size = 24;

/// What happens to the rack just before a draw.
enum class Before { posts, evictions };

struct Experiment {
  cr::RackDef def{.size = rack_size};
  int temperature = 0;
  Before before = Before::posts;
  cr::BinWeights stated{};
};

struct Tallies {
  Tally bin{cr::bin_count};
  /// By bin, then by the codelet's rank in age within it.
  Tally within_bin{std::size_t{cr::bin_count} * rack_size};
  /// Whether the last codelet posted was the one drawn.
  Tally newest{2};
};

/// Keeps his own list of what waits, from which the stated chances of each draw follow.
class Thinker {
 public:
  Thinker(const Experiment& experiment, unsigned stream)
      : experiment_(&experiment), rack_(experiment.def), random_(11, stream) {
    while (!rack_.full()) post();
  }

  void prefetch_head() const { rack_.prefetch_head(); }
  void prefetch() const { rack_.prefetch(); }

  void think(Tallies& tallies) {
    // Posts made at another temperature must count at the new one.
    rack_.set_temperature(cr::max_temperature - experiment_->temperature);
    post();
    rack_.set_temperature(experiment_->temperature);
    rack_.run(random_, ++now_, 8, [&](const cr::Codelet& drawn) {
      tally(drawn, tallies);
      forget(drawn);
      follow_up();
    });
  }

 private:
  void follow_up() {
    if (experiment_->before == Before::evictions) {
      while (!rack_.full()) post();
      post();
      if (random_.below(2) == 0) forget(rack_.evict(random_, now_));
      return;
    }
    for (unsigned posts = random_.below(3); posts > 0 && !rack_.full(); --posts) post();
  }

  void post() {
    if (rack_.full()) forget(rack_.evict(random_, now_));
    waiting_.push_back(codelet(++serial_, random_.below(cr::max_urgency + 1), now_));
    rack_.post(waiting_.back());
  }

  void forget(const cr::Codelet& gone) {
    ASSERT_EQ(std::erase_if(waiting_, [&](auto& each) { return each.serial == gone.serial; }), 1U);
  }

  void tally(const cr::Codelet& drawn, Tallies& tallies) const {
    double total = 0;
    for (const auto& each : waiting_) total += experiment_->stated[cr::bin_of(each.urgency)];
    std::array<unsigned, cr::bin_count> ranks{};
    for (const auto& each : waiting_) {
      const unsigned bin = cr::bin_of(each.urgency);
      const unsigned cell = bin * rack_size + ranks[bin]++;
      const unsigned newest = each.serial == serial_ ? 1 : 0;
      const double chance = experiment_->stated[bin] / total;
      tallies.bin.expect(bin, chance);
      tallies.within_bin.expect(cell, chance);
      tallies.newest.expect(newest, chance);
      if (each.serial != drawn.serial) continue;
      tallies.bin.observe(bin);
      tallies.within_bin.observe(cell);
      tallies.newest.observe(newest);
    }
  }

  const Experiment* experiment_;
  cr::Rack rack_;
  cr::Random random_;
  std::vector<cr::Codelet> waiting_;
  std::uint32_t now_ = 0;
  std::uint32_t serial_ = 0;
};

Tallies run(const Experiment& experiment) {
  std::vector<Thinker> thinkers;
  thinkers.reserve(2000);
  for (unsigned stream = 0; stream < 2000; ++stream) thinkers.emplace_back(experiment, stream);
  Tallies tallies;
  for (int tick = 0; tick < 24; ++tick) {
    cr::for_each_prefetched(std::span(thinkers), [&](Thinker& each) { each.think(tallies); });
  }
  return tallies;
}

using Setting = std::tuple<cr::Curve, int, Before>;
class WeightedDraw : public testing::TestWithParam<Setting> {};

TEST_P(WeightedDraw, MatchesItsStatedProbabilities) {
  const auto [curve, temperature, before] = GetParam();
  const Tallies tallies = run({.def = {.size = rack_size, .curve = curve},
                               .temperature = temperature,
                               .before = before,
                               .stated = cr::weight_table(curve)[temperature]});
  EXPECT_GT(tallies.bin.p_value(), significance);
  EXPECT_GT(tallies.within_bin.p_value(), significance);
  EXPECT_GT(tallies.newest.p_value(), significance);
}

std::string name_of(const testing::TestParamInfo<Setting>& setting) {
  const auto [curve, temperature, before] = setting.param;
  return (curve == cr::Curve::game ? "GameAt" : "CopycatAt") + std::to_string(temperature) +
         (before == Before::posts ? "AfterPosts" : "AfterEvictions");
}

INSTANTIATE_TEST_SUITE_P(Rack, WeightedDraw,
                         testing::Combine(testing::Values(cr::Curve::game, cr::Curve::copycat),
                                          testing::Values(0, 40, 70, 100),
                                          testing::Values(Before::posts, Before::evictions)),
                         name_of);

TEST(UniformDraw, IgnoresUrgency) {
  const Tallies tallies = run(
      {.def = {.size = rack_size, .policy = cr::Policy::uniform}, .stated = {1, 1, 1, 1, 1, 1, 1}});
  EXPECT_GT(tallies.bin.p_value(), significance);
  EXPECT_GT(tallies.within_bin.p_value(), significance);
}

TEST(DrawControl, WeightsFiveDegreesOffAreRejected) {
  const Tallies tallies = run({.temperature = 70, .stated = cr::weight_table(cr::Curve::game)[75]});
  EXPECT_LT(tallies.bin.p_value(), significance);
  EXPECT_LT(tallies.within_bin.p_value(), significance);
  EXPECT_LT(tallies.newest.p_value(), significance);
}

// A draw takes its bin and its place from the same 32 bits, which a large rack strains most.
TEST(LargestRack, DrawsEachCodeletByItsWeight) {
  constexpr int draws = 400'000;
  const cr::BinWeights& weights = cr::weight_table(cr::Curve::game)[cr::max_temperature];
  cr::Rack rack({.size = cr::max_rack_size});
  double total = 0;
  for (unsigned serial = 0; !rack.full(); ++serial) {
    rack.post(codelet(serial, serial % 101));
    total += weights[cr::bin_of(serial % 101)];
  }
  Tally tally(cr::max_rack_size);
  rack.for_each([&](const cr::Codelet& each) {
    tally.expect(each.serial, weights[cr::bin_of(each.urgency)] / total * draws);
  });
  cr::Random random(5);
  rack.run(random, 0, draws, [&](const cr::Codelet& drawn) {
    tally.observe(drawn.serial);
    rack.post(drawn);
  });
  EXPECT_GT(tally.p_value(), significance);
}

}  // namespace
}  // namespace rack_tests
