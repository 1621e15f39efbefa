#include <gtest/gtest.h>

#include <set>

#include "codelets/host/nearest.hpp"
#include "domain/world/clearings.hpp"
#include "domain/world/sight.hpp"
#include "tests/support/generated.hpp"

// Each against the plain way of finding the same.
namespace sim {
namespace {

TEST(Nearest, GivesWhatAStableSortWould) {
  cr::Random random{1};
  for (std::uint32_t count = 0; count < 150; ++count) {
    cr::detail::Nearest<12> nearest;
    std::vector<std::pair<float, std::uint32_t>> expected;
    for (std::uint32_t index = 0; index < count; ++index) {
      expected.emplace_back(static_cast<float>(random.below(30)) / 4, index);
      nearest.offer(expected.back().first, index);
    }
    std::ranges::sort(expected);
    expected.resize(std::min(count, 12U));
    std::vector<std::pair<float, std::uint32_t>> found;
    nearest.sort();
    nearest.while_wanted([&](float range, std::uint32_t index) {
      found.emplace_back(range, index);
      return true;
    });
    ASSERT_EQ(found, expected);
  }
}

TEST(Clearings, VouchOnlyForLinesOfSightThatAreClear) {
  cr::Random random{1};
  int vouched = 0;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    const Map map = generated_scenario(seed).map;
    const Clearings clearings{map};
    const auto anywhere = [&] {
      return Vec3{random.unit() * static_cast<float>(map.width),
                  random.unit() * static_cast<float>(map.height)};
    };
    for (int trial = 0; trial < 500; ++trial) {
      const Vec3 from = anywhere();
      const Vec3 to = anywhere();
      if (!clearings.is_open_between(from, to)) continue;
      ++vouched;
      ASSERT_TRUE(line_of_sight(map, from, to));
    }
  }
  EXPECT_GT(vouched, 1000);
}

TEST(Neighbours, MissNobodyAsMenMoveFallAndRise) {
  cr::Random random{1};
  std::vector<Fighter> men(60);
  // So few bands that they wrap.
  cr::host::Neighbours index{2, up, 8};
  for (int tick = 0; tick < 300; ++tick) {
    for (Fighter& man : men) {
      const Vec3 step{random.between(-1, 1), random.between(-1, 1)};
      const Vec3 next = tick == 0 ? step * 14 : man.position + step;
      man.position = next;
      // The number present passes back and forth through that at which they are sorted.
      man.fate = random.unit() < 0.42F ? Fate::fighting : Fate::dead;
    }
    index.fill(men.size(), [&](std::uint32_t man) {
      return men[man].is_present() ? &men[man].position : nullptr;
    });
    const Vec3 spot = men[0].position;
    std::multiset<std::uint32_t> visited;
    index.around(spot, 7, [&](std::uint32_t man) { visited.insert(man); });
    for (std::uint32_t man = 0; man < men.size(); ++man) {
      if (men[man].is_present() && distance(men[man].position, spot) > 7) continue;
      ASSERT_EQ(visited.count(man), men[man].is_present() ? 1U : 0U) << tick;
    }
  }
}

}  // namespace
}  // namespace sim
