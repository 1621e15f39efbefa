#pragma once

// toml++, header-only and in a namespace of our own, so that a host neither needs it nor clashes
// with it.
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define toml coderack_toml  // NOLINT(readability-identifier-naming)
// Release 3.3 asserts what some malformed files make false, such as "[?", and then refuses them
// properly. So it may neither abort there nor, as with NDEBUG, take that for granted.
#define TOML_ASSERT(condition) static_assert(true)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
#undef toml

#include "codelets/data/toml_limits.hpp"

namespace cr {

namespace toml = coderack_toml;

/// Returns what is wrong with it, and on which line, or nothing.
inline std::string parse_toml(std::string_view text, toml::table& file) {
  if (const std::optional<TomlExcess> excess = find_toml_excess(text))
    return "line " + std::to_string(excess->line) + ": " + excess->message;
  toml::parse_result parsed = toml::parse(text);
  if (!parsed) {
    return "line " + std::to_string(parsed.error().source().begin.line) + ": " +
           std::string(parsed.error().description());
  }
  file = std::move(parsed).table();
  return {};
}

}  // namespace cr
