#include <fstream>

#include "coderack/trace.hpp"

#include "domain/inspect/trace_reader.hpp"
#include "tests/coderack/meadow.hpp"
#include "tests/domain/cli/cli_fixture.hpp"

namespace sim::fixtures {
namespace {

using namespace meadow;
using testing::AllOf;
using testing::HasSubstr;

/// A sheep who would answer a howl with a bleat, or by walking off, at that strength.
cr::Set answering(float strength) {
  cr::Set set{"answering"};
  const auto reply = set.motive(cr::Motive{"reply"}, bleat, 10.0F);
  const auto sidle = set.motive(cr::Motive{"sidle"}, meadow::walk, 10.0F);
  set.scout("hear_howl", cr::when(howl).leads_to(reply, sidle), [=](cr::Mind& m) {
    m.propose(reply, {}, strength);
    m.propose(sidle, {}, strength);
  });
  return set;
}

/// While it sees grass, posts that many urgent chores a tick.
cr::Set fretting(int chores) {
  static constexpr cr::Kind fret{"fret"};
  cr::Set set{"fretting"};
  set.codelet(fret, [](cr::Mind&) {});
  set.scout("start_fretting", cr::when(grass).urgency(100).every(0.05F), [=](cr::Mind& m) {
    for (int chore = 0; chore < chores; ++chore) m.post(fret, 100, cr::Payload::of(m.random()));
  });
  return set;
}

/// The traces come from the toy host, not from the simulation.
struct WhyCommand : testing::Test {
  void record(std::vector<cr::Set> sets, bool howls) {
    std::ofstream file{trace};
    cr::TraceWriter writer{file, {}};
    writer.agent(dolly, {.name = "Dolly"});
    Meadow meadow{std::move(sets), 1, {.policy = cr::Policy::greedy, .rack_size = 8}};
    meadow.crowd.observe(&writer);
    meadow.view = {patch(10, {50, 0, 0}, 0.8F)};
    meadow.run(20);
    if (howls) meadow.view.push_back({.fact = howl});
    meadow.run(11);
  }

  boost::json::value why_not(const std::string& action) {
    return json_of({"why", trace, "--agent", "1", "--tick", "30", "--not", action});
  }

  static std::string text_of(const boost::json::value& answer) {
    return std::string(answer.at("motives").at(0).at("text").as_string());
  }

