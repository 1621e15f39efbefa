#include "codelets/text/spelling.hpp"

#include <algorithm>
#include <numeric>

namespace cr::spelling {
namespace {

/// Letters added, dropped, changed or swapped with a neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_back(b.size() + 1);
  std::vector<std::size_t> one_back(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_back.swap(one_back);
    one_back.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({one_back[j] + 1, row[j - 1] + 1, one_back[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_back[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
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

std::optional<std::string> nearest(std::string_view typed, const Names& known) {
  const std::string lower = lower_case(typed.substr(0, 200));
  std::optional<std::string> best;
  std::size_t fewest = std::max<std::size_t>(1, (lower.size() + 1) / 3) + 1;
  for (const std::string& name : known) {
    const std::size_t slips = slips_between(lower, lower_case(name));
    if (slips < fewest) {
      fewest = slips;
      best = name;
    }
  }
  if (best || lower.size() < 3) return best;
  for (const std::string& name : known) {
    if (name.starts_with(lower)) return name;
  }
  return std::nullopt;
}

std::string unknown(std::string_view what, std::string_view typed, const Names& known) {
  const std::string message = "unknown " + std::string(what) + " " + in_quotes(typed);
  if (known.empty()) return message + "; there are none";
  const std::optional<std::string> guess = nearest(typed, known);
  return message + (guess ? "; did you mean " + in_quotes(*guess) + "? Expected" : "; expected") +
         " one of: " + joined(known);
}

}  // namespace cr::spelling
