#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "domain/brains/catalogue.hpp"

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

  /// Null if there are none.
  static const Plugins* in_force();
  [[nodiscard]] std::span<const LoadedPlugin> all() const { return all_; }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }

 private:
  std::vector<LoadedPlugin> all_;
  Catalogue catalogue_;
  const Plugins* outer_;
};

/// Those in force, in order of their sets' names.
std::span<const LoadedPlugin> loaded_plugins();

}  // namespace sim