  ScratchFolder folder;
  std::string trace = folder.write("meadow.jsonl", "");
};

TEST_F(WhyCommand, NeverPerceived) {
  record({answering(0.5F)}, false);
  EXPECT_EQ(why_not("bleat").at("cause"), "never_perceived");
  EXPECT_THAT(text_of(why_not("bleat")), HasSubstr("howl"));
  record({answering(0.5F)}, true);
  EXPECT_EQ(why_not("bleat").at("cause"), "doing");
}

TEST_F(WhyCommand, PerceivedButNeverProcessed) {
  record({answering(0.5F), fretting(3)}, true);
  EXPECT_EQ(why_not("bleat").at("cause"), "never_processed");
  EXPECT_THAT(text_of(why_not("bleat")), AllOf(HasSubstr("tick 20"), HasSubstr("fretting")));
}

TEST_F(WhyCommand, Evicted) {
  record({answering(0.5F), fretting(24)}, true);
  EXPECT_EQ(why_not("bleat").at("cause"), "evicted");
  EXPECT_THAT(text_of(why_not("bleat")), AllOf(HasSubstr("notice_howl"), HasSubstr("by fret")));
}

TEST_F(WhyCommand, AFollowUpThatNeverRanIsNamed) {
  constexpr cr::Kind mull{"mull"};
  cr::Set set{"pondering"};
  const auto reply = set.motive(cr::Motive{"reply"}, bleat, 10.0F);
  set.codelet(mull, [=](cr::Mind& m) { m.propose(reply, {}, 1); });
  set.scout("see_grass", cr::when(grass).urgency(100).leads_to(reply),
            [=](cr::Mind& m) { m.post(mull, 1); });
  record({set, fretting(3)}, false);
  EXPECT_EQ(why_not("bleat").at("cause"), "never_processed");
  EXPECT_THAT(text_of(why_not("bleat")), HasSubstr("mull (urgency 1) has waited"));
}

TEST_F(WhyCommand, BeatenAndByWhat) {
  record({answering(0.5F), grazing()}, true);
  EXPECT_EQ(why_not("sidle").at("cause"), "beaten");
  EXPECT_THAT(text_of(why_not("sidle")), HasSubstr("lost to walk #10 for graze"));
  record({answering(1), grazing()}, true);
  EXPECT_EQ(why_not("graze").at("cause"), "beaten");
  EXPECT_THAT(text_of(why_not("graze")), HasSubstr("for sidle"));
}

TEST_F(WhyCommand, AnIntentionIsExplainedByItsChainAndItsRivals) {
  record({answering(1), grazing()}, true);
  const std::string text = output_of({"why", trace, "--agent", "Dolly", "--tick", "30"});
  EXPECT_THAT(text,
              testing::ContainsRegex("legs: walk.*noticed howl.*hear_howl.*build_sidle.*displaced "
                                     "walk #10 for graze.*held off"));
}

TEST_F(WhyCommand, ATraceCutShortIsReadUpToTheCut) {
  record({grazing()}, false);
  std::ifstream whole{trace};
  const std::string text{std::istreambuf_iterator<char>{whole}, {}};
  const std::string cut = folder.write("cut.jsonl", text.substr(0, text.find("\"tick\":20,")));
  const Outcome outcome = coderack({"why", cut, "--agent", "1", "--tick", "10"});
  EXPECT_THAT(outcome.out, HasSubstr("for graze"));
  EXPECT_THAT(outcome.err, HasSubstr("cut short"));
  expect_failure({"why", cut, "--agent", "1", "--tick", "25"}, 2, "cut short");
}

TEST_F(WhyCommand, ATraceThatLacksOnlyItsLastLineIsCutShort) {
  record({grazing()}, false);
  const Words words{"why", trace, "--agent", "1", "--tick", "10", "--json"};
  EXPECT_THAT(output_of(words), HasSubstr(R"("cut_short":false)"));
  folder.write("meadow.jsonl", replaced(folder.read("meadow.jsonl"), "{\"event\":\"end\"}\n", ""));
  const auto outcome = coderack(words);
  EXPECT_THAT(outcome.out, HasSubstr(R"("cut_short":true)"));
  EXPECT_THAT(outcome.err, HasSubstr("is cut short"));
}

TEST_F(WhyCommand, ASetThatHeLacksIsNamed) {
  output_of({"run", "rain", "--set", "seconds=2", "--trace", trace});
  const boost::json::value answer =
      json_of({"why", trace, "--agent", "foe", "--tick", "30", "--not", "seek_refuge"});
  EXPECT_EQ(text_of(answer), "it does not have the needs set");
}

TEST_F(WhyCommand, MistakesAreNamed) {
  record({grazing()}, false);
  expect_failure({"why", trace, "--agent", "7", "--tick", "3"}, 2, "no agent \"7\"");
  expect_failure({"why", trace, "--agent", "1", "--tick", "99"}, 2, "from tick 0 to 30");
  expect_failure({"why", trace, "--agent", "1", "--tick", "3", "--not", "wakl"}, 2, "walk");
  expect_failure({"why", trace}, 2, "--agent");
  const auto fails = [&](const std::string& content, const std::string& message) {
    expect_failure({"why", folder.write("bad.jsonl", content), "--agent", "1", "--tick", "0"}, 2,
                   message);
  };
  fails("{\"event\":\"x\"}\nnonsense\n{\"event\":\"x\"}\n", "bad.jsonl:2");
  fails("{\"event\":\"trace\",\"format\":2}\n", "newer coderack");
  fails("", "empty");
}

TEST_F(WhyCommand, TheChainBehindAnAttackHasThePerceptOfItsTarget) {
  const std::string fight = folder.path("melee.jsonl");
  output_of({"run", "mirror", "--trace", fight, "--minds", "1,2"});
  int attacks = 0;
  std::ifstream lines{fight};
  read_trace(lines, fight, [&](const TraceLine& line) {
    if (line.word("event") != "intention" || line.word("action") != "attack") return;
    const auto answer = json_of({"why", fight, "--agent", std::to_string(line.whole("agent")),
                                 "--tick", std::to_string(line.whole("tick"))});
    for (const auto& intention : answer.at("intentions").as_array()) {
      if (intention.at("action") != "attack") continue;
      std::vector<std::string> noticed;
      for (const auto& link : intention.at("chain").as_array()) {
        if (link.at("result").as_string().starts_with("noticed"))
          noticed.emplace_back(link.at("result").as_string());
      }
      const std::string target = "(#" + std::to_string(intention.at("target").as_int64()) + ")";
      EXPECT_THAT(noticed, testing::ElementsAre(testing::EndsWith(target)));
      ++attacks;
    }
  });
  EXPECT_GT(attacks, 5);
}

}  // namespace
}  // namespace sim::fixtures
