#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "tests/domain/scene.hpp"

namespace {

namespace fs = std::filesystem;
using scene::built_in;

/// An ambush, whose teams are two crowds with all the stock sets.
struct Ambush {
  explicit Ambush(std::uint64_t seed)
      : fight(scenario, sim::Land{scenario.map}, sim::deploy(scenario), {.seed = seed}) {}

  cr::Crowd& crowd(int team) { return const_cast<cr::Crowd&>(*fight.brain(team).crowd()); }
  std::string saved(int team) {
    const std::vector<std::byte> bytes = crowd(team).save();
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  }
  bool is_searching() { return saved(0).find("service/navigation/searches") != std::string::npos; }
  void run_to(std::uint32_t tick) {
    while (fight.world().tick < tick && !fight.end()) fight.tick();
  }

  sim::Scenario scenario = built_in("ambush");
  sim::Fight fight;
};

fs::path file_of(const fs::path& folder, std::uint64_t seed, int team) {
  return folder / (std::to_string(seed) + "-" + std::to_string(team));
}

/// The world is no part of a snapshot, so it is played up to that tick again. Its crowds are then
/// wiped, by the snapshot of an empty one, and get all that they know from the files.
bool finishes_alike(const fs::path& folder, std::uint64_t seed, std::uint32_t tick,
                    std::uint64_t hash) {
  Ambush ambush{seed};
  ambush.run_to(tick);
  for (int team = 0; team < 2; ++team) {
    std::ifstream file{file_of(folder, seed, team), std::ios::binary};
    const std::string bytes{std::istreambuf_iterator{file}, {}};
    if (!ambush.crowd(team).restore(cr::Crowd{{.seed = 0}, std::vector<cr::Set>{}}.save()) ||
        !ambush.crowd(team).restore(std::as_bytes(std::span{bytes}))) {
      return false;
    }
  }
  ambush.run_to(~0U);
  return ambush.fight.result().hash == hash;
}

[[noreturn]] void finish_all(const fs::path& folder, int expected) {
  std::ifstream list{folder / "list"};
  std::uint64_t seed = 0;
  std::uint64_t hash = 0;
  for (std::uint32_t tick = 0; list >> seed >> tick >> hash; --expected) {
    if (finishes_alike(folder, seed, tick, hash)) continue;
    std::cerr << "seed " << seed << ", saved at tick " << tick << ", ends otherwise\n";
    std::_Exit(1);
  }
  std::_Exit(expected == 0 ? 0 : 1);
}

/// Returns how many of the snapshots hold a search in progress.
int save_all(const fs::path& folder, int seeds) {
  std::ofstream list{folder / "list"};
  cr::Random random{6};
  int searching = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Ambush ambush{static_cast<std::uint64_t>(seed)};
    ambush.run_to(random.below(1000));
    // Searches are brief, so a random tick seldom has one.
    while (seed % 4 == 0 && !ambush.is_searching() && !ambush.fight.end()) ambush.fight.tick();
    searching += ambush.is_searching() ? 1 : 0;
    list << seed << " " << ambush.fight.world().tick << " ";
    for (int team = 0; team < 2; ++team) {
      std::ofstream{file_of(folder, seed, team), std::ios::binary} << ambush.saved(team);
    }
    ambush.run_to(~0U);
    list << ambush.fight.result().hash << "\n";
  }
  return searching;
}

/// In this style GoogleTest starts the program anew, and runs the test again up to EXPECT_EXIT.
void restore_in_a_new_process(int seeds) {  // NOLINT(readability-function-cognitive-complexity)
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  constexpr const char* variable = "CODERACK_TEST_SNAPSHOTS";
  const char* inherited = std::getenv(variable);
  std::string folder = inherited != nullptr ? inherited : testing::TempDir() + "snapshots-XXXXXX";
  if (inherited == nullptr) {
    ASSERT_NE(mkdtemp(folder.data()), nullptr);
    setenv(variable, folder.c_str(), 1);
    EXPECT_GE(save_all(folder, seeds), seeds / 8);
  }
  EXPECT_EXIT(finish_all(folder, seeds), testing::ExitedWithCode(0), "");
  unsetenv(variable);
  fs::remove_all(folder);
}

TEST(AmbushSnapshot, RestoredInANewProcessEndsWithTheSameHash) { restore_in_a_new_process(8); }

TEST(AmbushSnapshotStatistics, RestoredInANewProcessEndsWithTheSameHashOver200Seeds) {
  restore_in_a_new_process(200);
}

}  // namespace
