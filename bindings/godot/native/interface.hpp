#pragma once

#include <gdextension_interface.h>

#include <array>

/// The few functions of Godot's C interface that the add-on uses.
namespace cr::godot {

struct Interface {
  void load(GDExtensionInterfaceGetProcAddress find);

  GDExtensionInterfacePrintError print_error;
  GDExtensionInterfaceVariantNewCopy variant_new_copy;
  GDExtensionInterfaceVariantDestroy variant_destroy;
  GDExtensionInterfaceVariantConstruct variant_construct;
  GDExtensionInterfaceVariantCall variant_call;
  GDExtensionInterfaceVariantGetType variant_get_type;
  GDExtensionInterfaceVariantGetIndexed variant_get_indexed;
  GDExtensionInterfaceVariantSetKeyed variant_set_keyed;
  GDExtensionInterfaceVariantGetPtrDestructor variant_get_ptr_destructor;
  GDExtensionInterfaceVariantGetPtrBuiltinMethod variant_get_ptr_builtin_method;
  GDExtensionInterfaceGetVariantFromTypeConstructor get_variant_from_type_constructor;
  GDExtensionInterfaceGetVariantToTypeConstructor get_variant_to_type_constructor;
  GDExtensionInterfaceStringNewWithUtf8CharsAndLen2 string_new_with_utf8_chars_and_len2;
  GDExtensionInterfaceStringToUtf8Chars string_to_utf8_chars;
  GDExtensionInterfaceStringNameNewWithUtf8Chars string_name_new_with_utf8_chars;
  GDExtensionInterfacePackedByteArrayOperatorIndex packed_byte_array_operator_index;
  GDExtensionInterfaceObjectMethodBindPtrcall object_method_bind_ptrcall;
  GDExtensionInterfaceObjectSetInstance object_set_instance;
  GDExtensionInterfaceClassdbConstructObject2 classdb_construct_object2;
  GDExtensionInterfaceClassdbGetMethodBind classdb_get_method_bind;
  GDExtensionInterfaceClassdbRegisterExtensionClass5 classdb_register_extension_class5;
  GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
  GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
};

inline Interface api;

/// One of Godot's own values that is a handle, such as a String or a Dictionary.
template <GDExtensionVariantType Type>
class Builtin {
 public:
  Builtin() = default;
  Builtin(const Builtin&) = delete;
  Builtin& operator=(const Builtin&) = delete;
  ~Builtin() {
    static const GDExtensionPtrDestructor destroy = api.variant_get_ptr_destructor(Type);
    destroy(data());
  }

  [[nodiscard]] void* data() { return static_cast<void*>(words_.data()); }

 private:
  std::array<void*, 2> words_{};
};

struct StringName : Builtin<GDEXTENSION_VARIANT_TYPE_STRING_NAME> {
  explicit StringName(const char* text) { api.string_name_new_with_utf8_chars(data(), text); }
};

using Object = GDExtensionObjectPtr;

/// A method of one of Godot's classes, called with no Variant between. `hash` is its signature's,
/// from `godot --dump-extension-api`.
class Method {
 public:
  Method(const char* of_class, const char* name, GDExtensionInt hash)
      : bind_(api.classdb_get_method_bind(StringName{of_class}.data(), StringName{name}.data(),
                                          hash)) {}

  template <class... Args>
  void into(void* result, Object self, const Args&... args) const {
    const std::array<const void*, sizeof...(Args)> pointers{static_cast<const void*>(&args)...};
    api.object_method_bind_ptrcall(bind_, self, pointers.data(), result);
  }
  template <class... Args>
  void operator()(Object self, const Args&... args) const {
    into(nullptr, self, args...);
  }
  template <class Result>
  Result get(Object self) const {
    Result result{};
    into(&result, self);
    return result;
  }

 private:
  GDExtensionMethodBindPtr bind_;
};

}  // namespace cr::godot
