#include <bit>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <set>

#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

cr_status all_clear(cr_context* /*cr*/, const void* /*question*/, void* answer, void* /*user*/) {
  *static_cast<std::int32_t*>(answer) = 1;
  return CR_OK;
}

cr_actor actor_at(cr_entity entity, float x, int side = 0) {
  auto actor = fresh(cr_actor_init);
  actor.entity = entity;
  actor.side = side;
  actor.body.position.x = x;
  return actor;
}

class CApiHost : public CApi {
 public:
  [[nodiscard]] cr_percept percept(const char* fact) const {
    cr_percept made;
    cr_percept_init(&made, word(CR_SORT_FACT, fact));
    return made;
  }

  [[nodiscard]] cr_crowd in_pixels(const std::vector<cr_set>& sets) const {
    auto def = fresh(cr_crowd_def_init);
    def.stride = 32;
    return new_crowd(sets, 1, def);
  }

  void attach(cr_crowd crowd, cr_level_def level = fresh(cr_level_def_init)) const {
    level.is_clear = all_clear;
    EXPECT_OK(cr_kit_attach(cr, crowd, &level));
  }

  [[nodiscard]] std::vector<std::string> left_out(cr_crowd crowd) const {
    std::vector<std::string> names;
    for (const char* name = nullptr; cr_crowd_left_out(cr, crowd, names.size(), &name) == CR_OK;)
      names.emplace_back(name);
    return names;
  }

  void expect_invalid(cr_status status, const char* cause) const {
    EXPECT_EQ(status, CR_INVALID) << cause;
    EXPECT_THAT(message(), HasSubstr(cause));
  }

  /// Its service lends a token to one agent, whose entity is in its memory.
  cr_set lender(std::uint32_t bytes) {
    const cr_set set = new_set("lender");
    const cr_serve_fn lend = [](cr_context*, cr_mind, const cr_payload* request, void* memory,
                                std::int32_t* is_served, void*) -> cr_status {
      auto& holder = *static_cast<cr_entity*>(memory);
      *is_served = holder == 0;
      if (holder == 0) holder = request->words[0];
      return CR_OK;
    };
    const cr_leave_fn take_back = [](cr_context* context, cr_entity agent, void* memory,
                                     void*) -> cr_status {
      auto& holder = *static_cast<cr_entity*>(memory);
      if (holder != agent) return cr_fail(context, "it had no token");
      holder = 0;
      return CR_OK;
    };
    EXPECT_OK(cr_set_add_service(cr, set, bytes, lend, take_back, nullptr));
    every_tick(set, [this](cr_mind mind) {
      cr_self self;
      EXPECT_OK(cr_mind_self(cr, mind, &self, sizeof self));
      const cr_payload request{{self.entity}};
      return cr_mind_request(cr, mind, &request, 1 / static_cast<float>(self.entity));
    });
    return set;
  }

  [[nodiscard]] cr_entity holder(cr_crowd crowd) const {
    void* memory = nullptr;
    EXPECT_OK(cr_mind_service(cr, inspect(crowd, 2, "lender"), &memory));
    return memory != nullptr ? *static_cast<cr_entity*>(memory) : 0;
  }
};

