#pragma once

#include <functional>

#include "domain/experiments/experiment.hpp"
#include "domain/experiments/summary.hpp"

namespace sim {

struct BatchPageDef {
  const Experiment& experiment;
  const std::vector<BatchSummary>& summaries;  ///< by variant
  std::string command;
  /// The command that makes a replay of one run.
  std::function<std::string(const Variant&, std::uint64_t seed)> replay;
  unsigned threads = 1;
};

/// One page that needs no network. Rows do not hold attention or where agents died, so it runs the
/// first seeds of each variant again for those.
std::string batch_page(const BatchPageDef& def);

}  // namespace sim
