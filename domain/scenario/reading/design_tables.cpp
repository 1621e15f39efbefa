#include "domain/scenario/reading/design_tables.hpp"

#include "domain/formats/text.hpp"
#include "domain/scenario/design.hpp"

namespace sim {
namespace {

using cr::stock::Behaviour;

constexpr std::size_t most_items = 32;

constexpr std::size_t most_needs = 64;
constexpr std::ptrdiff_t most_links = 4;  ///< the built-in ones take the other half of a mind's 8

ValueType<std::string> optional_word() {
  return {"one word", [](const Node& node) { return lower_case(optional_name().read(node)); },
          optional_name().write};
}

Behaviour::Strength read_strength(const Node& node) {
  if (node.type != Node::Type::table) return {number(0, 1).read(node)};
  Behaviour::Strength curve;
  read_keys(node, {required(key("of", &Behaviour::Strength::of, word(), ""))}, curve, {"points"});
  const Node* points = node.find("points");
  if (points == nullptr) node.fail("\"points\" is missing; expected [[reading, strength], ...]");
  for (const Node& point : points->children) {
    if (point.type != Node::Type::list || point.children.size() != 2)
      point.reject("[reading, strength]");
    curve.points.push_back(
        {number(-1e6F, 1e6F).read(point.children[0]), number(0, 1).read(point.children[1])});
  }
  return curve;
}

std::string write_strength(const Behaviour::Strength& strength) {
  if (strength.of.empty()) return decimal(strength.value);
  Names points;
  for (const auto& [reading, value] : strength.points)
    points.push_back("[" + decimal(reading) + ", " + decimal(value) + "]");
  return "{ of = " + toml_string(strength.of) + ", points = [" + joined(points) + "] }";
}

/// All that a link can join.
Names things_in(const Scenario& scenario) {
  Names things = facts_reported(scenario);
  for (const Names& more : {Names{"light", "comfort"}, names_of(scenario.needs)}) {
    for (const std::string& name : more) {
      if (!contains(things, name)) things.push_back(name);
    }
  }
  return things;
}

void check_need(const Node& table, NeedSpec& need, const Scenario& scenario) {
  check_room(table, scenario.needs.size(), most_needs, "needs");
  if ((need.seconds > 0) != need.when.empty())
    table.fail(
        "expected `seconds` for a need that rises, or else `when` for one that facts bring on");
  Names facts = facts_reported(scenario);
  facts.insert(facts.end(), {"enemy", "ally", "fallen", "wound", "noise", "alarm", "help"});
  for (std::string& fact : need.when) {
    const std::optional<std::size_t> found = find_any_case(facts, fact);
    if (!found) table.find("when")->fail(unknown("fact", fact, facts));
    fact = facts[*found];
  }
}

void check_link(const Node& table, LinkSpec& link, const Scenario& scenario) {
  check_name(table, "from", link.from, things_in(scenario), "thing");
  check_name(table, "to", link.to, things_in(scenario), "thing");
  if (link.from == link.to) table.fail("expected `from` and `to` to differ");
  for (const NeedSpec& need : scenario.needs) {
    if (need.seconds > 0 && (need.name == link.from || need.name == link.to))
      table.fail(need.name + " is a need that rises; a behaviour ends it with \"satisfy " +
                 need.name + "\"");
  }
  if (std::ranges::count(scenario.links, link.to, &LinkSpec::to) == most_links)
    table.fail("expected at most 4 links to one thing");
}

void check_behaviour(const Node& table, Behaviour& behaviour, const Scenario& scenario) {
  check_name(table, "team", behaviour.team, names_of(scenario.teams));
  check_name(table, "kind", behaviour.kind, names_of(scenario.kinds));
  Names squads;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) {
      if (behaviour.team.empty() || behaviour.team == team.name) squads.push_back(squad.name);
    }
  }
  check_name(table, "squad", behaviour.squad, squads);
}

}  // namespace

ScenarioTable need_table() {
  using N = NeedSpec;
  return table_of<N>(
      "need", &Scenario::needs,
      {required(key("name", &N::name, word(), "what an agent wants")),
       key("seconds", &N::seconds, duration(), "that it takes to rise from 0 to 1, for behaviours"),
       key("start", &N::start, number(0, 1), "the most that it has risen at the start"),
       key("when", &N::when, texts(4), "or else the facts that bring it on, for links"),
       key("value", &N::value, number(0.01F, 1), "how strongly that is felt")},
      check_need);
}

ScenarioTable link_table() {
  using L = LinkSpec;
  return table_of<L>(
      "link", &Scenario::links,
      {required(key("from", &L::from, word(), "the cause: weather, a light, a place or a need")),
       required(key("effect", &L::effect, one_of<L::Effect>("effect"), "what it does")),
       required(key("to", &L::to, word(), "to what"))},
      check_link);
}

ScenarioTable behaviour_table() {
  using B = Behaviour;
  const ValueType<B::Strength> strength{"0 to 1, or { of = READING, points = [[x, y], ...] }",
                                        read_strength, write_strength};
  return table_of<B>(
      "behaviour", &Scenario::behaviours,
      {required(key("name", &B::name, word(), "in replays, `why` and batches")),
       key("team", &B::team, optional_name(), "the one team that has it"),
       key("kind", &B::kind, optional_name(), "the one kind that has it"),
       key("squad", &B::squad, optional_name(), "the one squad that has it"),
       key("when", &B::when, texts(most_items), "conditions to begin"),
       key("while", &B::as_long_as, texts(most_items), "conditions to begin and to go on"),
       key("strength", &B::strength, strength, "against all else that the agent might do"),
       key("category", &B::category, optional_word(),
           "attack, defence, support or survival, for a profile's weights"),
       required(key("do", &B::steps, texts(most_items), "actions, in order")),
       key("cooldown", &B::cooldown, duration(), "seconds from its end until it may begin again")},
      check_behaviour);
}

void check_design(const Node& document, const Scenario& scenario) {
  const std::optional<cr::stock::Mistake> mistake = find_mistake(behaviours_of(scenario));
  if (!mistake) return;
  std::size_t index = mistake->index;
  // Only the needs that rise are in the definition.
  for (std::size_t need = 0; mistake->table == "need" && need <= index; ++need)
    index += scenario.needs[need].seconds > 0 ? 0 : 1;
  const Node& table = document.find(mistake->table)->children[index];
  const Node* entry = table.find(mistake->key);
  if (entry == nullptr) table.fail(mistake->message);
  const bool has_item = entry->type == Node::Type::list && mistake->item < entry->children.size();
  (has_item ? entry->children[mistake->item] : *entry).fail(mistake->message);
}

}  // namespace sim
