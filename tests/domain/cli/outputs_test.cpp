#include <filesystem>

#include "domain/cli/output_file.hpp"
#include "domain/formats/text_file.hpp"
#include "tests/domain/cli/cli_fixture.hpp"

// Closed streams, pipes and failed writes are in tests/output_streams.

namespace sim::fixtures {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

struct CommandOutputs : CommandTest {
  CommandOutputs() { output_of(tracing(trace)); }

  [[nodiscard]] Words tracing(const std::string& path) const {
    return {"run", scenario, "--set", "seconds=1", "--trace", path};
  }
  [[nodiscard]] Words batching(const std::string& flag, const std::string& path) const {
    return {"batch", scenario, "--set", "seconds=1", "--runs", "1", flag, path};
  }
  [[nodiscard]] std::vector<Words> paging(const std::string& path) const {
    return {{"run", scenario, "--set", "seconds=1", "--replay", path},
            {"view", trace, "--out", path},
            batching("--report", path),
            {"tournament", "--only", "script", "--pairs", "1", "--report", path}};
  }
  static Words forced(Words words) {
    words.emplace_back("--force");
    return words;
  }

  void expect_kept(const std::string& name, const std::string& bytes, const std::string& cause) {
    const std::string path = folder.write(name, bytes);
    std::vector<Words> commands = paging(path);
    commands.push_back(forced(batching("--report", path)));
    if (cause != "a trace") commands.push_back(tracing(path));
    if (cause != "a table of results") commands.push_back(forced(batching("--out", path)));
    for (const Words& words : commands) {
      SCOPED_TRACE(name + " " + testing::PrintToString(words));
      expect_failure(words, 2, path + ": the file holds " + cause);
      ASSERT_TRUE(folder.read(name) == bytes);
    }
  }

  [[nodiscard]] Words listing() const {
    Words names;
    for (const auto& entry : fs::directory_iterator{folder.path("")})
      names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
  }

