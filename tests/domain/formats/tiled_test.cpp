#include "domain/features/ground/ground.hpp"
#include "domain/features/places/places.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/formats/text_file.hpp"
#include "tests/domain/cli/cli_fixture.hpp"
#include "tests/domain/outside_data.hpp"

namespace sim::fixtures {
namespace {

using testing::HasSubstr;

std::string tmx(const std::string& body, const std::string& attributes = "") {
  return R"(<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10" )" +
         attributes + ">" + body + "</map>";
}

std::string layer(const std::string& name, const std::string& data,
                  const std::string& how = R"(encoding="csv")") {
  return "<layer name=\"" + name + R"(" width="4" height="3"><data )" + how + ">" + data +
         "</data></layer>";
}

std::string objects(const std::string& name, const std::string& body) {
  return "<objectgroup name=\"" + name + "\">" + body + "</objectgroup>";
}

std::string property(const std::string& name, const std::string& value) {
  return "<properties><property name=\"" + name + "\" value=\"" + value + "\"/></properties>";
}

std::string tileset(const std::string& tiles, int side = 10) {
  const std::string size = "\"" + std::to_string(side) + "\"";
  return "<tileset firstgid=\"1\" tilewidth=" + size + " tileheight=" + size + ">" + tiles +
         "</tileset>";
}

const std::string two_tiles = "1,0,0,0, 0,0,2,0, 0,0,0,0";

struct Tiled : testing::Test {
  std::string picture(const std::string& text) {
    const Map map = read_level(folder.write("a.tmx", text)).map;
    std::string rows;
    for (int index = 0; index < std::ssize(map.cells); ++index)
      rows += std::string(index > 0 && index % map.width == 0 ? " " : "") +
              traits(map.cells[index]).symbol;
    return rows;
  }

  ScratchFolder folder;
};

TEST_F(Tiled, EveryEncodingGivesTheSameWalls) {
  for (
      const auto& [how, data] : std::vector<std::pair<std::string, std::string>>{
          {R"(encoding="csv")", two_tiles},
          {"",
           R"(<tile gid="1"/><tile/><tile/><tile/><tile/><tile/><tile gid="2"/><tile/><tile/><tile/><tile/><tile/>)"},
          {R"(encoding="base64")",
           "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"},
          {R"(encoding="base64" compression="zlib")", "eJxjZMAOmHCIAwAAkAAE"},
          {R"(encoding="base64" compression="gzip")", "H4sIAAAAAAACA2NkwA6YcIgDAEaTAhYwAAAA"},
          {R"(encoding="base64" compression="zstd")", "KLUv/SAwZQAAIAEAAgACAEDBCsAC"}}) {
    EXPECT_EQ(picture(tmx(layer("Collision Layer", data, how))), "#... ..#. ....") << how;
  }
}

TEST_F(Tiled, EachWayOfMarkingCollisionIsRecognised) {
  const std::string ground = layer("ground", two_tiles);
  EXPECT_EQ(
      picture(tmx(tileset("<tile id=\"0\">" + property("collides", "false") +
                          "</tile><tile id=\"1\">" + property("collides", "true") + "</tile>") +
                  ground)),
      ".... ..#. ....");
  EXPECT_EQ(
      picture(tmx(tileset("<tile id=\"0\">" + property("walkable", "false") + "</tile>") + ground)),
      "#... .... ....");
  EXPECT_EQ(picture(tmx(R"(<group name="Walls" offsetx="10">)" + ground + "</group>")),
            ".#.. ...# ....");
  EXPECT_EQ(picture(tmx(layer("Wall shadows", two_tiles))), ".... .... ....");
  EXPECT_EQ(
      picture(tmx(objects(
          "things",
          R"(<object class="Solid" x="9" y="9" width="22" height="12"/><object x="0" y="0" width="9" height="9"/>)"))),
      ".... .##. ....");
  EXPECT_EQ(picture(tmx(objects("things", R"(<object x="0" y="0" width="20" height="10">)" +
                                              property("ground", "Brush") + "</object>"))),
            "%%.. .... ....");
}

