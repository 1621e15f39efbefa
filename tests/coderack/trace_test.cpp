#include "coderack/trace.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

using testing::HasSubstr;

std::size_t count(const std::string& text, const std::string& part) {
  std::size_t found = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

TEST(Trace, ASetsStateAndShapesAreWrittenWhenTheyChange) {
  cr::Set set = on_howl("counting", [](cr::Mind& m) { m[belly].seen += 1; });
  set.state(belly);
  set.draw([](const cr::Mind& m, cr::Canvas& canvas) {
    canvas.circle("unease", {1, 2, 3}, m[belly].seen);
  });
  std::ostringstream out;
  cr::TraceWriter trace{out, {.down = {0, 0, 1}}};
  Meadow meadow{{set}};
  meadow.crowd.observe(&trace);
  meadow.run(12);
  meadow.howl_then_run(20);
  EXPECT_THAT(out.str(),
              HasSubstr(R"("name":"counting.belly","fields":{"hungry":true,"seen":0}})"));
  EXPECT_THAT(out.str(), HasSubstr(R"("name":"counting.belly","fields":{"seen":1}})"));
  EXPECT_THAT(out.str(),
              HasSubstr(R"({"layer":"unease","type":"circle","points":[1,3],"radius":1})"));
  EXPECT_EQ(count(out.str(), R"("event":"data")"), 2U);
  EXPECT_EQ(count(out.str(), R"("event":"shapes")"), 2U);
}

TEST(Trace, NamesAreEscapedAndNumbersStayJson) {
  std::ostringstream out;
  cr::TraceWriter trace{out, {}};
  trace.agent(dolly, {.team = "a\"b\\c\nд"});
  trace.state(3, dolly, {.position = {cr::forever, 0, 0}, .health = 1.0F / 3});
  EXPECT_THAT(out.str(), HasSubstr(R"("tick":3,"agent":1,"team":"a\"b\\c\u000aд","x":null)"));
  EXPECT_THAT(out.str(), HasSubstr(R"("health":0.333,)"));
}

const std::string end_line = "{\"event\":\"end\"}\n";

TEST(Trace, EndsOnceWhetherItIsFinishedOrOnlyDestroyed) {
  for (const bool is_finished : {false, true}) {
    std::ostringstream out;
    {
      cr::TraceWriter trace{out, {}};
      if (is_finished) trace.finish();
      EXPECT_EQ(count(out.str(), end_line), is_finished ? 1U : 0U);
    }
    EXPECT_THAT(out.str(), testing::EndsWith("\"has_end\":true}\n" + end_line));
  }
}

#ifdef __cpp_exceptions

TEST(Trace, HasNoEndIfAnExceptionDestroysItsWriter) {
  std::ostringstream out;
  const auto fail_midway = [&] {
    const cr::TraceWriter trace{out, {}};
    throw std::runtime_error("the run failed");
  };
  EXPECT_THROW(fail_midway(), std::runtime_error);
  EXPECT_THAT(out.str(), testing::EndsWith("\"has_end\":true}\n"));
}

TEST(Trace, AWriterMayOutlastTheClosingOfAStreamThatThrows) {
  std::ofstream file{testing::TempDir() + "closed.jsonl"};
  file.exceptions(std::ios::badbit);
  {
    const cr::TraceWriter trace{file, {}};
    file.close();
  }
  EXPECT_TRUE(file.bad());
  std::remove((testing::TempDir() + "closed.jsonl").c_str());
}

#endif

}  // namespace
}  // namespace meadow
