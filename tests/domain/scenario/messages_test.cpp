#include "domain/formats/text.hpp"
#include "tests/domain/scenario/fixtures.hpp"

namespace sim {
namespace {

using namespace fixtures;

struct Mistake {
  const char* name;
  const char* from;  ///< in the skirmish
  const char* to;
  const char* message;  ///< after "test.toml:"
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }

const std::vector<Mistake> mistakes{
    {"BadToml", "count = 3", "count = ", "14: not valid TOML in \"count =\""},
    {"RepeatedKey", "count = 3", "count = 3\ncount = 4", "15: not valid TOML in \"count = 4\""},
    {"LaterFormat", "seconds", "format = 2\nweather",
     "1: format: version 2 needs a newer coderack; expected 1"},
    {"MisspeltKey", "seconds", "secnods", R"(1: unknown key "secnods"; did you mean "seconds"?)"},
    {"MisspeltRequiredKey", "at = [1, 1]", "At = [1, 1]",
     R"(15: team.squad: unknown key "At"; did you mean "at"?)"},
    {"MisspeltOrder", "assault", "asault",
     R"(16: team.squad.order: unknown order "asault"; did you mean "assault"?)"},
    {"MisspeltKind", "archer", "archers",
     R"(25: team.squad.kind: unknown kind "archers"; did you mean "archer"?)"},
    {"MisspeltKindTable", "[map]", "[kind.archr]\ndamage = 1\n[map]",
     R"(2: kind.archr: no squad is of this kind; did you mean "archer"?)"},
    {"MisspeltSet", "\"red\"", "\"red\"\nwithout = [\"combta\"]",
     R"(12: team.without: unknown set "combta"; did you mean "combat"?)"},
    {"OtherBrain", "\"red\"", "\"red\"\nbrain = \"fms\"",
     R"(12: team.brain: unknown brain "fms"; did you mean)"},
    {"TextForNumber", "count = 3", "count = \"three\"",
     R"(14: team.squad.count: expected a whole number from 1 to 100000, got "three")"},
    {"Fraction", "count = 3", "count = 2.5", "14: team.squad.count: expected a whole number"},
    {"Negative", "= 30", "= -1", "1: seconds: expected a number from 0.01 to 86400, got -1"},
    {"NotANumber", "= 30", "= nan", "1: seconds: expected a number from 0.01 to 86400, got nan"},
    {"Infinite", "= 30", "= inf", "1: seconds: expected a number from 0.01 to 86400, got inf"},
    {"ShortCell", "[1, 1]", "[1]", "15: team.squad.at: expected a cell, [x, y]"},
    {"StartOutside", "[1, 1]", "[10, 1]",
     "15: team.squad.at: expected a cell inside the map, from [0, 0] to [9, 4], got [10, 1]"},
    {"GoalOutside", "to = [8, 2]", "to = [8, -1]", "17: team.squad.to: expected a cell inside"},
    {"FacingOutside", "count = 3", "facing = [0, 5]",
     "14: team.squad.facing: expected a cell inside"},
    {"GoalBlocked", "to = [8, 2]", "to = [5, 2]",
     "17: team.squad.to: expected a walkable cell, but [5, 2] is tree"},
    {"NoGoal", "to = [8, 2]", "", "16: team.squad.order: \"assault\" needs a goal; expected to ="},
    {"NoStart", "at = [1, 1]", "", "12: team.squad: \"at\" is missing; expected a cell"},
    {"BlankName", "\"red\"", "\" \"", "11: team.name: expected a name"},
    {"NoSquads", "name = \"red\"", "name = \"grey\"\n[[team]]\nname = \"red\"",
     "10: team: \"grey\" has no squads"},
    {"TwoTeamsOfOneName", "blue", "red", "19: team.name: \"red\" is already used at test.toml:11"},
    {"TwoSquadsOfOneName", "bows", "guards", "24: team.squad.name: \"guards\" is already used"},
    {"TwoKindsOfOneName", "[map]", "[kind.ogre]\n[kind.Ogre]\n[map]",
     "3: kind.Ogre: this kind is already given at test.toml:2"},
    {"KindsInACircle", "[map]", "[kind.a]\nlike = \"a\"\n[map]",
     "3: kind.a.like: expected a kind that does not lead back"},
    {"TooManyAgents", "count = 3", "count = 100000",
     "20: team.squad: expected at most 100000 agents in all"},
    {"RackTooBigForCopycat", "\"red\"", "\"red\"\ncurve = \"copycat\"\nrack_size = 1364",
     "13: team.rack_size: expected at most 1363 with the copycat curve, got 1364"},
    {"RaggedRow", "#....T...#", "#....T..#", "6: map.rows: row y = 2 has 9 cells; expected 10"},
    {"UnknownSymbol", "T", "é", "6: map.rows: row y = 2 has \"é\" at x = 5; expected one of .#T"},
    {"RowsAndFile", "[map]", "[map]\nfile = \"a.map\"",
     R"(2: map: expected "rows" or "file", got both)"},
};

class ScenarioMistake : public testing::TestWithParam<Mistake> {};

TEST_P(ScenarioMistake, IsNamedWithItsFileLineAndKey) {
  const Mistake& mistake = GetParam();
  EXPECT_THAT([&] { parsed(replaced(skirmish, mistake.from, mistake.to)); },
              is_refused_with(std::string("test.toml:") + mistake.message));
}

INSTANTIATE_TEST_SUITE_P(Each, ScenarioMistake, testing::ValuesIn(mistakes),
                         testing::PrintToStringParamName());

TEST(ScenarioMessages, SayWhereAMisplacedKeyBelongs) {
  EXPECT_THAT([] { parsed(skirmish + "tick_rate = 10"); },
              is_refused_with("test.toml:27", "\"tick_rate\" belongs at the top of the file"));
  EXPECT_THAT([] { parsed(skirmish + "capacity = 8"); }, is_refused_with("belongs in [[team]]"));
}

TEST(ScenarioMessages, HintAtQuotesForABareWord) {
  for (const char* word : {"red", "Ödön", "“red”", "красные"}) {
    EXPECT_THAT([&] { parsed(replaced(skirmish, "\"red\"", word)); },
                is_refused_with("test.toml:11", "straight \"quotes\""));
  }
}

TEST(ScenarioMessages, PointOutANoBreakSpace) {
  EXPECT_THAT([] { parsed(replaced(skirmish, "count =", "count\xC2\xA0=")); },
              is_refused_with("test.toml:14", "no-break space"));
}

TEST(ScenarioMessages, NameAMissingPart) {
  EXPECT_THAT([] { parsed(""); }, is_refused_with("test.toml:1: \"map\" is missing"));
  EXPECT_THAT([] { parsed("map.rows = '.'"); }, is_refused_with("\"team\" is missing"));
  EXPECT_THAT([] { parsed("map.file = 'absent.map'"); },
              is_refused_with("test.toml:1: map.file: there is no file absent.map"));
}

TEST(ScenarioMessages, GiveATunablesRangeAndSpelling) {
  const AnyTunable tunable;
  const std::string start = skirmish + "[" + tunable.set + "]\n" + tunable.name;
  EXPECT_THAT([&] { parsed(start + " = 1e30"); },
              is_refused_with("test.toml:28: " + tunable.info.key + ": expected a number from " +
                              decimal(tunable.info.low) + " to " + decimal(tunable.info.high)));
  EXPECT_THAT([&] { parsed(start + "q = 1"); },
              is_refused_with("test.toml:28", "did you mean \"" + tunable.name + "\"?"));
}

TEST(ScenarioMessages, SuggestABuiltInOrAFile) {
  EXPECT_THAT([] { load_scenario("ambsuh"); }, is_refused_with("did you mean \"ambush\"?"));
  ScratchFolder folder;
  const std::string file = folder.write("mine.toml", skirmish);
  EXPECT_THAT([&] { load_scenario(folder.path("mine")); }, is_refused_with("did you mean " + file));
  EXPECT_THAT([&] { load_scenario(folder.path("")); }, is_refused_with("got a folder"));
}

TEST(ScenarioMessages, NameAFileThatIsNotUtf8Text) {
  ScratchFolder folder;
  const std::string latin1 = folder.write("a.toml", replaced(skirmish, "red", "r\xE9t"));
  EXPECT_THAT([&] { load_scenario(latin1); }, is_refused_with("a.toml:11", "as UTF-8"));
  const std::string binary = folder.write("b.toml", std::string("PK\0\1", 4));
  EXPECT_THAT([&] { load_scenario(binary); }, is_refused_with("b.toml", "binary data"));
}

}  // namespace
}  // namespace sim
