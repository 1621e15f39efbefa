#include <gmock/gmock.h>

#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

std::size_t begun(const Log& log) {
  return log.all<cr::IntentionEvent>([](const auto& event) { return event.began; }).size();
}

/// The kinds of codelet that led to the command, last first.
std::vector<std::string> chain_of(const cr::Set& set, cr::Chain length) {
  Log log;
  Meadow meadow{{set}, 1, {.chain = length}, 1};
  meadow.crowd.observe(&log);
  meadow.view = {patch(10, {5, 0, 0}, 0.5F)};
  meadow.run(10);
  EXPECT_EQ(meadow.crowd.commands().size(), 1U);
  EXPECT_EQ(meadow.crowd.commands()[0].aim.target, cr::Entity{10});

  std::vector<std::string> chain;
  for (std::uint32_t serial = meadow.crowd.commands()[0].id; serial != 0;) {
    const auto link =
        log.all<cr::CodeletEvent>([&](const auto& e) { return e.codelet.serial == serial; });
    chain.emplace_back(link.at(0).kind);
    serial = link.at(0).codelet.parent;
  }
  return chain;
}

TEST(Intentions, TheScoutThatProposesAnOptionAlsoContestsForIt) {
  EXPECT_THAT(chain_of(grazing(), cr::Chain::direct),
              testing::ElementsAre("find_grass", "notice_grass"));
}

TEST(Intentions, AHostOrACostlyMotiveCanHaveTheThreeStepChain) {
  const auto three_steps =
      testing::ElementsAre("build_graze", "weigh_graze", "find_grass", "notice_grass");
  EXPECT_THAT(chain_of(grazing(), cr::Chain::three_step), three_steps);
  cr::Set slow = grazing();
  slow.deliberate(cr::Motive{"graze"});
  EXPECT_THAT(chain_of(slow, cr::Chain::direct), three_steps);
}

TEST(Intentions, AClearLeaderAlwaysWinsAndACloseChoiceVariesWithoutDithering) {
  int first_when_clear = 0;
  int first_when_close = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    for (const float rival : {0.3F, 0.6F}) {
      Log log;
      Meadow meadow{{grazing()}, 1, {.seed = seed}};
      meadow.view = {patch(10, {50, 0, 0}, 0.6F), patch(11, {-50, 0, 0}, rival)};
      meadow.run(20);
      meadow.crowd.observe(&log);
      meadow.run(100);
      EXPECT_EQ(begun(log), 0U);
      (rival < 0.5F ? first_when_clear : first_when_close) +=
          meadow.doing(legs)->aim.target.id == 10;
    }
  }
  EXPECT_EQ(first_when_clear, 200);
  EXPECT_NEAR(first_when_close, 100, 30);
}

TEST(Intentions, AnIncumbentIsRescoredAndLapsesWhenItNoLongerApplies) {
  Meadow meadow{{grazing()}};
  meadow.view = {patch(10, {50, 0, 0}, 0.8F), patch(11, {-50, 0, 0}, 0.4F)};
  meadow.run(20);
  meadow.view[0].value = 0.1F;
  meadow.run(10);
  EXPECT_EQ(meadow.doing(legs)->aim.target.id, 11U);
  meadow.crowd.tune("grazing.appetite", 0);
  meadow.run(12);
  EXPECT_EQ(meadow.doing(legs), nullptr);
}

TEST(Intentions, AGivenStrengthLastsOnlySoLong) {
  Meadow meadow{{fear()}};
  meadow.view = {{.fact = wolf, .subject = {9}, .position = {30, 0, 0}}};
  meadow.run(18);
  EXPECT_NE(meadow.doing(legs), nullptr);
  meadow.run(14);
  EXPECT_EQ(meadow.doing(legs), nullptr);
}

