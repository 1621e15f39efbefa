#include "bindings/godot/native/variant.hpp"

#include <cmath>
#include <cstring>

#include "coderack/error.hpp"

namespace cr::godot {
namespace {

using String = Builtin<GDEXTENSION_VARIANT_TYPE_STRING>;
using ByteArray = Builtin<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY>;

}  // namespace

Variant Variant::copy_of(GDExtensionConstVariantPtr other) {
  Variant copy;
  api.variant_new_copy(copy.data(), other);
  return copy;
}

Variant Variant::empty(GDExtensionVariantType type) {
  Variant made;
  GDExtensionCallError error{};
  api.variant_construct(type, made.data(), nullptr, 0, &error);
  return made;
}

Variant Variant::from_native(GDExtensionVariantType type, void* value) {
  Variant made;
  api.get_variant_from_type_constructor(type)(made.data(), value);
  return made;
}

Variant Variant::from_text(std::string_view text) {
  String string;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size follows
  api.string_new_with_utf8_chars_and_len2(string.data(), text.data(), std::ssize(text));
  return from_native(GDEXTENSION_VARIANT_TYPE_STRING, string.data());
}

Variant Variant::from_bytes(const Bytes& bytes) {
  ByteArray array;
  const Variant sized = empty(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
  sized.call("resize", bytes.size());
  sized.to_native(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, array.data());
  if (!bytes.empty())
    std::memcpy(api.packed_byte_array_operator_index(array.data(), 0), bytes.data(), bytes.size());
  return from_native(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, array.data());
}

void Variant::to_native(GDExtensionVariantType wanted, void* value) const {
  if (type() != wanted) {
    fail("expected a value of Variant.Type " + std::to_string(wanted) + ", not " +
         std::to_string(type()));
  }
  Variant copy = *this;
  api.get_variant_to_type_constructor(wanted)(value, copy.data());
}

double Variant::number() const {
  const double value = type() == GDEXTENSION_VARIANT_TYPE_INT
                           ? static_cast<double>(native<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT))
                           : native<double>(GDEXTENSION_VARIANT_TYPE_FLOAT);
  if (!std::isfinite(value)) fail("expected a finite number");
  return value;
}

Vec3 Variant::vector() const {
  const Vec3 value =
      native<Vec3>(type() == GDEXTENSION_VARIANT_TYPE_VECTOR2 ? GDEXTENSION_VARIANT_TYPE_VECTOR2
                                                              : GDEXTENSION_VARIANT_TYPE_VECTOR3);
  if (!is_finite(value)) fail("expected a finite position");
  return value;
}

std::string Variant::text() const {
  if (type() == GDEXTENSION_VARIANT_TYPE_STRING_NAME) return call("substr", 0).text();
  String string;
  to_native(GDEXTENSION_VARIANT_TYPE_STRING, string.data());
  std::string letters(api.string_to_utf8_chars(string.data(), nullptr, 0), '\0');
  api.string_to_utf8_chars(string.data(), letters.data(), std::ssize(letters));
  return letters;
}

Bytes Variant::bytes() const {
  ByteArray array;
  to_native(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, array.data());
  Bytes all(call("size").as<std::size_t>());
  if (!all.empty())
    std::memcpy(all.data(), api.packed_byte_array_operator_index(array.data(), 0), all.size());
  return all;
}

Variant Variant::item(std::int64_t index) const {
  Variant found;
  GDExtensionBool is_valid = 0;
  GDExtensionBool is_beyond = 0;
  api.variant_get_indexed(data(), index, found.data(), &is_valid, &is_beyond);
  return found;
}

Variant Variant::field(std::string_view key) const {
  if (type() != GDEXTENSION_VARIANT_TYPE_DICTIONARY) fail("expected a Dictionary");
  return call("get", key);
}

void Variant::set_field(std::string_view key, const Variant& value) {
  GDExtensionBool is_valid = 0;
  api.variant_set_keyed(data(), from_text(key).data(), value.data(), &is_valid);
}

Variant Variant::call_with(const char* method, std::span<const Variant> args) const {
  std::vector<const void*> pointers;
  for (const Variant& arg : args) pointers.push_back(arg.data());
  Variant result;
  GDExtensionCallError error{};
  // A copy shares an Array's or a Dictionary's contents.
  Variant self = *this;
  api.variant_call(self.data(), StringName{method}.data(), pointers.data(), std::ssize(pointers),
                   result.data(), &error);
  return result;
}

}  // namespace cr::godot