TEST_F(Tiled, ShapesAreTurnedFlippedAndNeverTooThinToCount) {
  const auto walls = [&](const std::string& object) {
    return picture(tmx(objects("collisions", object)));
  };
  EXPECT_EQ(walls(R"(<object x="10" y="0" width="30" height="10" rotation="90"/>)"),
            "#... #... #...");
  EXPECT_EQ(walls(R"(<object x="0" y="19" width="30" height="1"/>)"), ".... ###. ....");
  EXPECT_EQ(walls(R"(<object x="5" y="5"><polyline points="0,0 20,0 20,20"/></object>)"),
            "###. ..#. ..#.");
  EXPECT_EQ(walls(R"(<object x="0" y="0"><polygon points="0,0 30,0 0,30"/></object>)"),
            "###. ##.. #...");
  EXPECT_EQ(walls(R"(<object gid="1" x="10" y="30" width="10" height="10"/>)"), ".... .... .#..");
  EXPECT_EQ(picture(tmx(tileset("<tile id=\"0\">" + property("solid", "true") + "</tile>", 20) +
                        layer("houses", "0,0,0,0, 1,0,0,0, 0,0,0,0"))),
            "##.. ##.. ....");
  const std::string big = tileset(
      R"(<tile id="0"><objectgroup><object x="0" y="10" width="10" height="10"/></objectgroup></tile>)",
      20);
  EXPECT_EQ(picture(tmx(big + layer("trees", "0,0,0,0, 1,0,0,0, 0,0,0,0"))), ".... #... ....");
  EXPECT_EQ(picture(tmx(big + layer("trees", "0,0,0,0, 2147483649,0,0,0, 0,0,0,0"))),
            ".... .#.. ....");
  EXPECT_EQ(picture(tmx(big + layer("trees", "0,0,0,0, 536870913,0,0,0, 0,0,0,0"))),
            ".#.. .... ....");
}

TEST_F(Tiled, ATileBlocksWhereItIsDrawn) {
  const std::string one_tile = "0,0,0,0, 0,0,0,0, 0,1,0,0";
  const std::string offset = R"(<tileoffset x="10" y="-10"/>)";
  EXPECT_EQ(picture(tmx(tileset("", 20) + layer("Walls", one_tile))), ".... .##. .##.");
  EXPECT_EQ(picture(tmx(tileset(offset) + layer("Walls", one_tile))), ".... ..#. ....");
  EXPECT_EQ(picture(tmx(tileset("", 20) + objects("Walls", R"(<object gid="1" x="0" y="20"/>)"))),
            "##.. ##.. ....");
  // An offset is stretched with the tile.
  EXPECT_EQ(
      picture(tmx(tileset(offset) +
                  objects("Walls", R"(<object gid="1" x="0" y="30" width="20" height="10"/>)"))),
      ".... ..## ....");
  EXPECT_EQ(
      picture(tmx(
          R"(<tileset firstgid="1" tilewidth="10" tileheight="10" fillmode="preserve-aspect-fit"/>)" +
          objects("Walls", R"(<object gid="1" x="0" y="10" width="30" height="10"/>)"))),
      ".#.. .... ....");
}

TEST_F(Tiled, AGroupsClassANestedPropertyAndAShapeThatIsNotSolidAllCount) {
  EXPECT_EQ(picture(tmx(R"(<group class="collision"><group>)" + layer("a", two_tiles) +
                        "</group></group>")),
            "#... ..#. ....");
  const std::string box = R"(<object x="0" y="0" width="10" height="10">)";
  EXPECT_EQ(picture(tmx(objects("a", box + R"(<properties><property name="physics" type="class">)" +
                                         property("solid", "true") +
                                         "</property></properties></object>"))),
            "#... .... ....");
  EXPECT_EQ(
      picture(
          R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 10, "tileheight": 10, "layers": [{"type": "objectgroup",
      "objects": [{"width": 10, "height": 10, "properties": [{"name": "a", "type": "class", "value": {"b": {"solid": true}}}]}]}]})"),
      "#.");
  const auto tile_with = [&](const char* id, const std::string& inner) {
    return "<tile id=\"" + std::string(id) + "\"><objectgroup>" + box + inner +
           "</object></objectgroup></tile>";
  };
  EXPECT_EQ(picture(tmx(tileset(tile_with("0", property("solid", "false")) + tile_with("1", "")) +
                        layer("a", two_tiles))),
            ".... ..#. ....");
  EXPECT_EQ(picture(tmx(tileset(tile_with("0", property("wall", "false")) +
                                "<tile id=\"1\"><objectgroup>" + property("solid", "false") + box +
                                "</object></objectgroup></tile>") +
                        layer("a", two_tiles))),
            "#... .... ....");
  EXPECT_EQ(picture(tmx(objects("Walls", box + property("sensor", "true") + "</object>"))),
            ".... .... ....");
}

