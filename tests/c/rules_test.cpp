#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

TEST_F(CApi, AZeroDestroyedOrMistypedHandleIsStale) {
  const cr_set set = new_set();
  const cr_crowd first = new_crowd({set});
  EXPECT_OK(cr_destroy(cr, first));
  const cr_crowd second = new_crowd({set});
  for (const cr_crowd bad : {cr_crowd{0}, first, set, ~cr_crowd{0}}) {
    EXPECT_EQ(cr_crowd_tick(cr, bad), CR_STALE);
    EXPECT_EQ(cr_mind_fizzle(cr, bad), CR_STALE);
    EXPECT_EQ(cr_job_run(cr, bad, 0, 0), CR_STALE);
  }
  EXPECT_EQ(cr_destroy(cr, first), CR_STALE);
  EXPECT_OK(cr_destroy(cr, set));
  EXPECT_OK(cr_crowd_tick(cr, second));
}

TEST_F(CApi, ContextsShareNeitherHandlesNorWordsNorMessages) {
  const cr_crowd crowd = new_crowd({});
  define(CR_SORT_FACT, "smoke");
  cr_context* other = nullptr;
  EXPECT_OK(cr_context_create(&other));
  cr_word found = 0;
  EXPECT_EQ(cr_crowd_tick(other, crowd), CR_STALE);
  EXPECT_EQ(cr_word_find(other, CR_SORT_FACT, "smoke", &found), CR_ABSENT);
  EXPECT_EQ(message(), "");
  EXPECT_OK(cr_context_destroy(other));
}

TEST_F(CApi, AMindKeptAfterItsCallbackIsStale) {
  const cr_set set = new_set();
  cr_mind kept = 0;
  std::vector<cr_status> later;
  every_tick(set, [&](cr_mind mind) {
    if (kept != 0) later.push_back(cr_mind_fizzle(cr, kept));
    kept = mind;
    return CR_OK;
  });
  const cr_crowd crowd = new_crowd({set});
  run(crowd);
  EXPECT_THAT(later, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(CR_STALE)));
  EXPECT_OK(cr_destroy(cr, crowd));
  EXPECT_EQ(cr_mind_fizzle(cr, kept), CR_STALE);
}

TEST_F(CApi, AnInspectedMindIsReadOnlyAndEndsWithItsAgent) {
  const cr_crowd crowd = new_crowd({}, 2);
  const cr_mind first = inspect(crowd, 1);
  const cr_mind second = inspect(crowd, 2);
  cr_self self;
  EXPECT_EQ(cr_mind_self(cr, first, &self, sizeof self), CR_STALE);
  EXPECT_OK(cr_mind_self(cr, second, &self, sizeof self));
  EXPECT_EQ(self.entity, 2);
  EXPECT_EQ(self.squad_size, 2);
  EXPECT_EQ(cr_mind_fizzle(cr, second), CR_INVALID);
  EXPECT_OK(cr_crowd_remove(cr, crowd, 2));
  EXPECT_EQ(cr_mind_self(cr, second, &self, sizeof self), CR_STALE);
  EXPECT_EQ(cr_crowd_remove(cr, crowd, 2), CR_ABSENT);
}

