#include "bindings/godot/native/brain.hpp"

#include <algorithm>

#include "codelets/catalogue/catalogue.hpp"
#include "codelets/data.hpp"
#include "codelets/stealth.hpp"

namespace cr::godot {
namespace {

std::vector<Set> sets_of(const BrainSpec& spec, Ground& ground, MindInHand& in_hand) {
  const stock::Materials materials{
      .navigation = {.find_route = [&ground](const stock::RouteRequest& request,
                                             std::vector<Vec3>& waypoints) {
        return ground.find_route(request, waypoints);
      }}};
  std::vector<Set> sets;
  for (const stock::CatalogueEntry& entry : stock::catalogue()) {
    if (std::ranges::count(spec.sets, entry.name) > 0) sets.push_back(entry.make(materials));
  }
  for (const SetSpec& scripted : spec.scripted) sets.push_back(scripted_set(scripted, in_hand));
  return sets;
}

host::KitDef kit_def_for(const Crowd& crowd, const std::vector<std::string>& sets) {
  if (std::ranges::count(sets, "stealth") == 0) return {};
  return {.sift = [&crowd](Entity guard, std::span<Percept> percepts) {
    stock::veil_enemies(percepts, *crowd.inspect(guard));
  }};
}

}  // namespace

Brain::Brain(const CrowdDef& def, const BrainSpec& spec, Ground& ground, MindInHand& in_hand)
    : stock_sets(spec.sets),
      crowd(def, sets_of(spec, ground, in_hand)),
      kit(crowd, ground.level(), kit_def_for(crowd, spec.sets)) {
  for (const auto& [key, value] : spec.tuning) crowd.tune(key, value);
}

std::string Brain::take_design(const DesignSpec& spec) {
  Design design;
  design.behaviours.facts = spec.facts;
  design.behaviours.labels = spec.labels;
  for (const Set& set : stock::sample_sets()) {
    for (const auto& motive : detail::def_of(set).motives)
      design.behaviours.taken_motives.push_back(motive.name.text);
  }
  LoadResult result = load_design(design, spec.text);
  if (result) result = crowd.reload(stock::behaviours(design.behaviours, spec.team));
  if (result && std::ranges::count(stock_sets, "needs") > 0)
    result = crowd.reload(stock::needs(design.needs));
  if (!result) return result.error;
  places.clear();
  for (const auto& place : design.behaviours.places) places.push_back(place.name);
  return {};
}

std::string Brain::name_of(Word word) const {
  const auto place =
      std::ranges::find(places, word.id, [](const std::string& name) { return Concept{name}.id; });
  return place != places.end() ? *place : std::string(crowd.name(word));
}

std::vector<SetInfo> catalogue() {
  const std::vector<TunableInfo> tunables = Crowd{{}, stock::sample_sets()}.tunables();
  std::vector<SetInfo> all;
  for (const stock::CatalogueEntry& entry : stock::catalogue()) {
    if (entry.is_made_from_data) continue;
    SetInfo& set = all.emplace_back(SetInfo{std::string(entry.name), std::string(entry.summary),
                                            entry.is_default, entry.excludes});
    std::ranges::copy_if(tunables, std::back_inserter(set.tunables), [&](const TunableInfo& one) {
      return one.key.starts_with(set.name + ".");
    });
  }
  return all;
}

}  // namespace cr::godot