TEST_F(CApiHost, AStockQueryIsInHostUnitsAndTheHostsOwnIsInStrides) {
  const cr_word hiding = word(CR_SORT_QUERY, "hiding_place");
  const cr_word own = define(CR_SORT_QUERY, "own_place");
  const cr_set set = new_set();
  for (const cr_word query : {hiding, own}) EXPECT_OK(cr_set_add_optional_query(cr, set, query));
  const cr_crowd crowd = in_pixels({set});
  cr_hiding_question asked{};
  auto def = fresh(cr_query_def_init);
  def.user = &asked;
  def.answer = [](cr_context*, const void* question, void* answer, void* user) -> cr_status {
    *static_cast<cr_hiding_question*>(user) = *static_cast<const cr_hiding_question*>(question);
    *static_cast<cr_hiding_place*>(answer) = {{64, 0, 0}, 1};
    return CR_OK;
  };
  for (const auto& [query, scale] : {std::pair{hiding, 32.0F}, {own, 1.0F}}) {
    std::int32_t can_ask = 1;
    EXPECT_OK(cr_mind_can_ask(cr, inspect(crowd, 1, "own"), query, &can_ask));
    EXPECT_EQ(can_ask, 0);
    EXPECT_OK(cr_word_name(cr, query, &def.name));
    EXPECT_OK(cr_crowd_provide(cr, crowd, &def));
    const cr_hiding_question question{{1, 0, 0}, {0, 2, 0}, 3};
    cr_payload answer{};
    EXPECT_OK(
        cr_mind_ask(cr, inspect(crowd, 1, "own"), query, &question, sizeof question, &answer));
    EXPECT_EQ(asked.target.x, scale);
    EXPECT_EQ(asked.squad.y, 2 * scale);
    EXPECT_EQ(asked.index, 3);
    EXPECT_EQ(std::bit_cast<cr_hiding_place>(answer).position.x, 64 / scale);
  }
}

TEST_F(CApiHost, ANoteIsInHostUnitsOnTheBoardAndInStridesInAMindUntilItIsUnpinned) {
  auto def = fresh(cr_word_def_init);
  def.sort = CR_SORT_FACT;
  def.name = "blast";
  def.value_is_length = 1;
  cr_word blast = 0;
  EXPECT_OK(cr_word_define(cr, &def, &blast));
  const cr_set set = new_set();
  EXPECT_OK(cr_set_add_noticed_fact(cr, set, blast));
  const cr_crowd crowd = in_pixels({set});
  cr_percept note = percept("blast");
  note.value = 96;
  EXPECT_OK(cr_crowd_pin(cr, crowd, 1, &note));
  run(crowd);
  cr_belief belief;
  EXPECT_OK(cr_mind_latest(cr, inspect(crowd), blast, &belief));
  EXPECT_EQ(belief.content.value, 3);
  note = {};
  EXPECT_OK(cr_crowd_note(cr, crowd, 1, blast, 0, &note));
  EXPECT_EQ(note.value, 96);

  EXPECT_OK(cr_crowd_unpin(cr, crowd, 1, blast, 0));
  run(crowd, 1);
  EXPECT_EQ(cr_mind_latest(cr, inspect(crowd), blast, &belief), CR_ABSENT);
  EXPECT_EQ(cr_crowd_note(cr, crowd, 1, blast, 0, &note), CR_ABSENT);
  EXPECT_EQ(cr_crowd_unpin(cr, crowd, 1, blast, 0), CR_ABSENT);
}

TEST_F(CApiHost, AHostMayStillDefineAWordThatLaterBecameStock) {
  const cr_word stock_magazine = word(CR_SORT_FACT, "magazine");
  auto def = fresh(cr_word_def_init);
  def.sort = CR_SORT_FACT;
  def.name = "magazine";
  cr_word made = 0;
  EXPECT_OK(cr_word_define(cr, &def, &made));
  EXPECT_EQ(made, stock_magazine);
  def.memory = 99;
  expect_invalid(cr_word_define(cr, &def, &made), "already defined otherwise");
}

TEST_F(CApiHost, OnlyTheSquadThatABehaviourNamesUsesItsPlace) {
  const cr_word use = word(CR_SORT_ACTION, "use");
  cr_percept of_squad = percept("of_squad");
  cr_set set = 0;
  const cr_status status = cr_set_load_design(
      cr,
      "place = [{ name = 'bell', at = [0, 0] }]\n"
      "behaviour = [{ name = 'ring', squad = 'watch', when = 'not enemy', do = 'use bell' }]",
      nullptr, nullptr, &set, nullptr);
  if (status == CR_UNSUPPORTED) GTEST_SKIP() << message();
  EXPECT_OK(status);
  const cr_crowd crowd = new_crowd({set}, 2);
  of_squad.tags = define(CR_SORT_CONCEPT, "watch");
  EXPECT_OK(cr_crowd_tell(cr, crowd, 2, &of_squad));
  std::set<std::pair<cr_entity, cr_word>> uses;
  for (int tick = 0; tick < 60; ++tick) {
    run(crowd, 1);
    for (const cr_command& command : commands(crowd)) {
      if (command.action == use) uses.emplace(command.agent, command.aim.variant);
    }
  }
  EXPECT_THAT(uses, ElementsAre(std::pair{2U, word(CR_SORT_CONCEPT, "bell")}));
}

