#include "domain/features/loadout/loadout.hpp"
#include "domain/formats/text.hpp"
#include "tests/domain/scenario/fixtures.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::Pair;

TEST(Overrides, ReachEachLevelAndNothingElse) {
  const Scenario scenario = parsed(skirmish, {"seconds=60", "red.capacity=8", "blue.bows.count=3",
                                              "kind.archer.damage=12", "red.blades.at=[3,2]"});
  EXPECT_EQ(scenario.seconds, 60);
  EXPECT_EQ(scenario.teams[0].capacity, 8);
  EXPECT_EQ(scenario.teams[1].capacity, 4);
  EXPECT_EQ(scenario.teams[1].squads[0].count, 1);
  EXPECT_EQ(scenario.teams[1].squads[1].count, 3);
  EXPECT_EQ(scenario.kinds[1].parts.get<WeaponSpec>().damage, 12);
  EXPECT_EQ(scenario.teams[0].squads[0].at, (CellAt{3, 2}));
}

TEST(Overrides, ASquadKeyOnATeamGoesToAllItsSquads) {
  const Scenario scenario =
      parsed(skirmish, {"blue.order=move", "blue.to=[1, 1]", "blue.formation=ring"});
  EXPECT_THAT(scenario.teams[1].squads, Each(Field(&SquadSpec::order, Order::move)));
  EXPECT_THAT(scenario.teams[1].squads, Each(Field(&SquadSpec::formation, Formation::ring)));
  EXPECT_EQ(scenario.teams[0].squads[0].order, Order::assault);
}

TEST(Overrides, TheLastOneWins) {
  const Scenario scenario = parsed(skirmish, {"blue.count=5", "blue.bows.count=2"});
  EXPECT_EQ(scenario.teams[1].squads[0].count, 5);
  EXPECT_EQ(scenario.teams[1].squads[1].count, 2);
}

TEST(Overrides, TakeListsWithOrWithoutQuotes) {
  for (const std::string list :
       {"combat,formation", "[combat, formation]", R"(["combat",'formation'])"}) {
    EXPECT_THAT(parsed(skirmish, {"red.without=" + list}).teams[0].without,
                ElementsAre("combat", "formation"));
  }
}

TEST(Overrides, AnEmptyListClearsACell) {
  EXPECT_EQ(parsed(skirmish, {"red.order=guard", "red.to=[]"}).teams[0].squads[0].to, std::nullopt);
}

TEST(Overrides, TuneTheScenarioOrOneTeam) {
  const AnyTunable tunable;
  const std::string setting = tunable.info.key + "=" + decimal(tunable.changed);
  const auto is_tuned = ElementsAre(Pair(tunable.info.key, tunable.changed));
  EXPECT_THAT(parsed(skirmish, {setting}).tuning, is_tuned);
  const Scenario scenario = parsed(skirmish, {"red." + setting});
  EXPECT_THAT(scenario.teams[0].tuning, is_tuned);
  EXPECT_THAT(scenario.tuning, testing::IsEmpty());
}

TEST(Overrides, AddAKindOnceItIsLikeAnother) {
  const Scenario scenario =
      parsed(skirmish, {"kind.ogre.like=warrior", "kind.ogre.health=300", "red.kind=ogre"});
  EXPECT_EQ(scenario.kinds.back().health, 300);
  EXPECT_EQ(scenario.teams[0].squads[0].kind, "ogre");
}

TEST(Overrides, FindNamesThatHoldDotsOrAreAlsoSets) {
  EXPECT_EQ(
      parsed(replaced(skirmish, "red", "St. Anne"), {"St. Anne.capacity=9"}).teams[0].capacity, 9);
  const Scenario scenario = parsed(
      replaced(replaced(skirmish, "red", "combat"), "blades", "combat"), {"combat.combat.count=2"});
  EXPECT_EQ(scenario.teams[0].squads[0].count, 2);
}

TEST(Overrides, AMapFileReplacesTheRowsAndIsRelativeToTheWorkingDirectory) {
  ScratchFolder folder;
  const auto map = std::filesystem::relative(folder.write("small.map", small_map));
  const std::string file =
      folder.write("a/b/c/one.toml", "map.rows = '.'\n[team]\nname = 'a'\nsquad.at = [0, 0]");
  EXPECT_EQ(load_scenario(file, {"map.file=" + map.string()}).scenario.map.width, 4);
}

TEST(Overrides, AMistakeNamesTheFlag) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"seconds", "expected KEY=VALUE"},
      {"second=1", "did you mean \"seconds\"?"},
      {"seconds=nan", "expected a number"},
      {"seconds=", "expected a number"},
      {"format=2", "needs a newer coderack"},
      {"capacity=8", "expected a team's name first"},
      {"rde.capacity=8", "did you mean \"red\"?"},
      {"red=8", "expected a key after \"red\""},
      {"red.capacty=8", "did you mean \"capacity\"?"},
      {"red.capacity=lots", "expected a whole number from 0 to 10000, got \"lots\""},
      {"red.policy=gredy", "did you mean \"greedy\"?"},
      {"red.blade.count=1", "did you mean \"blades\"?"},
      {"red.blades.cuont=1", "did you mean \"count\"?"},
      {"red.blades.at=[99,1]", "expected a cell inside the map"},
      {"red.name=\xFF", "expected UTF-8"},
      {"blue.order=move", "needs a goal"},
      {"kind.archr.damage=1", "did you mean \"archer\"?"},
      {"kind.archer.damge=1", "did you mean \"damage\"?"},
      {"map.file=absent.map", "relative to the working directory"}};
  for (const auto& mistake : slips) {
    EXPECT_THAT([&] { parsed(skirmish, {mistake.first}); },
                is_refused_with("--set " + mistake.first + ": ", mistake.second));
  }
}

}  // namespace
}  // namespace sim
