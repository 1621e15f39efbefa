#include <gmock/gmock.h>

#include <sstream>

#include "coderack/error.hpp"
#include "coderack/trace.hpp"
#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Lines = std::vector<std::string>;

Lines lines_with(const std::string& trace, const std::string& part) {
  Lines found;
  std::istringstream all{trace};
  for (std::string line; std::getline(all, line);) {
    if (line.find(part) != std::string::npos) found.push_back(line);
  }
  return found;
}

std::string saved_from(const cr::FlightRecorder& recorder) {
  std::ostringstream out;
  recorder.save(out);
  return out.str();
}

struct WatchedMeadow : Meadow {
  explicit WatchedMeadow(cr::TraceWriter& of_trace, std::uint32_t sheep = 2)
      : Meadow({grazing(), fear()}, sheep), trace(of_trace) {
    crowd.observe(&trace);
    view = {patch(50, {90, 0, 0}, 0.5F)};
  }

  void play(int ticks) {
    while (ticks-- > 0) {
      run(1);
      for (const auto& [sheep, body] : bodies) trace.state(crowd.ticks() - 1, sheep, body);
    }
  }

  cr::TraceWriter& trace;
};

TEST(TraceDetail, IsChosenForEachAgentAndChangesWhileRunning) {
  std::ostringstream out;
  cr::TraceWriter trace{out, {}};
  trace.set_detail(cr::Detail::bodies);
  trace.set_detail(dolly, cr::Detail::decisions);
  WatchedMeadow meadow{trace};
  meadow.play(20);
  EXPECT_THAT(lines_with(out.str(), R"("agent":2)"), Each(testing::ContainsRegex("state|detail")));
  EXPECT_THAT(lines_with(out.str(), R"("event":"intention")"), Not(IsEmpty()));
  EXPECT_THAT(lines_with(out.str(), R"("event":"codelet")"), IsEmpty());

  out.str("");
  trace.set_detail(dolly, std::nullopt);
  trace.set_detail({2}, cr::Detail::thoughts);
  meadow.play(20);
  EXPECT_THAT(lines_with(out.str(), R"("agent":1)"), Each(testing::ContainsRegex("state|detail")));
  const Lines second = lines_with(out.str(), R"("agent":2)");
  EXPECT_EQ(second.at(0), R"({"event":"detail","tick":20,"agent":2,"detail":"thoughts"})");
  EXPECT_THAT(second, Contains(HasSubstr("find_grass")));
  EXPECT_THAT(second, Contains(HasSubstr(R"("channels":["legs"])")));
}

TEST(TraceDetail, ChangesNoResult) {
  Meadow unwatched{{grazing(), fear()}, 2};
  unwatched.view = {patch(50, {90, 0, 0}, 0.5F)};
  unwatched.run(50);
  cr::FlightRecorder recorder{{}};
  WatchedMeadow watched{recorder};
  watched.play(50);
  EXPECT_EQ(watched.crowd.hash(), unwatched.crowd.hash());
}

TEST(FlightRecorder, UntilItIsFullSavesWhatAWriterWrites) {
  std::ostringstream out;
  cr::TraceWriter writer{out, {}};
  cr::FlightRecorder recorder{{}};
  recorder.set_detail(cr::Detail::thoughts);
  // The crowds are gone before it is saved.
  WatchedMeadow{writer}.play(50);
  WatchedMeadow{recorder}.play(50);
  writer.finish();
  for (const char* event : {"trace", "motive", "post", "percept", "mind", "state", "end"}) {
    const std::string part = R"("event":")" + std::string(event);
    EXPECT_THAT(lines_with(out.str(), part), Not(IsEmpty()));
    EXPECT_EQ(lines_with(saved_from(recorder), part), lines_with(out.str(), part));
  }
}

TEST(FlightRecorder, KeepsTheLastSecondsAndWhatStoodWhenTheyBegan) {
  cr::FlightRecorder recorder{{}, {.seconds = 2}};
  WatchedMeadow meadow{recorder};
  recorder.map({.rows = {"D"}});
  recorder.agent(dolly, {.name = "Dolly"});
  recorder.cell(0, 0, 0, '/');
  recorder.score(0, "sheep", 1);
  recorder.mark(0, "long ago");
  meadow.play(990);
  recorder.score(990, "sheep", 2);
  meadow.play(10);

  const std::string trace = saved_from(recorder);
  const Lines states = lines_with(trace, R"("event":"state")");
  EXPECT_EQ(states.size(), 2 * 40);
  EXPECT_THAT(states.at(0), HasSubstr(R"("tick":960,)"));
  EXPECT_THAT(lines_with(trace, R"("event":"score")"),
              testing::ElementsAre(HasSubstr(R"("tick":960,"side":"sheep","score":1)"),
                                   HasSubstr(R"("tick":990,"side":"sheep","score":2)")));
  for (const char* part : {"Dolly", R"("rows":["D"])", R"("tick":960,"column":0)", R"("since":)"})
    EXPECT_THAT(trace, HasSubstr(part));
  EXPECT_THAT(trace, Not(HasSubstr("long ago")));
  // Her mind is not said to be recorded before it is known what was in it.
  EXPECT_THAT(lines_with(trace, R"("agent":1,"detail")"),
              testing::ElementsAre(HasSubstr("bodies"), HasSubstr(R"("tick":979,)")));
}

TEST(FlightRecorder, KeepsFewerWholeTicksIfTheyDoNotFit) {
  constexpr std::size_t sheep = 100;
  cr::FlightRecorder recorder{{}, {.seconds = 1000, .bytes = 1 << 20}};
  WatchedMeadow meadow{recorder, sheep};
  meadow.play(400);
  const Lines states = lines_with(saved_from(recorder), R"("event":"state")");
  EXPECT_THAT(states.size() / sheep, testing::AllOf(testing::Gt(100), testing::Lt(300)));
  EXPECT_EQ(states.size() % sheep, 0);
  EXPECT_THAT(states.back(), HasSubstr(R"("tick":399,)"));
}

TEST(FlightRecorder, StartsAgainWhenAnEarlierGameIsLoaded) {
  cr::FlightRecorder recorder{{}};
  WatchedMeadow meadow{recorder, 1};
  meadow.play(10);
  const std::vector<std::byte> earlier = meadow.crowd.save();
  meadow.play(30);
  ASSERT_TRUE(meadow.crowd.restore(earlier));
  meadow.play(5);
  EXPECT_EQ(lines_with(saved_from(recorder), R"("event":"state")").size(), 5);
}

TEST(FlightRecorder, NeedsTimeAndRoom) {
  EXPECT_THROW(cr::FlightRecorder({}, {.seconds = 0}), cr::Error);
  EXPECT_THROW(cr::FlightRecorder({}, {.bytes = 100}), cr::Error);
}

}  // namespace
}  // namespace meadow
