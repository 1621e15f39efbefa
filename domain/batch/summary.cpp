#include "domain/batch/summary.hpp"

#include <boost/math/distributions/normal.hpp>
#include <cmath>

namespace sim {

Interval wilson_interval(std::uint64_t successes, std::uint64_t trials) {
  if (trials == 0) return {};
  const double z = boost::math::quantile(boost::math::normal(), 0.975);
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(successes);
  const double centre = (k + z * z / 2) / (n + z * z);
  const double spread = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
  // Rounding would leave the ends a hair off 0 and 1.
  return {successes == 0 ? 0 : centre - spread, successes == trials ? 1 : centre + spread};
}

BatchSummary::BatchSummary(const Scenario& scenario) : behaviours(scenario.behaviours.size()) {
  for (const TeamSpec& team : scenario.teams) teams.push_back({team.name});
}

void BatchSummary::add(const RunResult& result) {
  ++runs;
  if (result.end == End::timeout) ++timeouts;
  if (result.end == End::done) ++done;
  for (std::size_t index = 0; index < behaviours.size(); ++index) {
    for (const auto& [name, stage] : behaviour_stages)
      behaviours[index].*stage += result.behaviours[index].*stage;
  }
  for (Team& team : teams) {
    if (result.winner == team.name) ++team.wins;
  }
}

double BatchSummary::rate(std::uint64_t count) const {
  return runs == 0 ? 0 : static_cast<double>(count) / static_cast<double>(runs);
}

}  // namespace sim
