#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cmath>
#include <tuple>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/experiment_input.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/progress_bar.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/experiments/runner.hpp"
#include "domain/experiments/search.hpp"
#include "domain/experiments/statistics.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

namespace json = boost::json;

class Tuner {
 public:
  Tuner(const Arguments& arguments, const Console& console)
      : arguments_(arguments),
        console_(console),
        runs_(arguments.whole_number("runs", 1, max_runs).value_or(usual_runs)),
        tolerance_(share_from(arguments, "tolerance").value_or(usual_tolerance)),
        runner_([this] { return load(); }, jobs_from(arguments),
                [this](const Settings& settings, const Variant& like) {
                  return Variant{settings,
                                 simulation_of(scenario_with(settings), like.simulation.get())};
                }) {}

  void run() {
    if (!runner_.leads()) return;
    SearchResult finding;
    Trial proof;
    {
      ProgressBar progress(console_, runs_);
      const CountWins count_wins = [&](const Settings& settings, std::uint64_t first,
                                       std::uint64_t end) {
        runner_.switch_to(settings);
        std::uint64_t wins = 0;
        runner_.run(
            first, end,
            [&](std::uint64_t /*job*/, const RunResult& result) {
              progress.advance();
              wins += result.winner == banner_ ? 1 : 0;
            },
            [] { return false; });
        return wins;
      };
      finding = search_for(target_, ranges_, runs_ - runs_to_confirm(), count_wins);
      proof = {finding.best, count_wins(finding.best, runs_ - runs_to_confirm(), runs_),
               runs_to_confirm()};
    }
    console_.out << (arguments_.has("json") ? serialize(as_json(finding, proof)) + "\n"
                                            : as_text(finding, proof));
  }

 private:
  static constexpr std::uint64_t usual_runs = 2000;
  static constexpr double usual_tolerance = 0.05;

  [[nodiscard]] std::uint64_t runs_to_confirm() const { return runs_ / 3; }
  [[nodiscard]] bool is_reached(const Trial& proof) const {
    return std::abs(proof.rate() - target_) <= tolerance_;
  }

  [[nodiscard]] LoadedScenario scenario_with(const Settings& settings) const {
    Names overrides = arguments_.all("set");
    for (const auto& [key, value] : settings) overrides.push_back("--vary " + key + "=" + value);
    return source_->load(overrides);
  }

  void add_range(const std::string& key, const std::string& text) {
    const Origin origin{"--vary " + key + "=" + text};
    const std::size_t colon = text.find(':');
    const auto low = parse_number<double>(trimmed(text.substr(0, colon)));
    const auto high =
        parse_number<double>(trimmed(colon == std::string::npos ? "" : text.substr(colon + 1)));
    if (!low || !high || !(*low < *high) || !std::isfinite(*high - *low))
      throw InputError(
          origin,
          "expected KEY=LOW:HIGH with the lower number first, such as kind.archer.damage=5:30");
    if (std::ranges::count(ranges_, key, &Range::key) > 0)
      throw InputError(origin, "that key is varied twice");
    Range range{key, *low, *high};
    for (const double end : {0.0, 1.0}) std::ignore = scenario_with({{key, range.value_at(end)}});
    // Only its reader knows whether a key takes fractions.
    try {
      std::ignore =
          scenario_with({{key, with_decimals(*low + std::min(*high - *low, 1.0) / 2, 6)}});
    } catch (const InputError&) {
      range.is_whole = true;
    }
    ranges_.push_back(range);
  }

  Experiment load() {
    for (const auto& [flag, example] :
         {std::pair{"team", "NAME"}, {"target", "SHARE, such as 0.5"}, {"vary", "KEY=LOW:HIGH"}}) {
      if (!arguments_.has(flag))
        throw InputError({"tune"}, std::string("expected --") + flag + " " + example);
    }
    target_ = *share_from(arguments_, "target");
    source_ = source_from(arguments_);
    Experiment made = experiment_from(*source_, arguments_, console_, {{}}, {"--vary"},
                                      first_seed_from(arguments_, runs_));
    const Scenario& scenario = made.variants[0].scenario();
    const std::string team = *arguments_.text("team");
    if (!contains(names_of(scenario.teams), team))
      throw InputError({"--team"}, unknown("team", team, names_of(scenario.teams)));
    banner_ = scenario.teams[scenario.number_of(team)].banner();
    for (const auto& [key, text] : settings_from(arguments_, "vary")) add_range(key, text);
    if (const std::uint64_t least = 2 * least_budget(ranges_.size()); runs_ < least)
      throw InputError({"--runs"}, "expected at least " + std::to_string(least) + " for " +
                                       counted(ranges_.size(), "key"));
    return made;
  }

