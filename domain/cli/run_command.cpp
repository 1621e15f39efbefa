#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <iomanip>

#include "domain/cli/balance_results.hpp"
#include "domain/cli/behaviour_counts.hpp"
#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/outputs.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/cli/trace_flags.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/features/features.hpp"
#include "domain/inspect/replay/feed.hpp"
#include "domain/inspect/replay/page.hpp"
#include "domain/inspect/trace_file.hpp"

namespace sim {
namespace {

namespace json = boost::json;

constexpr int max_threads = 256;

double seconds_of(const RunResult& result, const Scenario& scenario) {
  return static_cast<double>(result.ticks) / scenario.tick_rate;
}

BatchSummary summary_of(const Scenario& scenario, const RunResult& result, bool has_balance) {
  BatchSummary summary{scenario, has_balance};
  summary.add(result);
  return summary;
}

struct Player {
  std::string name;
  std::string team;
  int score;
};

/// Those of free-for-all teams, best first.
std::vector<Player> players_of(const Scenario& scenario, const RunResult& result) {
  const std::vector<int> sides = sides_of_fighters(scenario);
  const std::vector<std::string> names = side_names(scenario);
  std::vector<Player> players;
  std::size_t fighter = 0;
  for (const TeamSpec& team : scenario.teams) {
    for (int left = team.headcount(); left > 0; --left, ++fighter) {
      if (team.free_for_all)
        players.push_back({names[sides[fighter]], team.name, result.scores[sides[fighter]]});
    }
  }
  std::ranges::stable_sort(players, std::greater{}, &Player::score);
  return players;
}

void add_game(json::object& all, const Scenario& scenario, const RunResult& result) {
  json::array players;
  for (const auto& [name, team, score] : players_of(scenario, result))
    players.push_back({{"name", name}, {"team", team}, {"score", score}});
  if (!players.empty()) all["players"] = std::move(players);
  json::array objects;
  for (const Thing& thing : result.things) {
    objects.push_back({{"kind", thing.sort},
                       {"x", thing.position.x},
                       {"y", thing.position.y},
                       {"count", thing.count},
                       {"carrier", thing.carrier ? json::value(thing.carrier.id) : json::value()}});
  }
  if (!objects.empty()) all["objects"] = std::move(objects);
}

json::object as_json(const Scenario& scenario, std::uint64_t seed, const RunResult& result) {
  const std::vector<cr::Concept> counted = counted_in(scenario.parts);
  json::object teams;
  for (const TeamResult& team : result.teams) {
    teams[team.name] = {{"alive", team.alive},       {"dead", team.dead},
                        {"fled", team.fled},         {"score", team.score},
                        {"capacity", team.capacity}, {"codelets", team.codelets}};
    for (std::size_t index = 0; index < counted.size(); ++index)
      teams[team.name].as_object()[counted[index].text] = team.counts[index];
  }
  const BatchSummary summary = summary_of(scenario, result, true);
  add_goals(teams, scenario, summary, Told::whether);
  add_balance(teams, scenario, summary);
  json::object all{{"format", result_format},
                   {"version", version()},
                   {"scenario", scenario.name},
                   {"seed", seed},
                   {"plugins", plugins_json()},
                   {"end", enum_name(result.end)},
                   {"cause", enum_name(result.cause)},
                   {"winner", result.winner ? json::value(*result.winner) : json::value()},
                   {"ticks", result.ticks},
                   {"seconds", seconds_of(result, scenario)},
                   {"hash", hash_text(result.hash)},
                   {"codelets", result.codelets},
                   {"teams", teams},
                   {"behaviours", behaviours_json(scenario, result.behaviours)}};
  add_game(all, scenario, result);
  if (!result.decisive_goal.empty()) all["decisive_goal"] = result.decisive_goal;
  return all;
}

void tell(std::ostream& out, const Scenario& scenario, std::uint64_t seed, const RunResult& result,
          bool has_balance) {
  const BatchSummary summary = summary_of(scenario, result, has_balance);
  out << scenario.name << ", seed " << seed << plugins_text() << "\n";
  if (!scenario.description.empty()) out << scenario.description << "\n";
  if (!result.timeline.empty()) out << "\n";
  for (const TimelineEntry& entry : result.timeline) {
    out << std::setw(7) << one_decimal(entry.seconds) << " s  " << entry.text << "\n";
  }
  Rows rows{{"team", "alive", "dead", "fled", "capacity", "codelets"}};
  for (const TeamResult& team : result.teams) {
    rows.push_back({team.name, std::to_string(team.alive), std::to_string(team.dead),
                    std::to_string(team.fled), std::to_string(team.capacity),
                    std::to_string(team.codelets)});
  }
  if (any_feature_in(scenario.parts, &FeatureDef::keeps_score)) {
    rows[0].emplace_back("score");
    for (std::size_t team = 0; team < result.teams.size(); ++team)
      rows[team + 1].push_back(std::to_string(result.teams[team].score));
  }
  const std::vector<cr::Concept> counted_things = counted_in(scenario.parts);
  for (std::size_t index = 0; index < counted_things.size(); ++index) {
    rows[0].emplace_back(counted_things[index].text);
    for (std::size_t team = 0; team < result.teams.size(); ++team)
      rows[team + 1].push_back(std::to_string(result.teams[team].counts[index]));
  }
  Rows players{{"player", "team", "score"}};
  for (const auto& [name, team, score] : players_of(scenario, result))
    players.push_back({name, team, std::to_string(score)});
  out << "\n"
      << verdict(result, scenario) << " (" << counted(result.ticks, "tick") << ", hash "
      << hash_text(result.hash) << ").\n\n"
      << in_columns(rows) << (players.size() > 1 ? "\n" + in_columns(players) : "")
      << goals_text(scenario, summary, Told::whether) << balance_text(scenario, summary)
      << behaviours_text(scenario, result.behaviours);
}

RunResult run_and_record(const Simulation& simulation, RunOptions options,
                         const Arguments& arguments, const Console& console) {
  Outputs outputs{arguments};
  OutputFile* const trace_file = outputs.claim("trace", FileKind::trace);
  OutputFile* const page = outputs.claim("replay", FileKind::page);
  FileStream* const plain = trace_file != nullptr ? &trace_file->begin() : nullptr;
  options.trace = plain;
  std::optional<CompressedStream> compressed;
  if (plain != nullptr && is_named_as_compressed(trace_file->path()))
    options.trace = &compressed.emplace(plain->descriptor(), trace_file->path().string());

  // What the page would drop need not be recorded.
  const bool drops_minds = page != nullptr && !options.traced.minds &&
                           fighter_names(simulation.scenario()).size() > most_minds_unasked;
  if (drops_minds && plain == nullptr) options.traced.minds.emplace();
  std::optional<ReplayFeed> feed;
  if (page != nullptr)
    options.trace =
        &feed.emplace(options.trace, MindChoice{{drops_minds ? "none" : "all"}}).stream();

  RunResult result = simulation.run(options);
  if (compressed) compressed->commit();
  if (plain != nullptr) plain->commit();
  if (feed) page->replace([&](std::ostream& out) { write_replay_page(out, feed->finish()); });
  if (drops_minds) console.err << note_on_dropped_minds();
  return result;
}

void run(const Arguments& arguments, const Console& console) {
  RunOptions options{
      .seed = seed_from(arguments),
      .threads = static_cast<int>(arguments.whole_number("threads", 1, max_threads).value_or(1)),
      .timeline = !arguments.has("json")};
  const LoadedScenario loaded = scenario_from(arguments, console);
  const std::unique_ptr<Simulation> simulation = simulation_of(loaded);

  options.traced = trace_options_from(arguments, loaded.scenario);
  const RunResult result = run_and_record(*simulation, options, arguments, console);

  if (arguments.has("json")) {
    console.out << json::serialize(as_json(loaded.scenario, options.seed, result)) << "\n";
  } else {
    tell(console.out, loaded.scenario, options.seed, result, arguments.has("balance"));
  }
}

}  // namespace

Command run_command() {
  return {"run",
          "[SCENARIO]",
          "Run a scenario once and tell what happened",
          {{"seed", "N", "the same seed gives the same run (default 1)"},
           set_flag(),
           plugin_flag(),
           {"threads", "N", "threads to think on; the result is the same (default 1)"},
           {"trace", "FILE",
            "write every state and thought as JSON Lines; compressed, if it ends in .gz"},
           {"replay", "FILE", "write a page that replays the run in a browser"},
           minds_flag(),
           detail_flag(),
           balance_flag(),
           json_flag()},
          "ambush --seed 7 --set raiders.capacity=8",
          run};
}

}  // namespace sim
