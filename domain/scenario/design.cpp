#include "domain/scenario/design.hpp"

#include <set>

#include "codelets/catalogue/catalogue.hpp"
#include "codelets/text/spelling.hpp"

#include "domain/features/features.hpp"
#include "domain/features/places/places.hpp"
#include "domain/scenario/known_sets.hpp"

namespace sim {
namespace {

bool asks_for(const Scenario& scenario, const std::string& fact) {
  const auto asks = [&](const std::vector<std::string>& conditions) {
    return std::ranges::any_of(conditions, [&](const std::string& text) {
      const std::string words = cr::spelling::lower_case(text);
      return words.ends_with(fact) || words.find(fact + " or ") != std::string::npos;
    });
  };
  return std::ranges::count(scenario.links, fact, &LinkSpec::from) > 0 ||
         std::ranges::any_of(scenario.needs, asks, &NeedSpec::when) ||
         std::ranges::any_of(scenario.behaviours, asks, &cr::stock::Behaviour::when) ||
         std::ranges::any_of(scenario.behaviours, asks, &cr::stock::Behaviour::as_long_as);
}

Names labels_in(const Scenario& scenario) {
  std::set<std::string> labels;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) {
      for (const std::string& label : labels_of(scenario, team, squad)) labels.insert(label);
      for (int number = 1; number <= std::min(squad.count, most_named_members); ++number)
        labels.insert(label_of(squad.name) + "_" + std::to_string(number));
    }
  }
  return {labels.begin(), labels.end()};
}

}  // namespace

std::vector<std::string> facts_reported(const Scenario& scenario) {
  std::vector<std::string> facts;
  for (const FeatureDef* feature : features_in(scenario.parts)) {
    for (const std::string& fact :
         feature->facts != nullptr ? feature->facts(scenario.parts) : Names{}) {
      if (!contains(facts, fact)) facts.push_back(fact);
    }
  }
  return facts;
}

Setting setting_of(const Scenario& scenario) {
  Setting setting{.parts = scenario.parts,
                  .map = scenario.map,
                  .kinds = scenario.kinds,
                  .teams = names_of(scenario.teams),
                  .sides = side_names(scenario),
                  .asks_for = [&](const std::string& fact) { return asks_for(scenario, fact); }};
  for (const TeamSpec& team : scenario.teams) {
    setting.sets_added.insert(setting.sets_added.end(), team.with.begin(), team.with.end());
    for (const SquadSpec& squad : team.squads)
      std::ranges::copy(squad.with, std::back_inserter(setting.sets_added));
    if (team.free_for_all) setting.sideless_teams[team.name] = "a free-for-all";
    if (team.neutral) setting.sideless_teams[team.name] = "neutral";
    if (!team.ally.empty()) setting.sideless_teams[team.name] = "an ally of " + team.ally;
  }
  return setting;
}

cr::stock::BehavioursDef behaviours_of(const Scenario& scenario) {
  cr::stock::BehavioursDef def{.behaviours = scenario.behaviours,
                               .facts = facts_reported(scenario),
                               .figures = enum_names<Figure>()};
  for (const NeedSpec& need : scenario.needs) {
    if (need.seconds > 0) def.drives.push_back({need.name, need.seconds, need.start});
  }

  if (!def.behaviours.empty()) def.labels = labels_in(scenario);
  const Names added = def.behaviours.empty() ? Names{} : setting_of(scenario).sets_added;
  for (const cr::KindInfo& kind : known_sets().kinds) {
    const cr::stock::CatalogueEntry* entry = cr::stock::find_in_catalogue(kind.concern);
    if (entry != nullptr && !entry->is_default && !contains(added, kind.concern)) continue;
    constexpr std::string_view builder = "build_";
    if (kind.name.starts_with(builder))
      def.taken_motives.push_back(kind.name.substr(builder.size()));
  }

  for (const PlaceSpec& place : scenario.parts.all<PlaceSpec>())

    def.places.push_back({place.name, place.at.centre()});
  return def;
}

cr::stock::NeedsDef needs_of(const Scenario& scenario) {
  cr::stock::NeedsDef def = cr::stock::usual_needs();
  for (const NeedSpec& need : scenario.needs) {
    if (!need.when.empty()) add_need(def, {need.name, need.value, need.when});
  }
  for (const LinkSpec& link : scenario.links) {
    (link.effect == LinkSpec::Effect::gives ? def.gives : def.destroys)
        .push_back({link.from, link.to});
  }
  return def;
}

}  // namespace sim
