#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

TEST_F(CApi, EveryStockSetCanBeMadeByName) {
  const std::uint8_t cell = 0;
  auto tiles = fresh(cr_grid_def_init);
  tiles.width = tiles.height = 1;
  tiles.cells = &cell;
  auto def = fresh(cr_stock_def_init);
  EXPECT_OK(cr_grid_create(cr, &tiles, &def.terrain));
  std::vector<cr_set> sets;
  while (const char* name = cr_stock_set_name(sets.size())) sets.push_back(stock(name, &def));
  EXPECT_GE(sets.size(), 13);

  auto agent = fresh(cr_agent_def_init);
  agent.entity = 1;
  EXPECT_OK(cr_crowd_add(cr, new_crowd(sets, 0), &agent));
  EXPECT_EQ(cr_set_create_stock(cr, "cobmat", nullptr, sets.data()), CR_INVALID);
  EXPECT_THAT(message(), HasSubstr("combat"));
}

TEST_F(CApi, TheHostsOwnNeedsAddTheirWords) {
  const cr_need ease{"ease", {"heat"}, 0.5F};
  const std::array<cr_need_link, 2> links{{{"heat", "ease", 1}, {"shade", "heat", 1}}};
  cr_set set = 0;
  EXPECT_OK(cr_set_create_needs(cr, &ease, 1, links.data(), 2, &set));
  std::array<cr_percept, 2> seen{};
  cr_percept_init(&seen[0], word(CR_SORT_FACT, "heat"));
  cr_percept_init(&seen[1], word(CR_SORT_FACT, "shade"));
  seen[1].position.x = 7;
  cr_body body;
  cr_body_init(&body);
  const cr_crowd crowd = new_crowd({set});
  for (int tick = 0; tick < 40; ++tick) {
    EXPECT_OK(cr_crowd_sense(cr, crowd, 1, &body, seen.data(), 2));
    run(crowd, 1);
  }
  EXPECT_EQ(commands(crowd).at(0).aim.position.x, 7);
}

TEST_F(CApi, AClosedDoorBarsAWalk) {
  const std::array<std::uint8_t, 3> cells{0, 1, 0};
  const std::array<cr_ground, 2> grounds{{{1, 1}, {1, 1, 1}}};
  auto def = fresh(cr_grid_def_init);
  def.width = 3;
  def.height = 1;
  def.cells = cells.data();
  def.grounds = grounds.data();
  def.ground_count = 2;
  cr_terrain grid = 0;
  EXPECT_OK(cr_grid_create(cr, &def, &grid));
  const cr_segment walk{{0.5F, 0.5F, 0}, {2.5F, 0.5F, 0}};
  for (const int open : {0, 1}) {
    std::int32_t clear = -1;
    EXPECT_OK(cr_grid_set_open(cr, grid, 1, 0, open));
    EXPECT_OK(cr_grid_is_clear(cr, grid, &walk.from, &walk.to, &clear));
    EXPECT_EQ(clear, open);
  }
  EXPECT_EQ(cr_grid_set_open(cr, grid, 0, 0, 0), CR_INVALID);
  EXPECT_EQ(cr_waypoints_set_open(cr, grid, 0, 1, 0), CR_INVALID);
}

/// Only walks along an axis are clear.
cr_status along_streets(cr_context* /*cr*/, const void* question, void* answer, void* /*user*/) {
  const auto& walk = *static_cast<const cr_segment*>(question);
  *static_cast<std::int32_t*>(answer) =
      walk.from.x == walk.to.x || walk.from.y == walk.to.y ? 256 : 0;
  return CR_OK;
}

TEST_F(CApi, RoutesFollowTheHostsGraph) {
  const std::array<cr_vec3, 3> places{{{0, 1, 0}, {0, 9, 0}, {8, 9, 0}}};
  const std::array<cr_arc, 2> arcs{{{0, 1, 8}, {1, 2, 8}}};
  const cr_waypoints_def graph{sizeof graph, 3, places.data(), arcs.data(), 2, 0, along_streets,
                               nullptr,      3};
  auto def = fresh(cr_stock_def_init);
  EXPECT_OK(cr_waypoints_create(cr, &graph, &def.terrain));
  const cr_crowd crowd = new_crowd({walker({9, 9, 0}), stock("navigation", &def)});
  EXPECT_OK(cr_waypoints_set_open(cr, def.terrain, 0, 1, 1));
  EXPECT_EQ(cr_waypoints_set_open(cr, def.terrain, 7, 1, 1), CR_INVALID);
  EXPECT_OK(cr_destroy(cr, def.terrain));
  run(crowd, 12);
  EXPECT_EQ(commands(crowd).at(0).via.x, 0);
  EXPECT_EQ(commands(crowd).at(0).via.y, 9);
}

