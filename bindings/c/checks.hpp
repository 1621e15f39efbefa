#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>

#include "coderack/coderack.h"
#include "coderack/error.hpp"
#include "coderack/workspace.hpp"

/// Nothing from the host reaches the engine but through these. Each names what it refuses.
namespace cr::c {

/// A failure with a status of its own. Any other cr::Error is CR_INVALID.
struct Refusal : Error {
  Refusal(cr_status why, const std::string& message) : Error(message), status(why) {}
  cr_status status;
};

template <class T>
T& given(T* pointer, const char* name) {
  if (pointer == nullptr) fail(std::string(name) + " is null");
  return *pointer;
}

template <class T>
std::span<T> given(T* first, std::size_t count, const char* name) {
  return count == 0 ? std::span<T>{} : std::span<T>{&given(first, name), count};
}

/// Called before anything can fail, so that a failure leaves no old handle in `out`.
template <class Handle>
void zero(Handle* out) {
  if (out != nullptr) *out = 0;
}

inline std::string_view text(const char* letters, const char* name) {
  return &given(letters, name);
}

inline std::string text_or_empty(const char* letters) { return letters != nullptr ? letters : ""; }

inline std::string_view name_of(const char* letters) {
  if (given(letters, "the name") == '\0') fail("the name is empty");
  return letters;
}

inline int within(int value, int low, int high, const char* name) {
  if (value < low || value > high) {
    fail(std::string(name) + " is " + std::to_string(value) + "; expected " + std::to_string(low) +
         " to " + std::to_string(high));
  }
  return value;
}

template <class Enum>
Enum choice(int value, Enum last, const char* name) {
  return static_cast<Enum>(within(value, 0, static_cast<int>(last), name));
}

inline bool flag(int value, const char* name) { return within(value, 0, 1, name) == 1; }
inline int urgency_of(int value) { return within(value, 0, 100, "the urgency"); }

inline float number(float value, const char* name) {
  if (!(std::abs(value) <= 1e9F)) fail(std::string(name) + " is not finite, or is beyond 1e9");
  return value;
}

inline float share(float value, const char* name) {
  if (!(value >= 0 && value <= 1))
    fail(std::string(name) + " is " + std::to_string(value) + "; expected 0 to 1");
  return value;
}

/// May be infinite.
inline float extent(float value, const char* name) {
  if (!(value >= 0)) fail(std::string(name) + " must be 0 or more");
  return value;
}

inline float size_of(float value, const char* name) { return extent(number(value, name), name); }

inline Vec3 vector(cr_vec3 value, const char* name) {
  return {number(value.x, name), number(value.y, name), number(value.z, name)};
}

inline Aim aim_of(const cr_aim* aim) {
  if (aim == nullptr) return {};
  return {{aim->target},
          vector(aim->position, "the aim"),
          number(aim->amount, "the aim"),
          aim->variant};
}

inline Command command_of(const cr_command* command) {
  aim_of(&given(command, "the command").aim);
  vector(command->via, "the command's via");
  return std::bit_cast<Command>(*command);
}

/// The engine checks the other numbers of these two.
inline Body body_of(const cr_body* body) {
  share(given(body, "the body").health, "the health");
  return std::bit_cast<Body>(*body);
}

inline Percept percept_of(const cr_percept* percept) {
  share(given(percept, "the percept").confidence, "the confidence");
  share(percept->salience, "the salience");
  return std::bit_cast<Percept>(*percept);
}

inline void check_reserved(std::uint32_t reserved) {
  if (reserved != 0) fail("`reserved` must be 0");
}

template <class Def>
Def defaults();
template <>
cr_word_def defaults();
template <>
cr_grid_def defaults();
template <>
cr_waypoints_def defaults();
template <>
cr_stock_def defaults();
template <>
cr_cover_def defaults();
template <>
cr_personality_def defaults();
template <>
cr_set_def defaults();
template <>
cr_scout_def defaults();
template <>
cr_motive_def defaults();
template <>
cr_tunable_def defaults();
template <>
cr_state_def defaults();
template <>
cr_crowd_def defaults();
template <>
cr_query_def defaults();
template <>
cr_agent_def defaults();
template <>
cr_trace_def defaults();
template <>
cr_look_def defaults();
template <>
cr_map_def defaults();
template <>
cr_terrain_def defaults();
template <>
cr_level_def defaults();
template <>
cr_actor defaults();

/// No caller was ever built with less. When a struct grows, specialize this to its old size.
template <class Struct>
inline constexpr std::size_t first_size = sizeof(Struct);
template <>
inline constexpr std::size_t first_size<cr_crowd_def> = offsetof(cr_crowd_def, chain);
template <>
inline constexpr std::size_t first_size<cr_motive_def> = offsetof(cr_motive_def, category);
template <>
inline constexpr std::size_t first_size<cr_word_def> = offsetof(cr_word_def, value_is_length);
template <>
inline constexpr std::size_t first_size<cr_trace_def> = offsetof(cr_trace_def, keep_seconds);
template <>
inline constexpr std::size_t first_size<cr_self> = offsetof(cr_self, stride);

template <class Struct>
void check_size(std::uint32_t size) {
  constexpr std::uint32_t absurd = 4096;
  if (size < first_size<Struct> || size > absurd || size % alignof(Struct) != 0) {
    fail("the struct's size is given as " + std::to_string(size) +
         "; expected its sizeof, which is at least " + std::to_string(first_size<Struct>));
  }
}

/// The caller's definition, as this release knows it.
template <class Def>
Def read_def(const Def* def) {
  std::uint32_t size = 0;
  const auto* bytes = reinterpret_cast<const unsigned char*>(&given(def, "the definition"));
  std::memcpy(&size, bytes, sizeof size);
  check_size<Def>(size);
  if (size > sizeof(Def) && std::any_of(bytes + sizeof(Def), bytes + size,
                                        [](unsigned char byte) { return byte != 0; })) {
    fail("the definition sets fields that are newer than this library");
  }
  Def whole = defaults<Def>();
  std::memcpy(&whole, bytes, std::min<std::size_t>(size, sizeof(Def)));
  return whole;
}

/// Hands the host a list, under the header's rule for `out, capacity, count`.
template <class Out, class Items, class Convert>
void copy_out(const Items& items, Out* out, std::uint32_t capacity, std::uint32_t* count,
              Convert convert) {
  given(count, "count") = static_cast<std::uint32_t>(items.size());
  if (out == nullptr && capacity == 0) return;
  given(out, "out");
  if (capacity < items.size()) {
    throw Refusal{CR_TOO_SMALL, "there is room for " + std::to_string(capacity) + " of " +
                                    std::to_string(items.size())};
  }
  std::transform(items.begin(), items.end(), out, convert);
}

/// For plain data, which has one layout on both sides.
template <class Out, class Items>
void copy_out(const Items& items, Out* out, std::uint32_t capacity, std::uint32_t* count) {
  copy_out(items, out, capacity, count, [](const auto& item) { return std::bit_cast<Out>(item); });
}

}  // namespace cr::c
