#pragma once

#include <deque>

#include "codelets/behaviours.hpp"
#include "codelets/behaviours/words.hpp"

/// Behaviours with their words looked up.
namespace cr::stock::acting {

struct Reading {
  Gauge gauge = Gauge::health;
  Word drive;
};

struct Comparison {
  Reading reading;
  float least = -forever;
  float most = forever;
  bool is_strict = true;
};

struct Conditions {
  std::vector<Term> all;
  std::vector<Term> none;
  std::vector<Comparison> comparisons;
};

struct Step {
  Verb verb;
  std::string_view word;
  float number = 0;
  std::optional<Fact> fact;           ///< that the word names, unless it names places
  std::vector<std::uint32_t> places;  ///< in Playbook::places
  Motive body{""};                    ///< that holds his legs meanwhile
  std::optional<Motive> aside;        ///< for his hands or his voice
};

struct Plan {
  Behaviour def;
  Conditions to_begin;
  Conditions to_go_on;
  std::optional<Reading> strength_from;
  std::vector<Step> steps;
  /// `tags` is the step that he is at, and `object` the version. `position` is the step's goal if
  /// `facing` is set. `velocity` holds the seconds that he has spent on it, those that he has been
  /// held up, and how many places he has tried.
  Fact under_way{""};
  /// Lasts for the cooldown. `tags` is 1 if he gave it up.
  Fact done{""};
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
};

std::optional<Mistake> compile(const BehavioursDef& def, Playbook& book);

float strength_of(const Mind& m, const Plan& plan);
bool may_begin(const Mind& m, const Plan& plan);
bool are_met(const Mind& m, const Conditions& conditions);
/// The scouts that conclude whatever these plans ask about and no other set does.
void add_self_knowledge(Set& set, const Playbook& book);

/// Null unless he has begun this version of it.
const Belief* progress_with(const Mind& m, const Plan& plan);
/// Does a little more of it, or proposes it again if something else has his legs.
void carry_on(Mind& m, const Playbook& book, const Plan& plan);
void put_forward(Mind& m, const Plan& plan, const Motive& motive, const Aim& aim);
void add_steps(Set& set);

}  // namespace cr::stock::acting
