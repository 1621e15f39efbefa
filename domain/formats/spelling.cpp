#include "domain/formats/spelling.hpp"

#include <algorithm>

#include "domain/formats/text.hpp"

namespace sim {

bool contains(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::optional<std::size_t> find_any_case(const Names& names, std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (lower_case(names[i]) == wanted) return i;
  }
  return std::nullopt;
}

}  // namespace sim
