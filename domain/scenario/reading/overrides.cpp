#include "domain/scenario/reading/overrides.hpp"

#include <algorithm>
#include <set>

#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/scenario/known_sets.hpp"
#include "domain/scenario/reading/tables.hpp"
#include "domain/scenario/reading/teams_reader.hpp"

namespace sim {
namespace {

/// Looser than TOML, because a shell has usually eaten the quotes: a bare word is text.
Node parse_single(std::string_view text, const Origin& flag) {
  Node value{.type = Node::Type::text, .origin = flag, .text = std::string(text)};
  if (const std::optional<double> number = parse_number<double>(text)) {
    value.type = Node::Type::number;
    value.number = *number;
  } else if (text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0]) {
    value.text = text.substr(1, text.size() - 2);
  }
  return value;
}

Node parse_nested(std::string_view text, const Origin& flag, bool may_nest) {
  if (!text.starts_with('[') || !text.ends_with(']')) return parse_single(text, flag);
  Node list{.type = Node::Type::list, .origin = flag};
  std::string_view rest = trimmed(text.substr(1, text.size() - 2));
  while (!rest.empty()) {
    // Lists go two deep, as in a route.
    const bool is_list = may_nest && rest.starts_with('[');
    const std::size_t closed = is_list                 ? rest.find(']')
                               : rest.starts_with('"') ? rest.find('"', 1)
                                                       : 0;
    const std::size_t end = std::min(rest.find(',', closed), rest.size());
    const std::string_view item = trimmed(rest.substr(0, end));
    list.children.push_back(is_list ? parse_nested(item, flag, false) : parse_single(item, flag));
    rest = trimmed(rest.substr(std::min(end + 1, rest.size())));
  }
  return list;
}

/// A dotted path, split after its first name.
struct Step {
  std::string head;
  std::string rest;
};

/// A name among `names` may itself hold dots.
Step first_step(const std::string& path, const Names& names = {}) {
  std::size_t end = path.find('.');
  for (const std::string& name : names) {
    if (path.starts_with(name + ".")) end = std::max(end, name.size());
  }
  if (end == std::string::npos) return {path, ""};
  return {path.substr(0, end), path.substr(end + 1)};
}

Names together(std::initializer_list<Names> groups) {
  Names all;
  std::set<std::string_view> known;
  for (const Names& group : groups) {
    for (const std::string& name : group) {
      if (known.insert(name).second) all.push_back(name);
    }
  }
  return all;
}

/// The `[[KEY]]` tables of an owner, by name.
struct NamedTables {
  NamedTables(Node& owner, std::string_view key) {
    if (Node* node = owner.find(key)) tables = tables_of(*node);
    for (const Node& table : tables) {
      const Node* name = table.find("name");
      const std::string unnamed = key == "squad" ? default_squad_name(names.size()) : "";
      names.push_back(name != nullptr ? std::string(trimmed(name->text)) : unnamed);
    }
  }

  [[nodiscard]] Node* find(std::string_view name) const {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i] == name) return &tables[i];
    }
    return nullptr;
  }

  std::span<Node> tables;
  Names names;
};

class Override {
 public:
  explicit Override(const std::string& text)
      : flag_{(assignment_in(text) == text ? "--set " : "") + text} {
    const std::string assignment{assignment_in(text)};
    const std::size_t equals = assignment.find('=');
    path_ = trimmed(std::string_view(assignment).substr(0, equals));
    if (equals == std::string::npos || path_.empty()) {
      fail("expected KEY=VALUE, such as seconds=60");
    }
    value_ = parse_value(trimmed(std::string_view(assignment).substr(equals + 1)), flag_);
    // A file's name is whatever bytes the system takes; all other text ends up in JSON and TOML.
    if (path_ != "map.file" && valid_utf8(assignment) != assignment) fail("expected UTF-8 text");
  }

  void apply(Node& document) const {
    const NamedTables teams(document, "team");
    const auto [head, rest] = first_step(path_, teams.names);
    const Names tables =
        together({{"map", "kind", "profile"}, known_sets().names, names_of(scenario_tables())});
    const Names keys = together({names_of(scenario_keys()), {"format"}});
    Node* team = teams.find(head);
    if (rest.empty() && contains(keys, head)) {
      document.put(head, value_);
    } else if (team != nullptr && (!contains(tables, head) || is_in_team(*team, rest))) {
      apply_to_team(*team, rest);
    } else if (head == "map") {
      apply_to_map(child_table(document, head), rest);
    } else if (head == "kind") {
      apply_to_family(child_table(document, head), rest, names_of(built_in_kinds()),
                      names_of(kind_keys()));
    } else if (head == "profile") {
      apply_to_family(child_table(document, head), rest, names_of(built_in_profiles()),
                      names_of(profile_keys()));
    } else if (contains(names_of(scenario_tables()), head)) {
      apply_to_feature(document, head, rest);
    } else if (contains(tables, head)) {
      apply_to_set(document, head, rest);
    } else if (contains(together({names_of(team_keys()), names_of(squad_keys())}), head)) {
      fail("expected a team's name first, as in TEAM." + path_ + "; the teams are " +
           joined(teams.names));
    } else {
      fail(unknown("key or team", head, together({teams.names, keys, tables})));
    }
  }

