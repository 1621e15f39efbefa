#include <cstdlib>

#include "domain/formats/text_file.hpp"
#include "tests/domain/cli/cli_fixture.hpp"

namespace sim::fixtures {
namespace {

using Inputs = CommandTest;

TEST_F(Inputs, ViewGivesJsonAndTwoTracesInOneFileAreRefused) {
  const std::string trace = folder.write("a.jsonl", "");
  output_of({"run", scenario, "--set", "seconds=0.5", "--trace", trace});
  EXPECT_EQ(json_of({"view", trace}).at("last_tick"), 9);
  const std::string text = read_text_file(trace);
  expect_failure({"view", folder.write("b.jsonl", text + text)}, 2, "a second trace begins here");
}

TEST_F(Inputs, OnlyOneOutputGoesToStdout) {
  expect_failure({"run", "--trace", "-", "--json"}, 2, "only one output");
}

TEST_F(Inputs, ASquadWithNoRoomIsNamedByItsLine) {
  const std::string file = folder.write("tight.toml",
                                        "map.rows = '..'\n[[team]]\nname = 'a'\n[[team.squad]]\nat "
                                        "= [0, 0]\n[[team.squad]]\nat = [1, 0]\ncount = 2");
  expect_failure({"check", file}, 2, "tight.toml:6: squad a.squad2 has a count of 2");
}

TEST_F(Inputs, TasksOfSrunWithoutPmiAreRefusedButABatchScriptIsNot) {
  const Words batch{"batch", scenario, "--runs", "1"};
  setenv("SLURM_NTASKS", "4", 1);
  setenv("SLURM_PROCID", "0", 1);
  EXPECT_EQ(coderack(batch).status, 0);
  // The shell that salloc gives.
  setenv("SLURM_STEP_ID", "4294967290", 1);
  setenv("SLURM_STEP_NUM_TASKS", "1", 1);
  EXPECT_EQ(coderack(batch).status, 0);
  setenv("SLURM_STEP_NUM_TASKS", "4", 1);
  expect_failure(batch, 2, "without PMI");
  for (const char* name : {"SLURM_NTASKS", "SLURM_PROCID", "SLURM_STEP_ID", "SLURM_STEP_NUM_TASKS"})
    unsetenv(name);
}

TEST_F(Inputs, MovingAiWaterIsCrossedOnlyFromWater) {
  const std::string map =
      folder.write("a.map", "type octile\nheight 2\nwidth 5\nmap\n.WWW.\n.WWW.\n");
  const auto path = [&](const std::string& ends) {
    return Words{"path", map, "--scen",
                 folder.write("a.scen", "version 1\n0 a.map 5 2 " + ends + " 2\n")};
  };
  EXPECT_EQ(json_of(path("1 0 3 0")).at_pointer("/queries/0/length"), 2.0);
  EXPECT_EQ(json_of(path("0 0 4 0")).at_pointer("/queries/0/status"), "unreachable");
  expect_failure(path("1 0 4 0"), 2, "from water (W) to land");
}

}  // namespace
}  // namespace sim::fixtures
