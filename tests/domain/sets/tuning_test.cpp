#include <gmock/gmock.h>

#include "codelets/data.hpp"
#include "codelets/sets.hpp"

namespace {

using testing::AllOf;
using testing::HasSubstr;

struct TuningFile : testing::Test {
  float value_of(std::string_view key) const {
    const std::vector<cr::TunableInfo> all = crowd.tunables();
    return std::ranges::find(all, key, &cr::TunableInfo::key)->value;
  }
  std::string load(std::string_view text) { return cr::load_tuning(crowd, text).error; }

  cr::Crowd crowd{{}, cr::stock::combat(), cr::stock::formation()};
};

TEST_F(TuningFile, IsReadFromTablesOrDottedKeys) {
  EXPECT_EQ(load("\xEF\xBB\xBF"
                 "format = 1\r\ncombat.flanking = 0.5\r\n[formation]\r\nspacing = 2\r\n"),
            "");
  EXPECT_EQ(value_of("combat.flanking"), 0.5F);
  EXPECT_EQ(value_of("formation.spacing"), 2);
  EXPECT_EQ(load("'combat.flanking' = 0.25"), "");
  EXPECT_EQ(value_of("combat.flanking"), 0.25F);
}

TEST_F(TuningFile, AKeyTakenOutGoesBackToItsDefault) {
  const float usual = value_of("formation.spacing");
  ASSERT_EQ(load("formation.spacing = 2"), "");
  ASSERT_EQ(load("combat.flanking = 0.5"), "");
  EXPECT_EQ(value_of("formation.spacing"), usual);
}

TEST_F(TuningFile, ABadReloadNamesItsLineAndKeepsTheOldValues) {
  ASSERT_EQ(load("combat.flanking = 0.5\nformation.spacing = 2"), "");
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"formation.pace = 7", "formation.pace is 7; expected 0.05 to 1"},
           {"formation.pace = nan", "formation.pace is nan"},
           {"formation.pace = 'fast'", "formation.pace is not a number"},
           {"formation.pase = 1", "formation.pase is not a tunable"},
           {"formation.pace = ", "expected"},
           {"format = 2", "reads format 1"}}) {
    EXPECT_THAT(load("combat.flanking = 0.1\n" + line + "\n"),
                AllOf(HasSubstr("line 2: "), HasSubstr(cause)));
    EXPECT_EQ(value_of("combat.flanking"), 0.5F);
    EXPECT_EQ(value_of("formation.spacing"), 2);
  }
}

}  // namespace
