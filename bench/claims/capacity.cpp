#include "bench/claims/claims.hpp"

namespace sim::claims {

Match play(const Scenario& scenario, int seeds) {
  const Simulation simulation{scenario};
  Match match;
  for (int seed = 1; seed <= seeds; ++seed) {
    const RunResult result = simulation.run({.seed = static_cast<std::uint64_t>(seed)});
    match.wins += result.winner == "west" ? 1 : 0;
    match.timeouts += result.end == End::timeout ? 1 : 0;
  }
  return {match.wins / seeds, match.timeouts / seeds};
}

Match mirror_match(int capacity, int opponents_capacity, int seeds) {
  return play(built_in("mirror", {"west.capacity=" + std::to_string(capacity),
                                  "east.capacity=" + std::to_string(opponents_capacity)}),
              seeds);
}

double lanchester_wins(int men, int opponents, int seeds) {
  return play(built_in("lanchester", {"west.count=" + std::to_string(men),
                                      "east.count=" + std::to_string(opponents)}),
              seeds)
      .wins;
}

// Each side scores the next kill in proportion to its numbers.
double square_law(int men, int opponents) {
  if (men == 0 || opponents == 0) return opponents == 0 ? 1 : 0;
  return (men * square_law(men, opponents - 1) + opponents * square_law(men - 1, opponents)) /
         (men + opponents);
}

}  // namespace sim::claims