TEST_F(CApiHost, TheKitNamesEachMistakeAndKeepsItsActors) {
  const cr_crowd crowd = new_crowd({});
  std::array actors{actor_at(1, 0), actor_at(2, 1)};
  expect_invalid(cr_kit_sense(cr, crowd, actors.data(), 2), "call cr_kit_attach");
  auto level = fresh(cr_level_def_init);
  expect_invalid(cr_kit_attach(cr, crowd, &level), "needs is_clear");
  level.is_clear = all_clear;
  level.stride = 32;
  expect_invalid(cr_kit_attach(cr, crowd, &level), "same stride");
  attach(crowd);
  EXPECT_OK(cr_kit_sense(cr, crowd, actors.data(), 2));

  std::array bad{actors[0], actors[0]};
  expect_invalid(cr_kit_sense(cr, crowd, bad.data(), 2), "actor 1 is listed twice");
  expect_invalid(cr_kit_act(cr, crowd, bad.data(), 2, 1), "not the actors of the last");
  bad[1] = actor_at(7, not_a_number);
  expect_invalid(cr_kit_sense(cr, crowd, bad.data(), 2), "actor 7: the position");
  bad[1] = {};
  expect_invalid(cr_kit_sense(cr, crowd, bad.data(), 2), "use cr_actor_init");
  cr_percept noise = percept("noise");
  noise.position.x = not_a_number;
  expect_invalid(cr_kit_tell(cr, crowd, 1, &noise), "the percept");
  const cr_command none{};
  expect_invalid(cr_kit_relay(cr, crowd, &none), "only a `say`");
  EXPECT_OK(cr_kit_act(cr, crowd, actors.data(), 2, 1));
}

TEST_F(CApiHost, AHostCanSteerAndRelayForItselfOrEndEachStepItself) {
  const cr_set listener = new_set();
  for (const char* fact : {"alarm", "help"})
    EXPECT_OK(cr_set_add_noticed_fact(cr, listener, word(CR_SORT_FACT, fact)));
  const cr_crowd crowd = new_crowd({walker({-9, 0, 0}), listener}, 2);
  auto level = fresh(cr_level_def_init);
  level.slide = [](cr_context*, const void* question, void* answer, void*) -> cr_status {
    *static_cast<cr_vec3*>(answer) = {static_cast<const cr_segment*>(question)->to.x, 0, 7};
    return CR_OK;
  };
  attach(crowd, level);
  // A host that is built for a later release has longer actors.
  struct Later {
    cr_actor actor;
    std::uint32_t more = 0;
  };
  std::array<Later, 2> all{{{actor_at(1, 0)}, {actor_at(2, 5)}}};
  for (Later& one : all) one.actor.size = sizeof one;
  EXPECT_OK(cr_kit_sense(cr, crowd, &all[0].actor, 2));
  run(crowd);

  cr_vec3 velocity{};
  EXPECT_OK(cr_kit_steer(cr, crowd, &all[0].actor, &commands(crowd).at(0), 0.5F, &velocity));
  EXPECT_FLOAT_EQ(velocity.x, -1);
  EXPECT_OK(cr_kit_act(cr, crowd, &all[0].actor, 2, 0.5F));
  EXPECT_FLOAT_EQ(all[1].actor.body.position.x, 4.5F);
  EXPECT_EQ(all[1].actor.body.position.z, 7);

  const cr_command say{.agent = 1,
                       .action = word(CR_SORT_ACTION, "say"),
                       .aim = {.variant = word(CR_SORT_FACT, "alarm")}};
  const cr_percept help = percept("help");
  EXPECT_OK(cr_kit_relay(cr, crowd, &say));
  EXPECT_OK(cr_kit_tell(cr, crowd, 2, &help));
  EXPECT_OK(cr_kit_sense(cr, crowd, &all[0].actor, 2));
  run(crowd, 4);
  cr_belief heard;
  EXPECT_OK(cr_mind_belief(cr, inspect(crowd, 2), say.aim.variant, 1, &heard));
  EXPECT_OK(cr_mind_latest(cr, inspect(crowd, 2), help.fact, &heard));
}

