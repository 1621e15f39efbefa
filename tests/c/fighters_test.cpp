#include <bit>
#include <cmath>

#include "codelets/fighters.hpp"
#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

using testing::IsEmpty;

/// One man at the origin, on open ground.
class CFighters : public CApi {
 public:
  [[nodiscard]] cr_percept percept(const char* fact, cr_entity subject, float x, float value,
                                   std::uint32_t tags = 0) const {
    cr_percept made;
    cr_percept_init(&made, word(CR_SORT_FACT, fact));
    made.subject = subject;
    made.position.x = x;
    made.value = value;
    made.tags = tags;
    return made;
  }

  [[nodiscard]] cr_percept carried(const cr_weapon& weapon) const {
    cr_percept made{};
    EXPECT_OK(cr_weapon_percept(cr, &weapon, &made));
    return made;
  }

  /// The commands with this action that stood after each tick.
  [[nodiscard]] std::vector<cr_command> watch(cr_crowd crowd, const std::vector<cr_percept>& seen,
                                              const char* action, int ticks = 60) const {
    cr_body body;
    cr_body_init(&body);
    std::vector<cr_command> found;
    for (int tick = 0; tick < ticks; ++tick) {
      EXPECT_OK(cr_crowd_sense(cr, crowd, 1, &body, seen.data(), seen.size()));
      run(crowd, 1);
      for (const cr_command& command : commands(crowd)) {
        if (command.action == word(CR_SORT_ACTION, action)) found.push_back(command);
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<cr_command> shots(cr_crowd crowd, int ticks = 60) const {
    return watch(crowd, {percept("armed", 0, 0, 10, CR_TAG_RANGED), percept("enemy", 99, 6, 1)},
                 "attack", ticks);
  }

  [[nodiscard]] float believed(cr_crowd crowd, const char* fact) const {
    cr_belief belief{};
    EXPECT_OK(cr_mind_latest(cr, inspect(crowd), word(CR_SORT_FACT, fact), &belief));
    return belief.content.value;
  }

  /// He has the last of the profiles.
  [[nodiscard]] cr_crowd cast_as(const std::vector<cr_profile>& profiles, std::vector<cr_set> sets,
                                 const std::vector<cr_category>& categories = {}) const {
    auto def = fresh(cr_personality_def_init);
    def.profiles = profiles.data();
    def.profile_count = profiles.size();
    def.categories = categories.data();
    def.category_count = categories.size();
    EXPECT_OK(cr_set_create_personality(cr, &def, &sets.emplace_back()));
    const cr_crowd crowd = new_crowd(sets);
    cr_percept told = percept("profile", 0, 0, 1);
    EXPECT_OK(cr_profile_id(cr, profiles.back().name, &told.tags));
    EXPECT_OK(cr_crowd_tell(cr, crowd, 1, &told));
    run(crowd);
    return crowd;
  }

  [[nodiscard]] std::string refusal(cr_status status) const {
    return status == CR_INVALID ? message() : "taken";
  }

  static constexpr cr_vec3 origin{};
  static constexpr cr_vec3 up{0, 0, 1};
  static constexpr cr_body runner{.position = {6, 0, 0}, .velocity = {0, 3, 0}};
};

TEST_F(CFighters, TheWordsAreKnownBeforeTheSetsAreMade) {
  for (const char* fact :
       {"can_dash",      "can_cast", "can_heal",      "shield_energy", "buffed",
        "carried",       "pack",     "spent",         "incoming",      "hit_home",
        "base_attacked", "home",     "profile",       "danger_level",  "skill",
        "defensiveness", "taunt",    "control_point", "flag",          "stray_flag"}) {
    EXPECT_NE(word(CR_SORT_FACT, fact), 0) << fact;
  }
  for (const char* action : {"dash", "cast", "heal", "raise_shield", "wield"})
    EXPECT_NE(word(CR_SORT_ACTION, action), 0) << action;
  for (const char* role : {"attacker", "defender"}) EXPECT_NE(word(CR_SORT_ROLE, role), 0) << role;
  EXPECT_NE(word(CR_SORT_CHANNEL, "ability"), 0);
}

TEST_F(CFighters, JudgementWeighsAnEnemyByHisTags) {
  const auto danger = [&](std::uint32_t tags) {
    const cr_crowd crowd = new_crowd({stock("judgement")}, 0);
    auto query = fresh(cr_query_def_init);
    query.name = "hiding_place";
    query.answer = [](cr_context*, const void*, void*, void*) -> cr_status { return CR_OK; };
    EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
    add(crowd, 1);
    std::ignore = watch(crowd, {percept("enemy", 99, 4, 1, tags)}, "move_to");
    return believed(crowd, "danger_level");
  };
  EXPECT_LT(danger(CR_TAG_MINION), danger(0));
  EXPECT_GT(danger(CR_TAG_BUFFED), danger(0));
}

TEST_F(CFighters, HeTakesUpHisBowForAFarEnemyIfItHasArrows) {
  const auto changes = [&](float arrows) {
    return watch(new_crowd({stock("arms")}),
                 {carried({1, 1, 1, 10, 1, 0, 1}), carried({2, 12, 9, 8, arrows, 1, 0}),
                  percept("enemy", 99, 8, 1)},
                 "wield");
  };
  EXPECT_EQ(changes(1).at(0).aim.variant, 2);
  EXPECT_THAT(changes(0), IsEmpty());
}

TEST_F(CFighters, HeFetchesTheSupplyThatHeLacks) {
  const auto errands =
      watch(new_crowd({stock("arms")}),
            {carried({1, 12, 9, 8, 0, 1, 1}), percept("pack", 50, 3, 0, CR_SUPPLY_HEALTH),
             percept("pack", 51, 7, 0, CR_SUPPLY_AMMUNITION)},
            "move_to");
  EXPECT_EQ(errands.at(0).aim.position.x, 7);
}

TEST_F(CFighters, AWeaponGivesTheSamePerceptAsInCpp) {
  using Bits = std::array<std::uint32_t, sizeof(cr_percept) / 4>;
  EXPECT_EQ(std::bit_cast<Bits>(carried({3, 12, 9, 8, 0.5F, 1, 0})),
            std::bit_cast<Bits>(stock::percept_of({3, 12, 9, 8, 0.5F, true, false})));
}

TEST_F(CFighters, HoldingSendsHimToAPoint) {
  const auto walks = watch(new_crowd({stock("holding")}),
                           {percept("control_point", 50, 20, 2, CR_TAG_LOST)}, "move_to");
  EXPECT_EQ(walks.at(0).motive, word(CR_SORT_MOTIVE, "take_point"));
  EXPECT_NEAR(walks.at(0).aim.position.x, 20, 2);
}

TEST_F(CFighters, FlagsSendsTheCarrierHome) {
  cr_percept theirs = percept("flag", 51, 20, 0, CR_TAG_LOST);
  theirs.object = 1;
  const auto walks = watch(new_crowd({stock("flags")}),
                           {percept("flag", 50, -20, 0, CR_TAG_FRIENDLY), theirs}, "move_to");
  EXPECT_EQ(walks.at(0).motive, word(CR_SORT_MOTIVE, "carry_flag"));
  EXPECT_EQ(walks.at(0).aim.position.x, -20);
}

TEST_F(CFighters, AProfileGivesItsSkillAndWeights) {
  const std::array<cr_weight, 2> weights{{{"defence", 3}, {"attack", 2}}};
  const cr_crowd crowd = cast_as({{"ace", 1}, {"warden", 0.25F, 0, 2, 0, weights.data()}}, {});
  EXPECT_EQ(believed(crowd, "skill"), 0.25F);
  EXPECT_EQ(believed(crowd, "defensiveness"), 1.5F);
}

TEST_F(CFighters, HeHoldsHisFireForHisReactionTime) {
  const std::vector sets{stock("assessment"), stock("combat")};
  EXPECT_FALSE(shots(cast_as({{"quick", 1, 0}}, sets)).empty());
  EXPECT_THAT(shots(cast_as({{"slow", 1, 30}}, sets)), IsEmpty());
}

TEST_F(CFighters, HeTauntsOnlyIfHeHasALineForIt) {
  const auto speeches = [&](const cr_line& line) {
    return watch(cast_as({{"wit", 1, 0, 0, 1, nullptr, &line}}, {}), {percept("fallen", 99, 4, 0)},
                 "say");
  };
  EXPECT_EQ(speeches({"taunt", "Next!"}).at(0).aim.variant, word(CR_SORT_FACT, "taunt"));
  EXPECT_THAT(speeches({"alarm", "There!"}), IsEmpty());
}

TEST_F(CFighters, TheHostsCategoriesReplaceTheUsualOnes) {
  const auto walks = [&](const char* shunned, const std::vector<cr_category>& categories) {
    const cr_weight never{shunned, 0};
    return !watch(cast_as({{"idler", 1, 0, 1, 0, &never}}, {stock("holding")}, categories),
                  {percept("control_point", 50, 20, 2)}, "move_to")
                .empty();
  };
  EXPECT_FALSE(walks("attack", {}));
  EXPECT_TRUE(walks("attack", {{"take_point", "greed"}}));
  EXPECT_FALSE(walks("greed", {{"take_point", "greed"}}));
}

TEST_F(CFighters, WithoutTheAimSetAShotLeadsItsTarget) {
  const cr_command shot = shots(new_crowd({stock("assessment"), stock("combat")})).at(0);
  std::int32_t is_aimed = 1;
  EXPECT_OK(cr_command_is_aimed(cr, &shot, &is_aimed));
  EXPECT_EQ(is_aimed, 0);
  cr_vec3 way{};
  EXPECT_OK(cr_command_aim(cr, &shot, &origin, &runner, 30, &up, &way));
  // To meet him, the missile must go sideways as fast as he does.
  EXPECT_NEAR(30 * way.y, runner.velocity.y, 0.01F);
  EXPECT_NEAR(std::hypot(way.x, way.y), 1, 1e-5F);
}

TEST_F(CFighters, WithItAPoorShotIsLate) {
  const cr_crowd crowd =
      cast_as({{"novice", 0.5F}}, {stock("assessment"), stock("combat"), stock("aim")});
  EXPECT_OK(cr_crowd_tune(cr, crowd, "aim.lag_spread", 0));
  const cr_command shot = shots(crowd, 200).at(0);
  std::int32_t is_aimed = 0;
  EXPECT_OK(cr_command_is_aimed(cr, &shot, &is_aimed));
  EXPECT_EQ(is_aimed, 1);
  cr_vec3 way{};
  EXPECT_OK(cr_command_aim(cr, &shot, &origin, &runner, 30, &up, &way));
  // It flies for 0.2 s, and is 0.25 s late.
  EXPECT_NEAR(6 * way.y / way.x, -0.05F * runner.velocity.y, 0.01F);
}

TEST_F(CFighters, BadProfilesAreRefusedWithTheirCause) {
  const auto make = [&](const std::vector<cr_profile>& profiles,
                        const std::vector<cr_category>& categories = {}) {
    auto def = fresh(cr_personality_def_init);
    def.profiles = profiles.data();
    def.profile_count = profiles.size();
    def.categories = categories.data();
    def.category_count = categories.size();
    cr_set set = 0;
    return refusal(cr_set_create_personality(cr, &def, &set));
  };
  const std::array<cr_weight, 3> weights{{{"attack", 1}, {"attack", 2}, {"support", not_a_number}}};
  const cr_line mute{"taunt", nullptr};
  EXPECT_EQ(make({{"a"}}), "taken");
  EXPECT_THAT(make({{nullptr}}), HasSubstr("name is null"));
  EXPECT_THAT(make({{"a"}, {"a"}}), HasSubstr("two profiles"));
  EXPECT_THAT(make({{"a", 2}}), HasSubstr("skill"));
  EXPECT_THAT(make({{"a", 1, not_a_number}}), HasSubstr("reaction"));
  EXPECT_THAT(make({{"a", 1, 0, 1}}), HasSubstr("weights is null"));
  EXPECT_THAT(make({{"a", 1, 0, 2, 0, weights.data()}}), HasSubstr("two weights"));
  EXPECT_THAT(make({{"a", 1, 0, 1, 0, &weights[2]}}), HasSubstr("weights of 0 to 100"));
  EXPECT_THAT(make({{"a", 1, 0, 0, 1, nullptr, &mute}}), HasSubstr("text is null"));
  EXPECT_THAT(make({}, {{"kite", "a"}, {"kite", "b"}}), HasSubstr("twice"));
  std::uint32_t id = 7;
  EXPECT_THAT(refusal(cr_profile_id(cr, "", &id)), HasSubstr("empty"));
  EXPECT_EQ(id, 0);
}

TEST_F(CFighters, BadWeaponsAndShotsAreRefusedWithTheirCause) {
  const auto report = [&](const cr_weapon& weapon) {
    cr_percept made;
    return refusal(cr_weapon_percept(cr, &weapon, &made));
  };
  EXPECT_EQ(report({.slot = 1}), "taken");
  EXPECT_THAT(report({}), HasSubstr("slot"));
  EXPECT_THAT(report({.slot = 1, .reach = -1}), HasSubstr("reach"));
  EXPECT_THAT(report({.slot = 1, .ammunition = 30}), HasSubstr("ammunition"));
  EXPECT_THAT(report({.slot = 1, .is_ranged = 2}), HasSubstr("is_ranged"));

  const auto point = [&](const cr_command& shot, const cr_body* target, float speed,
                         cr_vec3 upward) {
    cr_vec3 way;
    return refusal(cr_command_aim(cr, &shot, &origin, target, speed, &upward, &way));
  };
  EXPECT_EQ(point({}, &runner, 30, up), "taken");
  EXPECT_THAT(point({.aim = {.amount = not_a_number}}, &runner, 30, up), HasSubstr("the aim"));
  EXPECT_THAT(point({}, nullptr, 30, up), HasSubstr("target is null"));
  EXPECT_THAT(point({}, &runner, 0, up), HasSubstr("speed"));
  EXPECT_THAT(point({}, &runner, 30, {}), HasSubstr("no length"));
  std::int32_t is_aimed = 0;
  EXPECT_THAT(refusal(cr_command_is_aimed(cr, nullptr, &is_aimed)), HasSubstr("command is null"));
}

}  // namespace
}  // namespace cr::test
