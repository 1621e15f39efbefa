#include "domain/scenario/design.hpp"

#include "codelets/text/spelling.hpp"
#include "domain/scenario/known_sets.hpp"

namespace sim {

std::vector<std::string> facts_reported(const Scenario& scenario) {
  std::vector<std::string> facts{"rain", "wind", "dark", "torch", "lantern", "brazier", "shelter"};
  for (const PlaceSpec& place : scenario.places) {
    if (std::ranges::count(facts, place.name) == 0) facts.push_back(place.name);
  }
  return facts;
}

bool is_watched_for(const Scenario& scenario, const std::string& place) {
  const auto asks = [&](const std::vector<std::string>& conditions) {
    return std::ranges::any_of(conditions, [&](const std::string& text) {
      return cr::spelling::lower_case(text).ends_with(place);
    });
  };
  return std::ranges::count(scenario.links, place, &LinkSpec::from) > 0 ||
         std::ranges::any_of(scenario.needs, asks, &NeedSpec::when) ||
         std::ranges::any_of(scenario.behaviours, asks, &cr::stock::Behaviour::when) ||
         std::ranges::any_of(scenario.behaviours, asks, &cr::stock::Behaviour::as_long_as);
}

cr::stock::BehavioursDef behaviours_of(const Scenario& scenario) {
  cr::stock::BehavioursDef def{.behaviours = scenario.behaviours,
                               .facts = facts_reported(scenario)};
  for (const NeedSpec& need : scenario.needs) {
    if (need.seconds > 0) def.drives.push_back({need.name, need.seconds, need.start});
  }
  for (const cr::KindInfo& kind : known_sets().kinds) {
    constexpr std::string_view builder = "build_";
    if (kind.name.starts_with(builder))
      def.taken_motives.push_back(kind.name.substr(builder.size()));
  }
  for (const PlaceSpec& place : scenario.places)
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
