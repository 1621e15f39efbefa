#pragma once

#include <string>

#include "bench/claims/scene.hpp"

namespace scene {

using sim::built_in;
using sim::Overrides;
using sim::Scene;

inline std::string open_field(int width, int height) {
  std::string rows;
  for (int y = 0; y < height; ++y) rows += std::string(width, '.') + "\n";
  return rows;
}

/// `teams` is a TOML array of inline tables.
inline sim::Scenario written(const std::string& rows, const std::string& teams,
                             const Overrides& overrides = {}) {
  return sim::parse_scenario("team = " + teams + "\nmap.rows = '''\n" + rows + "'''", "test.toml",
                             overrides)
      .scenario;
}

}  // namespace scene
