#include <memory>
#include <tuple>

#include "bindings/godot/native/stage.hpp"
#include "coderack/error.hpp"

/// Gives GDScript the class CoderackStage.
namespace cr::godot {
namespace {

constexpr const char* class_name = "CoderackStage";

GDExtensionClassLibraryPtr library = nullptr;

/// What Godot's object holds. A call keeps the stage alive, since a script may drop it meanwhile.
using Holder = std::shared_ptr<Stage>;
using Arguments = std::span<const GDExtensionConstVariantPtr>;
using Handler = Variant (*)(Holder&, Arguments);

template <class... Args, class Function>
Variant apply_to(Arguments given, Function function) {
  if (given.size() != sizeof...(Args))
    fail("expected " + std::to_string(sizeof...(Args)) + " arguments");
  [[maybe_unused]] auto next = given.begin();
  const std::tuple<std::decay_t<Args>...> args{
      Variant::copy_of(*next++).template as<std::decay_t<Args>>()...};
  if constexpr (std::is_void_v<decltype(std::apply(function, args))>) {
    std::apply(function, args);
    return {};
  } else {
    return Variant::of(std::apply(function, args));
  }
}

template <class Result, class... Args>
Variant call_member(Result (Stage::*member)(Args...), Stage& stage, Arguments given) {
  return apply_to<Args...>(given, std::bind_front(member, &stage));
}

template <class Result, class... Args>
Variant call_member(Result (Stage::*member)(Args...) const, Stage& stage, Arguments given) {
  return apply_to<Args...>(given, std::bind_front(member, &stage));
}

template <auto Member>
Variant forward_to(Holder& holder, Arguments given) {
  const Holder stage = holder;  // NOLINT(performance-unnecessary-copy-initialization): see Holder
  if (stage == nullptr) fail("the stage has not been opened");
  return call_member(Member, *stage, given);
}

Variant open_stage(Holder& holder, Arguments given) {
  return apply_to<StageDef>(given,
                            [&](const StageDef& def) { holder = std::make_shared<Stage>(def); });
}

Variant list_sets(Holder& /*holder*/, Arguments given) { return apply_to<>(given, catalogue); }

/// A failure goes to Godot's list of errors, and gives the script null.
void dispatch(void* handler, GDExtensionClassInstancePtr instance,
              const GDExtensionConstVariantPtr* args, GDExtensionInt count,
              GDExtensionVariantPtr result, GDExtensionCallError* /*error*/) {
  try {
    *static_cast<Variant*>(result) = reinterpret_cast<Handler>(handler)(
        *static_cast<Holder*>(instance), {args, static_cast<std::size_t>(count)});
  } catch (const std::exception& fault) {
    api.print_error(fault.what(), class_name, "coderack", 0, 1);
  }
}

void add_method(const char* name, Handler handler) {
  constexpr std::uint32_t nil_is_any_type = 1U << 17U;
  StringName method{name};
  StringName unnamed{""};
  Builtin<GDEXTENSION_VARIANT_TYPE_STRING> no_hint;
  GDExtensionPropertyInfo result{.name = unnamed.data(),
                                 .class_name = unnamed.data(),
                                 .hint_string = no_hint.data(),
                                 .usage = nil_is_any_type};
  const GDExtensionClassMethodInfo info{
      .name = method.data(),
      .method_userdata = reinterpret_cast<void*>(handler),
      .call_func = dispatch,
      .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
      .has_return_value = 1,
      .return_value_info = &result};
  api.classdb_register_extension_class_method(library, StringName{class_name}.data(), &info);
}

Object create(void* /*user*/, GDExtensionBool /*notifies*/) {
  Object object = api.classdb_construct_object2(StringName{"RefCounted"}.data());
  api.object_set_instance(object, StringName{class_name}.data(), new Holder);
  return object;
}

void destroy(void* /*user*/, GDExtensionClassInstancePtr instance) {
  delete static_cast<Holder*>(instance);
}

void initialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  const GDExtensionClassCreationInfo5 info{
      .is_exposed = 1, .create_instance_func = create, .free_instance_func = destroy};
  api.classdb_register_extension_class5(library, StringName{class_name}.data(),
                                        StringName{"RefCounted"}.data(), &info);
  add_method("open", open_stage);
  add_method("catalogue", list_sets);
  add_method("add_brain", forward_to<&Stage::add_brain>);
  add_method("give_design", forward_to<&Stage::give_design>);
  add_method("add_board", forward_to<&Stage::add_board>);
  add_method("remove_board", forward_to<&Stage::remove_board>);
  add_method("give_order", forward_to<&Stage::give_order>);
  add_method("add_agent", forward_to<&Stage::add_agent>);
  add_method("remove_agent", forward_to<&Stage::remove_agent>);
  add_method("set_traits", forward_to<&Stage::set_traits>);
  add_method("set_health", forward_to<&Stage::set_health>);
  add_method("health", forward_to<&Stage::health>);
  add_method("set_frame_budget", forward_to<&Stage::set_frame_budget>);
  add_method("step", forward_to<&Stage::step>);
  add_method("ticks", forward_to<&Stage::ticks>);
  add_method("save", forward_to<&Stage::save>);
  add_method("restore", forward_to<&Stage::restore>);
  add_method("hold", forward_to<&Stage::hold>);
  add_method("answer", forward_to<&Stage::answer>);
  add_method("hurt", forward_to<&Stage::hurt>);
  add_method("make_noise", forward_to<&Stage::make_noise>);
  add_method("tell", forward_to<&Stage::tell>);
  add_method("describe_command", forward_to<&Stage::describe_command>);
  add_method("describe_body", forward_to<&Stage::describe_body>);
  add_method("describe_mind", forward_to<&Stage::describe_mind>);
  add_method("describe_drawing", forward_to<&Stage::describe_drawing>);
  add_method("beliefs", forward_to<&Stage::beliefs>);
  add_method("holds", forward_to<&Stage::holds>);
  add_method("propose", forward_to<&Stage::propose>);
  add_method("trace_to", forward_to<&Stage::trace_to>);
  add_method("trace_map", forward_to<&Stage::trace_map>);
  add_method("take_times", forward_to<&Stage::take_times>);
}

void deinitialize(void* /*user*/, GDExtensionInitializationLevel level) {
  if (level == GDEXTENSION_INITIALIZATION_SCENE)
    api.classdb_unregister_extension_class(library, StringName{class_name}.data());
}

}  // namespace
}  // namespace cr::godot

#ifdef _WIN32
#define CODERACK_ENTRY __declspec(dllexport)
#else
#define CODERACK_ENTRY __attribute__((visibility("default")))
#endif

extern "C" CODERACK_ENTRY GDExtensionBool
coderack_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                    GDExtensionInitialization* hooks) {
  cr::godot::api.load(find);
  cr::godot::library = library;
  *hooks = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, cr::godot::initialize,
            cr::godot::deinitialize};
  return 1;
}
