#include "domain/scenario/reading/drawn_objects.hpp"

#include "domain/formats/text.hpp"
#include "domain/scenario/reading/overrides.hpp"
#include "domain/scenario/reading/tables.hpp"
#include "domain/scenario/reading/teams_reader.hpp"

namespace sim {
namespace {

constexpr std::size_t most_tables = 10'000;

Node node_of(CellAt at, const Origin& origin) {
  return parse_value("[" + std::to_string(at.x) + "," + std::to_string(at.y) + "]", origin);
}

Node drawn_table(const Drawn& object, const std::string& path, const Names& keys, Names& notes) {
  Node table{.path = path, .origin = object.origin};
  if (contains(keys, "name") && !object.name.empty()) {
    const std::string name = path == "place" ? label_of(object.name) : object.name;
    table.put("name", {.type = Node::Type::text, .origin = object.origin, .text = name});
  }
  if (contains(keys, "radius") && object.radius >= 1)
    table.put("radius", parse_value(decimal(object.radius), object.origin));
  if (path == "marker") table.put("do", parse_value("defend", object.origin));
  if (path == "zone") table.put("to", node_of(object.high, object.origin));
  table.put(path == "zone" ? "from" : "at",
            node_of(path == "zone" ? object.low : object.centre, object.origin));
  for (const auto& [name, value] : object.properties) {
    if (contains(keys, name)) {
      table.put(name, parse_value(trimmed(value), object.origin));
    } else if (const std::optional<std::string> guess = nearest(name, keys)) {
      notes.push_back(object.origin.text() + ": warning: the property " + in_quotes(name) +
                      " is ignored; did you mean " + in_quotes(*guess) + "?");
    }
  }
  return table;
}

/// It is surely meant for us only if it has properties, and all of them are ours.
bool is_doubtful(const Drawn& object, const Names& keys, std::string_view also_ours = {}) {
  return object.properties.empty() ||
         std::ranges::any_of(object.properties, [&](const auto& property) {
           return property.first != also_ours && !contains(keys, property.first);
         });
}

void append(Node& owner, const std::string& key, Node table) {
  Node* list = owner.find(key);
  if (list == nullptr) list = &owner.put(key, {.type = Node::Type::list, .origin = table.origin});
  if (list->type != Node::Type::list) list->reject("one or more [[" + list->path + "]] tables");
  if (list->children.size() >= most_tables) table.fail("expected at most 10000 of these");
  list->children.push_back(std::move(table));
}

const Drawn& object_named(const Node& name, const Level& level) {
  const Drawn* found = nullptr;
  Names known;
  for (const Drawn& object : level.objects) {
    if (!object.name.empty() && known.size() < 100 && !contains(known, object.name))
      known.push_back(object.name);
    if (object.id != name.text && (object.name.empty() || !find_any_case({object.name}, name.text)))
      continue;
    if (found != nullptr) {
      name.fail("the map has several objects named " + in_quotes(name.text) +
                "; expected one of their ids, such as \"" + found->id + "\" or \"" + object.id +
                "\"");
    }
    found = &object;
  }
  if (found == nullptr) name.fail(unknown("object of the map", name.text, known));
  return *found;
}

void locate(Node& value, const Level& level) {
  if (value.type != Node::Type::text) return;
  value.children = node_of(object_named(value, level).centre, value.origin).children;
  value.type = Node::Type::list;
}

void locate_in(Node& table, const Level& level) {
  for (Node& value : table.children) {
    if (contains({"at", "to", "from", "facing"}, value.key)) locate(value, level);
    if (!contains({"route", "flank", "rush", "cover", "spawns"}, value.key)) continue;
    for (Node& item : value.children) locate(item, level);
    if (value.type != Node::Type::text) continue;
    const Drawn& line = object_named(value, level);
    if (line.corners.empty()) value.fail(in_quotes(value.text) + " is no polyline or polygon");
    value.type = Node::Type::list;
    for (const CellAt corner : line.corners)
      value.children.push_back(node_of(corner, value.origin));
  }
}

void add_located(Node& owner, const std::string& key, Node table, Level& level) {
  try {
    locate_in(table, level);
  } catch (const InputError& error) {
    if (ignore_if_doubtful(table, error, level)) return;
    throw;
  }
  append(owner, key, std::move(table));
}

void add_squad(Node& document, const Drawn& spawn, Level& level) {
  const std::string& wanted = spawn.properties.at("team");
  const Names keys = names_of(squad_keys());
  const bool may_be_the_games = is_doubtful(spawn, keys, "team");
  if (may_be_the_games) level.doubtful.insert(spawn.origin.source);
  Names known;
  if (Node* teams = document.find("team")) {
    for (Node& team : tables_of(*teams)) {
      known.push_back(team.find("name") != nullptr ? team.find("name")->text : "");
      if (find_any_case({known.back()}, wanted))
        return add_located(team, "squad", drawn_table(spawn, "team.squad", keys, level.notes),
                           level);
    }
  }
  if (nearest(wanted, known) && !may_be_the_games)
    throw InputError(spawn.origin, unknown("[[team]]", wanted, known));
  level.notes.push_back(
      spawn.origin.text() +
      ": warning: this spawn is taken to be the game's own: " + unknown("[[team]]", wanted, known));
}

/// `map.classes`, if it is given.
std::optional<Names> classes_wanted(const Node& document) {
  const Node* map = document.find("map");
  const Node* given = map != nullptr ? map->find("classes") : nullptr;
  if (given == nullptr) return std::nullopt;
  Names known{"spawn", "cover"};
  for (const ScenarioTable& table : scenario_tables()) {
    if (table.can_be_drawn) known.push_back(table.name);
  }
  return read_names(*given, "class", known);
}

}  // namespace

bool ignore_if_doubtful(const Node& table, const InputError& error, Level& level) {
  if (!level.doubtful.contains(table.origin.source)) return false;
  level.notes.push_back(std::string(error.what()) +
                        " (warning: it is taken to be the game's own, and ignored)");
  return true;
}

void add_drawn_tables(Node& document, Level& level) {
  const std::optional<Names> wanted = classes_wanted(document);
  for (const Drawn& object : level.objects) {
    if (wanted && !contains(*wanted, object.sort)) continue;
    const std::string sort = object.sort == "cover" ? "spot" : object.sort;
    if (sort == "spawn" && object.properties.contains("team")) {
      add_squad(document, object, level);
    } else if (sort == "spawn" && !object.properties.empty()) {
      level.notes.push_back(object.origin.text() +
                            ": warning: a spawn with no property \"team\" adds no squad");
    } else if (const auto guess = nearest(sort, {"spawn", "cover", "marker"});
               guess && *guess != sort && *guess != object.sort) {
      level.notes.push_back(object.origin.text() + ": warning: the class " + in_quotes(sort) +
                            " is ignored; did you mean " + in_quotes(*guess) + "?");
    }
    const auto table = std::ranges::find(scenario_tables(), sort, &ScenarioTable::name);
    if (table == scenario_tables().end() || !table->can_be_drawn) continue;
    if (is_doubtful(object, names_of(table->keys))) level.doubtful.insert(object.origin.source);
    add_located(document, sort, drawn_table(object, sort, names_of(table->keys), level.notes),
                level);
  }
}

void drop_games_own_spawns(Node& document, const Scenario& scenario, Level& level) {
  if (level.doubtful.empty()) return;
  for (Node& team : tables_of(*document.find("team"))) {
    Node* squads = team.find("squad");
    if (squads == nullptr || squads->type != Node::Type::list) continue;
    std::set<std::string> names;
    std::vector<Node> kept;
    for (const Node& squad : squads->children) {
      try {
        if (!names.insert(lower_case(read_squad(squad, kept.size(), scenario).name)).second)
          squad.fail("another squad has its name");
      } catch (const InputError& error) {
        if (ignore_if_doubtful(squad, error, level)) continue;
      }
      kept.push_back(squad);
    }
    // A team's only spawns are surely ours, and what is wrong with them is to be reported.
    if (!kept.empty()) squads->children = std::move(kept);
  }
}

void locate_names(Node& document, const Level& level) {
  if (level.layers.empty()) return;
  for (Node& entry : document.children) {
    if (entry.key == "team") {
      for (Node& team : tables_of(entry)) {
        Node* squads = team.find("squad");
        for (Node& squad : squads != nullptr ? tables_of(*squads) : std::span<Node>{})
          locate_in(squad, level);
      }
    } else if (entry.key != "link" && contains(names_of(scenario_tables()), entry.key)) {
      for (Node& table : entry.children) locate_in(table, level);
    }
  }
}

}  // namespace sim
