#pragma once

#include <string>
#include <vector>

#include "bindings/godot/native/variant.hpp"
#include "coderack/set.hpp"

/// Sets whose functions are GDScript's. set.gd fills these in, and catches their errors.
namespace cr::godot {

struct ScoutSpec {
  std::string name;
  std::vector<std::string> conditions;  ///< "not NAME" for one that must not hold
  std::vector<std::string> leads_to;
  int urgency = 0;
  float every = 0;
  Variant run;
};
BOOST_DESCRIBE_STRUCT(ScoutSpec, (), (name, conditions, leads_to, urgency, every, run))

struct MotiveSpec {
  std::string name;
  std::string action;
  Variant weigh;
};
BOOST_DESCRIBE_STRUCT(MotiveSpec, (), (name, action, weigh))

struct EvaluatorSpec {
  std::string action;
  Variant evaluate;
};
BOOST_DESCRIBE_STRUCT(EvaluatorSpec, (), (action, evaluate))

struct SetSpec {
  std::string name;
  std::vector<ScoutSpec> scouts;
  std::vector<MotiveSpec> motives;
  std::vector<EvaluatorSpec> evaluators;
};
BOOST_DESCRIBE_STRUCT(SetSpec, (), (name, scouts, motives, evaluators))

/// The mind that a script is being asked about. Only a scout may change it.
struct MindInHand {
  const Mind* to_read = nullptr;
  Mind* to_change = nullptr;
};

/// `in_hand` must outlive the set.
Set scripted_set(const SetSpec& spec, MindInHand& in_hand);

/// The stock fact, concept, action or motive of that name, or else a fact of the game's own.
Term term_named(const std::string& name);

}  // namespace cr::godot
