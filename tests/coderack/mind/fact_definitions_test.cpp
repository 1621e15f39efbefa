#include <gmock/gmock.h>

#include "coderack/error.hpp"
#include "tests/coderack/meadow.hpp"

namespace {

using namespace meadow;

cr::Set noticing(const std::string& name, const cr::Fact& fact) {
  cr::Set set{name};
  set.notices(fact);
  return set;
}

/// In ticks, at 20 a second.
std::uint32_t memory_of_wolves(std::vector<cr::Set> sets) {
  Meadow field{std::move(sets)};
  field.view = {{.fact = wolf}};
  field.run(3);
  const cr::Belief& belief = *field.crowd.inspect(dolly)->belief(wolf);
  return belief.expires - belief.confirmed;
}

constexpr cr::Fact lasting_wolf{"wolf", {.urgency = 90, .memory = 9}};

TEST(FactDefinitions, TwoThatDifferAreAnErrorThatNamesTheFactAndBothSets) {
  EXPECT_THAT([] { cr::Crowd({}, fear(), noticing("lore", lasting_wolf)); },
              testing::ThrowsMessage<cr::Error>(
                  testing::HasSubstr("sets fear and lore define the fact wolf differently")));
}

TEST(FactDefinitions, TwoThatAgreeAreOne) {
  EXPECT_EQ(memory_of_wolves({fear(), noticing("lore", wolf)}), 20U);
}

TEST(FactDefinitions, ABareNameYieldsInEitherOrderOfSets) {
  for (const char* name : {"a", "z"})
    EXPECT_EQ(memory_of_wolves({fear(), noticing(name, cr::Fact{"wolf"})}), 20U) << name;
}

TEST(FactDefinitions, ADeferringSetYieldsToADefinitionButNotToABareName) {
  for (const char* name : {"a", "z"}) {
    cr::Set from_data = noticing(name, lasting_wolf);
    from_data.defer_on_facts();
    EXPECT_EQ(memory_of_wolves({fear(), from_data}), 20U) << name;
    EXPECT_EQ(memory_of_wolves({noticing("m", cr::Fact{"wolf"}), from_data}), 180U) << name;
  }
}

}  // namespace