TEST_F(Tiled, ACapsuleHasStraightSidesAndWhatIsDoubtfulIsWarnedOf) {
  const auto level_with = [&](const std::string& object) {
    return read_level(folder.write(
        "b.tmx",
        R"(<map orientation="orthogonal" width="12" height="6" tilewidth="10" tileheight="10">)" +
            objects("Walls", object) + "</map>"));
  };
  EXPECT_EQ(std::ranges::count(
                level_with(R"(<object width="120" height="60"><capsule/></object>)").map.cells,
                Cell::wall),
            12 * 6 - 4);
  EXPECT_THAT(level_with(R"(<object width="9" height="9"><star/></object>)").notes,
              testing::Contains(HasSubstr("the shape \"star\" is not known")));
  EXPECT_THAT(level_with(R"(<object class="DoorTrigger" width="9" height="9"/>)").notes,
              testing::Contains(HasSubstr("if it is a trigger")));
}

TEST_F(Tiled, AGamesOwnObjectsAreLeftAloneButASlipInOursIsRefused) {
  const auto load = [&](const std::string& object, const Names& overrides = {}) {
    folder.write(
        "c.tmx",
        tmx(layer("Walls", two_tiles) +
            objects("things",
                    object + R"(<object id="7" x="35" y="5"/><object id="8" x="35" y="25"/>)")));
    return load_scenario(
               folder.write(
                   "c.toml",
                   "map.file = 'c.tmx'\nteam = [{name = 'guards', squad = [{at = [1, 1]}]}]"),
               overrides)
        .scenario;
  };
  EXPECT_TRUE(
      load(R"(<object id="1" type="marker" x="5" y="5">)" + property("quest", "7") + "</object>")
          .parts.all<MarkerSpec>()
          .empty());
  EXPECT_EQ(
      load(R"(<object id="1" type="spawn" x="15" y="5">)" + property("team", "2") + "</object>")
          .teams[0]
          .squads.size(),
      1U);
  EXPECT_TRUE(load(R"(<object id="1" type="marker" x="15" y="5"/>)", {"map.classes=[]"})
                  .parts.all<MarkerSpec>()
                  .empty());
  const auto guards_with = [&](const std::string& properties) {
    return load(
               R"(<object id="1" type="spawn" x="15" y="5"><properties><property name="team" value="guards"/>)" +
               properties +
               R"(</properties></object><object id="2" name="Gate, north" x="25" y="5"/>)")
        .teams[0]
        .squads;
  };
  const std::string theirs = R"(<property name="wave" value="3"/>)";
  EXPECT_EQ(guards_with(theirs).size(), 2U);
  EXPECT_EQ(guards_with(theirs + R"(<property name="kind" value="orc"/>)").size(), 1U);
  EXPECT_EQ(guards_with(theirs + R"(<property name="facing" value="left"/>)").size(), 1U);
  EXPECT_EQ(
      guards_with(R"(<property name="loot" type="class">)" + property("count", "5") + "</property>")
          .at(1)
          .count,
      1);
  EXPECT_EQ(
      guards_with(R"(<property name="order" value="patrol"/><property name="route" type="list">
      <item value="Gate, north"/><item type="object" value="8"/></property>)")
          .at(1)
          .route,
      (std::vector<CellAt>{{2, 0}, {3, 2}}));
  const std::string on_a_wall =
      R"(<object id="1" type="marker" x="5" y="5">)" + property("count", "2") + "</object>";
  EXPECT_THAT([&] { load(on_a_wall); }, is_refused_with("walkable"));
  const std::string misspelt =
      R"(<object id="1" type="spawn" x="15" y="5">)" + property("team", "gaurds") + "</object>";
  EXPECT_THAT([&] { load(misspelt); }, is_refused_with("did you mean"));
  EXPECT_EQ(
      load(
          R"(<object id="1" type="spawn" x="15" y="5"><properties><property name="team" value="guards"/><property name="order" value="patrol"/>
      <property name="route" type="list"><item type="object" value="7"/><item type="object" value="8"/></property></properties></object>)")
          .teams[0]
          .squads.at(1)
          .route,
      (std::vector<CellAt>{{3, 0}, {3, 2}}));
}