TEST_F(CApi, TheHostMayAnswerARouteLater) {
  int requests = 0;
  auto def = fresh(cr_stock_def_init);
  def.user = &requests;
  def.find_route = [](cr_context*, cr_route* route, void* user) -> cr_status {
    route->result = ++*static_cast<int*>(user) < 3 ? CR_ROUTE_LATER : CR_ROUTE_FOUND;
    route->waypoints[0] = {0, 9, 0};
    route->waypoints[1] = route->to;
    route->count = 2;
    return CR_OK;
  };
  const cr_crowd crowd = new_crowd({walker({9, 9, 0}), stock("navigation", &def)});
  const cr_query_def query{sizeof query, 0, "clear_walk", along_streets, nullptr, 1};
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  run(crowd, 15);
  EXPECT_EQ(requests, 3);
  EXPECT_EQ(commands(crowd).at(0).via.x, 0);
  EXPECT_EQ(commands(crowd).at(0).via.y, 9);
}

TEST_F(CApi, ARouteBeyondItsCapacityFailsTheCallback) {
  auto def = fresh(cr_stock_def_init);
  def.find_route = [](cr_context*, cr_route* route, void*) -> cr_status {
    EXPECT_EQ(route->size, sizeof *route);
    EXPECT_EQ(route->capacity, 256);
    route->result = CR_ROUTE_FOUND;
    route->count = route->capacity + 1;
    return CR_OK;
  };
  const cr_crowd crowd = new_crowd({walker({90, 9, 0}), stock("navigation", &def)});
  const cr_query_def query{sizeof query, 0, "clear_walk", along_streets, nullptr, 1};
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  EXPECT_THAT(fault(crowd), HasSubstr("more waypoints than its capacity"));
}

TEST_F(CApi, AFailedRouteCallbackLetsTheTickFinish) {
  auto def = fresh(cr_stock_def_init);
  def.find_route = [](cr_context* context, cr_route*, void*) {
    return cr_fail(context, "no navmesh");
  };
  const cr_crowd crowd = new_crowd({walker({90, 9, 0}), stock("navigation", &def)});
  const cr_query_def query{sizeof query, 0, "clear_walk", along_streets, nullptr, 1};
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  std::string why;
  for (int tick = 0; tick < 10; ++tick) {
    if (cr_crowd_tick(cr, crowd) == CR_CALLBACK_FAILED) why = message();
  }
  std::uint32_t ticks = 0;
  EXPECT_OK(cr_crowd_ticks(cr, crowd, &ticks));
  EXPECT_EQ(ticks, 10);
  EXPECT_THAT(why, HasSubstr("no navmesh"));
}

TEST_F(CApi, AMotorSteersACommandUntilTheHostTakesOver) {
  const cr_set set = walker({5, 0, 0});
  const auto motor = [](cr_context*, cr_mind, cr_command* command, void*) -> cr_status {
    command->via.y = 2;
    command->agent = 99;
    return CR_OK;
  };
  EXPECT_OK(cr_set_add_motor(cr, set, word(CR_SORT_CHANNEL, "move"), motor, nullptr));
  const cr_crowd crowd = new_crowd({set});
  std::uint32_t ticks = 0;
  EXPECT_OK(cr_crowd_advance(cr, crowd, 0.2F, &ticks));
  EXPECT_EQ(ticks, 4);
  const cr_command command = commands(crowd).at(0);
  EXPECT_EQ(command.via.y, 2);
  EXPECT_EQ(command.agent, 1);
  EXPECT_OK(cr_crowd_report(cr, crowd, 1, command.id, CR_COMMAND_DONE));
  EXPECT_EQ(cr_crowd_report(cr, crowd, 1, command.id, CR_COMMAND_DONE), CR_ABSENT);
  EXPECT_OK(cr_crowd_take_over(cr, crowd, 1));
  run(crowd);
  EXPECT_TRUE(commands(crowd).empty());
  EXPECT_OK(cr_crowd_hand_back(cr, crowd, 1));
  run(crowd);
  EXPECT_EQ(commands(crowd).size(), 1);
}

