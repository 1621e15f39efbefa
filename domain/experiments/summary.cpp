#include "domain/experiments/summary.hpp"

namespace sim {
namespace {

constexpr float most_bins = 2000;

std::uint64_t runs_in(const std::map<std::uint32_t, BatchSummary::Bin>& bins) {
  std::uint64_t runs = 0;
  for (const auto& entry : bins) runs += entry.second.runs;
  return runs;
}

void add_to(BatchSummary::Balance& balance, const Ledger& ledger) {
  for (const auto& [name, field] : ledger_columns)
    balance.sum.*field += std::max<std::int64_t>(ledger.*field, 0);
  balance.contacts += ledger.contact_tick != Ledger::never ? 1 : 0;
  balance.alarms += ledger.alarm_tick != Ledger::never ? 1 : 0;
}

}  // namespace

BatchSummary::BatchSummary(const Scenario& scenario, bool has_balance)
    : behaviours(scenario.behaviours.size()),
      goals_met(scenario.goals.size()),
      ticks_per_bin(1 +
                    static_cast<std::uint32_t>(
                        scenario.seconds * static_cast<float>(scenario.tick_rate) / most_bins)) {
  for (const TeamSpec& team : scenario.teams) teams.push_back({team.name, team.banner()});
  if (!has_balance) return;
  for (Group& group : groups_of(scenario)) balance.push_back({std::move(group)});
}

void BatchSummary::add(const RunResult& result, std::uint64_t seed) {
  const Run run{seed, result.ticks};
  if (runs == 0 || run.ticks < shortest.ticks) shortest = run;
  if (runs == 0 || run.ticks > longest.ticks) longest = run;
  ++runs;
  ticks += run.ticks;
  if (result.end == End::timeout) ++timeouts;
  if (result.end == End::done) ++done;
  if (result.end == End::defeat) ++defeats;
  for (std::size_t index = 0; index < result.goals.size(); ++index)
    goals_met[index] += result.goals[index];
  for (Balance& group : balance) add_to(group, group.group.sum_of(result.ledgers));
  Bin& bin = lengths[result.winner.value_or("")][run.ticks / ticks_per_bin];
  if (bin.runs++ == 0) bin.first = run;
  for (Team& team : teams) team.wins += result.winner == team.banner ? 1 : 0;
  for (std::size_t index = 0; index < result.teams.size(); ++index) {
    teams[index].dead += result.teams[index].dead;
    teams[index].fled += result.teams[index].fled;
    teams[index].score += result.teams[index].score;
    const std::vector<int>& counts = result.teams[index].counts;
    teams[index].counts.resize(counts.size());
    for (std::size_t sort = 0; sort < counts.size(); ++sort)
      teams[index].counts[sort] += counts[sort];
  }
  for (std::size_t index = 0; index < behaviours.size(); ++index) {
    for (const auto& [name, stage] : behaviour_stages)
      behaviours[index].*stage += result.behaviours[index].*stage;
  }
}

double BatchSummary::rate(std::uint64_t count) const {
  return runs == 0 ? 0 : static_cast<double>(count) / static_cast<double>(runs);
}

bool BatchSummary::is_tight(double error) const {
  return std::ranges::all_of(
      teams, [&](const Team& team) { return sim::is_tight(team.wins, runs, error); });
}

BatchSummary::Run BatchSummary::typical() const {
  if (lengths.empty()) return {};
  const auto& bins = std::ranges::max_element(lengths, {}, [](const auto& outcome) {
                       return runs_in(outcome.second);
                     })->second;
  const std::uint64_t all = runs_in(bins);
  std::uint64_t passed = 0;
  return std::ranges::find_if(
             bins, [&](const auto& entry) { return 2 * (passed += entry.second.runs) >= all; })
      ->second.first;
}

}  // namespace sim