TEST_F(CApiHost, AnObserverIsToldWhatMindsDoAndItsFailureCostsATraceNothing) {
  struct Log {
    std::set<std::string> lines;
    cr_status status = CR_OK;
  } log;
  const cr_observer_fn observer = [](cr_context* context, const cr_mind_event* event, void* user) {
    auto& to = *static_cast<Log*>(user);
    const char* motive = nullptr;
    cr_self self;
    if (event->type == CR_EVENT_RAN) to.lines.insert(std::string(event->set) + "." + event->kind);
    if (event->type == CR_EVENT_DISMISSED && event->remark_count == 1)
      to.lines.insert(event->remarks->rule);
    if (event->type == CR_EVENT_BEGAN &&
        cr_word_name(context, event->intention.motive, &motive) == CR_OK)
      to.lines.insert(motive);
    if (event->type == CR_EVENT_TICKED &&
        cr_mind_self(context, event->mind, &self, sizeof self) == CR_OK)
      to.lines.insert("agent " + std::to_string(self.entity));
    return to.status;
  };
  const cr_set set = walker({5, 0, 0});
  const cr_weigh_fn tire = [](cr_context* context, cr_mind mind, const cr_intention*, float* factor,
                              void*) {
    cr_self self{};
    const cr_status status = cr_mind_self(context, mind, &self, sizeof self);
    *factor = self.now < 0.2F ? 1 : 0;
    return status;
  };
  EXPECT_OK(cr_set_add_opinion(cr, set, word(CR_SORT_ACTION, "move_to"), CR_OPINION_SCALE, "tired",
                               nullptr, tire, nullptr));
  const auto traced = [&](cr_observer_fn beside, cr_status of_ticks) {
    const cr_crowd crowd = new_crowd({set});
    const std::string path = testing::TempDir() + "coderack_observed_" + std::to_string(crowd);
    auto def = fresh(cr_trace_def_init);
    def.path = path.c_str();
    cr_trace trace = 0;
    EXPECT_OK(cr_trace_create(cr, &def, &trace));
    EXPECT_OK(cr_crowd_trace(cr, crowd, trace));
    EXPECT_OK(cr_crowd_observe(cr, crowd, beside, &log));
    for (int tick = 0; tick < 10; ++tick) EXPECT_EQ(cr_crowd_tick(cr, crowd), of_ticks);
    EXPECT_OK(cr_destroy(cr, trace));
    EXPECT_EQ(cr_crowd_tick(cr, crowd), of_ticks);
    std::ifstream file{path};
    const std::string text{std::istreambuf_iterator<char>{file}, {}};
    std::remove(path.c_str());
    return text;
  };
  const std::string alone = traced(nullptr, CR_OK);
  EXPECT_THAT(alone, HasSubstr("stroll"));
  EXPECT_EQ(traced(observer, CR_OK), alone);
  EXPECT_THAT(log.lines, testing::IsSupersetOf({"walker.muse", "tired", "stroll", "agent 1"}));
  log.status = CR_IO;
  EXPECT_EQ(traced(observer, CR_CALLBACK_FAILED), alone);
  EXPECT_THAT(message(), HasSubstr("the observer"));
}

