#pragma once

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>
#include <sstream>

#include "domain/cli/cli.hpp"
#include "tests/domain/scenario/fixtures.hpp"

namespace sim::fixtures {

using Words = std::vector<std::string>;

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

inline Outcome coderack(const Words& words, bool on_terminal = false) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = run_cli(words, {out, err, on_terminal ? &err : nullptr});
  return {status, out.str(), err.str()};
}

/// Of a command that must succeed with nothing on stderr.
inline std::string output_of(const Words& words) {
  const Outcome outcome = coderack(words);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  return outcome.out;
}

inline boost::json::value json_of(Words words) {
  words.emplace_back("--json");
  return boost::json::parse(output_of(words));
}

inline void expect_failure(const Words& words, int status, const std::string& message) {
  const Outcome outcome = coderack(words);
  EXPECT_EQ(outcome.status, status) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::HasSubstr(message));
}

struct CommandTest : testing::Test {
  ScratchFolder folder;
  std::string scenario = folder.write("skirmish.toml", skirmish);
};

}  // namespace sim::fixtures
