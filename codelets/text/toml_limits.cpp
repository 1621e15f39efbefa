#include "codelets/text/toml_limits.hpp"

#include <algorithm>

namespace cr {
namespace {

constexpr int most_parts = 16;
constexpr int most_marks = 1'000'000;

/// Of the string or comment that `text` starts with. One that is not closed is the parser's to
/// refuse.
std::size_t length_of_prose(std::string_view text) {
  const char opener = text[0];
  const bool is_long = opener != '#' && text.starts_with(std::string(3, opener));
  const std::string_view closer = opener == '#' ? "\n" : text.substr(0, is_long ? 3 : 1);
  for (std::size_t at = closer.size(); at < text.size(); ++at) {
    if (text[at] == '\n' && !is_long) return at;
    if (text.substr(at).starts_with(closer))
      return is_long ? std::min(text.find_first_not_of(opener, at), text.size()) : at + 1;
    if (text[at] == '\\' && opener == '"') ++at;
  }
  return text.size();
}

}  // namespace

std::optional<TomlExcess> find_toml_excess(std::string_view text) {
  int parts = 1;
  int marks = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"' || letter == '\'' || letter == '#')
      at += length_of_prose(text.substr(at)) - 1;
    const bool is_mark = letter == ',' || letter == '=' || letter == '[' || letter == '{';
    parts = letter == '.' ? parts + 1 : (is_mark || letter == '\n' ? 1 : parts);
    marks += is_mark || letter == '.' ? 1 : 0;
    if (parts <= most_parts && marks <= most_marks) continue;
    return TomlExcess{1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                      parts > most_parts ? "nested too deeply; expected at most 16 parts to a key"
                                         : "too many keys and values; expected at most a million"};
  }
  return std::nullopt;
}

}  // namespace cr
