#include "domain/cli/batch_results.hpp"

#include <boost/json/value.hpp>

#include "domain/cli/balance_results.hpp"
#include "domain/cli/behaviour_counts.hpp"
#include "domain/cli/columns.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/features/features.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

namespace json = boost::json;

std::string interval_text(std::uint64_t count, std::uint64_t runs) {
  const Interval interval = wilson_interval(count, runs);
  return percent(interval.low) + " to " + percent(interval.high);
}

Rows outcomes_of(const Scenario& scenario, const BatchSummary& summary) {
  Rows rows{{"outcome", "runs", "rate", "95% interval"}};
  const auto add_row = [&](const std::string& outcome, std::uint64_t count) {
    rows.push_back({outcome, std::to_string(count), percent(summary.rate(count)),
                    interval_text(count, summary.runs)});
  };
  for (const BatchSummary::Team& team : summary.teams) {
    if (team.name == team.banner && !scenario.teams[scenario.number_of(team.name)].neutral)
      add_row(team.name + " win", team.wins);
  }
  if (summary.done > 0) add_row("done", summary.done);
  if (summary.defeats > 0) add_row("defeat", summary.defeats);
  add_row("timeout", summary.timeouts);
  return rows;
}

Rows variants_of(const Experiment& experiment, const std::vector<BatchSummary>& summaries) {
  Rows rows(1);
  for (const auto& [key, value] : experiment.variants[0].settings) rows[0].push_back(key);
  for (const BatchSummary::Team& team : summaries[0].teams)
    rows[0].push_back(team.name + " win (95% interval)");
  rows[0].emplace_back("timeout");
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    const BatchSummary& summary = summaries[index];
    std::vector<std::string>& row = rows.emplace_back();
    for (const auto& [key, value] : experiment.variants[index].settings) row.push_back(value);
    for (const BatchSummary::Team& team : summary.teams)
      row.push_back(percent(summary.rate(team.wins)) + " (" +
                    interval_text(team.wins, summary.runs) + ")");
    row.push_back(percent(summary.rate(summary.timeouts)));
  }
  return rows;
}

/// Its score and what the game counts, in a mean run. Empty if no score is kept.
std::vector<std::pair<std::string, double>> game_means(const Scenario& scenario,
                                                       const BatchSummary& summary,
                                                       const BatchSummary::Team& team) {
  if (!any_feature_in(scenario.parts, &FeatureDef::keeps_score)) return {};
  std::vector<std::pair<std::string, double>> means{{"score", summary.rate(team.score)}};
  const std::vector<cr::Concept> counted = counted_in(scenario.parts);
  for (std::size_t index = 0; index < team.counts.size(); ++index)
    means.emplace_back(counted[index].text, summary.rate(team.counts[index]));
  return means;
}

std::string game_text(const Scenario& scenario, const BatchSummary& summary) {
  Rows rows{{"mean"}};
  for (const BatchSummary::Team& team : summary.teams) {
    rows.push_back({team.name});
    for (const auto& [name, mean] : game_means(scenario, summary, team)) {
      if (rows.size() == 2) rows[0].push_back(name);
      rows.back().push_back(with_decimals(mean, 1));
    }
  }
  return rows[0].size() > 1 ? "\n" + in_columns(rows) : "";
}

bool is_sweep(const Experiment& experiment) { return !experiment.variants[0].settings.empty(); }

}  // namespace

json::object summary_json(const Scenario& scenario, const BatchSummary& summary) {
  json::object teams;
  for (const BatchSummary::Team& team : summary.teams) {
    const Interval interval = wilson_interval(team.wins, summary.runs);
    teams[team.name] = {{"wins", team.wins},
                        {"win_rate", summary.rate(team.wins)},
                        {"ci95", json::array{interval.low, interval.high}},
                        {"mean_dead", summary.rate(team.dead)},
                        {"mean_fled", summary.rate(team.fled)}};
    for (const auto& [name, mean] : game_means(scenario, summary, team))
      teams[team.name].as_object()["mean_" + name] = mean;
  }
  add_goals(teams, scenario, summary, Told::how_often);
  add_balance(teams, scenario, summary);
  json::object all{
      {"runs", summary.runs}, {"timeouts", summary.timeouts},
      {"done", summary.done}, {"mean_seconds", summary.rate(summary.ticks) / scenario.tick_rate},
      {"teams", teams},       {"behaviours", behaviours_json(scenario, summary.behaviours)}};
  if (!scenario.goals.empty()) all["defeats"] = summary.defeats;
  return all;
}

json::object batch_json(const Arguments& arguments, const Experiment& experiment,
                        const std::vector<BatchSummary>& summaries) {
  json::object all = provenance(arguments, experiment);
  if (!is_sweep(experiment)) {
    for (const auto& [key, value] : summary_json(experiment.variants[0].scenario(), summaries[0]))
      all[key] = value;
    return all;
  }
  json::array variants;
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    json::object one = summary_json(experiment.variants[index].scenario(), summaries[index]);
    one["settings"] = settings_json(experiment.variants[index].settings);
    variants.push_back(std::move(one));
  }
  all["runs"] = summaries[0].runs;
  all["variants"] = std::move(variants);
  return all;
}

std::string batch_text(const Experiment& experiment, const std::vector<BatchSummary>& summaries) {
  std::string text = experiment.variants[0].scenario().name + ", " +
                     counted(summaries[0].runs, "run") +
                     (is_sweep(experiment) ? " of each variant" : "") + " from seed " +
                     std::to_string(experiment.first_seed) + plugins_text() + "\n\n" +
                     in_columns(is_sweep(experiment)
                                    ? variants_of(experiment, summaries)
                                    : outcomes_of(experiment.variants[0].scenario(), summaries[0]));
  for (std::size_t index = 0; index < summaries.size(); ++index) {
    const Scenario& scenario = experiment.variants[index].scenario();
    const std::string more = game_text(scenario, summaries[index]) +
                             goals_text(scenario, summaries[index], Told::how_often) +
                             balance_text(scenario, summaries[index]) +
                             behaviours_text(scenario, summaries[index].behaviours);
    if (is_sweep(experiment) && !more.empty())
      text += "\n" + label_of(experiment.variants[index]) + ":";
    text += more;
  }
  return text;
}

}  // namespace sim
