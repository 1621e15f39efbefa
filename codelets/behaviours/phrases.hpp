#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

/// Taking a condition or a step apart.
namespace cr::stock::acting {

using Words = std::vector<std::string>;

/// In lower case. A comparison is a word of its own, with or without spaces round it.
Words words_of(std::string_view text);
std::optional<float> number_in(const std::string& word);
/// What stands between its "or"s.
std::vector<Words> options_in(const Words& words);

template <class Table>
Words names_in(const Table& table) {
  Words names;
  for (const auto& entry : table) names.emplace_back(entry.name);
  return names;
}

inline std::optional<std::size_t> place_in(const Words& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional<std::size_t>{found - names.begin()};
}

inline constexpr float largest_number = 1e9F;

}  // namespace cr::stock::acting
