#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codelets/text/spelling.hpp"

namespace sim {

using cr::spelling::in_quotes;
using cr::spelling::joined;
using cr::spelling::lower_case;

std::string_view trimmed(std::string_view text);
/// Each piece is trimmed, and points into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);
/// With each control character spelt as JSON and TOML spell it, such as \u001b. Bytes that are not
/// UTF-8 are dropped.
std::string printable(std::string_view text);

/// The shortest decimal that reads back as `value`.
std::string decimal(float value);
/// Rounded to exactly that many.
std::string with_decimals(double value, int decimals);

/// Empty unless all of `text` is one number that fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}
/// Apart, since libc++ before 20 has no from_chars for it.
template <>
std::optional<double> parse_number(std::string_view text);

}  // namespace sim
