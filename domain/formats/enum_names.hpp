#pragma once

#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <boost/mp11/algorithm.hpp>
#include <string>
#include <vector>

// Files and flags spell an enum's values as the code does. Each needs BOOST_DESCRIBE_ENUM.
namespace sim {

template <class Enum>
const char* enum_name(Enum value) {
  return boost::describe::enum_to_string(value, "?");
}

template <class Enum>
std::vector<Enum> enum_values() {
  std::vector<Enum> values;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto one) { values.push_back(one.value); });
  return values;
}

template <class Enum>
std::vector<std::string> enum_names() {
  std::vector<std::string> names;
  for (const Enum value : enum_values<Enum>()) names.emplace_back(enum_name(value));
  return names;
}

}  // namespace sim
