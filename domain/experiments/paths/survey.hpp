#pragma once

#include <cstdint>
#include <vector>

#include "domain/brains/pathfinder.hpp"
#include "domain/experiments/paths/grid_astar.hpp"
#include "domain/formats/readers/queries.hpp"

namespace sim {

/// Every query of one map, answered.
struct Survey {
  std::size_t graph_nodes = 0;
  double build_microseconds = 0;
  std::vector<PathAnswer> answers;
  std::vector<AStarAnswer> baseline;  ///< empty unless asked for
};

Survey survey(const Map& map, const std::vector<PathQuery>& queries, std::uint64_t seed,
              bool with_baseline);

/// One measure over many queries. All is 0 if there are none.
struct Spread {
  double mean = 0;
  double median = 0;
  double p99 = 0;
  double most = 0;
};

Spread spread_of(std::vector<double> values);

template <class Answer, class Value>
Spread spread_of(const std::vector<Answer>& answers, Value Answer::*measure) {
  std::vector<double> values;
  values.reserve(answers.size());
  for (const Answer& answer : answers) values.push_back(static_cast<double>(answer.*measure));
  return spread_of(std::move(values));
}

/// Of each found route's length over its query's optimum.
Spread length_ratios(const std::vector<PathQuery>& queries, const Survey& result);

}  // namespace sim