 private:
  [[noreturn]] void fail(const std::string& problem) const { throw InputError(flag_, problem); }

  Node& child_table(Node& owner, const std::string& key) const {
    Node* table = owner.find(key);
    return table != nullptr ? *table : owner.put(key, {.origin = flag_});
  }

  void put(Node& table, const std::string& key, const Names& known) const {
    if (key.empty())
      fail("expected a key after " + in_quotes(path_) + ", one of: " + joined(known));
    if (!contains(known, key)) fail(unknown("key", key, known));
    table.put(key, value_);
  }

  void apply_to_map(Node& map, const std::string& key) const {
    if (key == "file" || key == "rows") map.erase(key == "file" ? "rows" : "file");
    put(map, key, {"file", "rows", "collision", "classes"});
  }

  void apply_to_set(Node& owner, const std::string& set, const std::string& key) const {
    put(child_table(owner, set), key, names_of(tunable_keys(set)));
  }

  /// One is picked by its name, or by its number from 1.
  void apply_to_feature(Node& document, const std::string& sort, const std::string& path) const {
    NamedTables all(document, sort);
    for (std::size_t index = 0; index < all.names.size(); ++index) {
      if (all.names[index].empty()) all.names[index] = std::to_string(index + 1);
    }
    if (all.names.empty()) fail("the scenario has no [[" + sort + "]]");
    const auto [name, key] = first_step(path, all.names);
    Node* table = all.find(name);
    if (table == nullptr) fail(unknown(sort, name, all.names));
    put(*table, key,
        names_of(std::ranges::find(scenario_tables(), sort, &ScenarioTable::name)->keys));
  }

  void apply_to_family(Node& family, const std::string& path, const Names& built_in,
                       const Names& keys) const {
    Names written;
    for (const Node& member : family.children) written.push_back(member.key);
    const Names known = together({written, built_in});
    const auto [name, key] = first_step(path, known);
    const std::optional<std::size_t> found = find_any_case(known, name);
    if (!found && key != "like") {
      fail(unknown(family.key, name, known) + ". To add a " + family.key + ", first set " +
           family.key + ".NAME.like");
    }
    put(child_table(family, found ? known[*found] : name), key, together({keys, {"like"}}));
  }

  static Names team_words(const NamedTables& squads) {
    return together(
        {squads.names, names_of(team_keys()), names_of(squad_keys()), known_sets().names});
  }

  /// Settles a path whose team shares its name with a table, such as a set's.
  static bool is_in_team(Node& team, const std::string& path) {
    const NamedTables squads(team, "squad");
    return contains(team_words(squads), first_step(path, squads.names).head);
  }

  void apply_to_team(Node& team, const std::string& path) const {
    const NamedTables squads(team, "squad");
    const auto [head, rest] = first_step(path, squads.names);
    const Names keys_of_squad = names_of(squad_keys());
    const bool is_set = contains(known_sets().names, head);
    Node* squad = squads.find(head);
    if (head.empty() || (rest.empty() && contains(names_of(team_keys()), head))) {
      put(team, head, team_words(squads));
    } else if (rest.empty() && contains(keys_of_squad, head)) {
      for (Node& each : squads.tables) each.put(head, value_);
    } else if (const Step next = first_step(rest);
               squad != nullptr && !next.rest.empty() && is_tunable_by_squad(next.head)) {
      apply_to_set(*squad, next.head, next.rest);
    } else if (squad != nullptr && (!is_set || contains(keys_of_squad, rest))) {
      put(*squad, rest, keys_of_squad);
    } else if (is_set) {
      apply_to_set(team, head, rest);
    } else if (rest.empty()) {
      fail(unknown("key", head, team_words(squads)));
    } else {
      fail(unknown("squad or set", head, together({squads.names, known_sets().names})));
    }
  }

  Origin flag_;
  std::string path_;
  Node value_;
};

}  // namespace

std::string_view assignment_in(std::string_view override_text) {
  return override_text.substr(override_text.starts_with("--") ? override_text.find(' ') + 1 : 0);
}

Node parse_value(std::string_view text, const Origin& origin) {
  return parse_nested(text, origin, true);
}

void apply_overrides(Node& document, const std::vector<std::string>& assignments) {
  for (const std::string& assignment : assignments) Override(assignment).apply(document);
}

}  // namespace sim
