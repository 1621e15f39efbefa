#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

#include "domain/formats/input_error.hpp"
#include "domain/scenario/known_sets.hpp"
#include "domain/scenario/reading/reader.hpp"

namespace sim::fixtures {

/// Tests of messages rely on its line numbers.
inline const std::string skirmish = R"(seconds = 30
[map]
rows = """
##########
#........#
#....T...#
#........#
##########
"""
[[team]]
name = "red"
[[team.squad]]
name = "blades"
count = 3
at = [1, 1]
order = "assault"
to = [8, 2]
[[team]]
name = "blue"
[[team.squad]]
name = "guards"
at = [8, 2]
[[team.squad]]
name = "bows"
kind = "archer"
at = [8, 3]
)";

inline const std::string small_map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTWO.\n";

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_THAT(text, testing::HasSubstr(from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline Scenario parsed(const std::string& text, const std::vector<std::string>& overrides = {}) {
  return parse_scenario(text, "test.toml", overrides).scenario;
}

/// Matches a function that throws InputError with all of these in its message.
template <class... Parts>
auto is_refused_with(const Parts&... parts) {
  return testing::ThrowsMessage<InputError>(
      testing::AllOf(testing::_, testing::HasSubstr(parts)...));
}

/// One of the catalogue's, so that no test depends on which tunables there are.
struct AnyTunable {
  cr::TunableInfo info = known_sets().tunables.at(0);
  std::string set = info.key.substr(0, info.key.find('.'));
  std::string name = info.key.substr(set.size() + 1);
  float changed = info.value == info.low ? info.high : info.low;
};

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(root_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  [[nodiscard]] std::string path(const std::string& name) const { return (root_ / name).string(); }

  /// Returns its path.
  std::string write(const std::string& name, const std::string& bytes) {
    std::filesystem::create_directories((root_ / name).parent_path());
    std::ofstream(root_ / name, std::ios::binary) << bytes;
    return path(name);
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ifstream file(root_ / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

 private:
  std::filesystem::path root_ = std::filesystem::temp_directory_path() /
                                ("coderack-test-" + std::to_string(std::random_device()()));
};

}  // namespace sim::fixtures