TEST_F(CApi, AStructIsNeverSmallerThanItsFirstVersion) {
  if (sizeof(void*) != 8) GTEST_SKIP() << "the sizes are those of 64-bit targets";
  const cr_set set = new_set();
  const cr_crowd crowd = new_crowd({set});
  const std::string path = testing::TempDir() + "coderack_sizes_" + std::to_string(crowd);
  auto file = fresh(cr_trace_def_init);
  file.path = path.c_str();
  cr_trace trace = 0;
  EXPECT_OK(cr_trace_create(cr, &file, &trace));
  std::uint64_t handle = 0;
  cr_word made = 0;
  // The sizes are written out, because they must stay when a struct grows.
  const auto expect_least = [&]<class Def>(std::uint32_t least, void (*init)(Def*, std::uint32_t),
                                           auto use) {
    for (const std::uint32_t size : {8U, least - 8}) {
      Def def{};
      init(&def, size);
      EXPECT_EQ(use(&def), CR_INVALID);
      EXPECT_THAT(message(), testing::EndsWith("at least " + std::to_string(least)));
    }
  };
  expect_least(48, cr_word_def_init, [&](auto* def) { return cr_word_define(cr, def, &made); });
  expect_least(72, cr_grid_def_init, [&](auto* def) { return cr_grid_create(cr, def, &handle); });
  expect_least(56, cr_waypoints_def_init,
               [&](auto* def) { return cr_waypoints_create(cr, def, &handle); });
  expect_least(40, cr_stock_def_init,
               [&](auto* def) { return cr_set_create_stock(cr, "combat", def, &handle); });
  expect_least(40, cr_cover_def_init,
               [&](auto* def) { return cr_set_create_cover(cr, def, &handle); });
  expect_least(32, cr_personality_def_init,
               [&](auto* def) { return cr_set_create_personality(cr, def, &handle); });
  expect_least(16, cr_set_def_init, [&](auto* def) { return cr_set_create(cr, def, &handle); });
  expect_least(88, cr_scout_def_init, [&](auto* def) { return cr_set_add_scout(cr, set, def); });
  expect_least(40, cr_motive_def_init,
               [&](auto* def) { return cr_set_add_motive(cr, set, def, &made); });
  expect_least(32, cr_tunable_def_init,
               [&](auto* def) { return cr_set_add_tunable(cr, set, def, &made); });
  expect_least(40, cr_state_def_init,
               [&](auto* def) { return cr_set_add_state(cr, set, def, &made); });
  expect_least(72, cr_crowd_def_init, [&](auto* def) { return cr_crowd_create(cr, def, &handle); });
  expect_least(40, cr_query_def_init, [&](auto* def) { return cr_crowd_provide(cr, crowd, def); });
  expect_least(20, cr_agent_def_init, [&](auto* def) { return cr_crowd_add(cr, crowd, def); });
  expect_least(48, cr_trace_def_init, [&](auto* def) { return cr_trace_create(cr, def, &handle); });
  expect_least(40, cr_look_def_init, [&](auto* def) { return cr_trace_agent(cr, trace, 1, def); });
  expect_least(40, cr_map_def_init, [&](auto* def) { return cr_trace_map(cr, trace, def); });
  cr_self self;
  EXPECT_EQ(cr_mind_self(cr, inspect(crowd), &self, 8), CR_INVALID);
  EXPECT_THAT(message(), testing::EndsWith("at least 92"));
  EXPECT_OK(cr_destroy(cr, trace));
  std::remove(path.c_str());
}

TEST_F(CApi, AFailureLeavesZeroInPlaceOfAHandleAndDestroyingThatDoesNothing) {
  // A null context is refused before any other argument is looked at.
  std::array<std::uint64_t, 10> handles{};
  handles.fill(7);
  cr_set_create(nullptr, nullptr, &handles[0]);
  cr_set_create_stock(nullptr, nullptr, nullptr, &handles[1]);
  cr_set_create_needs(nullptr, nullptr, 0, nullptr, 0, &handles[2]);
  cr_set_create_cover(nullptr, nullptr, &handles[3]);
  cr_grid_create(nullptr, nullptr, &handles[4]);
  cr_waypoints_create(nullptr, nullptr, &handles[5]);
  cr_crowd_create(nullptr, nullptr, &handles[6]);
  cr_crowd_inspect(nullptr, 0, 1, nullptr, &handles[7]);
  cr_trace_create(nullptr, nullptr, &handles[8]);
  cr_set_create_personality(nullptr, nullptr, &handles[9]);
  EXPECT_THAT(handles, testing::Each(0));

  std::array<std::uint32_t, 7> ids{};
  ids.fill(7);
  cr_word_define(cr, nullptr, &ids[0]);
  cr_word_find(cr, -1, "enemy", &ids[1]);
  cr_set_add_codelet(cr, 0, "idle", run_codelet, nullptr, &ids[2]);
  cr_set_add_motive(cr, 0, nullptr, &ids[3]);
  cr_set_add_tunable(cr, 0, nullptr, &ids[4]);
  cr_set_add_state(cr, 0, nullptr, &ids[5]);
  cr_crowd_add_squad(cr, 0, &ids[6]);
  EXPECT_THAT(ids, testing::Each(0));
  EXPECT_OK(cr_destroy(cr, 0));
}

