#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <ostream>
#include <string>
#include <tuple>
#include <vector>

namespace bench {

/// Passes everything on to another reporter, and keeps the rates of CASE/DESIGN/N benchmarks.
class RatioReporter : public benchmark::BenchmarkReporter {
 public:
  explicit RatioReporter(benchmark::BenchmarkReporter& display) : display_(display) {}

  bool ReportContext(const Context& context) override { return display_.ReportContext(context); }
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override { display_.Finalize(); }

  /// Each design's time for one item, and its ratio to the floor's where that ran too.
  void print_ratios(std::ostream& out) const;

 private:
  using CaseAndSize = std::tuple<std::string, long long>;

  benchmark::BenchmarkReporter& display_;
  std::map<CaseAndSize, std::map<std::string, double>> rates_;
};

}  // namespace bench
