#include <fstream>
#include <iostream>
#include <string>

#include "domain/run/simulation.hpp"
#include "tests/support/generated.hpp"

/// `same_hashes` prints how some generated fights end, and `same_hashes FILE` compares that with
/// the file, on one thread and on three.
namespace {

constexpr std::uint64_t fights = 40;

std::string line_for(std::uint64_t seed, int threads) {
  const sim::RunResult result = sim::Simulation{generated_scenario(seed)}.run({seed, threads});
  return std::to_string(seed) + " " + std::to_string(result.ticks) + " " +
         std::to_string(result.hash);
}

bool agrees_with(const char* path) {
  std::ifstream file{path};
  bool agrees = true;
  for (std::uint64_t seed = 1; seed <= fights; ++seed) {
    std::string expected;
    std::getline(file, expected);
    for (const int threads : {1, 3}) {
      const std::string found = line_for(seed, threads);
      if (found == expected) continue;
      std::cout << "on " << threads << " thread(s): " << found << ", not " << expected << '\n';
      agrees = false;
    }
  }
  if (!agrees)
    std::cout << "If agents are meant to act otherwise now, run: same_hashes > " << path << '\n';
  return agrees;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) return agrees_with(argv[1]) ? 0 : 1;
  for (std::uint64_t seed = 1; seed <= fights; ++seed) std::cout << line_for(seed, 1) << '\n';
}