TEST_F(Tiled, AnInfiniteMapIsShiftedOffItsNegativeCoordinates) {
  const std::string chunks =
      R"(<chunk x="-2" y="0" width="2" height="1">1,0</chunk><chunk x="0" y="1" width="2" height="1">0,1</chunk>)";
  EXPECT_EQ(picture(tmx(layer("walls", chunks), R"(infinite="1")")), "#... ...#");
}

TEST_F(Tiled, ItSaysWhichWayWasUsedWarnsOfNoneAndLetsTheUserChoose) {
  const std::string file = folder.write("a.tmx", tmx(layer("Rocks", two_tiles)));
  EXPECT_THAT(coderack({"check", file}).err,
              testing::AllOf(HasSubstr("no collision was found"), HasSubstr("layer:Rocks")));
  EXPECT_EQ(json_of({"check", file, "--set", "map.collision=none"}).at("map").at("blocked"), 0);
  const boost::json::value map =
      json_of({"check", file, "--set", "map.collision=layer:rocks"}).at("map");
  EXPECT_EQ(map.at("blocked"), 2);
  EXPECT_EQ(map.at("collision"), boost::json::array{"layer:Rocks"});
  expect_failure({"check", file, "--set", "map.collision=layer:Roks"}, 2,
                 "did you mean \"layer:Rocks\"");
}

TEST_F(Tiled, WhatCannotBeReadIsRefusedByName) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {replaced(tmx(""), "orthogonal", "isometric"), "only orthogonal"},
           {replaced(tmx(""), "orthogonal", "hexagonal"), "\"hexagonal\""},
           {tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)"), "gone.tsx"},
           {tmx(layer("a", "1,2,3")), "layer \"a\": expected 12 tiles, got 3"},
           {tmx(layer("a", "AAAA", R"(encoding="base64" compression="zlib")")), "damaged"},
           {tmx(layer("a", "A*AA", R"(encoding="base64")")), "not base64"},
           {replaced(tmx(""), "\"4\"", "\"99999\""), "width"},
           {"<map>\n<layer></map>", "a.tmx:2: not valid XML"},
           {"{\n\"width\": }", "a.tmx:2"}}) {
    const auto read = [&, bad = text] { picture(bad); };
    EXPECT_THAT(read, is_refused_with(message));
  }
}

