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

TEST_F(CApi, AnOlderDefinitionGetsDefaults) {
  const cr_set set = walker({5, 0, 0});
  const cr_crowd usual = new_crowd({set}, 0);
  const cr_crowd older = new_crowd({set}, 0);
  add(usual, 1);
  const cr_agent_def def{offsetof(cr_agent_def, capacity), 1, 0, -99, not_a_number};
  EXPECT_OK(cr_crowd_add(cr, older, &def));
  run(usual);
  run(older);
  EXPECT_EQ(hash(older), hash(usual));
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
  def.newer = 0;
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
          cr_set_codelet(cr, set, "idle", nullptr, nullptr, &out),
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
  EXPECT_OK(cr_set_evaluator(cr, set, word(CR_SORT_ACTION, "move_to"), evaluate, nullptr));
  const cr_crowd crowd = new_crowd({set});
  EXPECT_THAT(fault(crowd), HasSubstr("the strength is not finite"));
  EXPECT_TRUE(commands(crowd).empty());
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
  EXPECT_OK(cr_crowd_contains(cr, crowd, 1));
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
