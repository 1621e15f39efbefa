#pragma once

#include <optional>

#include "bindings/godot/native/ground.hpp"
#include "bindings/godot/native/scripted_set.hpp"
#include "codelets/host.hpp"

namespace cr {
BOOST_DESCRIBE_STRUCT(Setting, (), (key, value))
BOOST_DESCRIBE_STRUCT(TunableInfo, (), (key, value, low, high, doc))
}  // namespace cr

namespace cr::godot {

struct DesignSpec {
  std::string text;  ///< TOML
  std::string team;
  std::vector<std::string> facts;
  std::vector<std::string> labels;
};
BOOST_DESCRIBE_STRUCT(DesignSpec, (), (text, team, facts, labels))

struct BrainSpec {
  std::vector<std::string> sets;
  std::vector<Setting> tuning;
  std::vector<SetSpec> scripted;
};
BOOST_DESCRIBE_STRUCT(BrainSpec, (), (sets, tuning, scripted))

/// One crowd and its kit. All the squads that think with the same sets share it.
struct Brain {
  Brain(const CrowdDef& def, const BrainSpec& spec, Ground& ground, MindInHand& in_hand);

  /// Gives it behaviours and needs, in place of any. Returns what is wrong with them, if anything.
  std::string take_design(const DesignSpec& spec);

  /// Of what is said, or the place that is used.
  [[nodiscard]] std::string name_of(Word word) const;

  std::vector<std::string> stock_sets;
  std::vector<std::string> places;
  Crowd crowd;
  host::Kit kit;
  int capacity = 0;  ///< of all its agents
};

/// A stock set, for the inspector.
struct SetInfo {
  std::string name;
  std::string summary;
  bool is_default;
  std::vector<std::string_view> excludes;
  std::vector<TunableInfo> tunables;
};
BOOST_DESCRIBE_STRUCT(SetInfo, (), (name, summary, is_default, excludes, tunables))

std::vector<SetInfo> catalogue();

}  // namespace cr::godot
