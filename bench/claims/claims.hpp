#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/claims/scene.hpp"
#include "coderack/crowd.hpp"
#include "domain/experiments/tournament.hpp"

/// Measurements of what the architecture promises, each on a built-in scenario over seeds from 1.
/// The hero is always agent 1.
namespace sim::claims {

// attention.cpp

/// Shuts the two who press the hero of `pressed` away from it.
inline const std::string hero_free = "foes.pair.at=[3,7]";
/// The share of runs in which the hero answers its comrade's first call within 2 s.
double answers_call(const Overrides& overrides, int seeds,
                    const std::vector<cr::Set>& extra_sets = {});
/// Mean seconds from the archer's coming into its view until it has noticed that archer.
double seconds_to_spot_archer(const Overrides& overrides, int seeds);
double backs_into_dead_end(const Overrides& overrides, int seeds);
/// The share in which, within 8 s, it looks about and is back at its post with less fear.
double recovers(bool enemies_fall, int seeds);
enum class Runaway : std::uint8_t { alone, in_a_pair, with_new_payloads };
/// One urgent codelet that posts itself again for ever, in the hero alone.
cr::Set runaway(Runaway how = Runaway::alone);
/// The share of minds that notice a standing matter of that urgency within 10 s, while more urgent
/// rules come due in each tick than they have capacity for.
double notices_under_a_flood(cr::Policy policy, int urgency, int seeds);
/// The median, for an idle agent, from the tick in which an enemy comes into view to its first
/// command about it.
int ticks_to_first_command(int seeds);
/// In `causeway`, the share of runs in which the warrior soon strikes someone.
double strikes_in_time(bool is_blocked, Overrides overrides, int seeds);

// choices.cpp

struct Split {
  double first = 0;
  double second = 0;
  double neither = 0;
};
/// Left or right, with the left enemy `tilt` cells further off than the right.
Split left_or_right(float tilt, int seeds);
/// Fight or flee.
Split fight_or_flee(float health, int seeds);
/// Changes of move in 10 s of an evenly matched scene in which nothing moves, or, if `flips`, in
/// which the first two enemies take turns to look beaten.
double reversals(const std::string& scenario, int seeds, bool flips = false);
/// The share who go from fighting to fleeing within 1 s of a wound that leaves them at `health`.
double switches(float health, int seeds);

// needs.cpp

/// The share who are in the shelter within 5 s.
double shelters(const Scenario& scenario, int seeds);
/// The share who mean to go there at any time from 1 s, when a fight is under way, to 5 s.
double heads_for_shelter(const Scenario& scenario, int seeds);
Scenario with_brazier(Scenario scenario);

// rules.cpp

struct RuleLoad {
  int rules = 100;      ///< none of which applies, over a tenth as many concepts
  bool indexed = true;  ///< if not, each has to run to find that out
};
/// The stock sets and the load, for agents who stand in daylight. A tenth of the rules are on that.
class RuleCrowd {
 public:
  RuleCrowd(const RuleLoad& load, std::uint64_t seed);

  void add_agents(std::uint32_t count);
  void tick();
  /// Until the first agent attacks an enemy who appears beside it.
  int ticks_to_react();
  /// Until one of the rules on daylight fires, once its other condition is met.
  int ticks_to_fire();

 private:
  int fired_ = 0;
  std::string chosen_thing_;
  cr::Crowd crowd_;
  std::uint32_t agents_ = 0;
  std::vector<cr::Percept> view_;
};

// capacity.cpp

struct Match {
  double wins = 0;
  double timeouts = 0;
};
/// Of `west` in that scenario.
Match play(const Scenario& scenario, int seeds);
/// A team with those optional sets against the same team without, over every kind of fight.
MatchResult against_none(const std::vector<std::string>& sets, int pairs);
Match mirror_match(int capacity, int opponents_capacity, int seeds);
double lanchester_wins(int men, int opponents, int seeds);
/// The exact chance under the stochastic square law, for equal units.
double square_law(int men, int opponents);

}  // namespace sim::claims
