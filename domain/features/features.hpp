#pragma once

#include <vector>

#include "domain/features/definition.hpp"

namespace sim {

const std::vector<FeatureDef>& all_features();
/// Those that take part in a scenario with these parts.
std::vector<const FeatureDef*> features_in(const Parts& parts);
/// Whether any of those has that flag.
bool any_feature_in(const Parts& parts, bool FeatureDef::*flag);
std::vector<cr::Concept> counted_in(const Parts& parts);
void add_features(World& world, const Setting& setting);

}  // namespace sim