TEST_F(CApi, SharesOutsideZeroToOneAreRefusedAndChangeNothing) {
  const cr_set set = new_set();
  std::vector<cr_percept> bad;
  for (float cr_percept::*field : {&cr_percept::confidence, &cr_percept::salience}) {
    for (const float value : {-0.1F, 50.0F}) {
      cr_percept_init(&bad.emplace_back(), word(CR_SORT_FACT, "enemy"));
      bad.back().*field = value;
    }
  }
  EXPECT_OK(cr_set_add_noticed_fact(cr, set, bad[0].fact));
  std::vector<cr_status> statuses;
  every_tick(set, [&](cr_mind mind) {
    for (const cr_percept& percept : bad) {
      statuses.insert(statuses.end(),
                      {cr_mind_believe(cr, mind, &percept), cr_mind_pin(cr, mind, &percept, 1),
                       cr_mind_tell(cr, mind, 2, &percept, 1)});
    }
    return CR_OK;
  });
  const cr_crowd crowd = new_crowd({set}, 2);
  run(crowd);
  EXPECT_FALSE(statuses.empty());

  const std::uint64_t before = hash(crowd);
  cr_body body;
  cr_body_init(&body);
  for (const cr_percept& percept : bad) {
    statuses.insert(statuses.end(),
                    {cr_crowd_sense(cr, crowd, 1, &body, &percept, 1),
                     cr_crowd_tell(cr, crowd, 1, &percept), cr_crowd_pin(cr, crowd, 1, &percept)});
  }
  for (const float health : {-0.1F, 100.0F}) {
    body.health = health;
    statuses.push_back(cr_crowd_sense(cr, crowd, 1, &body, nullptr, 0));
  }
  EXPECT_THAT(statuses, testing::Each(CR_INVALID));
  EXPECT_THAT(message(), testing::AllOf(HasSubstr("health is 100"), HasSubstr("0 to 1")));
  EXPECT_EQ(hash(crowd), before);
  body.health = 0;
  EXPECT_OK(cr_crowd_sense(cr, crowd, 1, &body, nullptr, 0));
}

TEST_F(CApi, OnlyTheCrowdsOwnSetsHaveATally) {
  const cr_crowd crowd = new_crowd({walker({1, 0, 0})});
  run(crowd);
  cr_tally tally{};
  EXPECT_OK(cr_crowd_tally(cr, crowd, "walker", &tally));
  EXPECT_GT(tally.run, 0);
  EXPECT_EQ(cr_crowd_tally(cr, crowd, "combat", &tally), CR_INVALID);
  EXPECT_EQ(message(), "this crowd has no set named combat");
}

TEST_F(CApi, AStockQueryKeepsItsType) {
  const cr_set set = new_set();
  const cr_word sight = word(CR_SORT_QUERY, "line_of_sight");
  const cr_word own = define(CR_SORT_QUERY, "clear_shot");
  const cr_word hiding = word(CR_SORT_QUERY, "hiding_place");
  for (const cr_word used : {sight, own, hiding}) EXPECT_OK(cr_set_add_word(cr, set, used));
  cr_word reply = 0;
  EXPECT_OK(cr_set_add_codelet(cr, set, "reply", run_codelet, keep([](cr_mind) { return CR_OK; }),
                               &reply));
  const cr_segment segment{};
  every_tick(set, [&](cr_mind mind) {
    return cr_mind_ask_later(cr, mind, hiding, &segment, sizeof segment, reply, 50);
  });
  const cr_crowd crowd = new_crowd({set}, 0);
  EXPECT_OK(cr_crowd_provide_clear(cr, crowd, "clear_shot", 0));
  EXPECT_EQ(cr_crowd_provide_clear(cr, crowd, "hiding_place", 0), CR_INVALID);
  const cr_query_def query{
      sizeof query,   0,
      "hiding_place", [](cr_context*, const void*, void*, void*) -> cr_status { return CR_OK; },
      nullptr,        1};
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  add(crowd, 1);

  const cr_mind mind = inspect(crowd, 1, "own");
  cr_payload answer;
  EXPECT_OK(cr_mind_ask(cr, mind, sight, &segment, sizeof segment, &answer));
  EXPECT_OK(cr_mind_ask(cr, mind, own, &segment, 4, &answer));
  EXPECT_EQ(cr_mind_ask(cr, mind, sight, &segment, 4, &answer), CR_INVALID);
  EXPECT_THAT(fault(crowd), HasSubstr("the question of hiding_place has 28 bytes, not 24"));
}

