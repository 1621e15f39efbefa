#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "domain/cli/batch_results.hpp"
#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/progress_bar.hpp"
#include "domain/experiments/runner.hpp"

namespace sim {
namespace {

constexpr std::uint64_t default_runs = 500;
constexpr double default_margin = 0.05;
/// Far from any seed that another experiment is likely to use.
constexpr std::uint64_t independent_offset = std::uint64_t{1} << 40U;

struct Comparison {
  std::string team;
  double margin;
  std::vector<BatchSummary> summaries;
  Pairs pairs;
};

Experiment load(const Arguments& arguments, const Console& console, std::uint64_t runs) {
  const std::uint64_t offset = arguments.has("independent") ? independent_offset : 0;
  Experiment made = experiment_from(source_from(arguments), arguments, console,
                                    {settings_from(arguments, "a"), settings_from(arguments, "b")},
                                    {"--a", "--b"}, first_seed_from(arguments, runs + offset));
  made.variants[1].seed_offset = offset;
  made.fingerprint ^= offset;
  for (const Variant& variant : made.variants) {
    const Names teams = names_of(variant.scenario().teams);
    if (!arguments.has("team"))
      throw InputError({"compare"}, "expected --team NAME, one of: " + cr::spelling::joined(teams));
    if (!contains(teams, *arguments.text("team")))
      throw InputError({"--team"}, unknown("team", *arguments.text("team"), teams));
  }
  return made;
}

boost::json::object as_json(const Arguments& arguments, const Experiment& experiment,
                            const Comparison& found) {
  boost::json::object all = provenance(arguments, experiment);
  const Interval interval = found.pairs.interval();
  all.insert({{"team", found.team},
              {"runs", found.pairs.count},
              {"paired", !arguments.has("independent")},
              {"difference", found.pairs.difference()},
              {"ci95", boost::json::array{interval.low, interval.high}},
              {"margin", found.margin},
              {"verdict", found.pairs.verdict(found.margin)}});
  for (const std::size_t side : {0, 1}) {
    boost::json::object one =
        summary_json(experiment.variants[side].scenario(), found.summaries[side]);
    one["settings"] = settings_json(experiment.variants[side].settings);
    all[side == 0 ? "a" : "b"] = std::move(one);
  }
  return all;
}

std::string as_text(const Experiment& experiment, const Comparison& found) {
  Rows rows{{"", "variant", found.team + " win", "timeout"}};
  for (const std::size_t side : {0, 1}) {
    const BatchSummary& summary = found.summaries[side];
    const std::string label = label_of(experiment.variants[side]);
    rows.push_back(
        {side == 0 ? "a" : "b", label.empty() ? "as it is" : label,
         percent(summary.rate(
             std::ranges::find(summary.teams, found.team, &BatchSummary::Team::name)->wins)),
         percent(summary.rate(summary.timeouts))});
  }
  const auto points = [](double share) {
    return (share >= 0 ? "+" : "") + one_decimal(100 * share);
  };
  const Interval interval = found.pairs.interval();
  const std::string verdict{found.pairs.verdict(found.margin)};
  return experiment.variants[0].scenario().name + ", " + counted(found.pairs.count, "run") +
         " of each from seed " + std::to_string(experiment.first_seed) + plugins_text() + "\n\n" +
         in_columns(rows) + "\nb - a: " + points(found.pairs.difference()) +
         " points (95% interval " + points(interval.low) + " to " + points(interval.high) +
         ")\nVerdict: " +
         (verdict == "inconclusive" ? "inconclusive; more runs would tell" : "b is " + verdict) +
         (verdict == "equivalent" ? ", within " + one_decimal(100 * found.margin) + " points"
                                  : "") +
         ".\n";
}

void compare(const Arguments& arguments, const Console& console) {
  const std::optional<double> target = share_from(arguments, "target-error");
  constexpr double variance_if_pairs_always_disagree = 1;
  const std::uint64_t runs =
      arguments.whole_number("runs", 1, max_runs)
          .value_or(target ? runs_for_error(*target, variance_if_pairs_always_disagree)
                           : default_runs);
  Comparison found{arguments.text("team").value_or(""),
                   share_from(arguments, "margin").value_or(default_margin)};
  Runner runner{[&] { return load(arguments, console, runs); }, jobs_from(arguments)};
  if (!runner.leads()) return;
  const Experiment& experiment = runner.experiment();
  for (const Variant& variant : experiment.variants)
    found.summaries.emplace_back(variant.scenario());

  bool a_won = false;
  bool is_tight = false;
  {
    ProgressBar progress(console, 2 * runs);
    runner.run(
        0, 2 * runs,
        [&](std::uint64_t job, const RunResult& result) {
          progress.advance();
          found.summaries[job % 2].add(result);
          const Scenario& scenario = experiment.variant_of(job).scenario();
          const bool won = result.winner == scenario.teams[scenario.number_of(found.team)].banner();
          if (job % 2 == 1) found.pairs.add(a_won, won);
          a_won = won;
          is_tight = target && job % 2 == 1 && found.pairs.is_tight(*target);
        },
        [&] { return is_tight; });
  }
  if (target && !is_tight)
    console.err << "The interval is not yet within --target-error; raise --runs.\n";
  if (2 * std::min(found.summaries[0].timeouts, found.summaries[1].timeouts) > found.pairs.count)
    console.err << "Most runs of both timed out, so their win rates say little; raise `seconds`.\n";
  boost::json::object all = as_json(arguments, experiment, found);
  if (target) all["target_met"] = is_tight;
  console.out << (arguments.has("json") ? serialize(all) + "\n" : as_text(experiment, found));
}

}  // namespace

Command compare_command() {
  return {"compare",
          "[SCENARIO]",
          "Say whether a change helps a team, from runs of both on the same seeds",
          {{"team", "NAME", "whose win rate to compare (required)"},
           {"a", "KEY=VALUE", "a setting of the first variant; repeatable", true},
           {"b", "KEY=VALUE", "one of the second; repeatable", true},
           {"runs", "N", "of each (default 500); with --target-error, the most"},
           {"target-error", "E", "stop once the interval is within E either way"},
           {"margin", "M", "a difference too small to matter (default 0.05)"},
           {"independent", "", "give b other seeds than a"},
           {"seed", "N", "the first seed (default 1)"},
           set_flag(),
           plugin_flag(),
           jobs_flag(),
           json_flag()},
          "ambush --team raiders --a raiders.capacity=4 --b raiders.capacity=8",
          compare};
}

}  // namespace sim
