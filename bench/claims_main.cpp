#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <utility>

#include "bench/claims/claims.hpp"
#include "bench/claims/fighters.hpp"
#include "bench/claims/modes.hpp"
#include "domain/experiments/reports/chart.hpp"
#include "domain/formats/enum_names.hpp"
#include "domain/formats/text.hpp"

/// Prints the figures of docs/measurements.md, as a label and a number on each line,
/// and draws its plots.
namespace {

using namespace sim::claims;
using sim::built_in;
using sim::Chart;
using std::to_string;

std::filesystem::path plot_folder;  // empty if no plots are wanted

double print(const std::string& label, double figure) {
  std::printf("%-58s %7.3f\n", label.c_str(), figure);
  std::fflush(stdout);
  return figure;
}

Chart chart_of_shares(const std::string& title, const std::string& x_title, bool has_bars) {
  return {.x_title = x_title,
          .y_title = "% of runs",
          .series = {{title}},
          .y_top = 100,
          .has_bars = has_bars};
}

void add_share(Chart& chart, const std::string& setting, double share) {
  chart.series[0].points.push_back(
      {.x = static_cast<double>(chart.x_names.size()),
       .y = 100 * share,
       .label = chart.has_bars ? sim::with_decimals(100 * share, 0) + "%" : ""});
  chart.x_names.push_back(setting);
}

void save(const std::string& name, const Chart& chart) {
  if (plot_folder.empty()) return;
  std::ofstream file{plot_folder / (name + ".svg")};
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file << svg_of(chart) << std::flush;
}

void attention() {
  Chart calls = chart_of_shares("Calls answered within 2 s", "the warrior", /*has_bars=*/true);
  for (const auto& [label, setting] : {std::pair<std::string, std::string>{"free", hero_free},
                                       {"pressed", "home.capacity=4"},
                                       {"pressed at 16x", "home.capacity=64"}}) {
    add_share(calls, label, print("answers a call, " + label, answers_call({setting}, 300)));
    print("seconds to spot the archer, " + label, seconds_to_spot_archer({setting}, 300));
  }
  save("calls", calls);
  print("backs into the dead end, pressed", backs_into_dead_end({}, 300));
  print("backs into the dead end, pressed at 16x", backs_into_dead_end({"home.capacity=64"}, 300));
  print("recovers once his enemies are down", recovers(true, 100));
  print("recovers while they stand", recovers(false, 100));
}

void choices() {
  Chart sides = chart_of_shares("Goes for the right-hand enemy",
                                "cells by which the left one is further", /*has_bars=*/false);
  for (int tilt = -5; tilt <= 5; ++tilt) {
    const double share = left_or_right(static_cast<float>(tilt), 1000).second;
    add_share(sides, to_string(tilt),
              print("goes right, left further by " + to_string(tilt), share));
  }
  save("left-or-right", sides);
  Chart nerve = chart_of_shares("Runs from three enemies", "health, %", /*has_bars=*/false);
  for (int health = 68; health <= 98; health += 3) {
    const double share = fight_or_flee(static_cast<float>(health) / 100, 1000).second;
    add_share(nerve, to_string(health), print("flees, health " + to_string(health), share));
  }
  save("fight-or-flee", nerve);
  print("flees, health 30", fight_or_flee(0.3F, 1000).second);
  print("neither left nor right", left_or_right(0, 1000).neither);
  print("neither fights nor flees", fight_or_flee(0.83F, 1000).neither);
  print("reversals in 10 s, left or right", reversals("choice", 200));
  print("reversals in 10 s, fight or flee", reversals("nerve", 200));
  print("reversals in 10 s, if the scene flips every 3 s", reversals("choice", 200, true));
  print("flees within 1 s of a grave wound", switches(0.1F, 300));
  print("flees within 1 s of a scratch", switches(1, 300));
}

void needs() {
  print("shelters, idle by day",
        shelters(built_in("rain", {"weather=rain", "foes.at=[18,1]"}), 300));
  print("sets off for shelter, fighting by day",
        heads_for_shelter(built_in("rain", {"weather=rain"}), 300));
  print("shelters, fighting by torchlight", shelters(built_in("rain"), 300));
  print("sets off for shelter, beside a brazier",
        heads_for_shelter(with_brazier(built_in("rain")), 300));
  print("sets off for shelter, with a lantern",
        heads_for_shelter(built_in("rain", {"home.light=lantern"}), 300));
  sim::Scenario windy = built_in("rain", {"weather=wind,dark"});
  print("shelters from wind, with no link", shelters(windy, 300));
  windy.links.push_back({"wind", sim::LinkSpec::Effect::destroys, "torch"});
  print("shelters from wind, with a link", shelters(windy, 300));
}

void rules() {
  for (const RuleLoad load : {RuleLoad{100}, {10'000}, {10'000, false}}) {
    const std::string label =
        to_string(load.rules) + (load.indexed ? " rules" : " rules, 1000 not indexed");
    for (const auto measure : {&RuleCrowd::ticks_to_react, &RuleCrowd::ticks_to_fire}) {
      double ticks = 0;
      for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        RuleCrowd crowd{load, seed};
        crowd.add_agents(1);
        for (int tick = 0; tick < 40; ++tick) crowd.tick();
        ticks += (crowd.*measure)();
      }
      print(
          (measure == &RuleCrowd::ticks_to_react ? "ticks to react, " : "ticks to fire, ") + label,
          ticks / 40);
    }
  }
}