  static json::object numbers_json(const Settings& settings) {
    json::object all;
    for (const auto& [key, value] : settings) all[key] = json::parse(value);
    return all;
  }

  [[nodiscard]] json::object as_json(const SearchResult& finding, const Trial& proof) const {
    json::array trials;
    for (const Trial& trial : finding.trials)
      trials.push_back({{"settings", numbers_json(trial.settings)},
                        {"runs", trial.runs},
                        {"win_rate", trial.rate()}});
    const Interval interval = wilson_interval(proof.wins, proof.runs);
    json::object all = provenance(arguments_, runner_.experiment());
    all.insert({{"team", *arguments_.text("team")},
                {"target", target_},
                {"settings", numbers_json(finding.best)},
                {"win_rate", proof.rate()},
                {"ci95", json::array{interval.low, interval.high}},
                {"reached", is_reached(proof)},
                {"runs", finding.runs + proof.runs},
                {"confirming_runs", proof.runs},
                {"trials", std::move(trials)}});
    return all;
  }

  [[nodiscard]] std::string as_text(const SearchResult& finding, const Trial& proof) const {
    const std::string team = *arguments_.text("team");
    Rows rows{names_of_keys()};
    rows[0].insert(rows[0].end(), {"runs", team + " win"});
    for (const Trial& trial : finding.trials) {
      Names& row = rows.emplace_back();
      for (const auto& [key, value] : trial.settings) row.push_back(value);
      row.insert(row.end(), {std::to_string(trial.runs), percent(trial.rate())});
    }
    std::string flags;
    for (const auto& [key, value] : finding.best)
      flags.append(" --set ").append(key).append("=").append(value);
    const Interval interval = wilson_interval(proof.wins, proof.runs);
    std::string verdict =
        "Not reached: no value in the range gives " + percent(target_) + ". The nearest is";
    if (finding.is_bracketed)
      verdict = "Not reached: the rate may jump past the target. The nearest is";
    if (interval.low <= target_ && target_ <= interval.high)
      verdict = "Not confirmed: it takes more --runs to tell. The nearest is";
    if (is_reached(proof)) verdict = "Reached, with";
    return runner_.experiment().variants[0].scenario().name + ", " +
           counted(finding.runs + proof.runs, "run") + " from seed " +
           std::to_string(runner_.experiment().first_seed) + plugins_text() + "\n\n" +
           in_columns(rows) + "\n" + verdict + flags + "\nOn " + std::to_string(proof.runs) +
           " fresh seeds " + team + " win " + percent(proof.rate()) + " (95% interval " +
           percent(interval.low) + " to " + percent(interval.high) + ").\n";
  }

  [[nodiscard]] Names names_of_keys() const {
    Names keys;
    for (const Range& range : ranges_) keys.push_back(range.key);
    return keys;
  }

  const Arguments& arguments_;
  const Console& console_;
  std::uint64_t runs_;
  double tolerance_;
  // load() fills these in.
  double target_ = 0;
  std::optional<ScenarioSource> source_;
  std::string banner_;
  std::vector<Range> ranges_;
  Runner runner_;
};

}  // namespace

Command tune_command() {
  return {"tune",
          "[SCENARIO]",
          "Find the settings that give a team a win rate",
          {{"team", "NAME", "whose win rate to tune (required)"},
           {"target", "SHARE", "the rate, such as 0.5 (required)"},
           {"vary", "KEY=LOW:HIGH", "a key and its range (required); repeatable", true},
           {"runs", "N", "the most in all, a third of them to confirm (default 2000)"},
           {"tolerance", "E", "how near counts as reached (default 0.05)"},
           {"seed", "N", "the first seed (default 1)"},
           set_flag(),
           plugin_flag(),
           jobs_flag(),
           json_flag()},
          "ambush --team raiders --target 0.5 --vary raiders.health=0.3:1",
          [](const Arguments& arguments, const Console& console) {
            Tuner{arguments, console}.run();
          }};
}

}  // namespace sim
