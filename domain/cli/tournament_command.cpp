#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <numeric>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/experiment_input.hpp"
#include "domain/cli/outputs.hpp"
#include "domain/cli/progress_bar.hpp"
#include "domain/experiments/reports/chart.hpp"
#include "domain/experiments/reports/html.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/experiments/tournament.hpp"
#include "domain/run/workers.hpp"

namespace sim {
namespace {

using Results = std::vector<std::pair<Match, MatchResult>>;

constexpr std::uint64_t default_pairs = 2000;
constexpr std::uint64_t max_pairs = 100'000;

std::string name_of(const Entrant& entrant) {
  return entrant.name + (entrant.setting.empty() ? "" : ", " + entrant.setting);
}

Rows rows_of(const Results& results) {
  Rows rows{{"first", "against", "score", "95% interval", "timeout", "µs per agent-tick"}};
  for (const FightKind& kind : fight_kinds) rows[0].emplace_back(kind.name);
  for (const auto& [match, result] : results) {
    rows.push_back(
        {name_of(match.first), name_of(match.second), percent(result.score),
         percent(result.interval.low) + " to " + percent(result.interval.high),
         percent(result.timeouts),
         rounded(result.microseconds[0], 2) + " against " + rounded(result.microseconds[1], 2)});
    for (const Score& part : result.by_fight) rows.back().push_back(percent(part.score));
    rows.back().resize(rows[0].size());
  }
  return rows;
}

std::string plot_of(const Results& results) {
  Chart chart{.x_title = "CPU per agent per tick, µs, pathfinding included",
              .y_title = "win rate against fsm, %",
              .series = {{"coderack"}, {"utility"}, {"fsm"}},
              .is_log_x = true,
              .y_top = 100};
  std::vector<double> fsm_times;
  for (const auto& [match, result] : results) {
    if (match.group != "fsm") continue;
    std::ranges::find(chart.series, match.first.name, &Chart::Series::name)
        ->points.push_back({result.microseconds[0], 100 * result.score, 100 * result.interval.low,
                            100 * result.interval.high,
                            match.first.setting.substr(match.first.setting.find(' ') + 1)});
    fsm_times.push_back(result.microseconds[1]);
  }
  if (fsm_times.empty()) return "";
  chart.series[2].points = {{std::accumulate(fsm_times.begin(), fsm_times.end(), 0.0) /
                                 static_cast<double>(fsm_times.size()),
                             50}};
  chart.series[0].name += ", by capacity";
  chart.series[1].name += ", every n ticks";
  return svg_of(chart);
}

boost::json::object as_json(const Entrant& entrant) {
  return {{"brain", entrant.name}, {"setting", entrant.setting}};
}

boost::json::object as_json(const Results& results, std::uint64_t seed, std::uint64_t pairs) {
  boost::json::array matches;
  for (const auto& [match, result] : results) {
    boost::json::object fights;
    for (std::size_t kind = 0; kind < result.by_fight.size(); ++kind) {
      const auto& [score, interval] = result.by_fight[kind];
      fights[match.fights[kind].name] = {{"score", score},
                                         {"ci95", boost::json::array{interval.low, interval.high}}};
    }
    matches.push_back(
        {{"group", match.group},
         {"first", as_json(match.first)},
         {"second", as_json(match.second)},
         {"score", result.score},
         {"ci95", boost::json::array{result.interval.low, result.interval.high}},
         {"fights", fights},
         {"timeout_rate", result.timeouts},
         {"microseconds", boost::json::array{result.microseconds[0], result.microseconds[1]}}});
  }
  return {{"format", result_format},
          {"version", version()},
          {"seed", seed},
          {"pairs", pairs},
          {"matches", matches}};
}

std::vector<Match> matches_from(const Arguments& arguments) {
  std::vector<Match> matches = tournament_matches();
  Names groups;
  for (const Match& match : matches) {
    if (!contains(groups, match.group)) groups.push_back(match.group);
  }
  const Names wanted = arguments.all("only");
  for (const std::string& group : wanted) {
    if (!contains(groups, group)) throw InputError({"--only"}, unknown("group", group, groups));
  }
  std::erase_if(matches, [&](const Match& match) {
    return !wanted.empty() && !contains(wanted, match.group);
  });
  return matches;
}

void tournament(const Arguments& arguments, const Console& console) {
  const std::uint64_t pairs = arguments.whole_number("pairs", 1, max_pairs).value_or(default_pairs);
  const std::uint64_t seed =
      arguments.has("seed") ? first_seed_from(arguments, pairs) : first_untuned_seed;
  const unsigned threads = jobs_from(arguments).value_or(core_count());
  const std::vector<Match> matches = matches_from(arguments);
  Outputs outputs{arguments};
  OutputFile* const report = outputs.claim("report", FileKind::page);

  Results results;
  {
    ProgressBar progress(console, pairs * matches.size());
    for (const Match& match : matches)
      results.emplace_back(match, play(match, seed, pairs, threads, [&] { progress.advance(); }));
  }
  const std::string method = counted(pairs, "pair") + " of games a match from seed " +
                             std::to_string(seed) +
                             ", on mirrored maps with the sides swapped, the kinds of fight in "
                             "turn. A timeout is half a win.";
  if (report != nullptr) {
    report->replace([&](std::ostream& out) {
      out << whole_page("Tournament", "<p>" + method + " By coderack " + std::string(version()) +
                                          ".</p>\n" + plot_of(results) +
                                          table_of(rows_of(results)));
    });
  }
  console.out << (arguments.has("json") ? serialize(as_json(results, seed, pairs)) + "\n"
                                        : method + "\n\n" + in_columns(rows_of(results)));
}

}  // namespace

Command tournament_command() {
  return {"tournament",
          "",
          "Play the coderack against conventional brains, and time them all",
          {{"pairs", "N", "pairs of games in each match (default 2000)"},
           {"only", "GROUP",
            "the matches against script, fsm or utility, or of policy or temperature; repeatable",
            true},
           {"seed", "N", "the first seed (default 1000001, which nothing was tuned on)"},
           jobs_flag(),
           {"report", "FILE", "write a page that plots win rate against CPU"},
           json_flag()},
          "--pairs 200 --report tournament.html",
          tournament};
}

}  // namespace sim