TEST_F(CApiHost, AgentsSearchTheHostsOwnTerrain) {
  // The only way from the origin to (20, 0) is by (10, 10).
  const std::array<cr_vec3, 3> places{{{0, 0, 0}, {10, 10, 0}, {20, 0, 0}}};
  const std::array<cr_arc, 2> arcs{{{0, 1, 15}, {1, 2, 15}}};
  std::uint32_t goal_place = 2;
  auto def = fresh(cr_terrain_def_init);
  def.places = places.data();
  def.place_count = places.size();
  def.arcs = arcs.data();
  def.arc_count = arcs.size();
  def.user = &goal_place;
  def.sweep = [](cr_context*, const void* question, void* answer, void*) -> cr_status {
    const auto& walk = *static_cast<const cr_segment*>(question);
    const bool crosses = (walk.from.x - 10) * (walk.to.x - 10) < 0;
    *static_cast<float*>(answer) = crosses ? 0 : 1;
    return CR_OK;
  };
  auto routes = fresh(cr_stock_def_init);
  expect_invalid(cr_terrain_create(cr, &def, &routes.terrain), "link is null");
  def.link = [](cr_context*, cr_linking* linking, void* user) -> cr_status {
    linking->links[linking->count++] = {
        linking->is_goal != 0 ? *static_cast<std::uint32_t*>(user) : 0, 0};
    return CR_OK;
  };
  EXPECT_OK(cr_terrain_create(cr, &def, &routes.terrain));
  const std::vector sets{walker(places[2]), stock("navigation", &routes)};
  const cr_crowd crowd = new_crowd(sets);
  run(crowd, 5);
  EXPECT_GT(commands(crowd).at(0).via.y, 5);

  EXPECT_OK(cr_waypoints_set_open(cr, routes.terrain, 1, 2, 0));
  const cr_crowd barred = new_crowd(sets);
  run(barred, 15);
  cr_belief belief;
  EXPECT_OK(cr_mind_latest(cr, inspect(barred), word(CR_SORT_FACT, "no_route"), &belief));
  void* memory = nullptr;
  expect_invalid(cr_mind_service(cr, inspect(barred, 1, "navigation"), &memory), "stock set");

  goal_place = 3;
  EXPECT_THAT(fault(new_crowd(sets)), HasSubstr("place 3"));
}

TEST_F(CApiHost, AServiceLendsAndTakesBackAndIsSavedWithItsCrowd) {
  const cr_set set = lender(4);
  const cr_crowd crowd = new_crowd({set}, 3);
  run(crowd);
  const cr_entity first = holder(crowd);
  EXPECT_EQ(first, 1);

  std::vector<std::uint8_t> snapshot(1 << 16);
  std::uint32_t size = 0;
  EXPECT_OK(cr_crowd_save(cr, crowd, snapshot.data(), snapshot.size(), &size));
  const cr_crowd copy = new_crowd({set}, 0);
  EXPECT_OK(cr_crowd_restore(cr, copy, snapshot.data(), size));
  EXPECT_EQ(holder(copy), first);
  EXPECT_EQ(hash(copy), hash(crowd));
  EXPECT_THAT(left_out(copy), testing::IsEmpty());

  EXPECT_EQ(cr_crowd_remove(cr, crowd, 3), CR_CALLBACK_FAILED);
  EXPECT_THAT(message(), HasSubstr("it had no token"));
  EXPECT_OK(cr_crowd_remove(cr, crowd, first));
  run(crowd, 1);
  EXPECT_EQ(holder(crowd), 2);

  EXPECT_OK(cr_crowd_reload(cr, copy, lender(8)));
  EXPECT_THAT(left_out(copy), ElementsAre("lender.service"));
  EXPECT_EQ(holder(copy), 0);
  const cr_crowd bare = new_crowd({}, 0);
  EXPECT_OK(cr_crowd_restore(cr, bare, snapshot.data(), size));
  EXPECT_THAT(left_out(bare), Contains("lender"));
}

TEST_F(CApiHost, AStartledMindIsHotterThanACalmOne) {
  const auto temperature = [&](float amount) {
    const cr_set set = new_set();
    every_tick(set, [this, amount](cr_mind mind) { return cr_mind_startle(cr, mind, amount); });
    const cr_crowd crowd = in_pixels({set});
    run(crowd);
    cr_self self;
    EXPECT_OK(cr_mind_self(cr, inspect(crowd), &self, sizeof self));
    EXPECT_EQ(self.stride, 32);
    return self.temperature;
  };
  EXPECT_GT(temperature(1), temperature(0));
}

}  // namespace
}  // namespace cr::test
