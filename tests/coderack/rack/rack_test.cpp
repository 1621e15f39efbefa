#include "coderack/rack/rack.hpp"

#include <gmock/gmock.h>

#include <set>
#include <vector>

#include "coderack/error.hpp"
#include "tests/coderack/rack/codelets.hpp"

namespace rack_tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::uint32_t> order(cr::Policy policy, std::uint32_t now,
                                 const std::vector<cr::Codelet>& codelets) {
  cr::Rack rack({.policy = policy});
  for (const auto& each : codelets) rack.post(each);
  cr::Random random(1);
  std::vector<std::uint32_t> serials;
  rack.run(random, now, 100, [&](const cr::Codelet& drawn) { serials.push_back(drawn.serial); });
  return serials;
}

auto making(cr::RackDef def) {
  return [def] { return cr::Rack(def).size(); };
}

TEST(Rack, GreedyRunsTheMostUrgentAndThenTheOldest) {
  EXPECT_THAT(order(cr::Policy::greedy, 500,
                    {codelet(4, 50, 9), codelet(1, 10), codelet(2, 50), codelet(3, 51)}),
              ElementsAre(3, 2, 4, 1));
}

TEST(Rack, AgeingPromotesACodeletByFourForEachTickItWaits) {
  EXPECT_THAT(
      order(cr::Policy::ageing, 10, {codelet(1, 10, 0), codelet(2, 49, 10), codelet(3, 51, 10)}),
      ElementsAre(3, 1, 2));
}

TEST(Rack, RunStopsAtCapacityThoughFollowUpsWait) {
  cr::Rack rack({});
  cr::Random random(1);
  rack.post(codelet(1, 50));
  for (const int capacity : {0, 1, 5}) {
    int calls = 0;
    const auto repost = [&](const cr::Codelet& drawn) {
      ++calls;
      rack.post(drawn);
    };
    EXPECT_EQ(rack.run(random, 0, capacity, repost), capacity);
    EXPECT_EQ(calls, capacity);
  }
}

TEST(Rack, RunStopsWhenNothingIsLeft) {
  cr::Rack rack({});
  cr::Random random(1);
  rack.post(codelet(1, 0));
  rack.post(codelet(2, 100));
  EXPECT_EQ(rack.run(random, 0, 5, [](const cr::Codelet&) {}), 2);
  EXPECT_TRUE(rack.empty());
}

TEST(Rack, ASizeOutOfRangeIsAnErrorThatNamesTheLimit) {
  EXPECT_THAT(making({.size = 0}), ThrowsMessage<cr::Error>(HasSubstr("1 to 4096 codelets")));
  EXPECT_THAT(making({.size = 4097}), ThrowsMessage<cr::Error>(HasSubstr("not 4097")));
  EXPECT_THAT(making({.size = 1364, .curve = cr::Curve::copycat}),
              ThrowsMessage<cr::Error>(HasSubstr("1 to 1363 codelets")));
}

TEST(Rack, TheHeaviestLoadAllowedDoesNotOverflow) {
  for (const cr::RackDef def : {cr::RackDef{.size = cr::max_rack_size},
                                cr::RackDef{.size = 1363, .curve = cr::Curve::copycat}}) {
    cr::Rack rack(def);
    rack.set_temperature(0);
    for (unsigned serial = 0; !rack.full(); ++serial) rack.post(codelet(serial, cr::max_urgency));
    cr::Random random(1);
    std::set<std::uint32_t> serials;
    while (!rack.empty()) serials.insert(rack.draw(random, 0).serial);
    EXPECT_EQ(serials.size(), def.size);
  }
}

TEST(Rack, FindNeedsBothKindAndPayloadToMatch) {
  cr::Rack rack({});
  rack.post({.kind = 1, .urgency = 5, .serial = 1, .payload = cr::Payload::of(7)});
  rack.post({.kind = 2, .urgency = 95, .serial = 2, .payload = cr::Payload::of(8)});
  EXPECT_EQ(rack.find(1, cr::Payload::of(8)), nullptr);
  const cr::Codelet* found = rack.find(2, cr::Payload::of(8));
  ASSERT_NE(found, nullptr);
  EXPECT_EQ(rack.remove(*found).serial, 2U);
  EXPECT_EQ(rack.find(2, cr::Payload::of(8)), nullptr);
  EXPECT_EQ(rack.count(), 1U);
}

TEST(Rack, EveryCodeletLeavesExactlyOnceUnderEveryPolicy) {
  for (const auto policy :
       {cr::Policy::weighted, cr::Policy::greedy, cr::Policy::ageing, cr::Policy::uniform}) {
    cr::Rack rack({.size = 6, .policy = policy});
    cr::Random random(2);
    std::multiset<std::uint32_t> waiting;
    std::uint32_t serial = 0;
    const auto leave = [&](const cr::Codelet& gone) { EXPECT_EQ(waiting.erase(gone.serial), 1U); };
    for (std::uint32_t now = 0; now < 2000; ++now) {
      const auto post = [&] {
        cr::Codelet next = codelet(++serial, random.below(cr::max_urgency + 1), now);
        next.payload = cr::Payload::of(random.below(12));
        if (const auto* duplicate = rack.find(0, next.payload)) leave(rack.remove(*duplicate));
        if (rack.full()) leave(rack.evict(random, now));
        rack.post(next);
        waiting.insert(serial);
      };
      post();
      rack.run(random, now, 4, [&](const cr::Codelet& drawn) {
        leave(drawn);
        for (unsigned posts = random.below(3); posts > 0; --posts) post();
      });
      std::multiset<std::uint32_t> listed;
      rack.for_each([&](const cr::Codelet& each) { listed.insert(each.serial); });
      ASSERT_EQ(listed, waiting);
      ASSERT_EQ(rack.count(), waiting.size());
      ASSERT_EQ(rack.empty(), waiting.empty());
    }
  }
}

}  // namespace
}  // namespace rack_tests
