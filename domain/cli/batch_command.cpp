#include <algorithm>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <limits>
#include <thread>

#include "domain/batch/batch.hpp"
#include "domain/batch/csv.hpp"
#include "domain/batch/result_text.hpp"
#include "domain/batch/summary.hpp"
#include "domain/cli/behaviour_counts.hpp"
#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/output_file.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/progress_bar.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/scenario/input_error.hpp"

namespace sim {
namespace {

namespace json = boost::json;

constexpr std::uint64_t max_runs = 1'000'000'000;
constexpr std::uint64_t max_jobs = 1024;

BatchOptions options_from(const Arguments& arguments) {
  const std::optional<std::uint64_t> runs = arguments.whole_number("runs", 1, max_runs);
  if (!runs) throw InputError({"batch"}, "expected --runs N, such as --runs 500");
  const std::uint64_t seed = seed_from(arguments);
  const std::uint64_t last_start = std::numeric_limits<std::uint64_t>::max() - (*runs - 1);
  if (seed > last_start) {
    throw InputError({"--seed"}, "expected at most " + std::to_string(last_start) +
                                     ", so that every run has a seed");
  }
  const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  return {seed, *runs,
          static_cast<unsigned>(arguments.whole_number("jobs", 1, max_jobs).value_or(cores))};
}

json::object as_json(const Scenario& scenario, const BatchOptions& options,
                     const BatchSummary& summary) {
  json::object teams;
  for (const BatchSummary::Team& team : summary.teams) {
    const Interval interval = wilson_interval(team.wins, summary.runs);
    teams[team.name] = {{"wins", team.wins},
                        {"win_rate", summary.rate(team.wins)},
                        {"ci95", json::array{interval.low, interval.high}}};
  }
  return {{"format", result_format},
          {"scenario", scenario.name},
          {"seed", options.first_seed},
          {"runs", summary.runs},
          {"timeouts", summary.timeouts},
          {"done", summary.done},
          {"teams", teams},
          {"plugins", plugins_json()},
          {"behaviours", behaviours_json(scenario, summary.behaviours)}};
}

std::string as_text(const Scenario& scenario, const BatchOptions& options,
                    const BatchSummary& summary) {
  Rows rows{{"outcome", "runs", "rate", "95% interval"}};
  const auto percent = [](double share) { return one_decimal(100 * share) + "%"; };
  const auto add_row = [&](const std::string& outcome, std::uint64_t count) {
    const Interval interval = wilson_interval(count, summary.runs);
    rows.push_back({outcome, std::to_string(count), percent(summary.rate(count)),
                    percent(interval.low) + " to " + percent(interval.high)});
  };
  for (const BatchSummary::Team& team : summary.teams) add_row(team.name + " win", team.wins);
  if (summary.done > 0) add_row("done", summary.done);
  add_row("timeout", summary.timeouts);
  return scenario.name + ", " + counted(summary.runs, "run") + " from seed " +
         std::to_string(options.first_seed) + plugins_text() + "\n\n" + in_columns(rows) +
         behaviours_text(scenario, summary.behaviours);
}

BatchSummary run_all(const Simulation& simulation, const BatchOptions& options, OutputFile* csv,
                     const Console& console) {
  BatchSummary summary(simulation.scenario());
  ProgressBar progress(console, options.runs);
  if (csv != nullptr) csv->write(csv_header(simulation.scenario()));
  run_batch(
      options, [&](std::uint64_t seed) { return simulation.run({.seed = seed}); },
      [&](std::uint64_t seed, const RunResult& result) {
        if (csv != nullptr) csv->write(csv_row(seed, result));
        summary.add(result);
        progress.advance();
      });
  if (csv != nullptr) csv->close();
  return summary;
}

void batch(const Arguments& arguments, const Console& console) {
  const BatchOptions options = options_from(arguments);
  const LoadedScenario loaded = scenario_from(arguments, console);
  const std::unique_ptr<Simulation> simulation = simulation_of(loaded);

  std::unique_ptr<OutputFile> csv;
  if (const auto path = output_path(arguments, "out", loaded)) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(*path, ignored) && !arguments.has("force")) {
      throw InputError({"--out " + path->string()},
                       "the file exists; give --force to replace it, or another name");
    }
    csv = std::make_unique<OutputFile>(*path);
  }
  const BatchSummary summary = run_all(*simulation, options, csv.get(), console);

  if (arguments.has("json")) {
    console.out << json::serialize(as_json(loaded.scenario, options, summary)) << "\n";
  } else {
    console.out << as_text(loaded.scenario, options, summary);
  }
}

}  // namespace

Command batch_command() {
  return {"batch",
          "[SCENARIO]",
          "Run many seeds and give the win rates",
          {{"runs", "N", "how many seeds to run (required)"},
           {"seed", "N", "the first seed; run i, from 0, has seed N+i (default 1)"},
           set_flag(),
           plugin_flag(),
           {"jobs", "N", "runs at once; the results are the same (default: all cores)"},
           {"out", "FILE", "write a CSV row for each run"},
           {"force", "", "replace the --out file if it exists"},
           json_flag()},
          "ambush --runs 500 --out ambush.csv",
          batch};
}

}  // namespace sim
