#include "codelets/catalogue/catalogue.hpp"

#include <algorithm>
#include <set>

#include "codelets/grid.hpp"
#include "codelets/modes.hpp"
#include "codelets/stealth.hpp"

namespace cr::stock {
namespace {

template <Set (*Make)()>
Set plain(const Materials& /*from*/) {
  return Make();
}

Set make_cover(const Materials& from) { return cover(from.cover); }
Set make_navigation(const Materials& from) { return navigation(from.navigation); }
Set make_needs(const Materials& from) { return needs(from.needs); }
Set make_behaviours(const Materials& from) { return behaviours(from.behaviours, from.team); }

Set make_personality(const Materials& from) { return personality(from.profiles); }

}  // namespace

std::span<const CatalogueEntry> catalogue() {
  static const std::vector<CatalogueEntry> all{
      {.name = "assessment",
       .summary = "keeps track of who is where, decides where to look, and judges the fight",
       .make = plain<assessment>,
       .is_default = true},
      {.name = "combat",
       .summary = "closes in, strikes, parries, shoots, reloads and runs",
       .make = plain<combat>,
       .is_default = true,
       .builds_on = {"assessment"}},
      {.name = "command",
       .summary = "a captain shares out duties by the squad's mood",
       .make = plain<command>,
       .builds_on = {"assessment", "cover"}},
      {.name = "communication",
       .summary = "orders, the ambush signal, alarms and calls for help",
       .make = plain<communication>,
       .is_default = true},
      {.name = "cover",
       .summary = "hides, shoots from cover and flanks, on its captain's orders",
       .make = make_cover,
       .builds_on = {"command", "navigation"}},
      {.name = "formation",
       .summary = "keeps a squad in shape behind its leader",
       .make = plain<formation>,
       .is_default = true,
       .builds_on = {"communication", "navigation"}},
      {.name = "navigation",
       .summary = "finds routes, and gives way in a crush",
       .make = make_navigation,
       .is_default = true},
      {.name = "needs",
       .summary = "seeks what it needs, such as shelter for its torch",
       .make = make_needs,
       .is_default = true},
      {.name = "judgement",
       .summary = "weighs the danger, and dives in, kites, withdraws or dodges",
       .make = plain<judgement>,
       .builds_on = {"navigation", "personality"}},
      {.name = "arms",
       .summary = "chooses a weapon and a distance, and uses shields, powers and packs",
       .make = plain<arms>,
       .builds_on = {"personality"}},
      {.name = "aim",
       .summary = "gives its shots a human's error, by its skill",
       .make = plain<aim>,
       .builds_on = {"personality"}},
      {.name = "personality",
       .summary = "a profile's weights, skill and reaction time",
       .make = make_personality,
       .is_made_from_data = true},
      {.name = "holding",
       .summary = "takes and holds control points",
       .make = plain<holding>,
       .builds_on = {"personality"},
       .excludes = {"flags"}},
      {.name = "flags",
       .summary = "plays capture the flag",
       .make = plain<flags>,
       .builds_on = {"navigation", "personality"},
       .excludes = {"holding"}},
      {.name = "seeking",
       .summary = "roams a map for enemies and packs",
       .make = plain<seeking>,
       .builds_on = {"combat", "navigation", "personality"}},
      {.name = "carrying",
       .summary = "gathers, carries and banks tokens, and chases those who do",
       .make = plain<carrying>,
       .builds_on = {"combat", "navigation", "personality"}},
      {.name = "ballplay",
       .summary = "plays a ball: passes, shoots and marks",
       .make = plain<ballplay>,
       .builds_on = {"navigation", "personality"}},
      {.name = "stealth",
       .summary = "grows suspicious, investigates, raises the alarm, searches and stands down",
       .make = plain<stealth>,
       .builds_on = {"assessment", "navigation"}},

      {.name = "behaviours",
       .summary = "a designer's behaviours, from TOML",
       .make = make_behaviours,
       .is_default = true,
       .is_made_from_data = true,
       .builds_on = {"assessment", "judgement", "navigation"}},
  };
  return all;
}

const CatalogueEntry* find_in_catalogue(std::string_view name) {
  const auto found = std::ranges::find(catalogue(), name, &CatalogueEntry::name);
  return found != catalogue().end() ? &*found : nullptr;
}

std::vector<Set> sample_sets() {
  const Materials materials{
      .navigation = {.terrain = std::make_shared<Grid>(GridDef{1, 1, {0}}), .searches = 1}};
  std::vector<Set> sets;
  for (const bool is_basic : {true, false}) {
    for (const CatalogueEntry& entry : catalogue()) {
      if ((entry.is_default && !entry.is_made_from_data) == is_basic)
        sets.push_back(entry.make(materials));
    }
  }
  return sets;
}

std::map<std::string, std::string> usual_categories() {
  std::map<std::string, std::string> all;
  for (const Set& set : sample_sets()) {
    for (const auto& motive : detail::def_of(set).motives) {
      if (!motive.category.empty()) all[motive.name.text] = motive.category;
    }
  }
  return all;
}

Exchange exchange_of(const Set& set) {
  const detail::SetDef& def = detail::def_of(set);
  std::set<std::string> facts;
  std::set<std::string> queries;
  std::set<std::string> actions;
  for (const auto& fact : def.noticed) facts.insert(fact.text);
  for (const auto& kind : def.kinds) {
    if (!kind.condition) continue;
    for (const auto& term : kind.condition->all) {
      if (term.sort == Sort::fact) facts.insert(term.text);
    }
  }
  for (const auto& query : def.queries) queries.insert(query.text);
  for (const auto& query : def.optional_queries) queries.insert(query.text);
  for (const auto& motive : def.motives) actions.insert(motive.action.text);
  return {{facts.begin(), facts.end()},
          {queries.begin(), queries.end()},
          {actions.begin(), actions.end()}};
}

}  // namespace cr::stock
