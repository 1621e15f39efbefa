#include "bindings/godot/native/interface.hpp"

namespace cr::godot {

void Interface::load(GDExtensionInterfaceGetProcAddress find) {
  const auto take = [find]<class Function>(Function& function, const char* name) {
    function = reinterpret_cast<Function>(find(name));
  };
  take(print_error, "print_error");
  take(variant_new_copy, "variant_new_copy");
  take(variant_destroy, "variant_destroy");
  take(variant_construct, "variant_construct");
  take(variant_call, "variant_call");
  take(variant_get_type, "variant_get_type");
  take(variant_get_indexed, "variant_get_indexed");
  take(variant_set_keyed, "variant_set_keyed");
  take(variant_get_ptr_destructor, "variant_get_ptr_destructor");
  take(variant_get_ptr_builtin_method, "variant_get_ptr_builtin_method");
  take(get_variant_from_type_constructor, "get_variant_from_type_constructor");
  take(get_variant_to_type_constructor, "get_variant_to_type_constructor");
  take(string_new_with_utf8_chars_and_len2, "string_new_with_utf8_chars_and_len2");
  take(string_to_utf8_chars, "string_to_utf8_chars");
  take(string_name_new_with_utf8_chars, "string_name_new_with_utf8_chars");
  take(packed_byte_array_operator_index, "packed_byte_array_operator_index");
  take(object_method_bind_ptrcall, "object_method_bind_ptrcall");
  take(object_set_instance, "object_set_instance");
  take(classdb_construct_object2, "classdb_construct_object2");
  take(classdb_get_method_bind, "classdb_get_method_bind");
  take(classdb_register_extension_class5, "classdb_register_extension_class5");
  take(classdb_register_extension_class_method, "classdb_register_extension_class_method");
  take(classdb_unregister_extension_class, "classdb_unregister_extension_class");
}

}  // namespace cr::godot
