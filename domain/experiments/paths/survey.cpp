#include "domain/experiments/paths/survey.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "domain/world/land.hpp"

namespace sim {

Survey survey(const Map& map, const std::vector<PathQuery>& queries, std::uint64_t seed,
              bool with_baseline) {
  const auto began = std::chrono::steady_clock::now();
  const std::shared_ptr<cr::stock::Grid> grid = grid_of(map);
  const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - began;

  Survey result{.graph_nodes = grid->graph().size(), .build_microseconds = taken.count()};
  Pathfinder pathfinder{grid, seed};
  for (const PathQuery& query : queries) {
    result.answers.push_back(pathfinder.find(query.start.centre(), query.goal.centre()));
  }
  if (!with_baseline) return result;
  GridAStar astar{map};
  for (const PathQuery& query : queries)
    result.baseline.push_back(astar.find(query.start, query.goal));
  return result;
}

Spread spread_of(std::vector<double> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  const auto at_percent = [&](std::size_t percent) {
    return values[(values.size() * percent + 99) / 100 - 1];
  };
  return {std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()),
          at_percent(50), at_percent(99), values.back()};
}

Spread length_ratios(const std::vector<PathQuery>& queries, const Survey& result) {
  std::vector<double> ratios;
  for (std::size_t index = 0; index < queries.size(); ++index) {
    if (result.answers[index].status == cr::stock::RouteStatus::found &&
        queries[index].optimum > 0) {
      ratios.push_back(result.answers[index].length / queries[index].optimum);
    }
  }
  return spread_of(std::move(ratios));
}

}  // namespace sim