TEST(Intentions, ACommittedCommandCannotBeInterrupted) {
  Meadow meadow{{grazing(), fear()}};
  meadow.view = {patch(10, {50, 0, 0}, 0.3F)};
  meadow.run(5);
  const std::uint32_t id = meadow.crowd.commands()[0].id;
  ASSERT_TRUE(meadow.crowd.report(dolly, id, cr::Status::committed));
  meadow.view.push_back(patch(11, {-50, 0, 0}, 0.9F));
  meadow.run(20);
  EXPECT_EQ(meadow.crowd.commands()[0].id, id);
  meadow.crowd.report(dolly, id, cr::Status::running);
  meadow.run(10);
  EXPECT_EQ(meadow.doing(legs)->aim.target.id, 11U);
  EXPECT_FALSE(meadow.crowd.report(dolly, id, cr::Status::done));
}

TEST(Intentions, ARefusalSaysWhyItEndedPromptsRulesAndHeatsTheMind) {
  int failures = 0;
  cr::Set sulking{"sulking"};
  sulking.scout("sulk", cr::when(cr::failed(walk)), [&](cr::Mind&) { ++failures; });
  Log log;
  Meadow meadow{{grazing(), sulking}};
  meadow.view = {patch(10, {50, 0, 0}, 0.9F)};
  meadow.run(30);
  const int settled = meadow.crowd.inspect(dolly)->temperature();
  meadow.crowd.observe(&log);
  meadow.crowd.report(dolly, meadow.crowd.commands()[0].id, cr::Status::refused);
  meadow.run(1);
  EXPECT_GT(meadow.crowd.inspect(dolly)->temperature(), settled + 50);
  EXPECT_EQ(log.all<cr::IntentionEvent>().at(0).outcome, cr::Outcome::refused);
  meadow.run(5);
  EXPECT_EQ(failures, 1);
}

TEST(Intentions, AnActionTakesAllItsChannelsOrNone) {
  for (const float hunger : {0.5F, 0.95F}) {
    cr::Set set{"mouth"};
    const auto call = set.motive(cr::Motive{"call"}, bleat, 10.0F);
    const auto feed = set.motive(cr::Motive{"feed"}, eat, 10.0F);
    set.scout("see", cr::when(grass), [=](cr::Mind& m) { m.propose(call, {}, 0.7F); });
    set.scout("hear", cr::when(howl), [=](cr::Mind& m) { m.propose(feed, {}, hunger); });
    Meadow meadow{{grazing(), set}};
    meadow.view = {patch(10, {50, 0, 0}, 0.2F)};
    meadow.run(20);
    meadow.howl_then_run(10);
    EXPECT_EQ(meadow.doing(legs)->action == eat, hunger > 0.9F);
    EXPECT_EQ(meadow.doing(mouth)->action == eat, hunger > 0.9F);
  }
}

TEST(Intentions, AnySetCanEvaluateAnothersAction) {
  cr::Set shy{"shy"};
  shy.evaluate(walk, [](const cr::Mind&, const cr::Intention& option) {
    return option.aim.position.x > 0 ? 0 : option.strength;
  });
  Meadow meadow{{grazing(), shy}};
  meadow.view = {patch(10, {50, 0, 0}, 0.9F), patch(11, {-50, 0, 0}, 0.2F)};
  meadow.run(20);
  EXPECT_EQ(meadow.doing(legs)->aim.target.id, 11U);
}

TEST(Intentions, AnotherSetsMotorServesWhicheverMoveStands) {
  cr::Set detour{"detour"};
  detour.motor(legs, [](cr::Mind&, cr::Command& command) { command.via = {0, 9, 0}; });
  Meadow meadow{{grazing(), detour}};
  meadow.view = {patch(10, {50, 0, 0}, 0.9F)};
  meadow.run(20);
  EXPECT_GT(meadow.bodies[dolly].position.y, 0.5F);
  EXPECT_EQ(meadow.crowd.commands()[0].aim.position.x, 50);
}

}  // namespace
}  // namespace meadow