TEST_F(CApi, AMissingQueryNamesTheCallThatProvidesIt) {
  const cr_set set = stock("combat");
  const cr_crowd provided = new_crowd({set});
  std::vector<std::uint8_t> snapshot(1U << 16U);
  std::uint32_t count = 0;
  EXPECT_OK(cr_crowd_save(cr, provided, snapshot.data(), snapshot.size(), &count));
  auto def = fresh(cr_crowd_def_init);
  def.sets = &set;
  def.set_count = 1;
  cr_crowd crowd = 0;
  EXPECT_OK(cr_crowd_create(cr, &def, &crowd));
  auto agent = fresh(cr_agent_def_init);
  agent.entity = 1;
  EXPECT_EQ(cr_crowd_add(cr, crowd, &agent), CR_INVALID);
  EXPECT_THAT(message(), HasSubstr("cr_crowd_provide"));
  EXPECT_EQ(cr_crowd_restore(cr, crowd, snapshot.data(), count), CR_BAD_DATA);
  EXPECT_THAT(message(), HasSubstr("cr_crowd_provide"));
}

TEST_F(CApi, InitWritesNoMoreThanTheCallersSize) {
  cr_agent_def def{.importance = 77};
  cr_agent_def_init(&def, offsetof(cr_agent_def, importance));
  EXPECT_EQ(def.capacity, 4);
  EXPECT_EQ(def.importance, 77);
}

TEST_F(CApi, ADefinitionThatIsTooSmallOrSetsNewerFieldsIsRefused) {
  const cr_crowd crowd = new_crowd({}, 0);
  struct {
    cr_agent_def known;
    std::uint32_t newer;
  } def{fresh(cr_agent_def_init), 1};
  def.known.entity = 1;
  for (const std::size_t size : {std::size_t{0}, std::size_t{4}, std::size_t{9}, sizeof def}) {
    def.known.size = size;
    EXPECT_EQ(cr_crowd_add(cr, crowd, &def.known), CR_INVALID) << size;
  }
  EXPECT_THAT(message(), HasSubstr("newer than this library"));
  def.newer = 0;  // a newer caller who leaves the new field alone
  EXPECT_OK(cr_crowd_add(cr, crowd, &def.known));
}

TEST_F(CApi, NullPointersAreRefusedAndChangeNothing) {
  const cr_set set = new_set();
  const cr_crowd crowd = new_crowd({set});
  const std::uint64_t before = hash(crowd);
  cr_body body;
  cr_body_init(&body);
  cr_word out = 0;
  EXPECT_THAT(
      (std::vector{
          cr_context_create(nullptr), cr_context_destroy(nullptr), cr_crowd_tick(nullptr, crowd),
          cr_crowd_add(cr, crowd, nullptr), cr_crowd_add_squad(cr, crowd, nullptr),
          cr_crowd_sense(cr, crowd, 1, nullptr, nullptr, 0),
          cr_crowd_sense(cr, crowd, 1, &body, nullptr, 1), cr_crowd_tune(cr, crowd, nullptr, 1),
          cr_crowd_pin(cr, crowd, 1, nullptr), cr_crowd_restore(cr, crowd, nullptr, 8),
          cr_crowd_commands(cr, crowd, nullptr, 4, &out),
          cr_crowd_draw(cr, crowd, 1, nullptr, nullptr),
          cr_set_add_codelet(cr, set, "idle", nullptr, nullptr, &out),
          cr_word_find(cr, CR_SORT_FACT, nullptr, &out)}),
      testing::Each(CR_INVALID));
  EXPECT_EQ(hash(crowd), before);
}

TEST_F(CApi, EnumsOutOfRangeAndWordsOfTheWrongSortAreRefused) {
  const cr_crowd crowd = new_crowd({});
  auto def = fresh(cr_crowd_def_init);
  def.policy = 256;
  cr_crowd none = 0;
  EXPECT_EQ(cr_crowd_create(cr, &def, &none), CR_INVALID);
  EXPECT_EQ(message(), "the policy is 256; expected 0 to 3");
  EXPECT_EQ(cr_crowd_report(cr, crowd, 1, 1, -1), CR_INVALID);
  cr_percept percept;
  cr_percept_init(&percept, word(CR_SORT_ACTION, "attack"));
  EXPECT_EQ(cr_crowd_tell(cr, crowd, 1, &percept), CR_INVALID);
  EXPECT_EQ(message(), "the action 'attack' is no fact");
}

