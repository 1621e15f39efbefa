#include <boost/json/serialize.hpp>
#include "tests/domain/cli/cli_fixture.hpp"

namespace sim::fixtures {
namespace {

Words tuning(const std::string& range, const std::string& target = "0.5") {
  return {"tune", "boss", "--team", "heroes", "--target", target, "--vary", range, "--runs", "300"};
}

TEST(TuneStatistics, ItGivesTheSettingAndTheRateOnFreshSeeds) {
  Words words = tuning("kind.ogre.health=400:1600");
  words.insert(words.end(), {"--tolerance", "0.2"});
  const auto found = json_of(words);
  EXPECT_TRUE(found.at("reached").as_bool());
  EXPECT_LE(found.at("runs").as_int64(), 300);
  const auto again =
      json_of({"batch", "boss", "--runs", "100", "--seed", "201", "--set",
               "kind.ogre.health=" + serialize(found.at("settings").at("kind.ogre.health"))});
  EXPECT_EQ(found.at("win_rate"), again.at_pointer("/teams/heroes/win_rate"));
}

TEST(Tune, ItSaysWhenNoValueInTheRangeWillDo) {
  Words words = tuning("heroes.knight.count=1:3");
  words.insert(words.end(), {"--set", "seconds=0.1"});
  EXPECT_THAT(output_of(words), testing::HasSubstr("no value in the range gives 50.0%"));
  EXPECT_FALSE(json_of(words).at("reached").as_bool());
}

TEST(Tune, AnErrorNamesItsFlag) {
  expect_failure(tuning("kind.ogre.helth=1:2"), 2, "--vary kind.ogre.helth=");
  expect_failure(tuning("kind.ogre.health=9:2"), 2, "the lower number first");
  expect_failure(tuning("kind.ogre.health=1:2", "50"), 2, "--target");
  expect_failure({"batch", "--runs", "1", "--sweep", "raiders.capacity=1,x"}, 2,
                 "--sweep raiders.capacity=x");
  expect_failure({"compare", "--team", "raiders", "--b", "secs=1"}, 2, "--b secs=1");
}

TEST(Balance, ABatchOfOneGivesWhatItsRunDoesAndAResumedOneTheSame) {
  const auto run = json_of({"run", "boss"}).at("teams");
  const auto batch = json_of({"batch", "boss", "--runs", "1", "--balance"}).at("teams");
  for (const char* path : {"/heroes/balance", "/heroes/squads", "/lair/kinds"})
    EXPECT_EQ(run.at_pointer(path), batch.at_pointer(path));
  EXPECT_NEAR(run.at_pointer("/heroes/balance/damage_dealt").as_double(),
              run.at_pointer("/lair/balance/damage_taken").as_double(), 3);
  EXPECT_TRUE(run.at_pointer("/heroes/goals/kill_ogre").is_bool());

  ScratchFolder folder;
  const std::string file = folder.write("rows.csv", "");
  output_of({"batch", "boss", "--runs", "2", "--balance", "--out", file});
  EXPECT_EQ(json_of({"batch", "boss", "--runs", "3", "--balance", "--out", file, "--resume"}),
            json_of({"batch", "boss", "--runs", "3", "--balance"}));
}

}  // namespace
}  // namespace sim::fixtures
