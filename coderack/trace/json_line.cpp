#include "coderack/trace/json_line.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace cr::detail {

JsonLine::JsonLine(std::string& buffer, std::string_view event) : text_(buffer) {
  text_ = "{";
  add("event", event);
}

JsonLine& JsonLine::raw(std::string_view text) {
  const char last = text_.back();
  if (last != '{' && last != '[' && last != ':') text_ += ',';
  text_ += text;
  return *this;
}

JsonLine& JsonLine::key(std::string_view name) {
  value(name);
  text_ += ':';
  return *this;
}

JsonLine& JsonLine::value(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  raw("\"");
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < 0x20) {
      text_ += "\\u00";
      text_ += {hex[code >> 4U], hex[code & 15U]};
      continue;
    }
    if (letter == '"' || letter == '\\') text_ += '\\';
    text_ += letter;
  }
  text_ += '"';
  return *this;
}

JsonLine& JsonLine::value(float number) {
  if (!std::isfinite(number)) return raw("null");
  std::array<char, 32> digits{};
  const double rounded = std::round(double{number} * 1000) / 1000 + 0.0;
  return raw(
      {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), rounded).ptr});
}

JsonLine& JsonLine::integer(std::int64_t number) {
  std::array<char, 24> digits{};
  return raw(
      {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonLine& JsonLine::open(char bracket) { return raw({&bracket, 1}); }

JsonLine& JsonLine::close(char bracket) {
  text_ += bracket;
  return *this;
}

std::string_view JsonLine::finish() { return text_ += "}\n"; }

}  // namespace cr::detail
