#pragma once

#include "domain/scenario/reading/feature_tables.hpp"

// The tables that teach agents something new.

namespace sim {

FeatureTable place_table();
FeatureTable need_table();
FeatureTable link_table();
FeatureTable behaviour_table();

/// Of what can be told only once all those tables are read. Throws InputError.
void check_design(const Node& document, const Scenario& scenario);

}  // namespace sim
