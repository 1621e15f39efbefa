#include <gmock/gmock.h>

#include <algorithm>

#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

cr::Rate always(float value) {
  return [=](const cr::Mind&, const cr::Option&) { return value; };
}

float strength_of_grazing(std::vector<cr::Set> sets, Log* log = nullptr) {
  sets.push_back(grazing());
  Meadow meadow{std::move(sets)};
  meadow.crowd.observe(log);
  meadow.view = {patch(10, {50, 0, 0}, 0.4F)};
  meadow.run(5);
  return meadow.doing(legs) != nullptr ? meadow.doing(legs)->strength : 0;
}

TEST(Opinions, ScalesComeFirstThenEvaluatorsThenCapsWhateverTheSetsAreCalled) {
  const float leaning = strength_of_grazing({}) - 0.4F;
  std::string names = "abcd";
  do {
    std::vector<cr::Set> sets;
    for (const char name : names) sets.emplace_back(std::string(1, name));
    sets[0].scale(walk, "double", always(2));
    sets[1].scale(walk, "less", always(0.75F));
    sets[2].evaluate(
        walk, [](const cr::Mind&, const cr::Intention& option) { return option.strength + 0.1F; });
    EXPECT_NEAR(strength_of_grazing(sets), 0.7F + leaning, 1e-5F) << names;
    sets[3].cap(walk, "ceiling", always(0.5F));
    EXPECT_NEAR(strength_of_grazing(sets), 0.5F + leaning, 1e-5F) << names;
  } while (std::ranges::next_permutation(names).found);
}

TEST(Opinions, AVetoHasTheLastWordAndGivesItsReason) {
  cr::Set keen{"keen"};
  keen.evaluate(walk, [](const cr::Mind&, const cr::Intention&) { return 1.0F; });
  cr::Set dog{"dog"};
  dog.veto(walk, "herding", "the dog is there",
           [](const cr::Mind&, const cr::Option&) { return true; });
  Log log;
  EXPECT_EQ(strength_of_grazing({keen, dog}, &log), 0);
  const cr::Remark remark = log.all<cr::ContestEvent>().at(0).remarks.at(0);
  EXPECT_EQ(remark.what, cr::Remark::What::vetoed);
  EXPECT_EQ(remark.set + " " + remark.rule + " " + remark.reason, "dog herding the dog is there");
}

cr::Set urge(const cr::Motive& motive, float strength, const cr::Fact& cue) {
  cr::Set set{std::string(motive.text)};
  set.motive(motive, walk, 100.0F);
  set.scout("feel", cr::when(cue).every(0.1F),
            [=](cr::Mind& m) { m.propose(motive, {}, strength); });
  return set;
}

TEST(Bands, AHigherBandDisplacesTheStrongestOfALowerOneAndIsNotDisplaced) {
  for (const float band : {0.8F, 1.0F}) {
    const cr::Motive frolic{"frolic", band};
    Meadow meadow{
        {urge(frolic, 0.95F, grass), urge({"shelter", band < 1 ? 0.9F : 1.0F}, 0.85F, wolf)}};
    meadow.view = {patch(10, {}, 1)};
    meadow.run(20);
    meadow.view.push_back({.fact = wolf});
    meadow.run(40);
    EXPECT_EQ(meadow.doing(legs)->motive == frolic, band == 1);
  }
}

TEST(Opinions, ASetCanAddressACategoryWithoutKnowingItsMotives) {
  cr::Set stern{"stern"};
  stern.veto(walk, "no_play", "", [](const cr::Mind&, const cr::Option& option) {
    return option.category == cr::Concept{"play"};
  });
  for (const std::string_view category : {"play", "work"}) {
    Meadow meadow{{stern, urge({"frolic", 1, category}, 0.5F, grass)}};
    meadow.view = {patch(10, {}, 1)};
    meadow.run(10);
    EXPECT_EQ(meadow.doing(legs) == nullptr, category == "play");
  }
}

TEST(SharedScout, RunsOnceHoweverManySetsHaveIt) {
  int runs = 0;
  std::vector<cr::Set> sets;
  for (const char* name : {"a", "b", "c"})
    sets.emplace_back(name).scout("hear", cr::when(howl).shared(), [&](cr::Mind&) { ++runs; });
  Meadow{sets}.howl_then_run(10);
  EXPECT_EQ(runs, 1);
}

TEST(World, AMindKnowsWhatTheHostDeclaredAndNothingElse) {
  Meadow meadow{{fear()}, 1, {.world = {cr::Concept{"fenced_in"}}}};
  EXPECT_TRUE(meadow.crowd.inspect(dolly)->world_has(cr::Concept{"fenced_in"}));
  EXPECT_FALSE(meadow.crowd.inspect(dolly)->world_has(cr::Concept{"steep"}));
}

}  // namespace
}  // namespace meadow
