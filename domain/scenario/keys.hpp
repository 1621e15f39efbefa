#pragma once

#include <functional>
#include <string>
#include <vector>

#include "domain/scenario/node.hpp"
#include "domain/scenario/scenario.hpp"
#include "domain/scenario/spelling.hpp"

namespace sim {

inline constexpr int scenario_format = 1;
inline constexpr int max_agents = 100'000;
inline constexpr int max_teams = 64;
/// The most whose weights, under Copycat's curve, add up within 32 bits.
inline constexpr int max_copycat_rack_size = 1363;

/// One key of a scenario's table: all that the reader, `--set`, `show` and `list` know of it.
template <class Spec>
struct Key {
  std::string name;
  std::string expects;
  std::string doc;
  bool required = false;
  std::function<void(Spec&, const Node&)> read;
  std::function<std::string(const Spec&)> write;  ///< as TOML; empty if it has no value
};

template <class Spec>
using Keys = std::vector<Key<Spec>>;

const Keys<Scenario>& scenario_keys();
const Keys<FighterKind>& kind_keys();
const Keys<ProfileSpec>& profile_keys();

const Keys<TeamSpec>& team_keys();
const Keys<SquadSpec>& squad_keys();
/// The tunables of one of the catalogue's sets. Each writes nothing unless the tuning has it.
Keys<Tuning> tunable_keys(const std::string& set);
/// Every tunable, at its default.
Tuning default_tuning();

/// Fails for a key that `table` does not have, and says so if it belongs in another table.
[[noreturn]] void reject_key(const Node& table, const Node& entry, const Names& known);

/// Reads a table into `spec`. Any key not among `keys` must be in `others`, left to the caller.
template <class Spec>
void read_keys(const Node& table, const Keys<Spec>& keys, Spec& spec, const Names& others = {}) {
  table.expect_table();
  Names known = names_of(keys);
  known.insert(known.end(), others.begin(), others.end());
  for (const Node& entry : table.children) {
    if (!contains(known, entry.key)) reject_key(table, entry, known);
  }
  for (const Key<Spec>& key : keys) {
    if (const Node* entry = table.find(key.name)) {
      key.read(spec, *entry);
    } else if (key.required) {
      table.fail("\"" + key.name + "\" is missing; expected " + key.expects);
    }
  }
}

}  // namespace sim
