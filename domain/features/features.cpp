#include "domain/features/features.hpp"

#include <algorithm>

namespace sim {

FeatureDef weapons_feature();
FeatureDef flight_feature();
FeatureDef weather_feature();
FeatureDef loadout_feature();
FeatureDef abilities_feature();
FeatureDef doors_feature();
FeatureDef packs_feature();
FeatureDef noises_feature();
FeatureDef ground_feature();
FeatureDef flags_feature();
FeatureDef points_feature();
FeatureDef places_feature();
FeatureDef deathmatch_feature();
FeatureDef tokens_feature();
FeatureDef retrieve_feature();
FeatureDef hunters_feature();
FeatureDef rabbit_feature();
FeatureDef soccer_feature();

/// They sense, act and are hashed in this order, so add at the end.
const std::vector<FeatureDef>& all_features() {
  // clang-format off
  static const std::vector<FeatureDef> all{
      weapons_feature(),
      flight_feature(),
      weather_feature(),
      loadout_feature(),
      abilities_feature(),
      doors_feature(),
      packs_feature(),
      noises_feature(),
      ground_feature(),
      flags_feature(),
      points_feature(),
      places_feature(),
      deathmatch_feature(),
      tokens_feature(),
      retrieve_feature(),
      hunters_feature(),
      rabbit_feature(),
      soccer_feature(),
  };
  // clang-format on
  return all;
}

std::vector<const FeatureDef*> features_in(const Parts& parts) {
  const auto is_given = [&](const Table<Parts>& table) { return table.count(parts) > 0; };
  std::vector<const FeatureDef*> used;
  for (const FeatureDef& def : all_features()) {
    if (def.is_wanted != nullptr ? def.is_wanted(parts)
                                 : def.tables.empty() || std::ranges::any_of(def.tables, is_given))
      used.push_back(&def);
  }
  return used;
}

bool any_feature_in(const Parts& parts, bool FeatureDef::*flag) {
  return std::ranges::any_of(features_in(parts), flag);
}

std::vector<cr::Concept> counted_in(const Parts& parts) {
  std::vector<cr::Concept> all;
  for (const FeatureDef* def : features_in(parts))
    std::ranges::copy(def->counted, std::back_inserter(all));
  return all;
}

void add_features(World& world, const Setting& setting) {
  for (const FeatureDef* def : features_in(setting.parts))
    world.features.push_back(def->make(world, setting));
  for (const auto& feature : world.features) feature->start();
}

}  // namespace sim