void capacity() {
  Chart wins = chart_of_shares("Wins against a squad of capacity 2", "capacity", /*has_bars=*/true);
  for (const int own : {1, 2, 4, 16}) {
    const std::string label = "wins, capacity " + to_string(own);
    add_share(wins, to_string(own), print(label + " against 2", mirror_match(own, 2, 200).wins));
    print(label + " against 4", mirror_match(own, 4, 200).wins);
  }
  save("capacity", wins);
  print("timeouts, capacity 1 against 1", mirror_match(1, 1, 200).timeouts);
}

void bad_rule() {
  for (const std::string policy : {"weighted", "uniform", "ageing", "greedy"}) {
    const sim::Overrides settings{hero_free, "home.policy=" + policy};
    for (const auto& [label, how] : {std::pair{"alone", Runaway::alone},
                                     {"in a pair", Runaway::in_a_pair},
                                     {"with new payloads", Runaway::with_new_payloads}}) {
      print("answers despite a runaway " + (label + (", " + policy)),
            answers_call(settings, 300, {runaway(how)}));
    }
  }
  for (const cr::Policy policy : sim::enum_values<cr::Policy>()) {
    for (const int urgency : {50, 35, 20})
      print("notices urgency " + to_string(urgency) + " under a flood, " + sim::enum_name(policy),
            notices_under_a_flood(policy, urgency, 1000));
  }
}

void sharpness() {
  print("ticks to its first command", ticks_to_first_command(200));
  for (const bool is_blocked : {true, false}) {
    const std::string label = is_blocked ? "strikes in time, blocked, " : "strikes in time, open, ";
    print(label + "own temperature", strikes_in_time(is_blocked, {}, 300));
    for (const std::string fixed : {"0", "50", "100"})
      print(label + "fixed at " + fixed,
            strikes_in_time(is_blocked, {"home.fixed_temperature=" + fixed}, 300));
  }
}

void lanchester() {
  for (const auto& [men, opponents] : {std::pair{2, 1}, {5, 4}, {6, 4}, {8, 4}}) {
    const std::string label = to_string(men) + " against " + to_string(opponents);
    print("wins, " + label, lanchester_wins(men, opponents, 2000));
    print("the square law, " + label, square_law(men, opponents));
  }
}

