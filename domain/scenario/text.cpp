#include "domain/scenario/text.hpp"

#include <array>

namespace sim {

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(trimmed(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string all;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) all += separator;
    all += piece;
  }
  return all;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_character = (byte & 0xC0U) == 0x80U;
    if (shown.size() > longest && !continues_character) return shown + "...\"";
    shown += byte < ' ' ? '?' : letter;
  }
  return shown + '"';
}

std::string decimal(float value) {
  std::array<char, 64> digits{};
  // TOML reads a number without a point as an integer, which must fit 64 bits.
  const auto style =
      value > -1e15F && value < 1e15F ? std::chars_format::fixed : std::chars_format::scientific;
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, style).ptr};
}

}  // namespace sim
