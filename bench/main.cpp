#include <benchmark/benchmark.h>

#include <iostream>
#include <string>
#include <vector>

#include "bench/goals.hpp"
#include "bench/ratio_reporter.hpp"

namespace {

/// `defaults` go first, so that the user's own flags override them.
bool initialize(std::vector<std::string>& words, const std::vector<std::string>& defaults) {
  words.insert(words.begin() + 1, defaults.begin(), defaults.end());
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words) arguments.push_back(word.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data(), [] {
    std::cout << "coderack_bench --goals   sets this machine's figures against the goals\n";
    benchmark::PrintDefaultHelp();
  });
  return !benchmark::ReportUnrecognizedArguments(count, arguments.data());
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> words(argv, argv + argc);
#if defined(CODERACK_HAS_SIMULATION)
  if (std::erase(words, "--goals") > 0) {
    if (!initialize(words, bench::GoalsReporter::flags())) return 2;
    bench::GoalsReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.print(std::cout);
    return 0;
  }
#endif
  if (!initialize(words, {"--benchmark_min_time=0.3"})) return 2;
  bench::RatioReporter reporter(*benchmark::CreateDefaultDisplayReporter());
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios(std::cerr);
  benchmark::Shutdown();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "coderack_bench: " << error.what() << '\n';
  return 2;
}
