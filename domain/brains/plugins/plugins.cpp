#include "domain/brains/plugins/plugins.hpp"

#include <algorithm>

namespace sim {
namespace {

const Plugins* current = nullptr;

}  // namespace

Plugins::Plugins(std::vector<LoadedPlugin> all) : all_(std::move(all)), outer_(current) {
  if (all_.empty()) return;
  // So that the order of the flags changes no result.
  std::ranges::sort(all_, {}, [](const LoadedPlugin& plugin) { return plugin.set.name(); });
  std::vector<cr::Set> sets;
  sets.reserve(all_.size());
  for (const LoadedPlugin& plugin : all_) sets.push_back(plugin.set);
  known_.emplace(sets);
  current = this;
}

Plugins::~Plugins() {
  if (current == this) current = outer_;
}

std::span<const LoadedPlugin> loaded_plugins() {
  return current != nullptr ? current->all() : std::span<const LoadedPlugin>{};
}

}  // namespace sim
