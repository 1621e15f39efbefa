#include "domain/formats/readers/map_reader.hpp"

#include "tests/domain/scenario/fixtures.hpp"

namespace sim {
namespace {

using namespace fixtures;
using testing::ElementsAre;

Map moving_ai(const std::string& text) { return parse_moving_ai_map(text, {"a.map", 1}); }

TEST(MapReader, GivesEachMovingAiSymbolItsCell) {
  const Map map = moving_ai(small_map);
  EXPECT_EQ(map.width, 4);
  EXPECT_EQ(map.height, 2);
  EXPECT_THAT(map.cells, ElementsAre(Cell::open, Cell::open, Cell::open, Cell::wall, Cell::tree,
                                     Cell::water, Cell::wall, Cell::open));
}

TEST(MapReader, GivesEachInlineSymbolItsCell) {
  EXPECT_THAT(parse_map_rows("\n  .#T~%R+\n\n", {}).cells,
              ElementsAre(Cell::open, Cell::wall, Cell::tree, Cell::water, Cell::brush, Cell::roof,
                          Cell::roof_edge));
}

TEST(MapReader, ReadsFilesAsPeopleSaveThem) {
  ScratchFolder folder;
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + small_map, replaced(small_map, "\n", "\r\n"),
        replaced(small_map, " ", "\t"), replaced(small_map, "O.\n", "O."),
        "\n" + small_map + "\n\n", replaced(small_map, "height 2\nwidth 4", "Width 4\nHEIGHT 2")}) {
    EXPECT_EQ(read_level(folder.write("a.map", variant)).map.cells, moving_ai(small_map).cells)
        << variant;
  }
}

TEST(MapReader, NamesTheLineOfAMistake) {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"width", "widht", R"(a.map:3: unknown Moving AI header line "widht"; did you mean "width")"},
      {"width 4\n", "", "a.map:3: width: missing"},
      {"width 4", "width 4097", "a.map:3: width: expected a whole number from 1 to 4096"},
      {"height 2", "height 3", "a.map:6: map: expected 3 rows, the header's height, got 2"},
      {"height 2", "height 1", "a.map:6: map: expected 1 rows, the header's height, got 2"},
      {"TWO.", "TWO", "a.map:6: map: row y = 1 has 3 cells; expected 4"},
      {"TWO.", "TW#.", "a.map:6: map: row y = 1 has \"#\" at x = 2; expected one of .GSTW@O"},
      {small_map, "", "a.map:1: expected a Moving AI map"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { moving_ai(replaced(small_map, mistake[0], mistake[1])); },
                is_refused_with(mistake[2]));
  }
}

TEST(MapReader, BlamesTheOddRowEvenIfItIsTheFirst) {
  EXPECT_THAT(
      [] {
        parse_map_rows("..\n...\n...", {"a.toml", 7});
      },
      is_refused_with("a.toml:7: map.rows: row y = 0 has 2 cells; expected 3"));
}

TEST(MapReader, HoldsInlineRowsToTheLimit) {
  EXPECT_EQ(parse_map_rows(std::string(4096, '.'), {}).width, 4096);
  EXPECT_THAT([] { parse_map_rows(std::string(4097, '.'), {}); }, is_refused_with("1 to 4096"));
  EXPECT_THAT([] { parse_map_rows(" \n", {}); }, is_refused_with("1 to 4096 rows, got 0"));
}

TEST(MapReader, SaysWhyAFileCannotBeRead) {
  ScratchFolder folder;
  EXPECT_THAT([&] { read_level(folder.path("a.map")); }, is_refused_with("a.map", "No such"));
  EXPECT_THAT([&] { read_level(folder.write("a.tmx", "<map/>")); }, is_refused_with("Tiled"));
}

}  // namespace
}  // namespace sim
