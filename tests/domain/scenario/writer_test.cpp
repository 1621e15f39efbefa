#include "domain/scenario/reading/writer.hpp"

#include "domain/features/loadout/loadout.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/built_ins.hpp"
#include "tests/domain/scenario/fixtures.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::HasSubstr;

Scenario read_back(const Scenario& scenario) {
  return parse_scenario(to_toml(scenario), "elsewhere/other.toml").scenario;
}

TEST(ScenarioWriter, BuiltInsReadBackTheSame) {
  for (const EmbeddedFile& file : built_in_scenarios()) {
    const Scenario scenario = load_scenario(std::string(file.name)).scenario;
    const Scenario copy = read_back(scenario);
    EXPECT_EQ(to_toml(copy), to_toml(scenario));
    EXPECT_EQ(copy.map.cells, scenario.map.cells);
    EXPECT_EQ(copy.tuning, scenario.tuning);
  }
}

TEST(ScenarioWriter, ChangedValuesReadBackExactly) {
  const AnyTunable tunable;
  const std::string setting = tunable.info.key + "=" + decimal(tunable.changed);
  const Scenario scenario =
      parsed(skirmish, {"description=two\nlines, \"quoted\" \\ \t", "red.skill=0.123456789",
                        "red.without=combat", "red.facing=[2,2]", "kind.archr.like=archer",
                        "kind.Größer \"Ork\".like=archer", setting, "blue." + setting,
                        "red.name=山賊's \"own\""});
  const Scenario copy = read_back(scenario);
  EXPECT_EQ(to_toml(copy), to_toml(scenario));
  EXPECT_EQ(copy.name, "test");
  EXPECT_EQ(copy.description, scenario.description);
  EXPECT_EQ(copy.teams[0].name, "山賊's \"own\"");
  EXPECT_EQ(copy.teams[0].skill, 0.123456789F);
  EXPECT_EQ(copy.teams[0].without, scenario.teams[0].without);
  EXPECT_EQ(copy.teams[0].squads[0].facing, (CellAt{2, 2}));
  EXPECT_EQ(copy.kinds.back().name, "Größer \"Ork\"");
  EXPECT_EQ(copy.kinds.back().parts.get<WeaponSpec>().reach,
            built_in_kinds()[1].parts.get<WeaponSpec>().reach);
  EXPECT_EQ(copy.tuning, scenario.tuning);
  EXPECT_EQ(copy.teams[1].tuning, scenario.teams[1].tuning);
}

TEST(ScenarioWriter, SpellsOutEveryDefault) {
  const std::string text = to_toml(parsed(skirmish));
  for (const char* line : {"format = 1", "tick_rate = 20", "policy = \"weighted\"", "without = []",
                           "[kind.warrior]", "# facing ="}) {
    EXPECT_THAT(text, HasSubstr(line));
  }
  for (const cr::TunableInfo& tunable : known_sets().tunables) {
    const std::string name = tunable.key.substr(tunable.key.find('.') + 1);
    EXPECT_THAT(text, HasSubstr("\n" + name + " = " + decimal(tunable.value) + " "));
  }
}

}  // namespace
}  // namespace sim
