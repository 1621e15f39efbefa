#pragma once

#include <deque>

#include "codelets/behaviours.hpp"
#include "codelets/behaviours/who.hpp"
#include "codelets/behaviours/words.hpp"
#include "codelets/facts.hpp"

/// Behaviours with their words looked up.
namespace cr::stock::acting {

inline constexpr float rounding_of_sums = 1e-4F;  ///< seconds

struct Reading {
  Gauge gauge = Gauge::health;
  Word word;  ///< of a drive or a phase
  Who who;
  float within = forever;
};

struct Comparison {
  Reading reading;
  float least = -forever;
  float most = forever;
  bool is_strict = true;
};

struct Tests {
  std::vector<Term> all;
  std::vector<Term> none;
  std::vector<Comparison> comparisons;
};

struct Conditions : Tests {
  std::vector<std::vector<Tests>> choices;  ///< one of each must be met
};

struct Step {
  Verb verb;
  std::string_view word;
  float number = 0;
  std::optional<Fact> fact;           ///< that the word names, unless it names places
  std::vector<std::uint32_t> places;  ///< in Playbook::places
  Motive body{""};                    ///< that holds its legs meanwhile
  std::optional<Motive> aside;        ///< for its hands or its voice
  Who who;
  float amount = 0;  ///< a distance or a factor
};

/// How far it has got with a plan.
struct Headway {
  Entity version;
  std::uint32_t step = 0;
  Vec3 goal;
  Vec3 goal_mark;  ///< zero until the step's goal is chosen
  float seconds_spent = 0;
  float seconds_held_up = 0;
  float places_tried = 0;

  [[nodiscard]] bool has_goal() const { return goal_mark != Vec3{}; }

  static constexpr Headway from(const Percept& wire) {
    return {wire.object,     wire.tags,       wire.position,  wire.facing,
            wire.velocity.x, wire.velocity.y, wire.velocity.z};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.position = goal,
            .velocity = {seconds_spent, seconds_held_up, places_tried},
            .facing = goal_mark,
            .object = version,
            .tags = step};
  }
};

struct Plan {
  Behaviour def;
  Conditions to_begin;
  Conditions to_go_on;
  std::vector<std::pair<std::string, Conditions>> clauses;  ///< of those two, each with its text
  std::optional<Reading> strength_from;
  std::vector<Step> steps;
  Fact under_way{""};  ///< a Headway
  Fact done{""};       ///< a BehaviourEnd, which lasts for the cooldown
  /// Of its steps, so that a reload that changes them starts it afresh.
  Entity version;
};

struct Playbook {
  /// A Name does not own its text.
  std::string_view keep(std::string text) { return texts.emplace_back(std::move(text)); }

  std::deque<std::string> texts;
  std::vector<Plan> plans;
  std::vector<std::pair<Fact, BehavioursDef::Drive>> drives;
  std::vector<Vec3> places;
  bool uses_labels = false;
  /// Whether a plan names others, fights or has phases. If not, the set is spared what they need.
  bool is_martial = false;
};

std::optional<Mistake> compile(const BehavioursDef& def, Playbook& book);

float strength_of(const Mind& m, const Plan& plan);
bool may_begin(const Mind& m, const Plan& plan);
bool are_met(const Mind& m, const Conditions& conditions);
/// The scouts that conclude whatever these plans ask about and no other set does.
void add_self_knowledge(Set& set, const Playbook& book);

/// Its needs, and each plan's step and conditions.
void show_plans(const Mind& m, const Playbook& book, Canvas& canvas);

/// Null unless the agent has begun this version of the plan.
const Belief* progress_with(const Mind& m, const Plan& plan);
/// Does a little more of it, or proposes it again if something else has the agent's legs.
void carry_on(Mind& m, const Playbook& book, const Plan& plan);
void put_forward(Mind& m, const Plan& plan, const Motive& motive, const Aim& aim);
void add_steps(Set& set);

enum class Turn : std::uint8_t { going, done, failed };
/// Does a little of a step that concerns another agent, and says where to stand meanwhile.
Turn deal_with_other(Mind& m, const Step& step, Headway& progress, Move& stand);
/// Does a little of a step that changes only the agent. Returns whether it is over.
bool change_itself(Mind& m, const Step& step, float& seconds_spent, float seconds);
void add_martial_steps(Set& set);
void add_martial_tunables(Set& set);

}  // namespace cr::stock::acting
