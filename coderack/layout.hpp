#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstddef>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

#include "coderack/workspace.hpp"

/// How the engine sees into a set's state. Sets need only BOOST_DESCRIBE_STRUCT.
namespace cr::detail {

enum class FieldType : std::uint8_t { boolean, byte, integer, count, number, vector, entity, word };

struct Field {
  std::string name;
  FieldType type;
  std::uint32_t offset;
  std::uint32_t size;
};

struct Layout {
  std::vector<Field> fields;
  std::vector<std::byte> initial;
  bool (*holds_together)(const void*) = nullptr;
};

template <class T>
constexpr FieldType field_type() {
  using Types = boost::mp11::mp_list<bool, std::uint8_t, std::int32_t, std::uint32_t, float, Vec3,
                                     Entity, Word>;
  if constexpr (std::is_enum_v<T>) {
    return field_type<std::underlying_type_t<T>>();
  } else {
    static_assert(boost::mp11::mp_contains<Types, T>::value,
                  "state holds bool, uint8_t, int32_t, uint32_t, float, Vec3, Entity, Word, enums, "
                  "std::array and structs named in BOOST_DESCRIBE_STRUCT; no pointers");
    return static_cast<FieldType>(boost::mp11::mp_find<Types, T>::value);
  }
}

template <class T>
void add_fields(Layout& layout, const std::string& name, const T& value, const void* base) {
  if constexpr (boost::describe::has_describe_members<T>::value) {
    using Members = boost::describe::describe_members<T, boost::describe::mod_public |
                                                             boost::describe::mod_inherited>;
    boost::mp11::mp_for_each<Members>([&](auto member) {
      add_fields(layout, name + (name.empty() ? "" : ".") + member.name, value.*member.pointer,
                 base);
    });
  } else if constexpr (requires { value.size(); }) {
    for (std::size_t index = 0; index < value.size(); ++index) {
      add_fields(layout, name + "[" + std::to_string(index) + "]", value[index], base);
    }
  } else {
    const auto offset = reinterpret_cast<const char*>(&value) - static_cast<const char*>(base);
    layout.fields.push_back({name, field_type<T>(), static_cast<std::uint32_t>(offset), sizeof(T)});
  }
}

template <class T>
Layout layout_of() {
  static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= 4, "state is plain data");
  const T initial{};
  Layout layout{.initial = std::vector<std::byte>(sizeof(T))};
  std::memcpy(layout.initial.data(), &initial, sizeof(T));
  add_fields(layout, "", initial, &initial);
  if constexpr (requires { initial.holds_together(); })
    layout.holds_together = [](const void* state) {
      return static_cast<const T*>(state)->holds_together();
    };
  return layout;
}

template <class T>
const Layout& shared_layout() {
  static const Layout layout = layout_of<T>();
  return layout;
}

class Snapshot;

}  // namespace cr::detail
