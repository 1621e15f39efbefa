#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "domain/formats/checks.hpp"
#include "domain/formats/keys.hpp"
#include "domain/world/world.hpp"

namespace cr::stock {
struct Materials;
}

namespace sim {

/// What a feature may know of a scenario.
struct Setting {
  [[nodiscard]] int number_of(const std::string& team) const {
    return static_cast<int>(std::ranges::find(teams, team) - teams.begin());
  }

  const Parts& parts;
  const Map& map;
  const std::vector<FighterKind>& kinds;
  Names teams;
  Names sides;
  /// Those that are no side of their own, each with what it is instead.
  std::map<std::string, std::string> sideless_teams;
  Names sets_added;  ///< by any team's `with`
  /// Whether any need, link or condition asks for a fact of that name.
  std::function<bool(const std::string&)> asks_for;
};

/// What a `[[NAME]]` table's key is called and takes.
struct Column {
  std::string name;
  std::string expects;
  std::string doc;
  bool required = false;
  std::string usual;  ///< its default as TOML; empty if it has none
};

template <class Spec>
std::vector<Column> columns_of(const Keys<Spec>& keys, const Spec& usual = {}) {
  std::vector<Column> all;
  for (const Key<Spec>& one : keys)
    all.push_back({one.name, one.expects, one.doc, one.required, one.write(usual)});
  return all;
}

/// One sort of `[[NAME]]` table, such as doors: all that the reader, `--set`, `show` and `list`
/// know of it. `Owner` holds the list.
template <class Owner>
struct Table {
  std::string name;
  std::vector<Column> keys;
  std::function<std::size_t(const Owner&)> count;
  /// One key of one table as TOML, each by its number; empty if it has no value.
  std::function<std::string(const Owner&, std::size_t table, std::size_t key)> write;
  /// Reads and checks one more.
  std::function<void(const Node&, Owner&, const Setting&)> add;
  bool can_be_drawn = false;  ///< as a Tiled object of that class
  bool is_read_last = false;  ///< since it names what other tables hold
};

/// `list_of` takes an owner, const or not. `check` takes the node, the spec, the owner and the
/// setting.
template <class Owner, class Spec, class ListOf, class Check>
Table<Owner> table_in(const char* name, ListOf list_of, const Keys<Spec>& keys, Check check) {
  return {.name = name,
          .keys = columns_of(keys),
          .count = [=](const Owner& owner) { return list_of(owner).size(); },
          .write = [=](const Owner& owner, std::size_t table,
                       std::size_t key) { return keys[key].write(list_of(owner)[table]); },
          .add =
              [=](const Node& node, Owner& owner, const Setting& setting) {
                Spec spec;
                read_keys(node, keys, spec);
                check(node, spec, owner, setting);
                list_of(owner).push_back(spec);
              }};
}

/// A feature's tables, which Parts::all<Spec>() then gives.
template <class Spec>
Table<Parts> table_of(const char* name, const Keys<Spec>& keys,
                      void (*check)(const Node&, Spec&, const Setting&)) {
  return table_in<Parts>(
      name, [](auto& parts) -> auto& { return parts.template all<Spec>(); }, keys,
      [=](const Node& node, Spec& spec, const Parts& /*parts*/, const Setting& setting) {
        check(node, spec, setting);
      });
}

inline Table<Parts> drawable(Table<Parts> table) {
  table.can_be_drawn = true;
  return table;
}

/// The check for a table that needs only a walkable `at`.
template <class Spec>
void check_at(const Node& table, Spec& spec, const Setting& setting) {
  check_walkable(*table.find("at"), spec.at, setting.map);
}

/// The check for a `team` key whose team must be one side.
inline void check_side(const Node& table, std::string& team, const Setting& setting) {
  check_name(table, "team", team, setting.teams);
  if (const auto found = setting.sideless_teams.find(team); found != setting.sideless_teams.end())
    table.find("team")->fail("\"" + team + "\" is " + found->second +
                             "; expected a team that is a side of its own");
}

/// Keys that a feature adds to a scenario, a kind or a squad.
struct MoreKeys {
  Keys<Parts> keys;
  std::string after;  ///< the key that they follow in `show` and `list`; empty for the last
};

/// They fill Parts::get<Part>().
template <class Part>
MoreKeys keys_of(const Keys<Part>& keys, const char* after = "") {
  return {keys_within<Parts>(
              keys, [](auto& parts) -> auto& { return parts.template get<Part>(); }),
          after};
}

/// All that the rest of the program knows of a feature. Leave out what it does not have.
struct FeatureDef {
  MoreKeys scenario_keys;
  MoreKeys kind_keys;
  MoreKeys squad_keys;
  /// If there are any, it takes part only in a scenario that has one of them.
  std::vector<Table<Parts>> tables;

  /// Checks a `[kind.NAME]` table that has been read, given the names of all kinds.
  void (*check_kind)(const Node& table, Parts& parts, const Names& kinds) = nullptr;
  /// Checks what can be told only once all is read. Returns warnings.
  Names (*check)(const Node& document, const Setting&) = nullptr;
  /// The facts that it reports beyond the stock ones, for behaviours, needs and links.
  Names (*facts)(const Parts&) = nullptr;
  /// Adds to what a team's sets are made from.
  void (*supply)(const Parts&, const std::string& team, cr::stock::Materials&) = nullptr;

  /// In place of the test of its tables.
  bool (*is_wanted)(const Parts&) = nullptr;
  /// Happenings that results count for each team, under their names.
  std::vector<cr::Concept> counted;

  bool changes_map = false;
  bool keeps_score = false;
  std::unique_ptr<Feature> (*make)(World&, const Setting&) = nullptr;
};

template <class Sort>
std::unique_ptr<Feature> make_feature(World& world, const Setting& setting) {
  auto made = std::make_unique<Sort>(world, setting);
  made->sort = &sort_tag<Sort>;
  return made;
}

}  // namespace sim
