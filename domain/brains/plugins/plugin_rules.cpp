#include "domain/brains/plugins/plugin_rules.hpp"

#include <algorithm>
#include <stdexcept>

#include "coderack/mind/soundness.hpp"
#include "domain/brains/plugins/plugins.hpp"
#include "domain/brains/plugins/world_view.hpp"

namespace sim {
namespace {

template <class Call>
auto blaming(const std::string& file, Call call) {
  try {
    return call();
  } catch (const std::exception& error) {
    throw std::runtime_error("the plug-in " + file + " failed: " + error.what());
  } catch (...) {
    throw std::runtime_error("the plug-in " + file + " threw something that is no std::exception");
  }
}

/// The engine would refuse it too, but could not say whose it is.
void check(const cr::Percept& percept) {
  if (!cr::detail::is_sound(percept))
    throw std::runtime_error(std::string("sense gave a percept with ") +
                             cr::detail::unsound_number);
}

std::optional<cr::Status> checked(std::optional<cr::Status> status) {
  if (status && *status > cr::Status::refused) {
    throw std::runtime_error("carry_out gave " + std::to_string(static_cast<int>(*status)) +
                             ", which is no Status");
  }
  return status;
}

}  // namespace

struct PluginRules::Entry {
  std::string file;
  std::unique_ptr<cr::plugin::Rules> rules;
  std::vector<bool> serves;  ///< by team
};

PluginRules::PluginRules(const Scenario& scenario) {
  for (const LoadedPlugin& plugin : loaded_plugins()) {
    Entry entry{plugin.file};
    for (const TeamSpec& team : scenario.teams)
      entry.serves.push_back(std::ranges::count(team.without, plugin.set.name()) == 0);
    if (!plugin.make_rules || std::count(entry.serves.begin(), entry.serves.end(), true) == 0)
      continue;
    entry.rules = blaming(plugin.file, [&] { return plugin.make_rules(); });
    if (entry.rules) entries_.push_back(std::move(entry));
  }
}

PluginRules::~PluginRules() = default;

bool PluginRules::is_empty() const { return entries_.empty(); }

void PluginRules::sense(World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts) {
  for (const Entry& entry : entries_) {
    if (!entry.serves[fighter.team]) continue;
    const WorldView view{world, fighter.id};
    added_.clear();
    blaming(entry.file, [&] {
      entry.rules->sense(view, view.copy_of(fighter), added_);
      for (const cr::Percept& percept : added_) check(percept);
    });
    percepts.insert(percepts.end(), added_.begin(), added_.end());
  }
}

void PluginRules::carry_out(World& world) {
  for (const cr::Command& command : world.unknown_commands) {
    const Fighter* fighter = world.present(command.agent);
    if (fighter == nullptr || world.is_decided()) continue;
    WorldView view{world, command.agent};
    std::optional<cr::Status> status;
    for (const Entry& entry : entries_) {
      if (status || !entry.serves[fighter->team]) continue;
      status = blaming(entry.file, [&] { return checked(entry.rules->carry_out(view, command)); });
    }
    world.reports.push_back({command.agent, command.id, status.value_or(cr::Status::refused)});
  }
  world.unknown_commands.clear();
}

void PluginRules::add_to(cr::Hasher& hasher) const {
  for (const Entry& entry : entries_)
    hasher.add(blaming(entry.file, [&] { return entry.rules->hash(); }));
}

}  // namespace sim
