#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

/// Gunners at the origin, on open ground that hides whoever keeps low at y = 20 or beyond.
class CTactics : public CApi {
 public:
  static cr_status low_sight(cr_context* /*cr*/, const void* question, void* answer,
                             void* /*user*/) {
    // Any flag but 0 is a yes.
    *static_cast<std::int32_t*>(answer) =
        static_cast<const cr_segment*>(question)->to.y < 20 ? 256 : 0;
    return CR_OK;
  }

  [[nodiscard]] cr_crowd muster(const cr_cover_def& ground, unsigned men) const {
    cr_set cover = 0;
    EXPECT_OK(cr_set_create_cover(cr, &ground, &cover));
    const cr_crowd crowd =
        new_crowd({stock("assessment"), stock("combat"), stock("command"), cover}, 0);
    auto query = fresh(cr_query_def_init);
    query.name = "low_sight";
    query.answer = low_sight;
    EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
    auto agent = fresh(cr_agent_def_init);
    agent.squad = 1;
    for (agent.entity = 1; agent.entity <= men; ++agent.entity)
      EXPECT_OK(cr_crowd_add(cr, crowd, &agent));
    return crowd;
  }

  [[nodiscard]] cr_percept percept(const char* fact, cr_entity subject, float value,
                                   std::uint32_t tags = 0) const {
    cr_percept made;
    cr_percept_init(&made, word(CR_SORT_FACT, fact));
    made.subject = subject;
    made.value = value;
    made.tags = tags;
    return made;
  }

  void set_quota(cr_crowd crowd, int duty, float share) const {
    const cr_percept quota = percept("quota", duty + 1, share);
    EXPECT_OK(cr_crowd_pin(cr, crowd, 1, &quota));
  }

  void watch(cr_crowd crowd, unsigned men, bool sees_enemy = true) const {
    std::array seen{percept("armed", 0, 10, CR_TAG_RANGED), percept("enemy", 99, 1, CR_TAG_RANGED)};
    seen[1].position = {10, 0, 0};
    cr_body body;
    cr_body_init(&body);
    for (int tick = 0; tick < 200; ++tick) {
      for (cr_entity man = 1; man <= men; ++man)
        EXPECT_OK(cr_crowd_sense(cr, crowd, man, &body, seen.data(), sees_enemy ? 2 : 1));
      run(crowd, 1);
    }
  }

  /// The y of each place that someone makes for with this motive.
  [[nodiscard]] std::vector<float> goals(cr_crowd crowd, const char* motive) const {
    std::vector<float> found;
    for (const cr_command& command : commands(crowd)) {
      if (command.motive == word(CR_SORT_MOTIVE, motive)) found.push_back(command.aim.position.y);
    }
    return found;
  }
};

using testing::ElementsAre;

TEST_F(CTactics, TheWordsAreKnownBeforeTheSetsAreMade) {
  for (const char* fact :
       {"shot", "rearmed", "will_do", "cannot", "cry_wary", "cry_bold", "cry_beaten", "exempt",
        "of_kind", "quota", "sighting", "posture", "advantage", "detached", "posted", "waypoint",
        "order_charge", "order_patrol", "ammunition_left"}) {
    EXPECT_NE(word(CR_SORT_FACT, fact), 0) << fact;
  }
  EXPECT_NE(word(CR_SORT_ROLE, "flanker"), 0);
  EXPECT_NE(word(CR_SORT_QUERY, "low_sight"), 0);
}

TEST_F(CTactics, AManTakesTheHiddenSpotThatIsKeptForHisKind) {
  const std::array<cr_spot, 3> spots{{{{0, 5, 0}, 0}, {{0, 25, 0}, 8}, {{0, 30, 0}, 7}}};
  auto ground = fresh(cr_cover_def_init);
  ground.spots = spots.data();
  ground.spot_count = spots.size();
  const cr_crowd crowd = muster(ground, 1);
  set_quota(crowd, CR_DUTY_CHARGE, 0);
  const cr_percept kind = percept("of_kind", 0, 0, 7);
  const cr_percept waiver = percept("exempt", 0, 0, 1 << CR_DUTY_CHARGE | 1 << CR_DUTY_SHOOT);
  EXPECT_OK(cr_crowd_tell(cr, crowd, 1, &kind));
  EXPECT_OK(cr_crowd_tell(cr, crowd, 1, &waiver));
  watch(crowd, 1);
  EXPECT_THAT(goals(crowd, "take_cover"), ElementsAre(30));
  cr_belief posture;
  EXPECT_OK(cr_mind_latest(cr, inspect(crowd), word(CR_SORT_FACT, "posture"), &posture));
  EXPECT_EQ(posture.content.tags, CR_POSTURE_LIE_LOW);
}

