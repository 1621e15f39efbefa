#include <gtest/gtest.h>

#include <fstream>

#include "codelets/data.hpp"
#include "coderack/rack/random.hpp"
#include "tests/domain/cli/cli_fixture.hpp"
#include "tests/fuzz/readers.hpp"

namespace sim::fixtures {
namespace {

std::string damaged(std::string bytes, bool keeps_its_size, cr::Random& random) {
  constexpr std::array<std::string_view, 10> numbers{
      "0", "-1", "1e39", "nan", "inf", "4294967296", "0.5", "2147483647", "\"\"", "[]"};
  const auto anywhere = [&] { return random.below(static_cast<std::uint32_t>(bytes.size())); };
  const std::size_t at = anywhere();
  const std::size_t digits = bytes.find_first_of("0123456789", at);
  const std::uint32_t how = keeps_its_size ? 0 : random.below(8);
  if (how == 0) bytes[at] = static_cast<char>(random.bits());
  if (how == 1) bytes.resize(at);
  if (how == 2) bytes.erase(at, random.below(40));
  if (how == 3) bytes.insert(at, bytes.substr(anywhere(), 40));
  if (how > 3 && digits != std::string::npos)
    bytes.replace(digits, bytes.find_first_not_of("0123456789.", digits) - digits,
                  numbers[random.below(numbers.size())]);
  return bytes;
}

class Damage : public testing::TestWithParam<std::size_t> {};

TEST_P(Damage, IsRefusedOrDoesNoHarm) {
  const auto [name, read] = fuzz::readers[GetParam()];
  const std::vector<std::string> samples = fuzz::samples_for(name);
  for (const std::string& sample : samples) ASSERT_TRUE(read(sample)) << sample;
  cr::Random random{1};
  std::array<int, 2> outcomes{};
  for (std::size_t trial = 0; trial < 150; ++trial) {
    const std::string bytes = damaged(samples[trial % samples.size()], name == "snapshot", random);
    ASSERT_NO_THROW(++outcomes[read(bytes) ? 1 : 0]) << bytes;
  }
  EXPECT_GT(outcomes[0], 0);
  EXPECT_GT(outcomes[1], 0);
}

INSTANTIATE_TEST_SUITE_P(Each, Damage, testing::Range(std::size_t{0}, fuzz::readers.size()),
                         [](const auto& each) {
                           return std::string(fuzz::readers[each.param].name);
                         });

std::string repeated(std::string_view part, int times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

TEST_F(CommandTest, WhatIsPastALimitIsRefusedByName) {
  const std::string deep = "# a.b\nname = 'a.b.c'\n" + repeated("a.", 200'000) + "a = 1";
  expect_failure({"check", folder.write("deep.toml", deep)}, 2, "deep.toml:3: nested too deeply");
  cr::Design design;
  EXPECT_THAT(cr::load_design(design, deep).error,
              testing::StartsWith("line 3: nested too deeply"));
  for (const char* text : {"[?place]", "имя = 1"})
    EXPECT_THAT(cr::load_design(design, text).error, testing::StartsWith("line 1: "));
  expect_failure({"check", folder.write("wide.toml", "a = [" + repeated("1,", 1'000'000) + "]")}, 2,
                 "at most a million");
  expect_failure({"check", folder.write("tall.map", std::string(5'000'001, '\n'))}, 2,
                 "at most 5000000 lines");
  expect_failure({"view", folder.write("long.jsonl", std::string(33 << 20, 'x'))}, 2,
                 "long.jsonl:1: expected a line of at most 32 MB");
}

}  // namespace
}  // namespace sim::fixtures
