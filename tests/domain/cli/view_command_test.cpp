#include "tests/domain/cli/cli_fixture.hpp"

// What the page shows is tested in a browser, in tests/viewer/.

namespace sim::fixtures {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string state = R"({"event":"state","tick":4,"agent":1,"x":0,"y":0})"
                          "\n";

using ViewCommand = CommandTest;

TEST_F(ViewCommand, NamesThePageAfterTheTrace) {
  EXPECT_EQ(output_of({"view", folder.write("fight.jsonl", state)}),
            "Wrote " + folder.path("fight.html") + "\n");
  EXPECT_THAT(folder.read("fight.html"), EndsWith("</html>\n"));
}

TEST_F(ViewCommand, MakesThePageThatRunMakes) {
  const std::string trace = folder.path("fight.jsonl");
  output_of({"run", scenario, "--trace", trace, "--replay", folder.path("both.html")});
  output_of({"run", scenario, "--threads", "2", "--replay", folder.path("alone.html")});
  output_of({"view", trace, "--out", folder.path("viewed.html")});
  EXPECT_TRUE(folder.read("both.html") == folder.read("viewed.html"));
  EXPECT_TRUE(folder.read("alone.html") == folder.read("viewed.html"));
}

TEST_F(ViewCommand, AReplayChangesNoResult) {
  EXPECT_EQ(json_of({"run", scenario, "--replay", folder.path("fight.html")}),
            json_of({"run", scenario}));
}

TEST_F(ViewCommand, NeverOverwritesTheTrace) {
  const std::string trace = folder.write("fight.html", state);
  expect_failure({"view", trace}, 2, "holds a trace");
  expect_failure({"view", trace, "--out", folder.path("./fight.html")}, 2, "holds a trace");
  EXPECT_EQ(folder.read("fight.html"), state);
}

TEST_F(ViewCommand, BadInputNamesItsCauseAndSparesAnOlderPage) {
  const std::string page = folder.write("old.html", "old");
  const auto expect_refused = [&](const std::string& trace, const std::string& message) {
    expect_failure({"view", trace, "--out", page}, 2, message);
  };
  expect_refused(folder.path("absent.jsonl"), "absent.jsonl: cannot read it: No such file");
  expect_refused(folder.path(""), "cannot be read");
  expect_refused(folder.write("empty.jsonl", ""), "it is empty");
  expect_refused(folder.write("torn.jsonl", state + "{\n" + state), "torn.jsonl:2: expected");
  expect_refused(folder.write("still.jsonl", R"({"event":"mark"})"), "nothing to replay");
  EXPECT_EQ(folder.read("old.html"), "old");
}

TEST_F(ViewCommand, ReportsAPageThatCannotBeWritten) {
  const std::string page = folder.path("absent/fight.html");
  expect_failure({"view", folder.write("fight.jsonl", state), "--out", page}, 1,
                 "cannot write " + page);
}

TEST_F(ViewCommand, SaysWhereATraceIsCutShort) {
  const Outcome outcome = coderack({"view", folder.write("cut.jsonl", state + R"({"event":"st)")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("is cut short; the replay ends at tick 4"));
  EXPECT_THAT(folder.read("cut.html"), HasSubstr("data-cut-short"));
}

TEST_F(ViewCommand, ATraceThatStopsBetweenLinesIsCutShortOnlyIfItPromisedAnEnd) {
  const auto is_cut_short = [&](const std::string& trace) {
    const Outcome outcome = coderack({"view", folder.write("t.jsonl", trace)});
    EXPECT_EQ(outcome.status, 0);
    const bool page_says_so = folder.read("t.html").find(" data-cut-short>") != std::string::npos;
    EXPECT_EQ(outcome.err.find("cut short") != std::string::npos, page_says_so);
    return page_says_so;
  };
  const std::string header = R"({"event":"trace","format":1,"tick_rate":20)";
  const std::string promised = header + ",\"has_end\":true}\n" + state;
  EXPECT_TRUE(is_cut_short(promised));
  EXPECT_TRUE(is_cut_short(promised + R"({"event":"end")"));
  EXPECT_FALSE(is_cut_short(promised + R"({"event":"end"})"));
  EXPECT_FALSE(is_cut_short(header + "}\n" + state));
}

TEST_F(ViewCommand, NoNameReachesTheMarkup) {
  const std::string named = R"({"event":"mind","tick":4,"agent":"</script><marquee>"})";
  output_of({"view", folder.write("fight.jsonl", state + named)});
  EXPECT_THAT(folder.read("fight.html"), Not(HasSubstr("<marquee>")));
}

}  // namespace
}  // namespace sim::fixtures
