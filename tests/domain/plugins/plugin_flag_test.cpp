#include <cstdlib>

#include "tests/domain/cli/cli_fixture.hpp"
#include "tests/domain/plugins/built.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::HasSubstr;
using testing::Not;

struct PluginFlag : CommandTest {
  std::string revive = built("revive");
  std::string faulty = built("faulty");
  std::string rescue = CODERACK_RESCUE;
};

TEST_F(PluginFlag, RefusesWhatIsNoPlugin) {
  expect_failure({"run", "--plugin", folder.path("gone.so")}, 2, "gone.so: no such file");
  expect_failure({"run", "--plugin", folder.path("")}, 2, "not a file");
  expect_failure({"run", "--plugin", scenario}, 2, "cannot be loaded as a shared library");
  expect_failure({"run", "--plugin", built("no_entry")}, 2, "does not export coderack_plugin");
}

TEST_F(PluginFlag, RefusesAnotherEngineOrStandardLibrary) {
  expect_failure({"run", "--plugin", built("other_engine")}, 2, "built for coderack 0.0.1");
#ifdef __GLIBCXX__
  expect_failure({"run", "--plugin", built("other_library")}, 2, "with libstdc++ ABI 0; expected");
#endif
}

TEST_F(PluginFlag, RefusesANameThatIsTakenOrCannotBeAKey) {
  expect_failure({"list", "--plugin", revive, "--plugin", revive}, 2, "as another set is");
  for (const auto& [name, message] : {std::pair{"combat", "as another set is"},
                                      {"capacity", "as a scenario's key is"},
                                      {"my.set", "expected lower-case letters"}}) {
    setenv("FAULTY_SET_NAME", name, 1);
    expect_failure({"list", "--plugin", faulty}, 2, message);
  }
  unsetenv("FAULTY_SET_NAME");
}

TEST_F(PluginFlag, FindsABareNameInTheCurrentFolder) {
  std::filesystem::copy_file(revive, folder.path("mine.so"));
  const auto home = std::filesystem::current_path();
  std::filesystem::current_path(folder.path(""));
  const Outcome outcome = coderack({"list", "sets", "--plugin", "mine.so"});
  std::filesystem::current_path(home);
  EXPECT_THAT(outcome.out, HasSubstr("volunteer")) << outcome.err;
}

TEST_F(PluginFlag, GivesStatusOneForACodeletThatThrows) {
  expect_failure({"run", rescue, "--plugin", faulty}, 1, "out of luck");
  expect_failure({"batch", rescue, "--runs", "6", "--jobs", "3", "--plugin", faulty}, 1,
                 "out of luck");
  EXPECT_EQ(coderack({"run", rescue, "--plugin", faulty, "--set", "faulty.after=99"}).status, 0);
}

TEST_F(PluginFlag, ARunThatFailsMidwayLeavesATraceCutShortAndTheOldPage) {
  const std::string trace = folder.path("fight.jsonl");
  const std::string page = folder.write("old.html", "old");
  expect_failure({"run", rescue, "--plugin", faulty, "--trace", trace, "--replay", page}, 1,
                 "out of luck");
  EXPECT_EQ(folder.read("old.html"), "old");
  EXPECT_THAT(coderack({"view", trace}).err, HasSubstr("is cut short"));
}

TEST_F(PluginFlag, NamesTheSeedAtWhichABatchFails) {
  expect_failure(
      {"batch", rescue, "--seed", "41", "--runs", "6", "--jobs", "3", "--plugin", faulty}, 1,
      "seed 41: ");
}

TEST_F(PluginFlag, BlamesRulesForANanPerceptOrAStatusOutOfRange) {
  const std::string unruly = built("unruly");
  for (const auto& [fault, message] :
       {std::pair{"nan", " failed: sense gave a percept with"},
        {"status", " failed: carry_out gave 5, which is no Status"}}) {
    setenv("UNRULY_FAULT", fault, 1);
    expect_failure({"run", rescue, "--plugin", unruly}, 1, unruly + message);
  }
  unsetenv("UNRULY_FAULT");
}

