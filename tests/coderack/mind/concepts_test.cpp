#include <gtest/gtest.h>

#include <deque>
#include <set>

#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

constexpr cr::Concept danger{"danger"};
constexpr cr::Concept home{"home"};

TEST(Concepts, ActivationSpreadsAlongLinksAndFades) {
  int homesick = 0;
  cr::Set set{"instinct"};
  set.notices(howl);
  set.link(howl, danger, 0.8F);
  set.link(danger, home, 0.5F);
  set.scout("long_for_home", cr::when(home), [&](cr::Mind&) { ++homesick; });
  Meadow meadow{{set}};
  meadow.howl_then_run(1);
  const cr::Inspection mind = meadow.crowd.inspect(dolly);
  EXPECT_NEAR(mind->activation(danger), 0.8F, 0.02F);
  EXPECT_NEAR(mind->activation(home), 0.4F, 0.02F);
  meadow.run(40);
  EXPECT_TRUE(mind->holds(danger));
  EXPECT_FALSE(mind->holds(home));
  EXPECT_EQ(homesick, 1);
}

TEST(Concepts, ARuleNeedsAllItsConditionsAndNoneOfItsExceptions) {
  const auto fires = [](const std::vector<cr::Percept>& view) {
    bool fired = false;
    cr::Set set{"rule"};
    set.scout("rule", cr::when(grass, howl).unless(wolf), [&](cr::Mind&) { fired = true; });
    Meadow meadow{{set}};
    meadow.view = view;
    meadow.run(3);
    meadow.howl_then_run(3);
    return fired;
  };
  EXPECT_FALSE(fires({}));
  EXPECT_TRUE(fires({{.fact = grass}}));
  EXPECT_FALSE(fires({{.fact = grass}, {.fact = wolf}}));
}

TEST(Concepts, RulesThatDoNotApplyCostNoCodelets) {
  const auto codelets_with = [](int idle_rules) {
    std::deque<std::string> names;
    cr::Set idle{"idle"};
    for (int rule = 0; rule < idle_rules; ++rule) {
      const std::string& name = names.emplace_back("rule" + std::to_string(rule));
      idle.scout(name, cr::when(wolf, cr::Concept{name}), [](cr::Mind&) { ADD_FAILURE(); });
    }
    Meadow meadow{{fear(), idle}};
    meadow.view = {{.fact = wolf, .subject = {9}, .position = {30, 0, 0}}};
    meadow.run(5);
    EXPECT_NE(meadow.doing(legs), nullptr);
    return meadow.crowd.tally().run;
  };
  EXPECT_EQ(codelets_with(1000), codelets_with(0));
}

TEST(Concepts, ACursorWorksThroughManyRulesThatDoApply) {
  std::set<int> fired;
  cr::Set many{"many"};
  for (int rule = 0; rule < 20; ++rule) {
    many.scout("rule" + std::to_string(rule), cr::when(howl),
               [&, rule](cr::Mind&) { fired.insert(rule); });
  }
  Log log;
  Meadow meadow{{many}, 1, {}, 1};
  meadow.crowd.observe(&log);
  meadow.howl_then_run(1);
  EXPECT_LE(log.count<cr::CodeletEvent>(cr::CodeletEvent::What::posted), 8U);
  meadow.run(30);
  EXPECT_EQ(fired.size(), 20U);
}

TEST(Concepts, BackgroundScoutsKeepTheirPeriodAndTheirQuota) {
  int runs = 0;
  cr::Set one{"one"};
  one.scout("glance", cr::when().every(0.5F), [&](cr::Mind&) { ++runs; });
  Meadow steady{{one}};
  steady.run(100);
  EXPECT_EQ(runs, 10);

  cr::Set flood{"flood"};
  for (int rule = 0; rule < 100; ++rule) {
    flood.scout("rule" + std::to_string(rule), cr::when().every(0.05F), [](cr::Mind&) {});
  }
  Log log;
  Meadow flooded{{flood}, 1, {.rack_size = 32}, 0};
  flooded.crowd.observe(&log);
  flooded.run(200);
  EXPECT_EQ(log.count<cr::CodeletEvent>(cr::CodeletEvent::What::posted), 16U);
}

}  // namespace
TEST(Concepts, OneActivatedForATimeHoldsThatLongAndTellsItsAge) {
  static constexpr cr::Concept uneasy{"uneasy"};
  cr::Set set = on_howl("nerves", [](cr::Mind& m) { m.activate_for(uneasy, 0.52F); });
  set.declare(uneasy);
  Meadow field{{set}};
  const cr::Inspection mind = field.crowd.inspect(dolly);
  EXPECT_EQ(mind->seconds_since(uneasy), cr::forever);
  field.howl_then_run(10);
  EXPECT_EQ(mind->seconds_since(uneasy), 0.5F);
  EXPECT_TRUE(mind->holds(uneasy));
  field.run(1);
  EXPECT_FALSE(mind->holds(uneasy));
}

}  // namespace meadow
