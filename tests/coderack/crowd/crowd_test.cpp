#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <future>

#include "tests/coderack/meadow.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/throws.hpp"

namespace meadow {
namespace {

using What = cr::CodeletEvent::What;

/// Posts two different follow-ups every time it runs, for ever.
cr::Set runaway() {
  static constexpr cr::Kind split{"split"};
  const auto post_two = [](cr::Mind& m) {
    m.post(split, 100, cr::Payload::of(m.random()));
    m.post(split, 30, cr::Payload::of(m.random()));
  };
  cr::Set set = on_howl("runaway", post_two);
  set.codelet(split, post_two);
  return set;
}

void stage_a_busy_day(Meadow& meadow) {
  meadow.view = {patch(10, {9, 0, 0}, 0.5F), patch(11, {0, 9, 0}, 0.5F)};
  meadow.run(20);
  meadow.view.push_back({.fact = wolf, .subject = {99}, .position = {3, 3, 0}});
  meadow.howl_then_run(40);
}

std::uint64_t hash_of_a_busy_day(std::vector<cr::Set> sets, cr::CrowdDef def = {},
                                 Log* log = nullptr) {
  Meadow meadow{std::move(sets), 8, std::move(def)};
  meadow.crowd.observe(log);
  stage_a_busy_day(meadow);
  return meadow.crowd.hash();
}

TEST(Crowd, NoAgentRunsMoreThanHisCapacityAndEventsComeInAgentOrder) {
  Log log;
  Meadow meadow{{runaway()}, 3, {}, 5};
  meadow.crowd.observe(&log);
  meadow.howl_then_run(50);
  EXPECT_EQ(meadow.crowd.tally().run, 3U * 5 * 50);
  EXPECT_EQ(log.count<cr::CodeletEvent>(What::ran), 3U * 5 * 50);
  EXPECT_GT(log.count<cr::CodeletEvent>(What::evicted), 0U);
  EXPECT_TRUE(std::ranges::is_sorted(log.events, {}, [](const cr::Event& event) {
    return std::pair{event.tick, event.agent};
  }));
}

TEST(Crowd, ADuplicateMergesAndKeepsTheHigherUrgency) {
  constexpr cr::Kind chew{"chew"};
  cr::Set set = on_howl("chewing", [=](cr::Mind& m) {
    for (const int urgency : {10, 80, 30}) m.post(chew, urgency);
  });
  set.codelet(chew, [](cr::Mind&) {});
  Log log;
  Meadow meadow{{set}};
  meadow.crowd.observe(&log);
  meadow.howl_then_run(3);
  const auto runs = log.all<cr::CodeletEvent>(
      [](const auto& e) { return e.what == What::ran && e.kind == "chew"; });
  ASSERT_EQ(runs.size(), 1U);
  EXPECT_EQ(runs[0].codelet.urgency, 80);
  EXPECT_EQ(log.count<cr::CodeletEvent>(What::merged), 2U);
}

TEST(Crowd, OnlyTheSeedChangesTheHashNotSetOrderThreadsOrAnObserver) {
  const std::uint64_t plain = hash_of_a_busy_day({grazing(), fear(), runaway()});
  EXPECT_EQ(hash_of_a_busy_day({runaway(), fear(), grazing()}), plain);
  Log log;
  EXPECT_EQ(hash_of_a_busy_day({grazing(), fear(), runaway()}, {}, &log), plain);
  const cr::ParallelFor two_threads = [](std::size_t count, const auto& job) {
    const auto other = std::async(std::launch::async, job, 0, count / 2);
    job(count / 2, count);
  };
  EXPECT_EQ(hash_of_a_busy_day({grazing(), fear(), runaway()}, {.parallel_for = two_threads}),
            plain);
  EXPECT_NE(hash_of_a_busy_day({grazing(), fear(), runaway()}, {.seed = 2}), plain);
}

TEST(Crowd, ASetsStateIsPartOfTheHash) {
  const auto hash_after_writing = [](float seen) {
    cr::Set set = on_howl("counting", [=](cr::Mind& m) { m[belly].seen = seen; });
    set.state(belly);
    return hash_of_a_busy_day({set});
  };
  EXPECT_EQ(hash_after_writing(1), hash_after_writing(1));
  EXPECT_NE(hash_after_writing(1), hash_after_writing(2));
}

TEST(Crowd, ATickAllocatesNothing) {
  Meadow meadow{{grazing(), fear(), runaway()}, 8};
  meadow.view = {patch(10, {9, 0, 0}, 0.5F), {.fact = wolf, .subject = {99}}, {.fact = howl}};
  const std::size_t before = allocations();
  meadow.run(200);
  EXPECT_EQ(allocations(), before);
  meadow.crowd.add({{50}});
  EXPECT_GT(allocations(), before);
}

TEST(Crowd, AdvanceRunsWholeTicksAndBoundsItsCatchingUp) {
  cr::Crowd crowd{{.tick_rate = 20}, fear()};
  EXPECT_EQ(crowd.advance(0.03F), 0);
  EXPECT_EQ(crowd.advance(0.03F), 1);
  EXPECT_EQ(crowd.advance(60), 4);
  EXPECT_EQ(crowd.advance(0), 0);
}

TEST(Crowd, ARemovedAgentsHandleGoesStale) {
  Meadow meadow{{fear()}, 2};
  EXPECT_TRUE(meadow.crowd.remove(dolly));
  meadow.crowd.add({cr::Entity::of(dolly.index(), 1)});
  EXPECT_FALSE(meadow.crowd.remove(dolly));
  EXPECT_FALSE(meadow.crowd.sense(dolly, {}, {}));
  EXPECT_FALSE(meadow.crowd.set_capacity(dolly, 1));
}

TEST(Crowd, MistakesAreNamed) {
  EXPECT_THAT(([] { cr::Crowd({}, grazing()).add({dolly}); }), fails_with("grazing", "fenced"));
  EXPECT_THAT(([] { cr::Crowd({}, fear(), fear()); }), fails_with("two sets", "fear"));
  EXPECT_THAT(([] { cr::Crowd({.tick_rate = 0}, fear()); }), fails_with("tick_rate"));
  Meadow meadow{{grazing(), on_howl("sloppy", [](cr::Mind& m) { m[belly].seen = 1; })}};
  EXPECT_THAT([&] { meadow.crowd.add({dolly}); }, fails_with("already"));
  EXPECT_THAT([&] { meadow.crowd.tune("grazing.apetite", 1); }, fails_with("grazing.apetite"));
  EXPECT_THAT([&] { meadow.crowd.tune("grazing.appetite", -1); }, fails_with("expected 0"));
  EXPECT_THAT(([&] { meadow.crowd.sense(dolly, {.health = NAN}, {}); }), fails_with("not finite"));
  EXPECT_THAT([&] { meadow.howl_then_run(1); }, fails_with("sloppy", "belly"));
}

}  // namespace
}  // namespace meadow
