#pragma once

#include <vector>

#include "coderack/hasher.hpp"
#include "domain/scenario/scenario.hpp"
#include "domain/world/world.hpp"

namespace sim {

/// What the plug-ins in force add to one fight's world. Whatever one of them throws, and any
/// unsound answer, comes out as a std::runtime_error that names it.
class PluginRules {
 public:
  explicit PluginRules(const Scenario& scenario);
  ~PluginRules();

  void sense(World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts);
  /// After a step, answers the world's unknown commands. What no plug-in carries out is refused.
  void carry_out(World& world);
  [[nodiscard]] bool is_empty() const;
  void add_to(cr::Hasher& hasher) const;

 private:
  struct Entry;
  std::vector<Entry> entries_;
  std::vector<cr::Percept> added_;  ///< by one plug-in, which must not reach the others
};

}  // namespace sim
