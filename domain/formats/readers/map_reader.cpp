#include "domain/formats/readers/map_reader.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"

namespace sim {
namespace {

using Lines = std::span<const std::string_view>;

struct Legend {
  std::string symbols;
  std::vector<Cell> cells;  ///< one for each symbol
  std::string key;          ///< for messages
};

Legend inline_legend() {
  Legend legend{.key = "map.rows"};
  for (std::size_t i = 0; i < cell_traits.size(); ++i) {
    legend.symbols += cell_traits[i].symbol;
    legend.cells.push_back(static_cast<Cell>(i));
  }
  return legend;
}

Legend moving_ai_legend() {
  return {".GSTW@O",
          {Cell::open, Cell::open, Cell::open, Cell::tree, Cell::water, Cell::wall, Cell::wall},
          "map"};
}

/// The whole UTF-8 character that `text` starts with.
std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) ++size;
  return text.substr(0, size);
}

void append_row(Map& map, std::string_view row, const Legend& legend, const Origin& origin) {
  const std::string where = legend.key + ": row y = " + std::to_string(map.height);
  for (std::size_t x = 0; x < row.size(); ++x) {
    const std::size_t found = legend.symbols.find(row[x]);
    if (found == std::string::npos) {
      throw InputError(origin, where + " has " + in_quotes(first_character(row.substr(x))) +
                                   " at x = " + std::to_string(x) + "; expected one of " +
                                   legend.symbols);
    }
    map.cells.push_back(legend.cells[found]);
  }
  if (row.size() != static_cast<std::size_t>(map.width)) {
    throw InputError(origin, where + " has " + std::to_string(row.size()) + " cells; expected " +
                                 std::to_string(map.width) + ", the map's width");
  }
  ++map.height;
}

/// Drops blank lines from both ends, and moves `start` on to match.
Lines without_margins(Lines lines, Origin& start) {
  while (!lines.empty() && lines.back().empty()) lines = lines.first(lines.size() - 1);
  while (!lines.empty() && lines.front().empty()) {
    lines = lines.subspan(1);
    start = start.lines_on(1);
  }
  return lines;
}

Map read_rows(Lines rows, int width, const Legend& legend, const Origin& start) {
  Map map{.width = width};
  for (const std::string_view row : rows) append_row(map, row, legend, start.lines_on(map.height));
  return map;
}

/// The commonest length, so that the odd row out is blamed even when it is the first.
std::size_t usual_width(Lines rows) {
  std::size_t usual = 0;
  std::ptrdiff_t most = 0;
  for (const std::string_view row : rows) {
    if (row.empty() || row.size() == usual) continue;
    const auto count = std::count_if(rows.begin(), rows.end(),
                                     [&](auto other) { return other.size() == row.size(); });
    if (count > most) {
      most = count;
      usual = row.size();
    }
  }
  return usual;
}

struct MovingAiHeader {
  int width = 0;
  int height = 0;
  int lines = 0;  ///< up to and including "map"
};

int read_side(const std::string& key, std::string_view value, const Origin& origin) {
  const int side = parse_number<int>(value).value_or(0);
  if (side < 1 || side > max_map_side) {
    throw InputError(origin, key + ": expected a whole number from 1 to " +
                                 std::to_string(max_map_side) + ", got " + in_quotes(value));
  }
  return side;
}

MovingAiHeader read_header(Lines lines, const Origin& start) {
  MovingAiHeader header;
  for (const std::string_view line : lines) {
    const Origin origin = start.lines_on(header.lines++);
    if (line.empty()) continue;
    const std::string key = lower_case(line.substr(0, line.find_first_of(" \t")));
    const std::string_view value = trimmed(line.substr(key.size()));
    if (key == "width") {
      header.width = read_side(key, value, origin);
    } else if (key == "height") {
      header.height = read_side(key, value, origin);
    } else if (key == "map") {
      if (header.width > 0 && header.height > 0) return header;
      throw InputError(origin, std::string(header.height == 0 ? "height" : "width") +
                                   ": missing; expected it before \"map\"");
    } else if (key != "type") {
      throw InputError(origin,
                       unknown("Moving AI header line", key, {"type", "height", "width", "map"}));
    }
  }
  throw InputError(start, "expected a Moving AI map: type, height, width, map, then the rows");
}

bool is_tiled_file(const std::filesystem::path& path) {
  return contains({".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj"},
                  lower_case(path.extension().string()));
}

}  // namespace

Map parse_map_rows(std::string_view rows, const Origin& start) {
  const std::vector<std::string_view> lines = split(rows, '\n');
  Origin first = start;
  const Lines grid = without_margins(lines, first);
  const std::string limit = "map.rows: expected 1 to " + std::to_string(max_map_side);
  if (grid.empty() || grid.size() > max_map_side) {
    throw InputError(start, limit + " rows, got " + std::to_string(grid.size()));
  }
  const std::size_t width = usual_width(grid);
  if (width > max_map_side) {
    throw InputError(first, limit + " cells in a row, got " + std::to_string(width));
  }
  return read_rows(grid, static_cast<int>(width), inline_legend(), first);
}

Map parse_moving_ai_map(std::string_view text, const Origin& start) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const MovingAiHeader header = read_header(lines, start);
  Origin first = start.lines_on(header.lines);
  const Lines grid = without_margins(Lines(lines).subspan(header.lines), first);
  const auto height = static_cast<std::size_t>(header.height);
  Map map =
      read_rows(grid.first(std::min(grid.size(), height)), header.width, moving_ai_legend(), first);
  if (grid.size() != height) {
    throw InputError(first.lines_on(grid.size() < height ? map.height - 1 : map.height),
                     "map: expected " + std::to_string(height) +
                         " rows, the header's height, got " + std::to_string(grid.size()));
  }
  return map;
}

Level read_level(const std::filesystem::path& path, const Node* collision) {
  if (is_tiled_file(path)) return read_tiled_map(path, collision);
  if (collision != nullptr) collision->fail("only a Tiled map has a choice of collision");
  return {parse_moving_ai_map(read_text_file(path), {path.string(), 1})};
}

bool is_map_file(const std::filesystem::path& path) {
  return lower_case(path.extension().string()) == ".map" || is_tiled_file(path);
}

}  // namespace sim
