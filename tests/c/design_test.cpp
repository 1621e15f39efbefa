#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

TEST_F(CApi, BehavioursLoadFromTextAndReloadIntoARunningCrowd) {
  const auto load = [&](const std::string& step, cr_set* out) {
    const std::string text =
        "place = [{ name = 'bell', at = [0, 0, 0.5] }]\n[[behaviour]]\nname = 'b'\nwhen = 'not "
        "fog'\ndo = '" +
        step + "'";
    return cr_set_load_design(cr, text.c_str(), nullptr, "snow fog", out, nullptr);
  };
  const auto does = [&](cr_crowd crowd, const char* action) {
    run(crowd, 60);
    return std::ranges::count(commands(crowd), word(CR_SORT_ACTION, action), &cr_command::action) ==
           1;
  };
  cr_set set = 0;
  EXPECT_OK(load("use bell 99", &set));
  const cr_crowd crowd = new_crowd({set});
  EXPECT_TRUE(does(crowd, "use"));

  EXPECT_EQ(load("hied", &set), CR_BAD_DATA);
  EXPECT_THAT(message(), HasSubstr("line 5: do: unknown action \"hied\"; did you mean \"hide\""));
  EXPECT_OK(load("hide 99", &set));
  EXPECT_OK(cr_crowd_reload(cr, crowd, set));
  EXPECT_TRUE(does(crowd, "hide"));

  EXPECT_OK(cr_crowd_reload(cr, crowd, stock("judgement")));
  EXPECT_TRUE(does(crowd, "hide"));
}

}  // namespace
}  // namespace cr::test
