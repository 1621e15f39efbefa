#include <cstdio>
#include <string>
#include <utility>

#include "domain/claims/claims.hpp"

/// Prints the figures of docs/mind.md, as a label and a number on each line.
namespace {

using namespace sim::claims;
using sim::built_in;
using std::to_string;

void print(const std::string& label, double figure) {
  std::printf("%-58s %7.3f\n", label.c_str(), figure);
  std::fflush(stdout);
}

void attention() {
  for (const auto& [label, setting] : {std::pair<std::string, std::string>{"free", hero_free},
                                       {"pressed", "blue.capacity=4"},
                                       {"pressed at 16x", "blue.capacity=64"}}) {
    print("answers a call, " + label, answers_call({setting}, 300));
    print("seconds to spot the archer, " + label, seconds_to_spot_archer({setting}, 300));
  }
  print("backs into the dead end, pressed", backs_into_dead_end({}, 300));
  print("backs into the dead end, pressed at 16x", backs_into_dead_end({"blue.capacity=64"}, 300));
  print("recovers once his enemies are down", recovers(true, 100));
  print("recovers while they stand", recovers(false, 100));
}

void choices() {
  for (int tilt = -5; tilt <= 5; ++tilt) {
    print("goes right, left further by " + to_string(tilt),
          left_or_right(static_cast<float>(tilt), 1000).second);
  }
  for (const int health : {30, 71, 74, 77, 80, 83, 86, 89, 92, 95}) {
    print("flees, health " + to_string(health),
          fight_or_flee(static_cast<float>(health) / 100, 1000).second);
  }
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
        shelters(built_in("rain", {"weather=rain", "red.at=[18,1]"}), 300));
  print("sets off for shelter, fighting by day",
        heads_for_shelter(built_in("rain", {"weather=rain"}), 300));
  print("shelters, fighting by torchlight", shelters(built_in("rain"), 300));
  print("sets off for shelter, beside a brazier",
        heads_for_shelter(with_brazier(built_in("rain")), 300));
  print("sets off for shelter, with a lantern",
        heads_for_shelter(built_in("rain", {"blue.light=lantern"}), 300));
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
  for (const int capacity : {1, 2, 4, 16}) {
    for (const int opponent : {2, 4}) {
      print("wins, capacity " + to_string(capacity) + " against " + to_string(opponent),
            mirror_match(capacity, opponent, 200).wins);
    }
  }
  print("timeouts, capacity 1 against 1", mirror_match(1, 1, 200).timeouts);
}

void bad_rule() {
  for (const std::string policy : {"weighted", "uniform", "ageing", "greedy"}) {
    const sim::Overrides settings{hero_free, "blue.policy=" + policy};
    print("answers a call despite a runaway, " + policy, answers_call(settings, 300, {runaway()}));
  }
}

void lanchester() {
  for (const auto& [men, opponents] : {std::pair{2, 1}, {5, 4}, {6, 4}, {8, 4}}) {
    const std::string label = to_string(men) + " against " + to_string(opponents);
    print("wins, " + label, lanchester_wins(men, opponents, 2000));
    print("the square law, " + label, square_law(men, opponents));
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string wanted = argc > 1 ? argv[1] : "";
  bool found = false;
  for (const auto& [name, measure] : {std::pair{"attention", &attention},
                                      {"choices", choices},
                                      {"needs", needs},
                                      {"rules", rules},
                                      {"capacity", capacity},
                                      {"bad_rule", bad_rule},
                                      {"lanchester", lanchester}}) {
    if (!wanted.empty() && wanted != name) continue;
    found = true;
    measure();
  }
  if (!found) {
    std::fputs(
        "usage: coderack_claims [attention|choices|needs|rules|capacity|bad_rule|lanchester]\n",
        stderr);
  }
  return found ? 0 : 2;
}
