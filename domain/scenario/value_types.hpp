#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "domain/scenario/choices.hpp"
#include "domain/scenario/node.hpp"
#include "domain/scenario/spelling.hpp"
#include "domain/world/map.hpp"
#include "domain/world/weather.hpp"

namespace sim {

/// How a key's value is described, read and written.
template <class T>
struct ValueType {
  std::string expects;                         ///< such as "a number from 0 to 1"
  std::function<T(const Node&)> read;          ///< throws InputError
  std::function<std::string(const T&)> write;  ///< as TOML; empty if there is no value
};

/// 8.0 counts as 8.
ValueType<int> whole_number(int low, int high);
ValueType<float> number(float low, float high);
ValueType<std::string> any_text();
/// One line of text that is not blank.
ValueType<std::string> name_text();
ValueType<CellAt> cell();
ValueType<std::optional<CellAt>> optional_cell();
ValueType<std::vector<CellAt>> cells(std::size_t most);
/// A name, or "" for none.
ValueType<std::string> optional_name();
/// A list of lines of text, or one.
ValueType<Names> texts(std::size_t most);
/// A number, or [] for none.
ValueType<std::optional<float>> optional_number(float low, float high);
/// A list of some of `choices`, or one string of them.
ValueType<Names> some_of(const std::string& what, std::span<const Choice> choices);
/// A list of the catalogue's sets, or one string of them.
ValueType<Names> set_names();

/// A list of "rain", "wind" and "dark", or one string of them.
ValueType<Weather> weather();

/// The place among `names` of the one that the node gives, in any letter case.
std::size_t read_choice(const Node& node, std::string_view what, const Names& names);
std::string one_of_text(const Names& names);

template <class Enum>
ValueType<Enum> one_of(const std::string& what, std::span<const Choice> choices) {
  const Names names = names_of(choices);
  return {one_of_text(names),
          [=](const Node& node) { return static_cast<Enum>(read_choice(node, what, names)); },
          [=](Enum value) { return toml_string(names.at(static_cast<std::size_t>(value))); }};
}

}  // namespace sim
