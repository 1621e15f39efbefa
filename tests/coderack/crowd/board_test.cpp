#include <gmock/gmock.h>

#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

using testing::ElementsAre;

struct Vote {
  cr::Entity by;
};
BOOST_DESCRIBE_STRUCT(Vote, (), (by))

constexpr cr::Role trough{"trough"};

float by_id(const cr::Mind& m) { return static_cast<float>(m.self().id); }
cr::Entity holder(const Meadow& meadow, std::uint32_t key = 0) {
  const cr::Claim* claim = meadow.crowd.inspect(dolly)->claim_on(trough, key);
  return claim == nullptr ? cr::Entity{} : claim->holder;
}

TEST(Board, TheStrongestWriteWinsThenTheLowestIdAndNoneIsSeenWithinItsTick) {
  for (const bool tied : {false, true}) {
    constexpr cr::SquadState<Vote> vote{"vote"};
    cr::Set set = on_howl("voting", [=](cr::Mind& m) {
      EXPECT_FALSE(m[vote].by);
      m.write(vote, {m.self()}, tied ? 1 : by_id(m));
    });
    set.state(vote);
    Meadow meadow{{set}, 3};
    meadow.howl_then_run(1);
    EXPECT_EQ(meadow.crowd.inspect(dolly, "voting")[vote].by.id, tied ? 1U : 3U);
  }
}

TEST(Board, LosersOfAClaimLearnNextTickAndALeaseEndsWithItsHolder) {
  std::vector<std::uint32_t> losers;
  const auto claim = [](cr::Mind& m) { m.claim(trough, 0, by_id(m)); };
  cr::Set set = on_howl("feeding", claim);
  set.declare(trough);
  set.scout("lose", cr::when(cr::failed(trough)),
            [&](cr::Mind& m) { losers.push_back(m.self().id); });
  set.scout("take_over", cr::when(cr::ended(trough)), claim);
  Meadow meadow{{set}, 3};
  meadow.howl_then_run(1);
  EXPECT_EQ(holder(meadow).id, 3U);
  EXPECT_TRUE(losers.empty());
  meadow.run(1);
  EXPECT_THAT(losers, ElementsAre(1, 2));

  meadow.crowd.remove({3});
  EXPECT_FALSE(holder(meadow));
  meadow.run(1);
  EXPECT_EQ(holder(meadow).id, 2U);
}

TEST(Board, TwoHoldersCanTradeKeys) {
  Meadow meadow{{on_howl("feeding",
                         [](cr::Mind& m) {
                           if (!m.own_key(trough)) m.claim(trough, m.self().id, 1);
                           if (m.own_key(trough)) m.trade(trough, 3 - m.self().id, 1);
                         })},
                2};
  meadow.howl_then_run(1);
  meadow.howl_then_run(1);
  EXPECT_EQ(holder(meadow, 1).id, 2U);
  EXPECT_EQ(holder(meadow, 2).id, 1U);
}

TEST(Board, NotesAndMessagesArePerceptsThatStillHaveToBeNoticed) {
  cr::Set set = on_howl("warning", [](cr::Mind& m) {
    if (m.self() != dolly) return;
    m.pin(wolf, {}, 1);
    m.tell({3}, grass, {}, 1);
  });
  set.notices(wolf, grass);
  Meadow meadow{{set}, 3};
  meadow.howl_then_run(1);
  EXPECT_NE(meadow.crowd.inspect({2})->note(wolf), nullptr);
  EXPECT_FALSE(meadow.crowd.inspect({2})->holds(wolf));
  meadow.run(1);
  EXPECT_TRUE(meadow.crowd.inspect({2})->holds(wolf));
  EXPECT_FALSE(meadow.crowd.inspect({2})->holds(grass));
  EXPECT_TRUE(meadow.crowd.inspect({3})->holds(grass));
}

TEST(Board, ACostlyQueryIsAnsweredLaterAndOnlySoOftenATick) {
  constexpr cr::CostlyQuery<float(float)> twice{"twice"};
  constexpr cr::Kind reply{"reply"};
  std::vector<float> answers;
  cr::Set set = on_howl("asking", [=](cr::Mind& m) { m.ask(twice, reply, 50, by_id(m)); });
  set.asks(twice);
  set.codelet(reply, [&](cr::Mind& m) { answers.push_back(m.payload().as<float>()); });
  Meadow meadow{{set}, 0};
  meadow.crowd.provide(
      twice, [](float value) { return 2 * value; }, 2);
  for (std::uint32_t id = 1; id <= 3; ++id) {
    meadow.crowd.add({{id}});
    meadow.bodies[{id}] = {};
  }
  meadow.howl_then_run(2);
  EXPECT_THAT(answers, ElementsAre(2, 4));
  meadow.run(1);
  EXPECT_THAT(answers, ElementsAre(2, 4, 6));
}

}  // namespace
}  // namespace meadow
