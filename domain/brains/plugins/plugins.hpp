#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "domain/scenario/known_sets.hpp"

namespace cr::plugin {
class Rules;
}

namespace sim {

struct LoadedPlugin {
  std::string file;  ///< as it was typed
  cr::Set set;
  std::function<std::unique_ptr<cr::plugin::Rules>()> make_rules;  ///< may be empty
};

/// While it lives, every scenario and fight in the process has these plug-ins beside the stock
/// sets. Make and destroy it while no other thread reads a scenario or runs a fight.
class Plugins {
 public:
  explicit Plugins(std::vector<LoadedPlugin> all);
  Plugins(const Plugins&) = delete;
  Plugins& operator=(const Plugins&) = delete;
  ~Plugins();

  [[nodiscard]] std::span<const LoadedPlugin> all() const { return all_; }

 private:
  std::vector<LoadedPlugin> all_;
  std::optional<ExtraSets> known_;
  const Plugins* outer_;
};

/// Those in force, in order of their sets' names.
std::span<const LoadedPlugin> loaded_plugins();

}  // namespace sim
