#pragma once

#include <functional>
#include <optional>
#include <string>

#include "domain/formats/enum_names.hpp"
#include "domain/formats/map.hpp"
#include "domain/formats/node.hpp"
#include "domain/formats/spelling.hpp"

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
ValueType<bool> yes_or_no();
/// Seconds, up to a day.
ValueType<float> duration();
ValueType<std::string> any_text();
/// One line of text that is not blank.
ValueType<std::string> name_text();
ValueType<CellAt> cell();
ValueType<std::optional<CellAt>> optional_cell();
ValueType<std::vector<CellAt>> cells(std::size_t most);
/// A name, in lower case.
ValueType<std::string> word();
/// A name, or "" for none.
ValueType<std::string> optional_name();
/// A list of lines of text, or one.
ValueType<Names> texts(std::size_t most);
/// A number, or [] for none.
ValueType<std::optional<float>> optional_number(float low, float high);
/// A list of some of `known`, or one string of them.
ValueType<Names> some_of(const std::string& what, const Names& known);

/// The same, read. Each is spelt as in `known`.
Names read_names(const Node& node, const std::string& what, const Names& known);
std::string toml_list(Names names);

/// The place among `names` of the one that the node gives, in any letter case.
std::size_t read_choice(const Node& node, std::string_view what, const Names& names);
std::string one_of_text(const Names& names);

template <class Enum>
ValueType<Enum> one_of(const char* what) {
  return {one_of_text(enum_names<Enum>()),
          [what](const Node& node) {
            return enum_values<Enum>()[read_choice(node, what, enum_names<Enum>())];
          },
          [](Enum value) { return toml_string(enum_name(value)); }};
}

/// One of them, or [] for none.
template <class Enum>
ValueType<std::optional<Enum>> perhaps_one_of(const char* what) {
  const ValueType<Enum> type = one_of<Enum>(what);
  return {type.expects,
          [type](const Node& node) {
            const bool is_none = node.type == Node::Type::list && node.children.empty();
            return is_none ? std::nullopt : std::optional{type.read(node)};
          },
          [type](const std::optional<Enum>& value) { return value ? type.write(*value) : ""; }};
}

}  // namespace sim
