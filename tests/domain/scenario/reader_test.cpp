#include "domain/scenario/reading/reader.hpp"

#include "domain/features/loadout/loadout.hpp"
#include "domain/formats/text.hpp"
#include "domain/run/simulation.hpp"
#include "domain/scenario/built_ins.hpp"
#include "domain/scenario/reading/writer.hpp"
#include "tests/domain/scenario/fixtures.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::ElementsAre;
using testing::Pair;

TEST(ScenarioReader, FillsInDefaults) {
  const Scenario scenario = parsed(replaced(skirmish, "name = \"guards\"\n", ""));
  EXPECT_EQ(scenario.name, "test");
  EXPECT_EQ(scenario.tick_rate, 20);
  ASSERT_EQ(scenario.teams.size(), 2U);
  EXPECT_EQ(scenario.teams[1].capacity, 4);
  const SquadSpec& squad = scenario.teams[1].squads.at(0);
  EXPECT_EQ(squad.name, "squad1");
  EXPECT_EQ(squad.kind, "warrior");
  EXPECT_EQ(squad.order, Order::guard);
  EXPECT_EQ(squad.to, std::nullopt);
}

TEST(ScenarioReader, ReadsEveryKeyIntoItsField) {
  const Scenario scenario = parsed(R"(format = 1
    name = "duel"
    description = "Two meet."
    seconds = 12.5
    tick_rate = 30
    map.rows = "..%~"
    [[team]]
    name = "red"
    capacity = 0
    policy = "ageing"
    curve = "copycat"
    rack_size = 1363
    brain = "coderack"
    skill = 0.25
    without = ["formation", "combat"]
    [[team.squad]]
    name = "bows"
    kind = "archer"
    count = 2
    at = [0, 0]
    order = "patrol"
    to = [2, 0]
    formation = "ring"
    facing = [3, 0])");
  EXPECT_EQ(scenario.name, "duel");
  EXPECT_EQ(scenario.description, "Two meet.");
  EXPECT_EQ(scenario.seconds, 12.5F);
  EXPECT_EQ(scenario.tick_rate, 30);
  EXPECT_THAT(scenario.map.cells, ElementsAre(Cell::open, Cell::open, Cell::brush, Cell::water));
  const TeamSpec& team = scenario.teams.at(0);
  EXPECT_EQ(team.capacity, 0);
  EXPECT_EQ(team.policy, cr::Policy::ageing);
  EXPECT_EQ(team.curve, cr::Curve::copycat);
  EXPECT_EQ(team.rack_size, 1363);
  EXPECT_EQ(team.skill, 0.25F);
  EXPECT_THAT(team.without, ElementsAre("formation", "combat"));
  const SquadSpec& squad = team.squads.at(0);
  EXPECT_EQ(squad.name, "bows");
  EXPECT_EQ(squad.kind, "archer");
  EXPECT_EQ(squad.count, 2);
  EXPECT_EQ(squad.order, Order::patrol);
  EXPECT_EQ(squad.to, (CellAt{2, 0}));
  EXPECT_EQ(squad.formation, Formation::ring);
  EXPECT_EQ(squad.facing, (CellAt{3, 0}));
}

TEST(ScenarioReader, TakesOneSetToLeaveOutAsAString) {
  const Scenario scenario = parsed(replaced(skirmish, "\"red\"", "\"red\"\nwithout = \"Combat\""));
  EXPECT_THAT(scenario.teams[0].without, ElementsAre("combat"));
}

