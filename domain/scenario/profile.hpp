#pragma once

#include <string>
#include <vector>

namespace sim {

/// `[profile.NAME]` in a scenario.
struct ProfileSpec {
  std::string name = "regular";
  float skill = 1;
  float reaction = 0;
  float attack = 1;
  float defence = 1;
  float support = 1;
  float survival = 1;
  std::vector<std::string> on_alarm, on_help, on_answer, on_kill;
};

inline std::vector<ProfileSpec> built_in_profiles() {
  return {{},
          {.name = "attacker",
           .attack = 2,
           .on_alarm = {"There they are!"},
           .on_kill = {"Next!", "Too slow."}},
          {.name = "defender",
           .defence = 2,
           .on_alarm = {"They're coming!"},
           .on_kill = {"Not past me."}},
          {.name = "medic", .support = 2, .on_answer = {"On my way.", "Stay with me!"}},
          {.name = "rookie",
           .skill = 0.3F,
           .reaction = 0.3F,
           .on_help = {"Somebody!"},
           .on_kill = {"I got one!"}}};
}

}  // namespace sim
