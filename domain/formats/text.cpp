#include "domain/formats/text.hpp"

#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <cstdlib>
#include <iomanip>
#include <sstream>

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

std::string printable(std::string_view text) {
  using boost::locale::conv::utf_to_utf;
  std::u32string shown;
  for (const char32_t letter : utf_to_utf<char32_t>(text.data(), text.data() + text.size())) {
    if (letter == U'\n') {
      shown += U"\\n";
    } else if (letter < U' ' || (letter >= 0x7f && letter <= 0x9f)) {
      constexpr std::u32string_view hex = U"0123456789abcdef";
      shown.append(U"\\u00").append({hex[letter / 16], hex[letter % 16]});
    } else {
      shown += letter;
    }
  }
  return utf_to_utf<char>(shown);
}

std::string decimal(float value) {
  std::array<char, 64> digits{};
  // TOML reads a number without a point as an integer, which must fit 64 bits.
  const auto style =
      value > -1e15F && value < 1e15F ? std::chars_format::fixed : std::chars_format::scientific;
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), value, style).ptr};
}

std::string with_decimals(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

template <>
std::optional<double> parse_number(std::string_view text) {
  // strtod would skip blanks and read hex. The program stays in the "C" locale.
  if (text.empty() || text.find_first_of(" \t\n\v\f\rxX") != std::string_view::npos)
    return std::nullopt;
  const std::string digits{text};
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(digits.c_str(), &end);
  if (errno != 0 || end != digits.c_str() + digits.size()) return std::nullopt;
  return number;
}

}  // namespace sim
