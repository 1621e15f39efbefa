#pragma once

#include "domain/cli/experiment_input.hpp"
#include "domain/experiments/summary.hpp"

// A batch's summaries, one for each variant, for programs and for people.

namespace sim {

/// `runs`, `timeouts`, `teams` and the rest.
boost::json::object summary_json(const Scenario& scenario, const BatchSummary& summary);
boost::json::object batch_json(const Arguments& arguments, const Experiment& experiment,
                               const std::vector<BatchSummary>& summaries);
std::string batch_text(const Experiment& experiment, const std::vector<BatchSummary>& summaries);

}  // namespace sim
