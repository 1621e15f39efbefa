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

/// An override is KEY=VALUE, which `--set` is blamed for, or else --FLAG KEY=VALUE.
std::string_view assignment_in(std::string_view override_text);

}  // namespace sim