  std::string trace = folder.path("fight.jsonl");
};

std::string sample_file(const std::string& name) {
  std::ifstream file = open_to_read(CODERACK_TESTS "/" + name);
  return {std::istreambuf_iterator{file}, {}};
}

TEST_F(CommandOutputs, NeverReplaceAFileThatWeReadWhateverItIsCalled) {
  for (const auto& [sample, cause] : {std::pair{"formats/1/scenario.toml", "a scenario"},
                                      {"formats/1/tuning.toml", "a scenario"},
                                      {"formats/1/trace.jsonl", "a trace"},
                                      {"formats/1/results.csv", "a table of results"},
                                      {"formats/1/results.csv.json", "a record"},
                                      {"formats/1/snapshot.bin", "a snapshot"},
                                      {"fuzz/maps/yard.map", "a map"},
                                      {"fuzz/maps/yard.tmx", "a Tiled map"},
                                      {"fuzz/maps/yard.tmj", "a Tiled map"}}) {
    for (const char* name : {"mine", "mine.html", "mine.jsonl", "mine.csv"})
      expect_kept(name, sample_file(sample), cause);
  }
  expect_kept("mine", "version 1\n0\ta.map\t4\t2\t0\t0\t1\t1\t1.4\n", "a map's path queries");
  expect_kept("mine", "\177ELF\2\1\1", "a plug-in");
}

TEST_F(CommandOutputs, KnowAFileHoweverItWasSaved) {
  expect_kept("mine.html", "\xEF\xBB\xBF# Mine\r\n\r\n[[team]]\r\n", "a scenario");
  expect_kept("mine.html", std::string("\xFF\xFEx\0=\0001\0", 8), "a scenario");
  expect_kept("mine.html", "\"seed\";\"end\";\"winner\";\"ticks\"\r\n", "a table of results");
  expect_kept("mine.html", R"({"tick": 0, "event": "state"})", "a trace");
}

TEST_F(CommandOutputs, KnowADamagedFileByItsExtensionEvenBehindALink) {
  expect_kept("mine.TOML", "half a thought", "a scenario");
  expect_kept("walls.tsx", "half a thought", "a Tiled map");
  fs::create_symlink("mine.TOML", folder.path("link.html"));
  expect_kept("link.html", "half a thought", "a scenario");
}

TEST_F(CommandOutputs, ReplaceAnEmptyFileOrAnEarlierOneOfTheirKindUnderAnyName) {
  const std::string path = folder.write("out", "");
  for (const Words& words : paging(path)) {
    const std::string before = folder.read("out");
    output_of(words);
    EXPECT_THAT(folder.read("out"), testing::EndsWith("</html>\n"));
    EXPECT_EQ(folder.read("out") == before, words[0] == "view");
  }
  expect_failure(tracing(path), 2, "holds a page");
  output_of(tracing(folder.write("out", sample_file("formats/1/trace.jsonl"))));
  EXPECT_TRUE(folder.read("out") == folder.read("fight.jsonl"));
}

TEST_F(CommandOutputs, ABatchNeedsNoForceForAnEmptyFile) {
  output_of({"batch", "choice", "--runs", "1", "--out", folder.write("runs.csv", "")});
  EXPECT_THAT(folder.read("runs.csv"), testing::HasSubstr("seed"));
}

TEST_F(CommandOutputs, ReplaceUnknownContentOnlyUnderTheirOwnExtensionOrByForce) {
  const std::string notes = folder.write("notes.txt", "my notes");
  expect_failure(tracing(notes), 2, "would be lost to a trace; give another name\n");
  expect_failure(batching("--report", notes), 2, "or --force");
  EXPECT_EQ(folder.read("notes.txt"), "my notes");
  output_of(forced(batching("--report", notes)));
  EXPECT_THAT(folder.read("notes.txt"), StartsWith("<!doctype html>"));
  output_of(tracing(folder.write("notes.jsonl", "my notes")));
  EXPECT_TRUE(folder.read("notes.jsonl") == folder.read("fight.jsonl"));
}

TEST_F(CommandOutputs, ABatchsRecordIsGuardedAsItsRowsAre) {
  const Words batch = batching("--out", folder.path("level"));
  folder.write("level.json", sample_file("fuzz/maps/yard.tmj"));
  expect_failure(forced(batch), 2, "level.json: the file holds a Tiled map");
  folder.write("level.json", R"({"mine":1})");
  expect_failure(batch, 2, "level.json: the file holds something else");
  EXPECT_FALSE(fs::exists(folder.path("level")));
  output_of(forced(batch));
  EXPECT_THAT(folder.read("level.json"), StartsWith(R"({"format":1,)"));
}

TEST_F(CommandOutputs, OneThatIsRefusedLeavesTheOthersAsTheyWere) {
  const std::string before = folder.read("fight.jsonl");
  for (const std::string& path : {trace, folder.path("new.jsonl")})
    expect_failure({"run", scenario, "--trace", path, "--replay", scenario}, 2, "a scenario");
  EXPECT_TRUE(folder.read("fight.jsonl") == before);
  EXPECT_EQ(listing(), (Words{"fight.jsonl", "skirmish.toml"}));
}

TEST_F(CommandOutputs, TwoOfOneCommandCannotNameOneFile) {
  const std::string path = folder.path("a");
  fs::create_symlink("a", folder.path("link"));
  expect_failure({"run", scenario, "--trace", folder.path("link"), "--replay", path}, 2,
                 "another output");
  expect_failure({"batch", scenario, "--runs", "1", "--out", path, "--report", path + ".json"}, 2,
                 "another output");
  EXPECT_EQ(listing(), (Words{"fight.jsonl", "link", "skirmish.toml"}));
}

TEST_F(CommandOutputs, AFileThatAnotherCommandIsWritingIsLeftToIt) {
  const std::string path = folder.path("busy");
  OutputFile other{path};
  ASSERT_TRUE(other.lock());
  std::vector<Words> commands = paging(path);
  commands.insert(commands.end(), {tracing(path), forced(batching("--out", path))});
  for (const Words& words : commands) expect_failure(words, 2, "another coderack is writing");
  EXPECT_EQ(fs::file_size(path), 0U);
}

TEST_F(CommandOutputs, APageKeepsItsPermissionsAndTheLinkToIt) {
  constexpr fs::perms chosen =
      fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
  const std::string page = folder.write("page.html", "old");
  fs::permissions(page, chosen);
  fs::create_symlink("page.html", folder.path("latest"));
  output_of({"view", trace, "--out", folder.path("latest")});
  EXPECT_THAT(folder.read("page.html"), StartsWith("<!doctype html>"));
  EXPECT_EQ(fs::status(page).permissions(), chosen);
  EXPECT_TRUE(fs::is_symlink(folder.path("latest")));
  EXPECT_EQ(listing(), (Words{"fight.jsonl", "latest", "page.html", "skirmish.toml"}));
}

using TerminalOutput = CommandTest;

TEST_F(TerminalOutput, SpellsOutControlCharactersInResultsAndMessages) {
  const std::string file =
      folder.write("loud.toml", R"(description = "a\u001b[2J\u009bb\rc é")" + ("\n" + skirmish));
  EXPECT_THAT(output_of({"run", file, "--set", "seconds=1"}),
              HasSubstr("\na\\u001b[2J\\u009bb\\u000dc é\n"));
  expect_failure({"check", "no\033]0;such.toml"}, 2, "no\\u001b]0;such.toml");
}

TEST_F(TerminalOutput, KeepsJsonExact) {
  const std::string trace = folder.write(
      "t.jsonl",
      R"({"event":"intention","tick":0,"agent":1,"id":1,"action":"a\u001b\u007f\u009b\\\né"})");
  const Words words{"why", trace, "--agent", "1", "--tick", "0", "--json"};
  const std::string text = output_of(words);
  EXPECT_EQ(text.find_first_of("\x1b\x7f\x9b"), std::string::npos);
  EXPECT_EQ(boost::json::parse(text).at_pointer("/intentions/0/action"), "a\x1b\x7f\u009b\\\né");
}

}  // namespace
}  // namespace sim::fixtures
