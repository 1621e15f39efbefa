#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

using Names = std::vector<std::string>;

template <class Range>
Names names_of(const Range& things) {
  Names names;
  for (const auto& thing : things) names.emplace_back(thing.name);
  return names;
}

bool contains(const Names& names, std::string_view name);
/// The place of `name` among `names`, in any letter case.
std::optional<std::size_t> find_any_case(const Names& names, std::string_view name);
/// The known name that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view typed, const Names& known);
/// Such as: unknown order "asault"; did you mean "assault"? Expected one of: move, assault
std::string unknown(std::string_view what, std::string_view typed, const Names& known);

}  // namespace sim