TEST_F(PluginFlag, KeepsOtherPerceptsOutOfTheReachOfRules) {
  const Words run{"run", rescue, "--plugin", revive, "--plugin", built("unruly")};
  const std::string with_default_rules = output_of(run);
  setenv("UNRULY_FAULT", "erase", 1);
  EXPECT_EQ(output_of(run), with_default_rules);
  unsetenv("UNRULY_FAULT");
}

TEST_F(PluginFlag, MakesItsTunablesKnownForThatCommandOnly) {
  const std::string shown = folder.write(
      "shown.toml", output_of({"show", rescue, "--plugin", revive, "--set", "revive.dressings=7",
                               "--set", "bandits.without=revive"}));
  EXPECT_THAT(output_of({"show", shown, "--plugin", revive}), HasSubstr("dressings = 7"));
  EXPECT_THAT(output_of({"check", shown, "--plugin", revive}), HasSubstr("is a valid scenario"));
  EXPECT_THAT(output_of({"list", "tunables", "--plugin", revive}), HasSubstr("revive.devotion"));
  expect_failure({"check", shown}, 2, "revive");
  EXPECT_THAT(output_of({"list", "tunables"}), Not(HasSubstr("revive.")));
}

TEST_F(PluginFlag, IsNamedInResults) {
  EXPECT_EQ(json_of({"run", rescue, "--plugin", revive}).at_pointer("/plugins/0/set"), "revive");
  EXPECT_TRUE(json_of({"run", rescue}).at("plugins").as_array().empty());
  const Words batch{"batch", rescue, "--runs", "1", "--plugin", revive};
  EXPECT_EQ(json_of(batch).at_pointer("/plugins/0/file").as_string(), revive);
  EXPECT_THAT(output_of(batch), HasSubstr("with the plug-in revive"));
}

TEST_F(PluginFlag, GivesTheSameRunsAtAnyNumberOfJobsAndInAnyOrder) {
  const auto rows = [&](const std::string& jobs, const std::string& one, const std::string& two) {
    output_of({"batch", rescue, "--runs", "8", "--jobs", jobs, "--plugin", one, "--plugin", two,
               "--set", "faulty.after=99", "--out", folder.path(jobs)});
    return folder.read(jobs);
  };
  EXPECT_EQ(rows("1", revive, faulty), rows("4", faulty, revive));
}

TEST_F(PluginFlag, ShowsARevivalInTheTimelineTheTraceAndWhy) {
  const std::string trace = folder.path("rescue.jsonl");
  EXPECT_THAT(output_of({"run", rescue}), Not(HasSubstr("revives")));
  ASSERT_THAT(output_of({"run", rescue, "--plugin", revive, "--trace", trace}),
              HasSubstr("revives scout (patrol 5 of 5)"));

  std::string medic;
  std::int64_t risen_at = 0;
  std::int64_t last_state = 0;
  std::istringstream lines(folder.read("rescue.jsonl"));
  for (std::string text; risen_at == 0 && std::getline(lines, text);) {
    const auto line = boost::json::parse(text);
    if (line.at("event") == "intention" && line.at("action") == "revive")
      medic = std::to_string(line.at("agent").as_int64());
    if (line.at("event") != "state" || line.at("agent") != 1) continue;
    const std::int64_t tick = line.at("tick").as_int64();
    if (tick > last_state + 1) risen_at = tick;
    last_state = tick;
  }
  ASSERT_GT(risen_at, 0);
  EXPECT_THAT(folder.read("rescue.jsonl"), HasSubstr("\"dressings_used\":1"));

  const auto why = [&](const std::string& agent, std::int64_t tick) {
    return Words{"why", trace, "--agent", agent, "--tick", std::to_string(tick)};
  };
  EXPECT_THAT(output_of(why(medic, risen_at - 5)), HasSubstr("revive scout (#1) for save_ally"));
  expect_failure(why("1", risen_at - 5), 2, "is out from tick");
  // Nothing of his first mind still stands.
  EXPECT_THAT(output_of(why("1", risen_at)), Not(HasSubstr(" for ")));
  EXPECT_THAT(output_of(why("1", risen_at + 40)), HasSubstr(" for "));
}

}  // namespace
}  // namespace sim
