#include <boost/container/small_vector.hpp>

#include "bindings/c/access.hpp"
#include "bindings/c/callbacks.hpp"
#include "bindings/c/sets.hpp"

using namespace cr;
using namespace cr::c;
using detail::Access;
using detail::FieldType;

namespace {

using Bytes = boost::container::small_vector<std::byte, 256>;

std::uint32_t bytes_of(FieldType type) {
  if (type == FieldType::boolean || type == FieldType::byte) return 1;
  return type == FieldType::vector ? sizeof(Vec3) : 4;
}

std::vector<detail::Field> fields_of(const cr_state_def& def) {
  std::vector<detail::Field> fields;
  for (const cr_field& in : given(def.fields, def.field_count, "fields")) {
    const FieldType type = choice(in.type, FieldType::word, "a field's type");
    const detail::Field field{std::string(name_of(in.name)), type, in.offset, bytes_of(type)};
    if (std::uint64_t{field.offset} + field.size > def.bytes)
      fail("field " + field.name + " lies outside the state");
    if (field.size > 1 && field.offset % 4 != 0)
      fail("field " + field.name + " is not aligned to 4 bytes");
    for (const detail::Field& other : fields) {
      if (other.name == field.name) fail("two fields are named " + field.name);
      if (other.offset < field.offset + field.size && field.offset < other.offset + other.size) {
        fail("fields " + other.name + " and " + field.name + " overlap");
      }
    }
    fields.push_back(field);
  }
  if (fields.empty()) fail("a state needs a field");
  return fields;
}

/// The fields alone, so that nothing can hide from the hash and the snapshot between them.
Bytes sound_copy(std::span<const detail::Field> fields, const void* value, std::size_t size) {
  const std::byte* from = &given(static_cast<const std::byte*>(value), "the value");
  Bytes bytes(size);
  for (const detail::Field& field : fields) {
    std::byte* to = bytes.data() + field.offset;
    std::memcpy(to, from + field.offset, field.size);
    if (field.type == FieldType::boolean) *to = std::byte{*to != std::byte{0}};
    if (field.type != FieldType::number && field.type != FieldType::vector) continue;
    std::array<float, 3> numbers{};
    std::memcpy(numbers.data(), to, field.size);
    if (std::ranges::any_of(numbers, [](float part) { return std::isnan(part); }))
      fail("field " + field.name + " is NaN");
  }
  return bytes;
}

const detail::SetDef::StateDef& state_of(const Mind& mind, const Name& name, std::uint32_t bytes) {
  const detail::SetDef* set = Access::set_of(mind);
  if (set == nullptr) fail("to read a set's state, give its name to cr_crowd_inspect");
  for (const auto& state : set->states) {
    if (state.name.word != name) continue;
    if (state.layout.initial.size() == bytes) return state;
    fail("state " + state.name.text + " has " + std::to_string(state.layout.initial.size()) +
         " bytes, not " + std::to_string(bytes));
  }
  fail("set " + set->name + " has no state named " + std::string(name.text));
}

}  // namespace

cr_status cr_set_add_state(cr_context* cr, cr_set set, const cr_state_def* def, cr_word* out) {
  zero(out);
  return with_set(cr, set, [&](Set& self) {
    const cr_state_def in = read_def(def);
    if (in.bytes > 65536) fail("a state is at most 65,536 bytes");
    detail::SetDef::StateDef state{Name{Sort::state, name_of(in.name)},
                                   {fields_of(in), std::vector<std::byte>(in.bytes)},
                                   flag(in.on_board, "on_board")};
    if (in.initial != nullptr)
      std::ranges::copy(sound_copy(state.layout.fields, in.initial, in.bytes),
                        state.layout.initial.begin());
    given(out, "out");
    *out = cr->words.add(state.name).id;
    Access::def(self).states.push_back(std::move(state));
  });
}

cr_status cr_mind_state(cr_context* cr, cr_mind mind, cr_word state, void* out, uint32_t bytes) {
  return reading(cr, mind, [&](const Mind& self) {
    const Name name = cr->words.name(state, Sort::state);
    const void* value = state_of(self, name, bytes).on_board
                            ? Access::squad_state(self, name, bytes)
                            : Access::own_state(self, name, bytes);
    std::memcpy(&given(static_cast<std::byte*>(out), "out"), value, bytes);
  });
}

cr_status cr_mind_set_state(cr_context* cr, cr_mind mind, cr_word state, const void* value,
                            uint32_t bytes) {
  return changing(cr, mind, [&](Mind& self) {
    const Name name = cr->words.name(state, Sort::state);
    const Bytes copy = sound_copy(state_of(self, name, bytes).layout.fields, value, bytes);
    std::memcpy(Access::own_state(self, name, bytes), copy.data(), bytes);
  });
}

cr_status cr_mind_set_squad_state(cr_context* cr, cr_mind mind, cr_word state, const void* value,
                                  uint32_t bytes, float strength) {
  return changing(cr, mind, [&](Mind& self) {
    const Name name = cr->words.name(state, Sort::state);
    const Bytes copy = sound_copy(state_of(self, name, bytes).layout.fields, value, bytes);
    return sent(*cr, Access::write(self, name, {copy.data(), copy.size()},
                                   number(strength, "the strength")));
  });
}