void sets() {
  const std::vector<std::string> five{"command", "cover", "judgement", "arms", "personality"};
  const auto show = [](const std::vector<std::string>& some) {
    const sim::MatchResult result = against_none(some, 500);
    print(sim::joined(some), result.score);
    print("  in its worst kind of fight",
          std::ranges::min(result.by_fight, {}, &sim::Score::score).score);
    print("  timeouts", result.timeouts);
  };
  for (std::size_t first = 0; first < five.size(); ++first) {
    show({five[first]});
    for (std::size_t second = first + 1; second < five.size(); ++second)
      show({five[first], five[second]});
  }
  show(five);
}

void fighters() {
  for (const std::string skill : {"0", "0.25", "0.5", "0.75", "1"}) {
    print("wins at skill " + skill + " against 0.5",
          mean_of(scores_of(built_in("arena", {"west.skill=" + skill, "east.skill=0.5"}), 200)));
  }
  const Marksmanship middling = marksmanship(built_in("butts", {"kind.archer.accuracy=0"}), 40);
  print("a middling shot: mean lag", middling.mean_lag);
  print("a middling shot: least lag", middling.least_lag);
  print("a middling shot: most lag", middling.most_lag);
  print("a middling shot hits a walking man", marksmanship(built_in("butts"), 40).hits);
  const Marksmanship poor = marksmanship(built_in("butts", {"archer.skill=0.1"}), 40);
  print("a poor shot: correlation of successive errors", poor.correlation);
  print("a poor shot hits a walking man", poor.hits);
  print("a poor shot hits a still man",
        marksmanship(built_in("butts", {"archer.skill=0.1", "straw.route=[[10,9]]"}), 40).hits);
  const Game match = match_of(built_in("flags"), 20);
  print("both roles are filled", match.both_roles_filled);
  print("captures a match", match.captures);
  print("a defender profile defends", match.defender_defends);
  print("an attacker profile defends", match.attacker_defends);
}

void each_tactic() {
  for (const Tactic& tactic : tactics()) {
    const auto [on, off, error] = worth_of(tactic, 300);
    std::printf("%-34s on %.3f  off %.3f  gain %+.3f +- %.3f\n", tactic.name.c_str(), on, off,
                on - off, error);
    std::fflush(stdout);
  }
}

void game_modes() {
  constexpr int pairs = 60;
  constexpr int runs_audited = 60;
  print("ambush: findings in 100 agent-minutes",
        stupid_moments("ambush", 3 * runs_audited, sim::first_untuned_seed));
  for (const std::string mode : modes) {
    for (const auto& [name, rival] : {std::pair{"itself", Rival::equal},
                                      {"no mode sets", Rival::without_sets},
                                      {"those assaulting", Rival::assaulting},
                                      {"the script", Rival::script},
                                      {"half skill", Rival::half_skill}}) {
      const Series found = play_series(mode, rival, pairs, sim::first_untuned_seed);
      std::printf(
          "%-10s against %-16s wins %.2f  score %.1f to %.1f  scoreless %.2f  own goals %.2f\n",
          mode.c_str(), name, found.wins, found.score, found.rivals_score, found.scoreless,
          found.own_goals);
    }
    print(mode + ": findings in 100 agent-minutes",
          stupid_moments(mode, runs_audited, sim::first_untuned_seed));
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string wanted = argc > 1 ? argv[1] : "all";
  if (argc > 2) plot_folder = argv[2];
  bool found = false;
  for (const auto& [name, measure] : {std::pair{"attention", &attention},
                                      {"choices", choices},
                                      {"needs", needs},
                                      {"rules", rules},
                                      {"capacity", capacity},
                                      {"bad_rule", bad_rule},
                                      {"sharpness", sharpness},
                                      {"lanchester", lanchester},
                                      {"sets", sets},
                                      {"fighters", fighters},
                                      {"tactics", each_tactic},
                                      {"modes", game_modes}}) {
    if (wanted != "all" && wanted != name) continue;
    found = true;
    measure();
  }
  if (!found) {
    std::fputs(
        "usage: coderack_claims "
        "[all|attention|choices|needs|rules|capacity|bad_rule|sharpness|lanchester|"
        "sets|fighters|tactics|modes] "
        "[FOLDER FOR PLOTS]\n",
        stderr);
  }
  return found ? 0 : 2;
}