TEST_F(CApi, APostedCodeletWritesTheBoardAndAsksTheHost) {
  const cr_set set = new_set();
  const cr_word role = define(CR_SORT_ROLE, "cook");
  const cr_word smoke = define(CR_SORT_FACT, "smoke");
  const cr_word cover = word(CR_SORT_QUERY, "hiding_place");
  for (const cr_word used : {role, cover}) EXPECT_OK(cr_set_add_word(cr, set, used));
  EXPECT_OK(cr_set_add_noticed_fact(cr, set, smoke));
  const cr_field field{"meals", CR_FIELD_UINT32, 0};
  const cr_state_def state{sizeof state, 4, "larder", &field, 1, 1};
  cr_word larder = 0;
  cr_word reply = 0;
  cr_word cook = 0;
  EXPECT_OK(cr_set_add_state(cr, set, &state, &larder));
  cr_self answered{};
  EXPECT_OK(cr_set_add_codelet(cr, set, "reply", run_codelet, keep([&](cr_mind mind) {
                                 return cr_mind_self(cr, mind, &answered, sizeof answered);
                               }),
                               &reply));
  void* cooking = keep([&](cr_mind mind) {
    cr_self self;
    cr_percept note;
    cr_percept_init(&note, smoke);
    EXPECT_OK(cr_mind_self(cr, mind, &self, sizeof self));
    EXPECT_OK(cr_mind_set_squad_state(cr, mind, larder, self.payload.words, 4, 1));
    EXPECT_EQ(cr_mind_set_state(cr, mind, larder, self.payload.words, 4), CR_INVALID);
    EXPECT_OK(cr_mind_claim(cr, mind, role, 3, 1));
    EXPECT_OK(cr_mind_pin(cr, mind, &note, 1));
    const cr_hiding_question question{.index = 5};
    return cr_mind_ask_later(cr, mind, cover, &question, sizeof question, reply, 50);
  });
  EXPECT_OK(cr_set_add_codelet(cr, set, "cook", run_codelet, cooking, &cook));

  const cr_crowd crowd = new_crowd({set}, 0);
  auto query = fresh(cr_query_def_init);
  query.name = "hiding_place";
  query.answer = [](cr_context*, const void* question, void* answer, void*) -> cr_status {
    static_cast<cr_hiding_place*>(answer)->found =
        static_cast<const cr_hiding_question*>(question)->index;
    return CR_OK;
  };
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  add(crowd, 1);
  const cr_payload meals{{12}};
  EXPECT_OK(cr_crowd_post(cr, crowd, 1, "own", cook, 90, &meals));
  run(crowd);

  const cr_mind mind = inspect(crowd, 1, "own");
  std::uint32_t number = 0;
  cr_belief belief;
  EXPECT_OK(cr_mind_state(cr, mind, larder, &number, 4));
  EXPECT_EQ(number, 12);
  EXPECT_OK(cr_mind_own_key(cr, mind, role, &number));
  EXPECT_EQ(number, 3);
  EXPECT_OK(cr_mind_note(cr, mind, smoke, 0, &belief));
  EXPECT_OK(cr_mind_latest(cr, mind, smoke, &belief));
  EXPECT_EQ(cr_mind_belief(cr, mind, smoke, 8, &belief), CR_ABSENT);
  EXPECT_EQ(answered.payload.words[3], 5);
}

TEST_F(CApi, AStateWhoseFieldsDoNotFitIsRefused) {
  const cr_set set = new_set();
  for (const cr_field second : {cr_field{"b", CR_FIELD_VEC3, 4},
                                {"b", CR_FIELD_BOOL, 3},
                                {"b", CR_FIELD_FLOAT, 5},
                                {"a", CR_FIELD_FLOAT, 4},
                                {"b", 8, 4},
                                {"b", CR_FIELD_FLOAT, 0xfffffffc}}) {
    const std::array fields{cr_field{"a", CR_FIELD_FLOAT, 0}, second};
    const cr_state_def def{sizeof def, 12, "state", fields.data(), 2};
    cr_word state = 0;
    EXPECT_EQ(cr_set_add_state(cr, set, &def, &state), CR_INVALID) << second.offset;
  }
}

