#include <algorithm>

#include "coderack/crowd/core.hpp"

namespace cr::detail {
namespace {

constexpr double equal_part = 0.25;
/// Each round hands on what those at their capacity cannot use. Stopping early only underspends.
constexpr int most_rounds = 8;

double weight_of(const Agent& agent) { return std::max(double{agent.importance}, 1e-9); }

/// Codelets a tick for each unit of importance, above the `floor` that everyone gets.
double going_rate(const Roster& roster, double budget, double floor) {
  double rate = 0;
  for (int round = 0; round < most_rounds; ++round) {
    double spare = budget;
    double weight = 0;
    for (const Seat& seat : roster.seats) {
      const Agent& agent = *seat.agent;
      const bool is_sated = floor + rate * weight_of(agent) >= agent.capacity;
      spare -= is_sated ? agent.capacity : floor;
      weight += is_sated ? 0 : weight_of(agent);
    }
    if (weight == 0 || spare / weight <= rate) break;
    rate = spare / weight;
  }
  return rate;
}

}  // namespace

// Shares are laid end to end, and each agent gets the whole numbers that fall in its. The start
// moves on by the golden ratio each tick, so the total is exact and fractions come round evenly.
void share_budget(const Roster& roster, int budget, std::uint32_t tick) {
  if (roster.seats.empty()) return;
  const double floor = equal_part * budget / static_cast<double>(roster.seats.size());
  const double rate = going_rate(roster, budget, floor);
  std::uint64_t start = std::uint32_t{tick * 0x9e3779b9U};
  const std::uint64_t limit = start + (static_cast<std::uint64_t>(budget) << 32U);
  for (const Seat& seat : roster.seats) {
    Agent& agent = *seat.agent;
    const double share = std::min<double>(agent.capacity, floor + rate * weight_of(agent));
    const std::uint64_t end = std::min(limit, start + static_cast<std::uint64_t>(share * 0x1p32));
    agent.allowance = static_cast<int>((end >> 32U) - (start >> 32U));
    start = end;
  }
}

}  // namespace cr::detail
