#include "domain/cli/columns.hpp"

#include <algorithm>

namespace sim {
namespace {

std::size_t characters_in(const std::string& utf8) {
  return std::count_if(utf8.begin(), utf8.end(),
                       [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

}  // namespace

std::string in_columns(Rows rows) {
  std::vector<std::size_t> widths;
  for (auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);  // before it is measured
      widths[i] = std::max(widths[i], characters_in(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text.append("  ").append(row[i]).append(widths[i] - characters_in(row[i]), ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace sim