TEST_F(CApi, ShapesReachTheCanvasAndTheTrace) {
  const cr_set set = walker({5, 0, 0});
  const cr_vec3 centre{1, 2, 0};
  const cr_shape halo{"halo", &centre, 1, CR_DRAW_CIRCLE, 3};
  EXPECT_OK(cr_set_add_draw(cr, set, run_codelet, keep([&](cr_mind mind) {
                              EXPECT_EQ(cr_mind_fizzle(cr, mind), CR_INVALID);
                              return cr_mind_draw(cr, mind, &halo);
                            })));
  const cr_crowd crowd = new_crowd({set});
  std::string layers;
  const auto canvas = [](cr_context*, const cr_shape* shape, void* user) -> cr_status {
    *static_cast<std::string*>(user) += shape->layer;
    return CR_OK;
  };
  EXPECT_OK(cr_crowd_draw(cr, crowd, 1, canvas, &layers));
  EXPECT_EQ(layers, "halo");

  const std::string path = testing::TempDir() + "coderack_c_" + std::to_string(crowd) + ".jsonl";
  auto def = fresh(cr_trace_def_init);
  def.path = path.c_str();
  cr_trace trace = 0;
  EXPECT_OK(cr_trace_create(cr, &def, &trace));
  EXPECT_OK(cr_crowd_trace(cr, crowd, trace));
  const cr_symbol wall{"granite", '#', 0x808080};
  const cr_map_def map{sizeof map, 1, ".#\n..", &wall, {}, 1};
  const cr_look_def look{sizeof look, 0.4F, "Alfred"};
  const cr_shape moat{"moat", &centre, 1, CR_DRAW_DOTS};
  cr_body body;
  cr_body_init(&body);
  EXPECT_OK(cr_trace_map(cr, trace, &map));
  EXPECT_OK(cr_trace_agent(cr, trace, 1, &look));
  run(crowd);
  EXPECT_OK(cr_trace_state(cr, trace, 9, 1, &body));
  body.health = 100;
  EXPECT_EQ(cr_trace_state(cr, trace, 9, 1, &body), CR_INVALID);
  EXPECT_OK(cr_trace_say(cr, trace, 9, 1, "halt"));
  EXPECT_OK(cr_trace_mark(cr, trace, 9, 0, "dusk"));
  EXPECT_OK(cr_trace_score(cr, trace, 9, "wolves", 3));
  EXPECT_OK(cr_trace_presence(cr, trace, 9, 1, CR_PRESENCE_RETURNED));
  EXPECT_EQ(cr_trace_presence(cr, trace, 9, 1, CR_PRESENCE_FLED + 1), CR_INVALID);
  EXPECT_OK(cr_trace_shapes(cr, trace, 9, &moat, 1));
  EXPECT_OK(cr_destroy(cr, trace));
  run(crowd);

  std::ostringstream written;
  written << std::ifstream{path}.rdbuf();
  for (const char* part : {"granite", "Alfred", "stroll", "halo", "health", "halt", "dusk", "moat",
                           "wolves", "returned"})
    EXPECT_THAT(written.str(), HasSubstr(part));
  EXPECT_THAT(written.str(), testing::EndsWith("{\"event\":\"end\"}\n"));
  const std::string below_a_file = path + "/trace.jsonl";
  def.path = below_a_file.c_str();
  EXPECT_EQ(cr_trace_create(cr, &def, &trace), CR_IO);
  std::filesystem::remove(path);
}

TEST_F(CApi, AFlightRecorderSavesTheMindsThatWereChosen) {
  const std::string path = std::filesystem::temp_directory_path() / "coderack-c-flight.jsonl";
  auto def = fresh(cr_trace_def_init);
  def.keep_seconds = 1;
  cr_trace trace = 0;
  EXPECT_OK(cr_trace_create(cr, &def, &trace));
  const cr_crowd crowd = new_crowd({stock("assessment")}, 2);
  EXPECT_OK(cr_crowd_trace(cr, crowd, trace));
  EXPECT_OK(cr_trace_detail(cr, trace, 0, CR_DETAIL_BODIES));
  EXPECT_OK(cr_trace_detail(cr, trace, 2, CR_DETAIL_THOUGHTS));
  EXPECT_EQ(cr_trace_detail(cr, trace, 0, CR_DETAIL_USUAL), CR_INVALID);
  EXPECT_OK(cr_trace_setting(cr, trace, "difficulty", "hard"));
  run(crowd, 100);
  EXPECT_OK(cr_trace_outcome(cr, trace, 99, "a draw"));
  EXPECT_OK(cr_trace_save(cr, trace, path.c_str()));
  EXPECT_EQ(cr_trace_save(cr, trace, (path + "/below").c_str()), CR_IO);

  std::ostringstream written;
  written << std::ifstream{path}.rdbuf();
  for (const char* part : {R"("event":"mind","tick":80,"agent":2)", "hard", "a draw"})
    EXPECT_THAT(written.str(), HasSubstr(part));
  for (const char* part : {R"("agent":1)", R"("tick":75)"})
    EXPECT_THAT(written.str(), testing::Not(HasSubstr(part)));
  def.path = path.c_str();
  EXPECT_EQ(cr_trace_create(cr, &def, &trace), CR_INVALID);
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace cr::test
