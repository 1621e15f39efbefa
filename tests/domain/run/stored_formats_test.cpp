#include <gtest/gtest.h>

#include <fstream>

#include "codelets/data.hpp"
#include "codelets/objectives.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "tests/domain/cli/cli_fixture.hpp"
#include "tests/domain/scene.hpp"

// The files in tests/formats/ stand for what users have stored. They are never written again.
namespace sim::fixtures {
namespace {

using testing::HasSubstr;

std::string stored(const std::string& name) { return CODERACK_TESTS "/formats/1/" + name; }

cr::LoadResult restore_from(const std::string& path, cr::Crowd& crowd) {
  std::ifstream file{path, std::ios::binary};
  const std::string bytes{std::istreambuf_iterator{file}, {}};
  return crowd.restore(std::as_bytes(std::span{bytes}));
}

struct StoredFormat1 : CommandTest {
  scene::Scene scene{load_scenario(stored("scenario.toml")).scenario};
  cr::Crowd& crowd = const_cast<cr::Crowd&>(*scene.fight.brain(0).crowd());
};

TEST_F(StoredFormat1, TheScenarioOpensWithEveryValueAndRuns) {
  const std::string shown = output_of({"show", stored("scenario.toml")});
  const std::string text = read_text_file(stored("scenario.toml"));
  std::size_t place = 0;
  for (const std::string_view line : split(text, '\n')) {
    // A tunable that is commented out is a default, which may change.
    if (line.starts_with("# ")) continue;
    place = shown.find(trimmed(line.substr(0, line.find("  #"))), place);
    ASSERT_NE(place, std::string::npos) << line;
  }
  EXPECT_GT(json_of({"run", stored("scenario.toml")}).at("codelets").as_int64(), 100);
}

TEST_F(StoredFormat1, TheDesignAndTheTuningOpen) {
  cr::Design design;
  EXPECT_EQ(cr::load_design(design, read_text_file(stored("scenario.toml"))).error, "");
  EXPECT_EQ(design.behaviours.behaviours.size(), 2U);
  const cr::LoadResult tuned = cr::load_tuning(crowd, read_text_file(stored("tuning.toml")));
  EXPECT_EQ(tuned.error, "");
  EXPECT_THAT(tuned.left_out, testing::IsEmpty());
}

TEST_F(StoredFormat1, TheSnapshotOpensWholeAndGoesOn) {
  const cr::LoadResult result = restore_from(stored("snapshot.bin"), crowd);
  ASSERT_EQ(result.error, "");
  EXPECT_THAT(result.left_out, testing::IsEmpty());
  EXPECT_EQ(crowd.ticks(), 60U);
  EXPECT_NE(crowd.inspect({1})->nearest(cr::stock::enemy), nullptr);
  const std::uint64_t before = crowd.tally().run;
  scene.run(1);
  EXPECT_GT(crowd.tally().run, before);
}

// Saved by the first release from the same scenario, with the one set that a team cannot have
// beside `flags` added by hand.
TEST_F(StoredFormat1, ASnapshotWithEveryStockSetOpensWhole) {
  scene::Scene full{scene.scenario, 1, {cr::stock::holding()}};
  auto& everything = const_cast<cr::Crowd&>(*full.fight.brain(0).crowd());
  const cr::LoadResult result =
      restore_from(CODERACK_TESTS "/formats/1-every-set/snapshot.bin", everything);
  ASSERT_EQ(result.error, "");
  EXPECT_THAT(result.left_out, testing::IsEmpty());
  EXPECT_EQ(everything.ticks(), 40U);
  EXPECT_GT(everything.tally("holding").run, 0U);
}

TEST_F(StoredFormat1, TheTraceIsExplainedAndReplayed) {
  EXPECT_THAT(output_of({"why", stored("trace.jsonl"), "--agent", "1", "--tick", "19"}),
              HasSubstr("for engage"));
  const std::string page = folder.write("page.html", "");
  output_of({"view", stored("trace.jsonl"), "--out", page});
  const std::string second_mind = "YWdlbnQgMg==";  // "agent 2"
  EXPECT_THAT(read_text_file(page), HasSubstr(second_mind));
}

TEST_F(StoredFormat1, ResultsStillHaveEveryColumnAndKey) {
  const std::string out = folder.write("new.csv", "");
  output_of({"batch", stored("scenario.toml"), "--runs", "2", "--sweep", "red.capacity=2,4",
             "--out", out, "--force"});
  const auto columns_of = [](const std::string& path) {
    const std::string text = read_text_file(path);
    const std::vector<std::string_view> names = split(split(text, '\n')[0], ',');
    return Words(names.begin(), names.end());
  };
  EXPECT_THAT(columns_of(out), testing::IsSupersetOf(columns_of(stored("results.csv"))));
  const boost::json::value now = boost::json::parse(read_text_file(out + ".json"));
  const boost::json::value then = boost::json::parse(read_text_file(stored("results.csv.json")));
  for (const auto& [key, value] : then.as_object())
    EXPECT_EQ(now.at(key).kind(), value.kind()) << key;
  EXPECT_NO_THROW(parse_scenario(then.at("toml").as_string(), "results.toml"));
}

}  // namespace
}  // namespace sim::fixtures
