#include "tests/domain/cli/cli_fixture.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::HasSubstr;

TEST(Cli, HasHelpForEveryCommand) {
  for (const std::string command : {"run", "batch", "check", "show", "list"}) {
    EXPECT_THAT(output_of({"--help"}), HasSubstr("\n  " + command + " "));
    EXPECT_THAT(output_of({command, "--help"}), HasSubstr("Usage: coderack " + command));
    EXPECT_EQ(output_of({"help", command}), output_of({command, "-h"}));
  }
  EXPECT_THAT(output_of({"batch", "--help"}), HasSubstr("--jobs N"));
}

TEST(Cli, GivesItsVersion) {
  EXPECT_THAT(output_of({"--version"}), testing::MatchesRegex("coderack .+\\..+\\..+\n"));
}

TEST(Cli, RefusesBadUsageWithStatus2) {
  expect_failure({}, 2, "expected a command");
  expect_failure({"bacth"}, 2, "did you mean \"batch\"?");
  expect_failure({"run", "--sede", "1"}, 2, "did you mean \"--seed\"?");
  expect_failure({"run", "--thread=2"}, 2, "did you mean \"--threads\"?");
  expect_failure({"run", "-seed", "1"}, 2, "did you mean \"--seed\"?");
  expect_failure({"run", "ambsuh"}, 2, "did you mean \"ambush\"?");
  expect_failure({"run", "ambush", "more"}, 2, "unexpected \"more\"");
  expect_failure({"run", "--set", "seconds=1", "tick_rate=5"}, 2, "needs its own --set");
  expect_failure({"run", "--seed"}, 2, "--seed");
  expect_failure({"run", "--seed", "-1"}, 2, "--seed: expected a whole number from 0 to");
  expect_failure({"run", "--seed", "1x"}, 2, "got \"1x\"");
  expect_failure({"run", "--seed", "18446744073709551616"}, 2, "--seed: expected a whole number");
  expect_failure({"run", "--seed", "1", "--seed", "2"}, 2, "--seed: given twice");
  expect_failure({"run", "--threads", "0"}, 2, "--threads: expected a whole number from 1 to");
  expect_failure({"run", "--trace", "--json"}, 2, "--trace: expected FILE");
  expect_failure({"run", "--json=yes"}, 2, "--json");
  expect_failure({"check"}, 2, "expected FILE");
  expect_failure({"list", "order"}, 2, "did you mean \"orders\"?");
}

TEST(Cli, FailsIfItsResultsCannotBeWritten) {
  std::ostream broken(nullptr);
  std::ostringstream err;
  EXPECT_EQ(run_cli({"list"}, {broken, err}), 1);
  EXPECT_THAT(err.str(), HasSubstr("cannot write to standard output"));
}

using CheckCommand = CommandTest;

TEST_F(CheckCommand, MeasuresAScenario) {
  const auto report = json_of({"check", scenario});
  EXPECT_EQ(report.at("map"), boost::json::parse(R"({"width":10,"height":5,"blocked":27})"));
  EXPECT_EQ(report.at_pointer("/teams/blue/agents"), 2);
  EXPECT_THAT(output_of({"check", scenario}), HasSubstr("10 x 5 cells, 27 blocked"));
}

TEST_F(CheckCommand, MeasuresAMap) {
  EXPECT_EQ(json_of({"check", folder.write("a.MAP", small_map)}),
            boost::json::parse(R"({"format":1,"map":{"width":4,"height":2,"blocked":4}})"));
}

TEST_F(CheckCommand, NamesTheLineOfAMistake) {
  const std::string file = folder.write("bad.toml", replaced(skirmish, "count", "cuont"));
  expect_failure({"check", file, "--json"}, 2, file + ":14: team.squad: unknown key \"cuont\"");
}

TEST_F(CheckCommand, FindsASquadWithNoRoom) {
  expect_failure({"check", scenario, "--set", "red.count=24"}, 2, scenario + ":12: squad");
}

using ShowCommand = CommandTest;

TEST_F(ShowCommand, PrintsAScenarioThatRunsTheSameFromAnotherFolder) {
  folder.write("field.map", "type octile\nheight 4\nwidth 9\nmap\n" +
                                replaced("r\nr\nr\nr\n", "r", "........."));
  const std::string map = "map.file=" + folder.path("field.map");
  const std::string copy = folder.write(
      "far/away.toml", output_of({"show", scenario, "--set", map, "--set", "red.capacity=2"}));
  const auto original = json_of({"run", scenario, "--set", map, "--set", "red.capacity=2"});
  std::filesystem::remove(folder.path("field.map"));
  EXPECT_EQ(json_of({"run", copy}), original);
}

TEST(ListCommand, NamesWhatAScenarioCanUse) {
  const std::string text = output_of({"list"});
  for (const char* name : {"ambush", "archer", "combat", "patrol", "wedge", "ageing", "brush"}) {
    EXPECT_THAT(text, HasSubstr(std::string("  ") + name + " "));
  }
  EXPECT_THAT(text, HasSubstr(AnyTunable().info.key));
  EXPECT_THAT(output_of({"list", "orders"}), testing::Not(HasSubstr("wedge")));
}

TEST(ListCommand, GivesDefaultsMotivesAndHowLongFactsAreBelieved) {
  using testing::ContainsRegex;
  EXPECT_THAT(output_of({"list", "keys"}), ContainsRegex("team.capacity +4 "));
  EXPECT_THAT(output_of({"list", "keys"}), ContainsRegex("nexus.at +required "));
  EXPECT_THAT(output_of({"list", "motives"}), ContainsRegex("combat +strike +attack"));
  EXPECT_THAT(output_of({"list", "facts"}), ContainsRegex("wound +event +3 s +assessment"));
}

TEST(ListCommand, GivesTheSameAsJson) {
  const auto all = json_of({"list"});
  EXPECT_EQ(all.at("format"), 1);
  EXPECT_EQ(all.at("tunables").as_array().size(), known_sets().tunables.size());
  EXPECT_EQ(all.at_pointer("/kinds/1/name"), "archer");
  EXPECT_EQ(all.at_pointer("/kinds/1/health").to_number<double>(), built_in_kinds()[1].health);
  EXPECT_EQ(all.at_pointer("/symbols/1/symbol"), "#");
}

}  // namespace
}  // namespace sim
