#pragma once

#include <vector>

#include "domain/formats/node.hpp"
#include "domain/scenario/scenario.hpp"

namespace sim {

/// The built-in kinds as the `[kind.NAME]` tables change them, then the kinds that they add.
std::vector<FighterKind> read_kinds(const Node& tables);
/// The same for `[profile.NAME]`.
std::vector<ProfileSpec> read_profiles(const Node& tables);

/// Fails for a table that adds an unused kind whose name is a slip for a built-in's.
void check_kind_spelling(const Node& tables, const Scenario& scenario);

}  // namespace sim
