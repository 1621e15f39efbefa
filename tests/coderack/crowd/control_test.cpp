#include <gmock/gmock.h>

#include "coderack/error.hpp"
#include "tests/coderack/meadow.hpp"

namespace {

using namespace meadow;
using testing::HasSubstr;

constexpr cr::Role bellwether{"bellwether"};

TEST(Control, ASheepTakenOverGetsNoCommandsButKeepsHerBeliefsCurrent) {
  Meadow field{{grazing()}};
  field.view = {patch(10, {5, 0, 0}, 0.5F)};
  field.run(10);
  ASSERT_EQ(field.crowd.commands().size(), 1);

  EXPECT_TRUE(field.crowd.take_over(dolly));
  field.view.push_back(patch(11, {0, 5, 0}, 0.9F));
  field.run(20);
  EXPECT_TRUE(field.crowd.commands().empty());
  EXPECT_NE(field.crowd.inspect(dolly)->belief(grass, {11}), nullptr);

  field.crowd.hand_back(dolly);
  field.run(20);
  ASSERT_NE(field.doing(legs), nullptr);
  EXPECT_EQ(field.doing(legs)->aim.target, cr::Entity{11});
}

TEST(Control, AnAppointmentOutlastsAnyClaimUntilHandedBack) {
  cr::Set ambition = on_howl("ambition", [](cr::Mind& m) {
    if (m.self() == dolly) {
      m.release(bellwether);
    } else {
      m.claim(bellwether, 0, cr::forever);
    }
  });
  ambition.declare(bellwether);
  Meadow field{{ambition}, 2};
  const auto holder = [&] { return field.crowd.inspect(dolly)->claim_on(bellwether)->holder.id; };
  field.howl_then_run(3);
  ASSERT_EQ(holder(), 2);

  field.crowd.appoint(dolly, bellwether);
  field.howl_then_run(3);
  EXPECT_EQ(holder(), 1);

  field.crowd.hand_back(dolly);
  field.howl_then_run(3);
  EXPECT_EQ(holder(), 2);
}

TEST(Control, TheHostPostsACodeletWithItsPayload) {
  int got = 0;
  cr::Set set{"errands"};
  const cr::Kind fetch =
      set.codelet(cr::Kind{"fetch"}, [&](cr::Mind& m) { got = m.payload().as<int>(); });
  Meadow field{{set}};
  EXPECT_TRUE(field.crowd.post(dolly, "errands", fetch, 80, cr::Payload::of(42)));
  field.run(1);
  EXPECT_EQ(got, 42);
  EXPECT_THAT([&] { field.crowd.post(dolly, "errands", cr::Kind{"carry"}, 80); },
              testing::ThrowsMessage<cr::Error>(HasSubstr("no codelet named carry")));
}

TEST(Control, WhatOneSheepIsToldTheOthersDoNotHear) {
  Meadow field{{grazing()}, 2};
  field.crowd.tell(dolly, grass, patch(10, {5, 0, 0}, 0.5F));
  field.run(10);
  EXPECT_NE(field.doing(legs, dolly), nullptr);
  EXPECT_EQ(field.doing(legs, {2}), nullptr);
}

TEST(Control, OnlyAnEmptySquadIsRemovedAndItsIdIsNotReused) {
  Meadow field{{grazing()}};
  EXPECT_THROW(field.crowd.remove_squad(field.flock), cr::Error);
  field.crowd.remove(dolly);
  field.crowd.remove_squad(field.flock);
  EXPECT_NE(field.crowd.add_squad().id, field.flock.id);
  EXPECT_THROW(field.crowd.add({dolly, field.flock}), cr::Error);
}

TEST(Control, CommandsStayValidWhileAgentsComeAndGo) {
  Meadow field{{grazing()}, 2};
  field.view = {patch(10, {5, 0, 0}, 0.5F)};
  field.run(10);
  const std::span commands = field.crowd.commands();
  for (std::uint32_t id = 3; id < 100; ++id) field.crowd.add({{id}});
  field.crowd.remove(dolly);
  EXPECT_EQ(field.crowd.commands().data(), commands.data());
  EXPECT_EQ(commands[1].agent, cr::Entity{2});
}

TEST(Control, AFrameWithNoTickListsNoCommandThatHasEnded) {
  Meadow field{{grazing()}, 4};
  field.view = {patch(10, {5, 0, 0}, 0.5F)};
  field.run(10);
  field.crowd.remove({1});
  field.crowd.take_over({2});
  field.crowd.report({3}, field.doing(legs, {3})->id, cr::Status::done);
  ASSERT_EQ(field.crowd.advance(0.01F), 0);
  ASSERT_EQ(field.crowd.commands().size(), 1);
  EXPECT_EQ(field.crowd.commands()[0].agent, cr::Entity{4});
}

TEST(Control, EveryMissingQueryIsNamedAtSetUp) {
  cr::Set set{"roaming"};
  set.asks(cr::Query<bool(cr::Vec3)>{"boggy"});
  cr::Crowd crowd{{}, grazing(), set};
  EXPECT_THAT([&] { crowd.add({dolly}); }, testing::ThrowsMessage<cr::Error>(testing::AllOf(
                                               HasSubstr("grazing needs the query fenced"),
                                               HasSubstr("roaming needs the query boggy"))));
}

}  // namespace
