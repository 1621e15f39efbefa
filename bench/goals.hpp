#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace bench {

/// Gathers one run's benchmarks, and sets them against the project's goals for speed.
class GoalsReporter : public benchmark::BenchmarkReporter {
 public:
  /// Google Benchmark's flags for the benchmarks that print() needs.
  static std::vector<std::string> flags();

  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;

  /// Throws std::runtime_error if a benchmark that it needs did not run.
  void print(std::ostream& out) const;

 private:
  [[nodiscard]] double counter(const std::string& benchmark, const std::string& name) const;
  /// For one item.
  [[nodiscard]] double nanoseconds(const std::string& benchmark) const {
    return 1e9 / counter(benchmark, "items_per_second");
  }
  /// The highest ratio of the rack's time to that design's, over the sizes of one rack.
  [[nodiscard]] double worst_ratio(const std::string& work, const std::string& design) const;
  void print_goals(std::ostream& out) const;
  void print_phases(std::ostream& out) const;

  std::map<std::string, benchmark::UserCounters> counters_;  ///< by CASE/DESIGN/N
};

}  // namespace bench
