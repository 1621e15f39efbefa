#include "domain/cli/plugin_loader.hpp"

#include <algorithm>
#include <boost/dll/shared_library.hpp>
#include <filesystem>
#include <list>

#include "codelets/catalogue/catalogue.hpp"
#include "coderack/error.hpp"
#include "coderack/plugin.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/reading/keys.hpp"

namespace sim {
namespace {

namespace dll = boost::dll;
namespace fs = std::filesystem;

constexpr const char* entry_name = "coderack_plugin";
using Entry = const char*(const char* stamp, void* out);

void check_stamp(const dll::shared_library& library, const Origin& origin) {
  if (!library.has(entry_name)) {
    throw InputError(origin, std::string("the library does not export ") + entry_name +
                                 "; expected CODERACK_PLUGIN(...) in one of its sources");
  }
  const char* stamp = library.get<Entry>(entry_name)("", nullptr);
  if (stamp != nullptr && std::string_view(stamp) == CODERACK_PLUGIN_STAMP) return;
  throw InputError(origin, std::string("it was built for ") + (stamp != nullptr ? stamp : "?") +
                               "; expected " CODERACK_PLUGIN_STAMP ". Build it again");
}

/// The dynamic loader's own words, which Boost.DLL wraps in an unrelated error code.
std::string cause_of(const std::system_error& failure) {
  constexpr std::string_view lead = "system message: ";
  std::string text = failure.what();
  const std::size_t start = text.find(lead);
  if (start == std::string::npos) return text;
  text.erase(0, start + lead.size());
  return text.substr(0, text.rfind("): "));
}

/// A library stays open for good, because an exception that it threw outlives its set.
const dll::shared_library& open(const std::string& file, const Origin& origin) {
  std::error_code error;
  // Absolute, or the system would look for a bare name along its own search path.
  const fs::path path = fs::absolute(file, error);
  if (!fs::is_regular_file(path, error)) {
    throw InputError(origin, fs::exists(path, error) ? "not a file; expected a shared library"
                                                     : "no such file; expected a shared library");
  }
  dll::shared_library library;
  try {
    library.load(path, dll::load_mode::rtld_now);
  } catch (const std::system_error& failure) {
    // Symbols are missing from one that was built for another standard library: say that instead.
    library.load(path, dll::load_mode::rtld_lazy, error);
    if (library.is_loaded()) check_stamp(library, origin);
    throw InputError(origin, "cannot be loaded as a shared library: " + cause_of(failure));
  }
  check_stamp(library, origin);
  static std::list<dll::shared_library> kept;
  return kept.emplace_back(std::move(library));
}

LoadedPlugin load(const std::string& file, const Origin& origin) {
  const dll::shared_library& library = open(file, origin);
  std::optional<cr::plugin::Plugin> plugin;
  try {
    library.get<Entry>(entry_name)(CODERACK_PLUGIN_STAMP, &plugin);
  } catch (const std::exception& error) {
    throw InputError(origin, std::string("it failed to make its set: ") + error.what());
  } catch (...) {
    throw InputError(origin, "it threw something that is no std::exception");
  }
  if (!plugin) throw InputError(origin, "it gave no set; expected CODERACK_PLUGIN(...)");
  return {file, std::move(plugin->set), std::move(plugin->make_rules)};
}

/// A set's name is a table in a scenario and a step in a `--set` path.
void check_name(const std::string& name, const Names& sets, const Origin& origin) {
  const std::string subject = "its set is named " + in_quotes(name);
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    throw InputError(origin, subject + "; expected lower-case letters, digits and _");
  }
  if (contains(sets, name))
    throw InputError(origin, subject + ", as another set is; expected a name of its own");
  const Names tables{"format", "map", "door", "link", "kind", "team", "squad", "tuning"};
  for (const Names& keys :
       {tables, names_of(scenario_keys()), names_of(team_keys()), names_of(squad_keys())}) {
    if (contains(keys, name))
      throw InputError(origin, subject + ", as a scenario's key is; expected a name of its own");
  }
}

}  // namespace

std::vector<LoadedPlugin> load_plugins(const std::vector<std::string>& files) {
  std::vector<LoadedPlugin> loaded;
  std::vector<cr::Set> sets;
  Names taken;
  for (const cr::stock::CatalogueEntry& entry : cr::stock::catalogue()) {
    if (entry.is_default) taken.emplace_back(entry.name);
  }
  for (const std::string& file : files) {
    const Origin origin{"--plugin " + file};
    sets.push_back(loaded.emplace_back(load(file, origin)).set);
    check_name(sets.back().name(), taken, origin);
    try {
      taken.push_back(KnownSets{sets}.names.back());
    } catch (const cr::Error& error) {
      throw InputError(origin, error.what());
    }
  }
  return loaded;
}

}  // namespace sim
