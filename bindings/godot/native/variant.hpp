#pragma once

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/godot/native/interface.hpp"
#include "coderack/workspace.hpp"

namespace cr::godot {

using Bytes = std::vector<std::byte>;

/// Any value of GDScript's. A described struct is a Dictionary, and a vector an Array.
class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { api.variant_new_copy(data(), other.data()); }
  Variant& operator=(Variant other) {
    std::swap(words_, other.words_);
    return *this;
  }
  ~Variant() { api.variant_destroy(data()); }

  static Variant copy_of(GDExtensionConstVariantPtr other);
  template <class Value>
  static Variant of(const Value& value);
  /// Fails if it is of another type. A key that is missing keeps its default.
  template <class Value>
  [[nodiscard]] Value as() const;

  /// Nothing, if the call fails.
  template <class... Args>
  Variant call(const char* method, const Args&... args) const {
    return call_with(method, std::array<Variant, sizeof...(Args)>{of(args)...});
  }

  [[nodiscard]] GDExtensionVariantType type() const { return api.variant_get_type(data()); }
  [[nodiscard]] void* data() { return words_.data(); }
  [[nodiscard]] const void* data() const { return words_.data(); }

 private:
  static Variant empty(GDExtensionVariantType type);
  static Variant from_native(GDExtensionVariantType type, void* value);
  static Variant from_text(std::string_view text);
  static Variant from_bytes(const Bytes& bytes);
  void to_native(GDExtensionVariantType wanted, void* value) const;
  template <class Native>
  [[nodiscard]] Native native(GDExtensionVariantType type) const {
    Native value{};
    to_native(type, static_cast<void*>(&value));
    return value;
  }
  [[nodiscard]] double number() const;
  [[nodiscard]] Vec3 vector() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Bytes bytes() const;
  [[nodiscard]] Variant item(std::int64_t index) const;
  [[nodiscard]] Variant field(std::string_view key) const;
  void set_field(std::string_view key, const Variant& value);
  Variant call_with(const char* method, std::span<const Variant> args) const;

  template <class Struct, class Visit>
  static void each_field(Visit visit) {
    using namespace boost::describe;
    boost::mp11::mp_for_each<describe_members<Struct, mod_public>>(visit);
  }

  std::array<std::uint64_t, 3> words_{};  ///< all zero is null
};

template <class Value>
Variant Variant::of(const Value& value) {
  if constexpr (std::same_as<Value, Variant>) {
    return value;
  } else if constexpr (std::same_as<Value, bool>) {
    GDExtensionBool truth = value ? 1 : 0;
    return from_native(GDEXTENSION_VARIANT_TYPE_BOOL, &truth);
  } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
    auto whole = static_cast<std::int64_t>(value);
    return from_native(GDEXTENSION_VARIANT_TYPE_INT, &whole);
  } else if constexpr (std::floating_point<Value>) {
    double real = value;
    return from_native(GDEXTENSION_VARIANT_TYPE_FLOAT, &real);
  } else if constexpr (std::same_as<Value, Entity>) {
    return of(value.id);
  } else if constexpr (std::same_as<Value, Vec3>) {
    Vec3 copy = value;
    return from_native(GDEXTENSION_VARIANT_TYPE_VECTOR3, &copy);
  } else if constexpr (std::convertible_to<Value, std::string_view>) {
    return from_text(value);
  } else if constexpr (std::same_as<Value, Bytes>) {
    return from_bytes(value);
  } else if constexpr (boost::describe::has_describe_members<Value>::value) {
    Variant fields = empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    each_field<Value>([&](auto one) { fields.set_field(one.name, of(value.*one.pointer)); });
    return fields;
  } else {
    const Variant items = empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const auto& one : value) items.call("push_back", one);
    return items;
  }
}

template <class Value>
Value Variant::as() const {
  if constexpr (std::same_as<Value, Variant>) {
    return *this;
  } else if constexpr (std::same_as<Value, bool>) {
    return native<GDExtensionBool>(GDEXTENSION_VARIANT_TYPE_BOOL) != 0;
  } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
    return static_cast<Value>(native<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT));
  } else if constexpr (std::floating_point<Value>) {
    return static_cast<Value>(number());
  } else if constexpr (std::same_as<Value, Entity>) {
    return {as<std::uint32_t>()};
  } else if constexpr (std::same_as<Value, Object>) {
    return native<Object>(GDEXTENSION_VARIANT_TYPE_OBJECT);
  } else if constexpr (std::same_as<Value, Vec3>) {
    return vector();
  } else if constexpr (std::same_as<Value, std::string>) {
    return text();
  } else if constexpr (std::same_as<Value, Bytes>) {
    return bytes();
  } else if constexpr (boost::describe::has_describe_members<Value>::value) {
    Value whole{};
    each_field<Value>([&](auto one) {
      const Variant part = field(one.name);
      if (part.type() != GDEXTENSION_VARIANT_TYPE_NIL)
        whole.*one.pointer = part.as<std::remove_reference_t<decltype(whole.*one.pointer)>>();
    });
    return whole;
  } else {
    Value items;
    for (std::int64_t index = 0, count = call("size").as<std::int64_t>(); index < count; ++index)
      items.push_back(item(index).as<typename Value::value_type>());
    return items;
  }
}

}  // namespace cr::godot
