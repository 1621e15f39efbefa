#include <gmock/gmock.h>

#include "tests/coderack/meadow.hpp"

namespace {

using namespace meadow;

TEST(Reload, AddsASetThatNeedsAQueryWhichWasProvidedBeforehand) {
  Meadow field{{fear()}};
  field.view = {patch(1, {101, 0, 0}, 0.9F), patch(2, {5, 0, 0}, 0.4F)};
  const cr::LoadResult result = field.crowd.reload(grazing());
  ASSERT_TRUE(result) << result.error;
  field.run(20);
  ASSERT_NE(field.doing(legs), nullptr);
  EXPECT_EQ(field.doing(legs)->aim.target, cr::Entity{2}) << "the lusher patch is fenced";
}

TEST(Reload, KeepsAnAnswerThatNoSetNeedsForAWhile) {
  Meadow field{{grazing()}};
  ASSERT_TRUE(field.crowd.reload(cr::Set{"grazing"}));
  EXPECT_EQ(field.crowd.reload(grazing()).error, "");
}

TEST(Reload, NamesAQueryThatWasNeverProvidedAndChangesNothing) {
  cr::Crowd crowd{{}, fear()};
  crowd.add({dolly});
  const std::uint64_t before = crowd.hash();
  EXPECT_THAT(crowd.reload(grazing()).error, testing::HasSubstr("needs the query fenced"));
  EXPECT_EQ(crowd.hash(), before);
}

}  // namespace
