#include <gmock/gmock.h>

#include <future>
#include <limits>

#include "coderack/error.hpp"
#include "tests/coderack/meadow.hpp"

namespace {

using namespace meadow;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

void on_two_threads(std::size_t count, const std::function<void(std::size_t, std::size_t)>& job) {
  [[maybe_unused]] const auto other = std::async(std::launch::async, job, 0, count / 2);
  job(count / 2, count);
}

/// What the first tick that fails says, after a howl.
std::string failure_of(Meadow& field) {
  try {
    field.howl_then_run(10);
  } catch (const cr::Error& error) {
    return error.what();
  }
  return "";
}

TEST(Misuse, AStaleHandleNamesNobody) {
  Meadow field{{grazing()}, 0};
  const cr::Entity old = cr::Entity::of(5, 0);
  field.crowd.add({old});
  field.crowd.remove(old);
  field.crowd.add({cr::Entity::of(5, 1)});
  const std::uint64_t before = field.crowd.hash();
  EXPECT_FALSE(field.crowd.contains(old));
  EXPECT_FALSE(field.crowd.sense(old, {}, {}));
  EXPECT_FALSE(field.crowd.report(old, 1, cr::Status::done));
  EXPECT_FALSE(field.crowd.set_capacity(old, 1));
  EXPECT_FALSE(field.crowd.set_importance(old, 2));
  EXPECT_FALSE(field.crowd.take_over(old));
  EXPECT_FALSE(field.crowd.tell(old, grass, {}));
  EXPECT_FALSE(field.crowd.remove(old));
  EXPECT_THROW(std::ignore = field.crowd.inspect(old), cr::Error);
  EXPECT_EQ(field.crowd.hash(), before);
}

TEST(Misuse, AnAgentRemovedAtAnyPointOfAChainLeavesTheOthersWorking) {
  for (int ticks = 0; ticks < 8; ++ticks) {
    Meadow field{{grazing()}, 2, {}, 1};
    field.view = {patch(10, {5, 0, 0}, 0.5F)};
    field.run(ticks);
    field.crowd.remove(dolly);
    field.run(20);
    ASSERT_EQ(field.crowd.commands().size(), 1);
    EXPECT_EQ(field.crowd.commands()[0].agent, cr::Entity{2});
  }
}

TEST(Misuse, ATargetRemovedAtAnyPointOfAChainIsGivenUpOnceForgotten) {
  for (int ticks = 1; ticks < 8; ++ticks) {
    Meadow field{{grazing()}, 1, {}, 1};
    field.view = {patch(10, {50, 0, 0}, 0.5F)};
    field.run(ticks);
    field.view.clear();
    field.run(20);
    ASSERT_NE(field.doing(legs), nullptr);
    field.run(100);
    EXPECT_EQ(field.doing(legs), nullptr);
  }
}

TEST(Misuse, ACodeletThatThrowsFailsTheTickOnceItIsFinished) {
  for (const cr::ParallelFor& threads : {cr::ParallelFor{}, cr::ParallelFor{on_two_threads}}) {
    Meadow field{{grazing(), on_howl("nerves", [](cr::Mind&) { throw std::runtime_error{"eek"}; })},
                 4,
                 {.parallel_for = threads},
                 8};
    field.view = {patch(10, {5, 0, 0}, 0.5F)};
    EXPECT_EQ(failure_of(field), "codelet nerves.hear failed for agent 1 in tick 0: eek");
    EXPECT_EQ(field.crowd.ticks(), 1);
    EXPECT_EQ(field.crowd.tally("nerves").fizzled, 4);
    field.run(5);
    EXPECT_EQ(field.crowd.commands().size(), 4);
  }
}

TEST(Misuse, AThrowFromAMotorAnAnswerOrAnObserverIsNamed) {
  cr::Set limping{"limping"};
  limping.motor(legs, [](cr::Mind&, cr::Command&) { throw 3; });
  Meadow lame{{grazing(), limping}};
  lame.view = {patch(10, {5, 0, 0}, 0.5F)};
  EXPECT_THAT(failure_of(lame), HasSubstr("a motor of limping"));

  static constexpr cr::CostlyQuery<int(int)> oracle{"oracle"};
  cr::Set asking = on_howl("asking", [](cr::Mind& m) { m.ask(oracle, cr::Kind{"hear"}, 50, 1); });
  asking.asks(oracle);
  Meadow curious{{asking}, 0};
  curious.crowd.provide(oracle, [](int) -> int { throw std::logic_error{"mute"}; });
  curious.crowd.add({dolly});
  curious.bodies[dolly] = {};
  EXPECT_THAT(failure_of(curious), AllOf(HasSubstr("the answer to oracle"), HasSubstr("mute")));

  struct Clumsy : cr::Observer {
    void observe(const cr::Crowd& /*crowd*/, const cr::Event& /*event*/) override {
      throw std::runtime_error{"disk full"};
    }
  } clumsy;
  Meadow watched{{fear()}};
  watched.crowd.observe(&clumsy);
  EXPECT_THAT(failure_of(watched), AllOf(HasSubstr("the observer"), HasSubstr("disk full")));
}

TEST(Misuse, ACodeletThatPostsWithoutEndIsStopped) {
  cr::Set set = on_howl("frenzy", [](cr::Mind& m) {
    for (int count = 0;; ++count) m.post(cr::Kind{"twitch"}, 50, cr::Payload::of(count));
  });
  set.codelet(cr::Kind{"twitch"}, [](cr::Mind&) {});
  Meadow field{{set}};
  EXPECT_THAT(failure_of(field), AllOf(HasSubstr("frenzy.hear"), HasSubstr("more than 256 times")));
}

TEST(Misuse, ACodeletThatBreedsWithoutEndStaysWithinCapacity) {
  const cr::Run breed = [](cr::Mind& m) {
    for (int child = 0; child < 2; ++child)
      m.post(cr::Kind{"breed"}, 100, cr::Payload::of(m.random()));
  };
  cr::Set set = on_howl("plague", breed);
  set.codelet(cr::Kind{"breed"}, breed);
  Meadow field{{set}};
  field.howl_then_run(1000);
  EXPECT_EQ(field.crowd.tally().run, 4000);
}

TEST(Misuse, ACallIntoTheCrowdFromACodeletIsRefused) {
  const std::vector<std::pair<std::string, std::function<void(cr::Crowd&)>>> calls{
      {"tick", [](cr::Crowd& crowd) { crowd.tick(); }},
      {"remove", [](cr::Crowd& crowd) { crowd.remove(dolly); }},
      {"add", [](cr::Crowd& crowd) { crowd.add({{9}}); }},
      {"sense", [](cr::Crowd& crowd) { crowd.sense(dolly, {}, {}); }},
      {"save", [](cr::Crowd& crowd) { std::ignore = crowd.save(); }},
      {"inspect", [](cr::Crowd& crowd) { std::ignore = crowd.inspect({2}); }}};
  for (const auto& call : calls) {
    cr::Crowd* own = nullptr;
    Meadow field{{on_howl("meddling", [&](cr::Mind&) { call.second(*own); })},
                 2,
                 {.parallel_for = on_two_threads}};
    own = &field.crowd;
    EXPECT_THAT(failure_of(field), HasSubstr(call.first + "() was called in the middle of a tick"));
    EXPECT_TRUE(field.crowd.contains(dolly));
    EXPECT_FALSE(field.crowd.contains({9}));
  }
}

TEST(Misuse, AnObserverMayLookButNotTouch) {
  Meadow field{{fear()}};
  struct Meddler : Log {
    void after_tick(const cr::Crowd& crowd, const cr::Mind& mind) override {
      looked = crowd.inspect(mind.self())->self();
      own->remove(mind.self());
    }
    cr::Crowd* own = nullptr;
    cr::Entity looked;
  } meddler;
  meddler.own = &field.crowd;
  field.crowd.observe(&meddler);
  EXPECT_THAT(failure_of(field), HasSubstr("remove() was called by an observer"));
  EXPECT_EQ(meddler.looked, dolly);
  EXPECT_TRUE(field.crowd.contains(dolly));
}

TEST(Misuse, ANumberThatIsNotFiniteIsRefusedAndChangesNothing) {
  Meadow field{{grazing()}};
  cr::Crowd& crowd = field.crowd;
  const std::uint64_t before = crowd.hash();
  for (const float bad : {not_a_number, cr::forever, -3e30F}) {
    const std::vector percepts{patch(10, {1, 0, 0}, 1), patch(11, {0, bad, 0}, 1)};
    EXPECT_THAT([&] { crowd.sense(dolly, {}, percepts); },
                ThrowsMessage<cr::Error>(HasSubstr("in grass")));
    EXPECT_THROW(crowd.sense(dolly, {.health = bad}, {}), cr::Error);
    EXPECT_THROW(crowd.pin(field.flock, grass, percepts[1]), cr::Error);
    EXPECT_THROW(crowd.tell(dolly, grass, percepts[1]), cr::Error);
    EXPECT_THROW(crowd.set_importance(dolly, bad), cr::Error);
    EXPECT_THROW(crowd.tune("grazing.appetite", bad), cr::Error);
    EXPECT_THROW(crowd.advance(bad), cr::Error);
  }
  EXPECT_EQ(crowd.hash(), before);
}

TEST(Misuse, NoCommandEverHoldsANumberThatIsNotFinite) {
  static constexpr cr::Motive stray{"stray"};
  cr::Set set = on_howl("dizzy", [](cr::Mind& m) {
    m.propose(stray, {.position = {not_a_number, 0, 0}, .variant = 1}, 0.9F);
    m.propose(stray, {.amount = not_a_number, .variant = 2}, 0.9F);
    m.propose(stray, {.variant = 3}, not_a_number);
    m.propose(stray, {.position = {1, 0, 0}, .variant = 4}, 0.2F);
  });
  set.motive(stray, walk);
  set.motor(legs, [](cr::Mind&, cr::Command& command) { command.via.y = not_a_number; });
  Meadow field{{set}};
  field.howl_then_run(10);
  ASSERT_EQ(field.crowd.commands().size(), 1);
  EXPECT_EQ(field.crowd.commands()[0].aim.variant, 4);
  EXPECT_EQ(field.crowd.commands()[0].via, field.bodies[dolly].position);
}

}  // namespace
