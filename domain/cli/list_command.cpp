#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <map>
#include <ostream>

#include "codelets/behaviours/words.hpp"
#include "codelets/catalogue/catalogue.hpp"
#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/built_ins.hpp"
#include "domain/scenario/choice_docs.hpp"
#include "domain/scenario/design.hpp"
#include "domain/scenario/known_sets.hpp"
#include "domain/scenario/reading/tables.hpp"

namespace sim {
namespace {

namespace json = boost::json;

/// Things of one sort, for people and for programs.
struct Topic {
  std::string name;
  Rows rows;
  json::array entries;
};

/// Widened by way of its decimal, so that 0.45 does not become 0.449999988.
double as_written(float value) { return parse_number<double>(decimal(value)).value_or(value); }

Topic scenarios() {
  Topic topic{"scenarios"};
  for (const EmbeddedFile& file : built_in_scenarios()) {
    const std::string name(file.name);
    const std::string doc = parse_scenario(file.text, name).scenario.description;
    topic.rows.push_back({name, doc});
    topic.entries.push_back({{"name", name}, {"doc", doc}});
  }
  return topic;
}

void add_keys(Topic& topic, const std::string& prefix, const std::vector<Column>& keys) {
  for (const Column& key : keys) {
    const bool has_default = !key.usual.empty() && key.usual != R"("")";
    topic.rows.push_back({prefix + key.name,
                          key.required ? "required" : (has_default ? key.usual : "-"),
                          key.doc + " (" + key.expects + ")"});
    topic.entries.push_back({{"name", prefix + key.name},
                             {"expects", key.expects},
                             {"required", key.required},
                             {"doc", key.doc}});
  }
}

Topic keys() {
  Topic topic{"keys"};
  add_keys(topic, "", columns_of(scenario_keys()));
  for (const ScenarioTable& sort : scenario_tables()) add_keys(topic, sort.name + ".", sort.keys);
  add_keys(topic, "team.", columns_of(team_keys()));
  add_keys(topic, "team.squad.", columns_of(squad_keys()));
  add_keys(topic, "kind.NAME.", columns_of(kind_keys(), built_in_kinds().front()));
  add_keys(topic, "profile.NAME.", columns_of(profile_keys()));
  return topic;
}

Topic kinds() {
  Topic topic{"kinds", {{""}}};
  for (const Key<FighterKind>& key : kind_keys()) topic.rows.front().push_back(key.name);
  for (const FighterKind& kind : built_in_kinds()) {
    std::vector<std::string> row{kind.name};
    json::object entry{{"name", kind.name}};
    for (const Key<FighterKind>& key : kind_keys()) {
      row.push_back(key.write(kind));
      const std::optional<double> number = parse_number<double>(row.back());
      entry[key.name] = number ? json::value(*number) : json::value(row.back());
    }
    topic.rows.push_back(row);
    topic.entries.push_back(entry);
  }
  return topic;
}

Topic sets() {
  Topic topic{"sets"};
  const auto as_json = [](const auto& names) { return json::array(names.begin(), names.end()); };
  for (const cr::Set& sample : known_sets().samples) {
    const std::string& set = sample.name();
    Names codelets;
    for (const cr::KindInfo& kind : known_sets().kinds) {
      if (kind.concern == set) codelets.push_back(kind.name);
    }
    const cr::stock::CatalogueEntry plug_in{.summary = "a plug-in", .is_default = true};
    const cr::stock::CatalogueEntry* entry = cr::stock::find_in_catalogue(set);
    if (entry == nullptr) entry = &plug_in;
    topic.rows.push_back({set, entry->is_default ? "default" : "optional",
                          std::string(entry->summary), joined(codelets)});
    const auto [facts, queries, actions] = cr::stock::exchange_of(sample);
    topic.entries.push_back({{"name", set},
                             {"default", entry->is_default},
                             {"builds_on", as_json(entry->builds_on)},
                             {"excludes", as_json(entry->excludes)},
                             {"facts", as_json(facts)},
                             {"queries", as_json(queries)},
                             {"actions", as_json(actions)},
                             {"codelets", as_json(codelets)}});
  }
  return topic;
}

Topic motives() {
  Topic topic{"motives"};
  for (const cr::Set& set : known_sets().samples) {
    for (const auto& motive : cr::detail::def_of(set).motives) {
      topic.rows.push_back({set.name(), motive.name.text, motive.action.text, motive.category});
      topic.entries.push_back({{"name", motive.name.text},
                               {"set", set.name()},
                               {"action", motive.action.text},
                               {"category", motive.category}});
    }
  }
  return topic;
}

Topic facts() {
  std::map<std::string, std::pair<cr::FactDef, Names>> all;
  for (const cr::Set& set : known_sets().samples) {
    const auto learn = [&](const cr::Term& term) {
      if (term.sort != cr::Sort::fact) return;
      auto& [def, sets] = all[term.text];
      if (def == cr::FactDef{}) def = term.fact;
      if (!contains(sets, set.name())) sets.push_back(set.name());
    };
    const cr::detail::SetDef& def = cr::detail::def_of(set);
    std::ranges::for_each(def.noticed, learn);
    std::ranges::for_each(def.declared, learn);
    for (const auto& kind : def.kinds) {
      if (kind.condition) std::ranges::for_each(kind.condition->all, learn);
    }
  }
  Topic topic{"facts"};
  for (const auto& [name, known] : all) {
    const auto& [def, sets] = known;
    const bool lasts = def.memory == cr::forever;
    topic.rows.push_back({name, def.event ? "event" : "state",
                          lasts ? "for good" : decimal(def.memory) + " s", joined(sets)});
    topic.entries.push_back(
        {{"name", name},
         {"event", def.event},
         {"memory", lasts ? json::value() : json::value(as_written(def.memory))},
         {"sets", json::array(sets.begin(), sets.end())}});
  }
  return topic;
}

Topic tunables() {
  Topic topic{"tunables"};
  for (const cr::TunableInfo& tunable : known_sets().tunables) {
    topic.rows.push_back({tunable.key, decimal(tunable.value),
                          decimal(tunable.low) + " to " + decimal(tunable.high), tunable.doc});
    topic.entries.push_back({{"name", tunable.key},
                             {"default", as_written(tunable.value)},
                             {"low", as_written(tunable.low)},
                             {"high", as_written(tunable.high)},
                             {"doc", tunable.doc}});
  }
  return topic;
}

template <class Enum>
Topic choices(const std::string& name) {
  Topic topic{name};
  for (const Enum value : enum_values<Enum>()) {
    topic.rows.push_back({enum_name(value), doc_of(value)});
    topic.entries.push_back({{"name", enum_name(value)}, {"doc", doc_of(value)}});
  }
  return topic;
}

Topic vocabulary() {
  namespace acting = cr::stock::acting;
  Topic topic{"vocabulary"};
  const auto add = [&](const char* sort, std::string_view name, std::string_view takes,
                       std::string_view doc) {
    topic.rows.push_back({sort, std::string(name) + " " + std::string(takes), std::string(doc)});
    topic.entries.push_back({{"sort", sort}, {"name", name}, {"takes", takes}, {"doc", doc}});
  };
  for (const acting::Cue& cue : acting::cues) add("condition", cue.name, "", cue.doc);
  for (const acting::Cue& cue : acting::later_cues) add("condition", cue.name, "", cue.doc);
  for (const std::string& fact : facts_reported({}))
    add("condition", fact, "", "the agent feels it, carries it or has it in sight");
  add("condition", "PLACE", "", "one of that name is in sight");
  add("condition", "WORD", "", "the agent has heard it said, or remembers it");
  add("condition", "WHO", "", "it knows of one");
  add("condition", "phase", "NAME", "it is in that phase");
  add("condition", "not", "CONDITION", "the opposite of any of those");
  add("condition", "READING", "< NUMBER", "or <=, > or >=");
  add("condition", "COUNT", "within DISTANCE < NUMBER", "counts only those who are that near");
  add("condition", "CONDITION", "or CONDITION", "either holds");
  for (const acting::Entry& reading : acting::readings)
    add("reading", reading.name, "", reading.doc);
  for (const acting::Entry& reading : acting::readings_of_others)
    add("reading", "WHO." + std::string(reading.name), "", reading.doc);
  add("reading", "NEED", "", "0-1, of a need that rises");
  for (const acting::VerbEntry& verb : acting::verbs)
    add("action", verb.name, verb.takes, verb.doc);
  add("who", "enemy, ally, neutral, leader", "", "the nearest such that it believes in");
  add("who", "NAME", "",
      "likewise of a team, squad, kind or role, or one member, such as blades_3");
  add("who", "weakest", "WHO", "in an action, the one with least health");
  add("who", "attacker_of", "WHO",
      "in an action, an enemy who is attacking one of those, or \"me\"");
  return topic;
}

Topic symbols() {
  Topic topic{"symbols"};
  for (const CellTraits& cell : cell_traits) {
    const std::string symbol(1, cell.symbol);
    topic.rows.push_back({symbol, std::string(cell.name), std::string(cell.doc)});
    topic.entries.push_back({{"name", cell.name},
                             {"symbol", symbol},
                             {"walkable", cell.walkable},
                             {"opaque", cell.opaque},
                             {"doc", cell.doc}});
  }
  return topic;
}

void list(const Arguments& arguments, const Console& console) {
  std::vector<Topic> topics{scenarios(),
                            keys(),
                            kinds(),
                            sets(),
                            motives(),
                            facts(),
                            tunables(),
                            vocabulary(),
                            choices<Order>("orders"),
                            choices<Formation>("formations"),
                            choices<cr::Policy>("policies"),
                            choices<cr::Curve>("curves"),
                            choices<BrainKind>("brains"),
                            symbols()};
  if (const std::optional<std::string>& wanted = arguments.operand()) {
    const std::optional<std::size_t> found = find_any_case(names_of(topics), *wanted);
    if (!found) throw InputError(unknown("topic", *wanted, names_of(topics)));
    topics = {topics[*found]};
  }
  if (arguments.has("json")) {
    json::object all{{"format", result_format}};
    for (const Topic& topic : topics) all[topic.name] = topic.entries;
    console.out << json::serialize(all) << "\n";
    return;
  }
  for (const Topic& topic : topics) {
    console.out << (&topic == topics.data() ? "" : "\n") << topic.name << ":\n"
                << in_columns(topic.rows);
  }
}

}  // namespace

Command list_command() {
  return {"list",
          "[TOPIC]",
          "List the built-in scenarios, and the keys and values that a scenario can use",
          {plugin_flag(), json_flag()},
          "tunables",
          list};
}

}  // namespace sim
