#pragma once

#include <string>
#include <vector>

#include "domain/formats/node.hpp"

namespace sim {

/// Writes each KEY=VALUE of `--set` into a scenario's document, in order. Throws InputError for a
/// path that leads nowhere; the values are checked when the document is read.
void apply_overrides(Node& document, const std::vector<std::string>& assignments);

/// A number, a list or else text, as a flag gives it.
Node parse_value(std::string_view text, const Origin& origin);

}  // namespace sim