TEST_F(CTactics, AZoneGivesItsSpotsPathsAndAdvantage) {
  const cr_spot spot{{0, 40, 0}, 0};
  const cr_vec3 flank{5, -9, 0};
  const cr_vec3 rush{5, 2, 0};
  const cr_zone zone{{8, -2, -1}, {12, 2, 1}, 6, 1, 1, 1, &spot, &flank, &rush};
  auto ground = fresh(cr_cover_def_init);
  ground.zones = &zone;
  ground.zone_count = 1;
  const cr_crowd crowd = muster(ground, 3);
  // The advantage raises this share, but not beyond one man in three.
  set_quota(crowd, CR_DUTY_CHARGE, 0.2F);
  set_quota(crowd, CR_DUTY_FLANK, 1);
  set_quota(crowd, CR_DUTY_SHOOT, 0);
  watch(crowd, 3);
  EXPECT_THAT(goals(crowd, "take_cover"), ElementsAre(40));
  EXPECT_THAT(goals(crowd, "flank"), ElementsAre(-9));
  set_quota(crowd, CR_DUTY_FLANK, 0);
  watch(crowd, 3);
  EXPECT_THAT(goals(crowd, "rush"), ElementsAre(2));
  cr_belief note;
  EXPECT_OK(cr_mind_note(cr, inspect(crowd), word(CR_SORT_FACT, "advantage"), 0, &note));
  EXPECT_EQ(note.content.value, 6);
}

TEST_F(CTactics, AMarkerDrawsAsManyAsItAsksFor) {
  const std::array<cr_marker, 2> markers{
      {{CR_MARKER_DEFEND, {0, 9, 0}, 2, 1, 0}, {CR_MARKER_DEFEND, {0, 4, 0}, 2, 1, 7}}};
  auto ground = fresh(cr_cover_def_init);
  ground.markers = markers.data();
  ground.marker_count = markers.size();
  const cr_crowd crowd = muster(ground, 3);
  watch(crowd, 3, false);
  EXPECT_THAT(goals(crowd, "defend"), ElementsAre(9));
}

TEST_F(CTactics, BadGroundIsRefusedWithItsCause) {
  const auto refusal = [&](const cr_zone& zone, const cr_marker& marker) {
    const cr_cover_def ground{sizeof ground, 0, 1, 1, nullptr, &zone, &marker};
    cr_set set = 0;
    return cr_set_create_cover(cr, &ground, &set) == CR_INVALID && set == 0 ? message() : "taken";
  };
  const cr_marker marker{.radius = 1, .count = 1};
  const cr_spot nowhere{{not_a_number, 0, 0}, 0};
  EXPECT_EQ(refusal({}, marker), "taken");
  EXPECT_THAT(refusal({.low = {1, 0, 0}}, marker), HasSubstr("corner"));
  EXPECT_THAT(refusal({.advantage = not_a_number}, marker), HasSubstr("advantage"));
  EXPECT_THAT(refusal({.spot_count = 1, .spots = &nowhere}, marker), HasSubstr("a spot"));
  EXPECT_THAT(refusal({.rush_count = 1}, marker), HasSubstr("a rush path is null"));
  EXPECT_THAT(refusal({}, {.purpose = 2, .radius = 1, .count = 1}), HasSubstr("purpose"));
  EXPECT_THAT(refusal({}, {.radius = 1, .count = 65}), HasSubstr("count"));
  cr_set set = 0;
  EXPECT_EQ(cr_set_create_cover(cr, nullptr, &set), CR_INVALID);
}

}  // namespace
}  // namespace cr::test
