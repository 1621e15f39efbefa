#include <benchmark/benchmark.h>

#include <iostream>
#include <string>
#include <vector>

#include "bench/ratio_reporter.hpp"

int main(int argc, char** argv) {
  // First in line, so that the user's own flag overrides it.
  std::string min_time = "--benchmark_min_time=0.3";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, min_time.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  bench::RatioReporter reporter(*benchmark::CreateDefaultDisplayReporter());
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_ratios(std::cerr);
  benchmark::Shutdown();
  return 0;
}