TEST_F(CApi, NanIsRefusedAndChangesNothing) {
  const cr_crowd crowd = new_crowd({stock("combat")});
  const std::uint64_t before = hash(crowd);
  cr_body body;
  cr_body_init(&body);
  cr_percept percept;
  cr_percept_init(&percept, word(CR_SORT_FACT, "enemy"));
  percept.position.y = not_a_number;
  EXPECT_EQ(cr_crowd_sense(cr, crowd, 1, &body, &percept, 1), CR_INVALID);
  EXPECT_EQ(cr_crowd_tell(cr, crowd, 1, &percept), CR_INVALID);
  EXPECT_EQ(cr_crowd_pin(cr, crowd, 1, &percept), CR_INVALID);
  body.health = not_a_number;
  EXPECT_EQ(cr_crowd_sense(cr, crowd, 1, &body, nullptr, 0), CR_INVALID);
  EXPECT_EQ(cr_crowd_advance(cr, crowd, not_a_number, nullptr), CR_INVALID);
  EXPECT_EQ(cr_crowd_set_importance(cr, crowd, 1, not_a_number), CR_INVALID);
  EXPECT_EQ(hash(crowd), before);
}

TEST_F(CApi, ANanStrengthFailsTheCallback) {
  const cr_set set = walker({1, 0, 0});
  const auto evaluate = [](cr_context*, cr_mind, const cr_intention*, float* strength,
                           void*) -> cr_status {
    *strength = not_a_number;
    return CR_OK;
  };
  EXPECT_OK(cr_set_add_evaluator(cr, set, word(CR_SORT_ACTION, "move_to"), evaluate, nullptr));
  const cr_crowd crowd = new_crowd({set});
  EXPECT_THAT(fault(crowd), HasSubstr("the strength is not finite"));
  EXPECT_TRUE(commands(crowd).empty());
}

TEST_F(CApi, AnOpinionOfNoneInAnyFormStopsAnOptionAndOneOfOneDoesNot) {
  const auto rate = [](cr_context*, cr_mind, const cr_intention*, float* strength,
                       void* user) -> cr_status {
    *strength = *static_cast<float*>(user);
    return CR_OK;
  };
  for (const std::int32_t form : {CR_OPINION_SCALE, CR_OPINION_CAP, CR_OPINION_VETO}) {
    for (float value : {0.0F, 1.0F}) {
      const cr_set set = walker({1, 0, 0});
      EXPECT_OK(cr_set_add_opinion(cr, set, word(CR_SORT_ACTION, "move_to"), form, "rule", nullptr,
                                   rate, &value));
      const cr_crowd crowd = new_crowd({set});
      for (int tick = 0; tick < 5; ++tick) EXPECT_OK(cr_crowd_tick(cr, crowd));
      EXPECT_EQ(commands(crowd).empty(), value == 0) << form;
    }
  }
}

TEST_F(CApi, AFailedCallbackIsNamedAndTheCrowdGoesOn) {
  const cr_set set = new_set();
  Codelet behaviour = [&](cr_mind) { return cr_fail(cr, "out of arrows"); };
  every_tick(set, [&](cr_mind mind) { return behaviour(mind); });
  const cr_crowd crowd = new_crowd({set});
  EXPECT_THAT(fault(crowd), testing::AllOf(HasSubstr("muse"), HasSubstr("out of arrows")));
  behaviour = [](cr_mind) { return 42; };
  EXPECT_THAT(fault(crowd), HasSubstr("returned status 42"));
  behaviour = [](cr_mind) -> cr_status { throw std::runtime_error{"thrown"}; };
  EXPECT_THAT(fault(crowd), HasSubstr("thrown"));
  behaviour = [](cr_mind) { return CR_OK; };
  EXPECT_EQ(fault(crowd), "no fault");
}

TEST_F(CApi, ACallbackCannotCallBackIntoTheCrowd) {
  const cr_set set = new_set();
  cr_crowd crowd = 0;
  cr_mind inspected = 0;
  std::vector<cr_status> statuses;
  every_tick(set, [&](cr_mind) {
    cr_self self{};
    statuses = {cr_crowd_tick(cr, crowd),
                cr_crowd_remove(cr, crowd, 1),
                cr_crowd_sense(cr, crowd, 1, &self.body, nullptr, 0),
                cr_mind_self(cr, inspected, &self, sizeof self),
                cr_destroy(cr, crowd),
                cr_context_destroy(cr)};
    return CR_OK;
  });
  crowd = new_crowd({set});
  inspected = inspect(crowd);
  run(crowd);
  EXPECT_EQ(statuses, std::vector<cr_status>(6, CR_BUSY));
  for (const cr_entity agent : {1, 2}) {
    std::int32_t is_there = -1;
    EXPECT_OK(cr_crowd_contains(cr, crowd, agent, &is_there));
    EXPECT_EQ(is_there, agent == 1);
  }
}