TEST_F(Tiled, SpawnPointsRoutesCoverZonesAndMarkersCanBeDrawn) {
  folder.write("level/guard.tx", R"(<template><object type="spawn">)" + property("team", "blue") +
                                     "</object></template>");
  folder.write("level/a.tmx",
               tmx(objects("design",
                           R"(<object id="1" name="Gate" x="5" y="25"><point/></object>
         <object id="2" name="round" x="5" y="5"><polyline points="0,0 30,0 30,20"/></object>
         <object id="3" name="guards" template="guard.tx" x="35" y="5">)" +
                               property("count", "2") + R"(</object>
         <object id="4" class="cover" x="15" y="15">)" +
                               property("knid", "archer") + R"(</object>
         <object id="5" name="pit" type="zone" x="10" y="0" width="20" height="20"/>
         <object id="6" type="marker" x="0" y="0" width="30" height="30"><ellipse/></object>
         <object id="7" name="Old Bell" type="place" x="25" y="25"/>)")));
  const std::string file =
      folder.write("a.toml", R"(map = { file = "level/a.tmx", collision = "none" }
team = [{ name = "red", squad = [{ at = "gate", order = "patrol", route = "round" }] }, { name = "blue" }])");
  const LoadedScenario loaded = load_scenario(file, {"blue.guards.kind=archer"});
  const Scenario& made = loaded.scenario;
  EXPECT_EQ(made.teams[0].squads[0].at, (CellAt{0, 2}));
  EXPECT_EQ(made.teams[0].squads[0].route, (std::vector<CellAt>{{0, 0}, {3, 0}, {3, 2}}));
  const SquadSpec& guards = made.teams[1].squads.at(0);
  EXPECT_EQ(std::tuple(guards.at, guards.count, guards.kind),
            std::tuple(CellAt{3, 0}, 2, "archer"));
  EXPECT_EQ(made.parts.all<SpotSpec>().at(0).at, (CellAt{1, 1}));
  EXPECT_EQ(std::pair(made.parts.all<ZoneSpec>().at(0).from, made.parts.all<ZoneSpec>().at(0).to),
            std::pair(CellAt{1, 0}, CellAt{2, 1}));
  EXPECT_EQ(made.parts.all<MarkerSpec>().at(0).radius, 1.5F);
  EXPECT_EQ(made.parts.all<PlaceSpec>().at(0).name, "old_bell");
  EXPECT_THAT(loaded.level.notes, testing::ElementsAre(HasSubstr("did you mean \"kind\""),
                                                       HasSubstr("with = [\"cover\"]")));
  EXPECT_THAT([&] { load_scenario(file, {"red.at=gait"}); },
              is_refused_with("unknown object", "Gate"));
}

TEST_F(Tiled, OutsideMapsReadWithTheExpectedCounts) {
  if (!exists(outside::tiled("EXPECTED.json"))) GTEST_SKIP() << "no outside data";
  const boost::json::value all =
      boost::json::parse(read_text_file(outside::tiled("EXPECTED.json")));
  for (const auto& [name, expected] : all.as_object()) {
    SCOPED_TRACE(name);
    const Outcome outcome = coderack({"check", outside::tiled(name), "--json"});
    ASSERT_EQ(outcome.status, expected.at("orientation") == "orthogonal" ? 0 : 2) << outcome.err;
    if (outcome.status != 0) continue;
    const boost::json::value map = boost::json::parse(outcome.out).at("map");
    for (const char* side : {"width", "height"})
      EXPECT_TRUE(expected.at("infinite") == true || map.at(side) == expected.at(side));
    const boost::json::array& layers = expected.at("layers").as_array();
    ASSERT_EQ(map.at("layers").as_array().size(), layers.size());
    for (std::size_t index = 0; index < layers.size(); ++index) {
      for (const auto& [key, value] : layers[index].as_object()) {
        if (key == "encoding" || key == "chunks" || key == "bounds") continue;
        EXPECT_EQ(map.at("layers").at(index).at(key), value) << key;
      }
    }
  }
}

TEST_F(Tiled, ASquadMarchesAcrossTheTownAlikeFromItsTmxAndItsJson) {
  if (!exists(outside::tiled("phaser-town"))) GTEST_SKIP() << "no outside data";
  const std::string file = folder.write("a.toml", R"(map.collision = "property:collides"
team = [{ name = "red", squad = [{ count = 5, at = "Spawn Point", order = "move", to = [6, 0] }] }])");
  const auto march = [&](const std::string& extension) {
    const std::string map =
        "map.file=" + outside::tiled("phaser-town/tuxemon-town." + extension).string();
    EXPECT_EQ(json_of({"check", file, "--set", map}).at("map").at("blocked"), 691);
    return json_of({"run", file, "--set", map});
  };
  const boost::json::value result = march("tmx");
  EXPECT_EQ(result.at("end"), "done");
  EXPECT_GT(result.at("ticks").as_int64(), 200);
  EXPECT_EQ(result.at("hash"), march("json").at("hash"));
}

}  // namespace
}  // namespace sim::fixtures
