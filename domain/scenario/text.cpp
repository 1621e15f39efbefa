#include "domain/scenario/text.hpp"

#include <array>

namespace sim {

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

std::string decimal(float value) {
  std::array<char, 64> digits{};
  // TOML reads a number without a point as an integer, which must fit 64 bits.
  const auto style =
      value > -1e15F && value < 1e15F ? std::chars_format::fixed : std::chars_format::scientific;
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, style).ptr};
}

}  // namespace sim