TEST_F(CApi, NorCanOneThatAnswersAnInspectedMind) {
  const cr_set set = new_set();
  const cr_word sight = word(CR_SORT_QUERY, "line_of_sight");
  EXPECT_OK(cr_set_add_word(cr, set, sight));
  cr_crowd crowd = new_crowd({set});
  auto query = fresh(cr_query_def_init);
  query.name = "line_of_sight";
  query.user = &crowd;
  query.answer = [](cr_context* context, const void*, void*, void* user) {
    cr_body body;
    cr_body_init(&body);
    return cr_crowd_sense(context, *static_cast<cr_crowd*>(user), 1, &body, nullptr, 0);
  };
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  const cr_segment segment{};
  cr_payload answer;
  EXPECT_EQ(cr_mind_ask(cr, inspect(crowd, 1, "own"), sight, &segment, sizeof segment, &answer),
            CR_CALLBACK_FAILED);
  EXPECT_THAT(message(), HasSubstr("CR_BUSY"));
}

TEST_F(CApi, AFailedCallbackQuotesOnlyItsOwnMessageOfTheSameStatus) {
  const cr_set set = new_set();
  bool looks = true;
  cr_status returned = CR_IO;
  const auto look = [&] {
    cr_word none = 0;
    EXPECT_EQ(cr_word_find(cr, CR_SORT_FACT, "smoke", &none), CR_ABSENT);
  };
  every_tick(set, [&](cr_mind) {
    if (looks) look();
    return returned;
  });
  const cr_crowd crowd = new_crowd({set});
  const auto quotes = HasSubstr("no fact is named");
  EXPECT_THAT(fault(crowd), testing::AllOf(HasSubstr("CR_IO"), testing::Not(quotes)));
  returned = CR_ABSENT;
  EXPECT_THAT(fault(crowd), testing::AllOf(HasSubstr("CR_ABSENT"), quotes));
  looks = false;
  look();
  EXPECT_THAT(fault(crowd), testing::AllOf(HasSubstr("CR_ABSENT"), testing::Not(quotes)));
}

TEST_F(CApi, AStatusHasAName) {
  EXPECT_STREQ(cr_status_name(CR_OK), "CR_OK");
  EXPECT_STREQ(cr_status_name(CR_NO_MEMORY), "CR_NO_MEMORY");
  EXPECT_STREQ(cr_status_name(-1), "unknown");
  EXPECT_STREQ(cr_status_name(CR_NO_MEMORY + 1), "unknown");
}

TEST_F(CApi, NamesAreCopied) {
  std::string name = "a_name_too_long_to_be_stored_in_place";
  const cr_word fact = define(CR_SORT_FACT, name.c_str());
  const cr_set set = new_set(name.c_str());
  every_tick(
      set, [&](cr_mind) { return cr_fail(cr, "here"); }, name.c_str());
  const std::string original = name;
  name.assign(name.size(), 'x');
  const char* kept = nullptr;
  EXPECT_OK(cr_word_name(cr, fact, &kept));
  EXPECT_EQ(kept, original);
  EXPECT_THAT(fault(new_crowd({set})),
              testing::AllOf(HasSubstr(original), testing::Not(HasSubstr(name))));
}

TEST_F(CApi, AWordCannotBeDefinedInTwoWays) {
  EXPECT_EQ(define(CR_SORT_FACT, "smoke"), define(CR_SORT_FACT, "smoke"));
  auto def = fresh(cr_word_def_init);
  def.sort = CR_SORT_FACT;
  def.name = "enemy";
  cr_word out = 0;
  EXPECT_EQ(cr_word_define(cr, &def, &out), CR_INVALID);
}

TEST_F(CApi, AMessageIsCutToFit) {
  cr_fail(cr, "a long story");
  std::array<char, 7> buffer{};
  EXPECT_STREQ(cr_message(cr, buffer.data(), buffer.size()), "a long");
}

}  // namespace
}  // namespace cr::test
