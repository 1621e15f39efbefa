#include "domain/formats/base64.hpp"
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

TEST_F(ViewCommand, ACompressedTraceReadsAsThePlainOneDoes) {
  const std::string plain = folder.path("plain.jsonl");
  const std::string packed = folder.path("packed.jsonl.gz");
  for (const std::string& trace : {plain, packed, packed})
    output_of({"run", scenario, "--trace", trace});
  EXPECT_LT(5 * folder.read("packed.jsonl.gz").size(), folder.read("plain.jsonl").size());
  output_of({"view", plain});
  output_of({"view", packed});
  EXPECT_TRUE(folder.read("packed.html") == folder.read("plain.html"));
  EXPECT_EQ(output_of({"why", packed, "--agent", "1", "--tick", "9"}),
            output_of({"why", plain, "--agent", "1", "--tick", "9"}));
  EXPECT_EQ(json_of({"audit", packed}).at("agent_minutes"),
            json_of({"audit", plain}).at("agent_minutes"));
  expect_failure({"view", packed, "--follow"}, 2, "it is compressed");
  expect_failure({"view", plain, "--out", packed}, 2, "holds a trace");

  std::string bytes = folder.read("packed.jsonl.gz");
  EXPECT_THAT(coderack({"view", folder.write("cut.gz", bytes.substr(0, bytes.size() / 2))}).err,
              HasSubstr("is cut short"));
  bytes[bytes.size() - 6] ^= 1;
  expect_failure({"view", folder.write("torn.gz", bytes)}, 2, "compressed data is damaged");
}

TEST_F(ViewCommand, OnlyTheMindsThatWereAskedForAreRecorded) {
  const std::string trace = folder.path("fight.jsonl");
  output_of({"run", scenario, "--trace", trace, "--minds", "2", "--detail", "decisions"});
  EXPECT_THAT(output_of({"why", trace, "--agent", "2", "--tick", "30"}),
              HasSubstr("does not have its codelets"));
  expect_failure({"why", trace, "--agent", "1", "--tick", "30"}, 2, "was not being recorded");
  expect_failure({"view", trace, "--minds", "2, nobody"}, 2, R"(no agent or team "nobody")");
  expect_failure({"run", scenario, "--trace", trace, "--minds", "99"}, 2, "no agent or team");
  expect_failure({"run", scenario, "--minds", "2"}, 2, "it is for --trace or --replay");
  expect_failure({"run", scenario, "--trace", trace, "--detail", "body"}, 2, "bodies");
}

TEST_F(ViewCommand, APageOfManyMindsKeepsThoseThatWereAskedFor) {
  std::string lines;
  for (int agent = 1; agent <= 201; ++agent)
    lines += R"({"event":"mind","tick":4,"agent":)" + std::to_string(agent) + "}\n";
  const std::string trace = folder.write("big.jsonl", lines + state);
  const auto has_mind = [&](const std::string& id) {
    return folder.read("big.html").find('"' + to_base64("agent " + id) + '"') != std::string::npos;
  };
  EXPECT_THAT(coderack({"view", trace}).err, HasSubstr("ask for some with --minds"));
  EXPECT_FALSE(has_mind("1"));
  output_of({"view", trace, "--minds", "1,201"});
  EXPECT_TRUE(has_mind("1") && has_mind("201") && !has_mind("2"));
}

TEST_F(ViewCommand, NoNameReachesTheMarkup) {
  const std::string named = R"({"event":"mind","tick":4,"agent":"</script><marquee>"})";
  output_of({"view", folder.write("fight.jsonl", state + named)});
  EXPECT_THAT(folder.read("fight.html"), Not(HasSubstr("<marquee>")));
}

}  // namespace
}  // namespace sim::fixtures
