#include "domain/formats/readers/queries.hpp"

#include <array>
#include <cmath>
#include <string>

#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"

namespace sim {
namespace {

constexpr std::array columns{"map width", "map height", "start x", "start y",
                             "goal x",    "goal y",     "length"};

std::vector<std::string_view> words_of(std::string_view line) {
  std::vector<std::string_view> words;
  for (const std::string_view field : split(line, '\t')) {
    for (const std::string_view word : split(field, ' ')) {
      if (!word.empty()) words.push_back(word);
    }
  }
  return words;
}

/// Counted from the end, because the map's path before them may have spaces in it.
PathQuery parse_row(const std::vector<std::string_view>& words, const Map& map,
                    const Origin& origin) {
  if (words.size() < columns.size() + 2) {
    throw InputError(origin, "the row has " + std::to_string(words.size()) +
                                 " fields; expected 9: bucket, map, width, height, start x, start "
                                 "y, goal x, goal y, length");
  }
  std::array<double, columns.size()> numbers{};
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::string_view word = words[words.size() - columns.size() + column];
    const double number = parse_number<double>(word).value_or(-1);
    const int side = column % 2 == 0 ? map.width : map.height;
    const auto reject = [&](const std::string& expected) {
      throw InputError(origin, std::string(columns[column]) + " is " + in_quotes(word) +
                                   "; expected " + expected);
    };
    if (column < 2) {
      if (number != side)
        reject(std::to_string(side) +
               ", as in the map. Scaling a map to a .scen file's size is not supported");
    } else if (column < 6) {
      if (!(number >= 0 && number < side) || number != std::floor(number)) {
        reject("a whole number from 0 to " + std::to_string(side - 1));
      }
    } else if (!(number >= 0) || std::isinf(number)) {
      reject("a number, 0 or more");
    }
    numbers[column] = number;
  }
  const auto cell = [&](std::size_t x) {
    return CellAt{static_cast<int>(numbers[x]), static_cast<int>(numbers[x + 1])};
  };
  return {cell(2), cell(4), numbers[6]};
}

}  // namespace

std::vector<PathQuery> parse_queries(std::string_view text, const Map& map, const Origin& start) {
  std::vector<PathQuery> queries;
  int line = 0;
  for (const std::string_view row : split(text, '\n')) {
    const Origin origin = start.lines_on(line++);
    const std::vector<std::string_view> words = words_of(row);
    if (words.empty()) continue;
    if (!queries.empty() || lower_case(words[0]) != "version") {
      queries.push_back(parse_row(words, map, origin));
    } else if (words.size() != 2 || parse_number<double>(words[1]) != 1.0) {
      throw InputError(origin, "got " + in_quotes(row) + "; expected \"version 1\"");
    }
  }
  if (queries.empty())
    throw InputError({start.source}, "there are no queries; expected a Moving AI .scen file");
  return queries;
}

std::vector<PathQuery> read_queries(const std::filesystem::path& path, const Map& map) {
  return parse_queries(read_text_file(path), map, {path.string(), 1});
}

}  // namespace sim
