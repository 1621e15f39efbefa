#include "bench/goals.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "bench/claims/battle.hpp"

namespace bench {
namespace {

constexpr const char* ambush = "ambush/one_thread/15";
constexpr const char* small_battle = "battle/one_thread/100";
constexpr const char* big_battle = "battle/one_thread/10000";
constexpr const char* calm = "calm/one_thread/1000";
constexpr const char* town = "town/one_thread/50000";
constexpr const char* floor_cycle = "cycle/floor/64";
constexpr double frame_nanoseconds = 2e6;

enum class Bound : std::uint8_t { at_most, at_least };

void print_goal(std::ostream& out, const std::string& measure, double found, Bound bound,
                double goal, const std::string& unit = "x") {
  const bool is_met = bound == Bound::at_most ? found <= goal : found >= goal;
  out << std::left << std::setw(58) << measure << std::right << std::fixed
      << std::setprecision(found < 20 ? 2 : 0) << std::setw(7) << found << "  " << std::left
      << std::setw(8) << (is_met ? "met" : "MISSED")
      << (bound == Bound::at_most ? "at most " : "at least ") << std::defaultfloat
      << std::setprecision(3) << goal << unit << '\n';
}

}  // namespace

std::vector<std::string> GoalsReporter::flags() {
  return {
      "--benchmark_filter=^(cycle/|(evict|crowd)/(rack|floor)/"
      "|ambush|battle|batch|calm|town|alarm|library)",
      "--benchmark_repetitions=3", "--benchmark_min_time=0.05",
      "--benchmark_enable_random_interleaving=true"};
}

bool GoalsReporter::ReportContext(const Context& context) {
  std::cerr << "Measuring on " << context.cpu_info.num_cpus
            << " cores, for a few minutes. Leave the machine idle.\n";
  return true;
}

void GoalsReporter::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    // The median comes after the repetitions, and so replaces them.
    if (run.run_type == Run::RT_Iteration || run.aggregate_name == "median")
      counters_[run.run_name.function_name + "/" + run.run_name.args] = run.counters;
  }
}

double GoalsReporter::counter(const std::string& benchmark, const std::string& name) const {
  const auto found = counters_.find(benchmark);
  if (found == counters_.end())
    throw std::runtime_error("--goals needs " + benchmark + ", which did not run");
  return found->second.at(name);
}

double GoalsReporter::worst_ratio(const std::string& work, const std::string& design) const {
  const std::string rack = work + "/rack/";
  const std::string other = work + "/" + design + "/";
  double worst = 0;
  for (const char* size : {"16", "64", "256", "1024", "4096"})
    worst = std::max(worst, nanoseconds(rack + size) / nanoseconds(other + size));
  return worst;
}

void GoalsReporter::print_goals(std::ostream& out) const {
  using enum Bound;
  const auto ratio = [&](const char* slower, const char* faster) {
    return nanoseconds(slower) / nanoseconds(faster);
  };
  double against_baselines = 0;
  for (const char* design : {"priority_queue", "roulette", "sum_tree", "discrete_distribution"})
    against_baselines = std::max(against_baselines, worst_ratio("cycle", design));

  print_goal(out, "one rack, at its worst size from 16 to 4096", worst_ratio("cycle", "floor"),
             at_most, 1.8, "x the floor");
  print_goal(out, "  against the closest baseline at any size", against_baselines, at_most, 1);
  print_goal(out, "  with an eviction in every cycle", worst_ratio("evict", "floor"), at_most, 2.8,
             "x the floor");
  print_goal(out, "100,000 racks of 64", ratio("crowd/rack/100000", "crowd/floor/100000"), at_most,
             1.6, "x the prefetched floor");
  print_goal(out, "Think per agent per tick, in the ambush",
             counter(ambush, "think_ns") / nanoseconds(floor_cycle), at_most, 50, " floor cycles");
  print_goal(out, "a whole tick per agent, in the ambush", ratio(ambush, floor_cycle), at_most, 120,
             " floor cycles");
  print_goal(out, "a battle of 10,000 against one of 100, per agent-tick",
             ratio(big_battle, small_battle), at_most, 1.5);
  print_goal(out, "a calm agent's tick against the ambush's", ratio(calm, ambush), at_most, 0.1);
  print_goal(out, "  the library alone, against one in a fight",
             ratio("library/calm/1000", "library/fighting/1000"), at_most, 0.1);
  print_goal(out, "two threads against one: a batch",
             ratio("batch/one_thread/100", "batch/two_threads/100"), at_least, 1.8);
  print_goal(out, "two threads against one: the big battle",
             ratio(big_battle, "battle/two_threads/10000"), at_least, 1.8);
  if (const std::size_t bytes = sim::claims::bytes_per_agent(); bytes > 0) {
    print_goal(out, "memory per agent with all stock sets", static_cast<double>(bytes) / 1024,
               at_most, 8, " KB");
    print_goal(out, "  when it is calm",
               static_cast<double>(sim::claims::bytes_per_calm_agent()) / 1024, at_most, 3, " KB");
  }
  print_goal(out, "a tick of the big battle, 99th percentile against the mean",
             counter(big_battle, "tick_p99"), at_most, 2);
  print_goal(out, "  when 1,000 sleepers of 50,000 hear one noise",
             counter("alarm/one_thread/50000", "tick_p99"), at_most, 2);
}

void GoalsReporter::print_phases(std::ostream& out) const {
  const auto print_row = [&](const std::string& title, int decimals, const auto& value_of) {
    out << std::left << std::setw(34) << title << std::right << std::fixed
        << std::setprecision(decimals);
    for (const char* fight : {ambush, small_battle, big_battle, calm, town})
      out << std::setw(10) << value_of(fight);
    out << '\n';
  };
  out << std::left << std::setw(34) << "per agent per tick"
      << "    ambush       100    10,000      calm      town\n";
  for (const auto& phase : {std::pair{"Sense, ns", "sense_ns"},
                            {"Think, ns", "think_ns"},
                            {"Merge and Act, ns", "merge_act_ns"},
                            {"the world's step, ns", "world_ns"}})
    print_row(phase.first, 0, [&](const char* fight) { return counter(fight, phase.second); });
  print_row("codelets", 2, [&](const char* fight) { return counter(fight, "codelets"); });
  print_row("fizzles, %", 1, [&](const char* fight) { return 100 * counter(fight, "fizzles"); });
  print_row("agents in 2 ms, the world too", 0,
            [&](const char* fight) { return frame_nanoseconds / nanoseconds(fight); });
  print_row("agents in 2 ms, without its step", 0, [&](const char* fight) {
    return frame_nanoseconds / (nanoseconds(fight) - counter(fight, "world_ns"));
  });
}

void GoalsReporter::print(std::ostream& out) const {
  const double cycle = nanoseconds(floor_cycle);
  out << "A floor cycle takes " << std::fixed << std::setprecision(1) << cycle << " ns.\n\n";
  print_goals(out);
  out << '\n';
  print_phases(out);
}

}  // namespace bench
