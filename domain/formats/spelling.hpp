#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codelets/text/spelling.hpp"

namespace sim {

using cr::spelling::Names;
using cr::spelling::nearest;
using cr::spelling::unknown;

template <class Range>
Names names_of(const Range& things) {
  Names names;
  for (const auto& thing : things) names.emplace_back(thing.name);
  return names;
}

bool contains(const Names& names, std::string_view name);
/// The place of `name` among `names`, in any letter case.
std::optional<std::size_t> find_any_case(const Names& names, std::string_view name);

}  // namespace sim