TEST(ScenarioReader, ANewKindStartsFromTheOneItIsLikeAsChangedHere) {
  const Scenario scenario = parsed(skirmish + R"(
    [kind.sniper]
    like = "archer"
    reach = 20
    [kind.ogre]
    health = 300
    [kind.Archer]
    damage = 12)");
  ASSERT_THAT(scenario.kinds, testing::SizeIs(4));
  EXPECT_EQ(scenario.kinds[1].name, "archer");
  EXPECT_EQ(scenario.kinds[1].parts.get<WeaponSpec>().damage, 12);
  EXPECT_EQ(scenario.kinds[1].parts.get<WeaponSpec>().reach,
            built_in_kinds()[1].parts.get<WeaponSpec>().reach);
  EXPECT_EQ(scenario.kinds[2].name, "sniper");
  EXPECT_EQ(scenario.kinds[2].parts.get<WeaponSpec>().damage, 12);
  EXPECT_EQ(scenario.kinds[2].parts.get<WeaponSpec>().reach, 20);
  EXPECT_EQ(scenario.kinds[3].health, 300);
  EXPECT_EQ(scenario.kinds[3].parts.get<WeaponSpec>().reach,
            FighterKind{}.parts.get<WeaponSpec>().reach);
}

TEST(ScenarioReader, KeepsATeamsTunablesApartFromTheScenarios) {
  const AnyTunable tunable;
  const Scenario scenario = parsed(skirmish + "[team." + tunable.set + "]\n" + tunable.name +
                                   " = " + decimal(tunable.info.value) + "\n[" + tunable.set +
                                   "]\n" + tunable.name + " = " + decimal(tunable.changed));
  EXPECT_THAT(scenario.tuning, ElementsAre(Pair(tunable.info.key, tunable.changed)));
  EXPECT_THAT(scenario.teams[0].tuning, testing::IsEmpty());
  EXPECT_THAT(scenario.teams[1].tuning, ElementsAre(Pair(tunable.info.key, tunable.info.value)));
}

TEST(ScenarioReader, FindsAMapFileBesideTheScenario) {
  ScratchFolder folder;
  folder.write("maps/small.map", small_map);
  for (const std::string path : {"../maps/small.map", "..\\maps\\small.map"}) {
    const std::string file = folder.write(
        "levels/one.toml", "map.file = '" + path + "'\n[team]\nname = 'a'\nsquad.at = [0, 0]");
    EXPECT_EQ(load_scenario(file).scenario.map.width, 4) << path;
  }
}

std::string utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes.append(1, letter).append(1, '\0');
  return bytes;
}

TEST(ScenarioReader, ReadsFilesAsPeopleSaveThem) {
  ScratchFolder folder;
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + skirmish, replaced(skirmish, "\n", "\r\n"), replaced(skirmish, "\n", "\r"),
        utf16(replaced(skirmish, "\n", "\r\n")), replaced(skirmish, " = ", "\t=\t"),
        skirmish + "\n \n\n", replaced(skirmish, "\n", " \n\t  "),
        replaced(replaced(skirmish, "assault", "ASSAULT"), "archer", "Archer"),
        replaced(replaced(skirmish, "count = 3", "count = 3.0"), "[1, 1]", "[1.0, 1]")}) {
    EXPECT_EQ(to_toml(load_scenario(folder.write("test.toml", variant)).scenario),
              to_toml(parsed(skirmish)))
        << variant;
  }
}

TEST(ScenarioReader, KeepsNamesInAnyScript) {
  EXPECT_EQ(parsed(replaced(skirmish, "red", "山賊")).teams[0].name, "山賊");
}

TEST(BuiltInScenarios, IncludeTheAmbushWithItsTwoTeams) {
  const Scenario ambush = load_scenario(std::string(default_scenario)).scenario;
  EXPECT_EQ(ambush.name, "ambush");
  EXPECT_THAT(ambush.teams, ElementsAre(testing::Field(&TeamSpec::name, "raiders"),
                                        testing::Field(&TeamSpec::name, "bandits")));
}

TEST(BuiltInScenarios, HaveRoomForEveryone) {
  for (const EmbeddedFile& file : built_in_scenarios()) {
    const LoadedScenario loaded = load_scenario(std::string(file.name));

    EXPECT_NO_THROW(Simulation{loaded.scenario}) << file.name;
  }
}

}  // namespace
}  // namespace sim
