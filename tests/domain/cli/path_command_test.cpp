#include "tests/domain/cli/cli_fixture.hpp"

namespace sim::fixtures {
namespace {

struct PathCommand : testing::Test {
  ScratchFolder folder;
  std::string map = folder.write("yard.map", "type octile\nheight 2\nwidth 5\nmap\n.@.@.\n...@.\n");
  std::string scen = folder.write("yard.scen",
                                  "version 1\n0 yard.map 5 2 0 0 2 0 4\n0 yard.map 5 2 0 0 4 0 0\n"
                                  "0 yard.map 5 2 0 0 1 0 0\n0 yard.map 5 2 2 1 2 1 0\n");
};

TEST_F(PathCommand, AnswersEachRowInOrder) {
  const boost::json::value queries =
      json_of({"path", map, "--scen", scen, "--astar"}).at("queries");
  EXPECT_EQ(queries.at(0).at("waypoints"),
            boost::json::parse("[[0.5,0.5],[0.5,1.5],[2.5,1.5],[2.5,0.5]]"));
  EXPECT_EQ(queries.at(0).at("length"), 4.0);
  EXPECT_EQ(queries.at(0).at("astar").at("length"), 4.0);
  EXPECT_GT(queries.at(0).at("codelets").as_int64(), 1);
  EXPECT_EQ(queries.at(1).at("status"), "unreachable");
  EXPECT_EQ(queries.at(2).at("status"), "blocked");
  EXPECT_EQ(queries.at(3).at("status"), "found");
  EXPECT_THAT(output_of({"path", map, "--scen", scen}),
              testing::HasSubstr("2 found, 1 unreachable, 1 blocked"));
}

TEST_F(PathCommand, NeedsItsQueries) { expect_failure({"path", map}, 2, "--scen"); }

TEST_F(PathCommand, ADoorThatMovesIsShownAndMustBeADoor) {
  const std::string head =
      "map.rows = '..D..'\nteam = [{name='a', squad=[{at=[0,0], order='move', to=[4,0]}]}]\n";
  const std::string good =
      folder.write("good.toml", head + "[[door]]\nat=[2,0]\nseconds=1\nmove='open'\n");
  EXPECT_EQ(json_of({"run", folder.write("shown.toml", output_of({"show", good}))}).at("end"),
            "done");
  expect_failure(
      {"check", folder.write("bad.toml", head + "[[door]]\nat=[1,0]\nseconds=1\nmove='open'\n")}, 2,
      "bad.toml:4: door.at: that cell is no door");
}

}  // namespace
}  // namespace sim::fixtures
