#include "bench/ratio_reporter.hpp"

#include <cstdlib>
#include <iomanip>

namespace bench {

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
  display_.ReportRuns(runs);
  for (const Run& run : runs) {
    // The median comes after the repetitions, and so replaces them.
    if (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median") continue;
    const std::string& name = run.run_name.function_name;
    const std::size_t slash = name.find('/');
    const auto rate = run.counters.find("items_per_second");
    if (slash == std::string::npos || rate == run.counters.end()) continue;
    const long long size = std::strtoll(run.run_name.args.c_str(), nullptr, 10);
    rates_[{name.substr(0, slash), size}][name.substr(slash + 1)] = rate->second.value;
  }
}

void RatioReporter::print_ratios(std::ostream& out) const {
  for (const auto& [case_and_size, designs] : rates_) {
    const auto floor = designs.find("floor");
    if (floor == designs.end()) continue;
    const auto& [case_name, size] = case_and_size;
    out << '\n' << case_name << ", N = " << size << '\n' << std::fixed;
    for (const auto& [design, rate] : designs) {
      out << "  " << std::left << std::setw(22) << design << std::right << std::setw(10)
          << std::setprecision(1) << 1e9 / rate << " ns" << std::setw(10) << std::setprecision(2)
          << floor->second / rate << " x floor\n";
    }
  }
}

}  // namespace bench
