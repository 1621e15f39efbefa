#include "bench/claims/fighters.hpp"

#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "codelets/facts.hpp"
#include "codelets/fighters.hpp"
#include "codelets/objectives.hpp"
#include "tests/domain/scene.hpp"
#include "tests/domain/steady_run.hpp"

namespace {

namespace stock = cr::stock;
using namespace sim::claims;
using scene::built_in;
using scene::Overrides;
using scene::Scene;

TEST(SkillStatistics, WinRateRisesOverFiveLevels) {
  double last = -1;
  for (const std::string skill : {"0", "0.25", "0.5", "0.75", "1"}) {
    const double rate =
        mean_of(scores_of(built_in("arena", {"west.skill=" + skill, "east.skill=0.5"}), 100));
    EXPECT_GT(rate, last) << skill;
    last = rate;
  }
}

TEST(Skill, AtOneThereIsNoHandicap) {
  const Marksmanship best = marksmanship(built_in("butts", {"archer.skill=1"}), 1);
  EXPECT_EQ(best.least_lag, 0);
  EXPECT_EQ(best.most_lag, 0);
  EXPECT_GT(best.hits, 0.75) << "he misses only when the man turns about";
}

TEST(Skill, AWeakManIsSlowerToFireAndOnHisFeet) {
  const auto seconds_until = [](const std::string& setting, auto condition) {
    Scene scene{built_in("butts", {setting, "kind.archer.speed=3", "archer.order=move",
                                   "archer.to=[2,18]", "archer.without=formation"})};
    scene.run_until([&] { return condition(scene); }, 20);
    return scene.seconds();
  };
  const auto draws = [](Scene& scene) { return scene.fencing(1).windup > 0; };
  const auto is_at_speed = [](Scene& scene) {
    return length(scene.man(1).velocity) > 0.8F * scene.man(1).kind->speed;
  };
  EXPECT_GT(seconds_until("archer.skill=0", draws), seconds_until("archer.skill=1", draws) + 0.4F);
  EXPECT_GT(seconds_until("profile.regular.reaction=2", draws), 2);
  EXPECT_GE(seconds_until("archer.skill=0", is_at_speed), 20);
}

TEST(AimStatistics, AMiddlingShotIsAQuarterOfASecondLateGiveOrTakePointFour) {
  // With no hits, since he would keep the errors that they came of.
  const Marksmanship middling = marksmanship(built_in("butts", {"kind.archer.accuracy=0"}), 40);
  EXPECT_NEAR(middling.mean_lag, 0.25, 0.05);
  EXPECT_NEAR(middling.least_lag, 0.25 - 0.4, 0.02);
  EXPECT_NEAR(middling.most_lag, 0.25 + 0.4, 0.02);
}

TEST(AimStatistics, APoorShotHitsAStillManAndHisErrorsRunTogether) {
  EXPECT_GE(marksmanship(built_in("butts", {"archer.skill=0.1", "straw.route=[[10,9]]"}), 20).hits,
            0.95);
  const Marksmanship poor = marksmanship(built_in("butts", {"archer.skill=0.1"}), 20);
  EXPECT_LT(poor.hits, 0.6);
  EXPECT_GT(poor.correlation, 0.7);
  EXPECT_LT(marksmanship(built_in("butts", {"archer.skill=0.1", "aim.wander=2"}), 20).correlation,
            0.4);
  EXPECT_LT(
      marksmanship(
          built_in("butts", {"archer.skill=0.1", "straw.route=[[10,9]]", "archer.with=[]"}), 5)
          .hits,
      0.5);
}

TEST(Aim, HeKeepsAnErrorWhileHeIsHitting) {
  const auto range_of_errors = [](const std::string& accuracy) {
    const Marksmanship shots =
        marksmanship(built_in("butts", {"straw.route=[[10,9]]", "kind.archer.windup=0.3",
                                        "kind.archer.recovery=0.3", "personality.hesitation=0",
                                        "kind.archer.accuracy=" + accuracy}),
                     1);
    return shots.most_lag - shots.least_lag;
  };
  EXPECT_LT(range_of_errors("1"), 0.3);
  EXPECT_GT(range_of_errors("0"), 0.4);
}

TEST(KitingStatistics, AnArcherKitesASlowerWarriorAndNotAFasterOne) {
  EXPECT_GE(mean_of(scores_of(built_in("kite"), 50)), 0.9);
  EXPECT_LE(mean_of(scores_of(built_in("kite", {"judgement.kite_from=0"}), 50)), 0.6);
  Scene outpaced{built_in("kite", {"kind.ogre.speed=4"})};
  EXPECT_FALSE(outpaced.run_until([&] { return outpaced.motive(1, stock::move) == "kite"; }, 30));
}

/// A hero who cannot move or strike weighs up one foe. A wall hides the bottom row from him.
sim::Scenario stand_off(const Overrides& overrides = {}, const std::string& more = "") {
  return scene::written(
      "..............\n..............\n..............\n#############.\n..............\n",
      R"([
    { name = "us", with = ["judgement"], squad = [{ name = "hero", kind = "statue", at = [1, 1], facing = [7, 1] }] },
    { name = "them", capacity = 0, squad = [{ name = "foe", kind = "mage", at = [7, 1], facing = [1, 1] })" +
          more + R"(] },
    { name = "straw", capacity = 0, squad = [{ kind = "statue", at = [1, 4] }] }]
kind.statue = { speed = 0, health = 1000000 }
kind.mage = { power = 1, power_cooldown = 5 }
combat.breaking_point = 2
)",
      overrides);
}

float danger_in(Scene& scene) { return scene.mind(1)->latest(stock::danger_level)->value; }

TEST(Danger, DropsWhileAnEnemyHasBeenSeenToSpendAPowerButNotIfUnseen) {
  for (const bool is_seen : {true, false}) {
    Scene scene{stand_off()};
    scene.run(2);
    const float before = danger_in(scene);
    sim::Fighter& foe = scene.man(2);
    const cr::Vec3 place = foe.position;
    if (!is_seen) foe.position.y = 4.5F;
    const cr::Command cast{
        .agent = foe.id, .action = stock::cast, .aim = {cr::Entity{is_seen ? 1U : 3U}}};
    auto& abilities = scene.feature<sim::Abilities>();
    scene.fight.world().obey({&cast, 1});
    abilities.prepare();
    ASSERT_GT(abilities[foe].power_wait, 0);
    foe.position = place;
    scene.run(1.5F);
    EXPECT_NEAR(danger_in(scene) - before, is_seen ? -0.12 : 0, is_seen ? 0.05 : 0.005);
    scene.run(5);
    EXPECT_NEAR(danger_in(scene), before, 0.005);
  }
}

TEST(Danger, FollowsEachThingThatHeKnows) {
  const auto danger_with = [](
                               const Overrides& overrides, const std::string& more = "",
                               const std::function<void(Scene&)>& change = [](Scene&) {}) {
    Scene scene{stand_off(overrides, more)};
    change(scene);
    scene.run(2);
    return danger_in(scene);
  };
  const float even = danger_with({});
  EXPECT_GT(danger_with({"them.count=2"}), even + 0.1F);
  EXPECT_LT(danger_with({"us.count=2"}), even - 0.05F);
  EXPECT_GT(danger_with({"us.health=0.4"}), even + 0.1F);
  EXPECT_LT(danger_with({"them.health=0.4"}), even - 0.1F);
  EXPECT_LT(danger_with({"kind.statue.dash=3", "kind.statue.power=5", "judgement.dive_below=0"}),
            even - 0.03F);
  EXPECT_GT(danger_with({"kind.mage.arrow_speed=10"}), even + 0.01F) << "a clear shot";
  EXPECT_GT(danger_with({"kind.keep.like=statue", "kind.keep.role=tower", "kind.keep.sight=0"},
                        R"(, { kind = "keep", at = [6, 0] })"),
            even + 0.15F);
  EXPECT_GT(
      danger_with({}, "",
                  [](Scene& scene) { scene.feature<sim::Abilities>().set_buff(scene.man(2), 10); }),
      even + 0.05F);
  EXPECT_LT(
      danger_with({}, "",
                  [](Scene& scene) { scene.feature<sim::Abilities>().set_buff(scene.man(1), 10); }),
      even - 0.05F);
  EXPECT_GT(danger_with({"straw.at=[13,4]", "them.at=[3,1]"}),
            danger_with({"straw.at=[13,4]"}) + 0.03F)
      << "the front";
  EXPECT_EQ(danger_with({}, R"(, { at = [8, 4] })"), even) << "one whom he has never seen";
}

/// Every motive that anyone comes to act on.
std::set<std::string> motives_in(const sim::Scenario& scenario, int seeds) {
  std::set<std::string> seen;
  for (int seed = 1; seed <= seeds; ++seed) {
    Scene scene{scenario, static_cast<std::uint64_t>(seed)};
    scene.on_event = [&](const cr::Crowd& crowd, const cr::Event& event) {
      const auto* change = std::get_if<cr::IntentionEvent>(&event.detail);
      if (change != nullptr && change->began) seen.emplace(crowd.name(change->intention.motive));
    };
    scene.run(scenario.seconds);
  }
  return seen;
}

TEST(RepertoireStatistics, TheBuiltInsShowEveryBehaviour) {
  using testing::IsSupersetOf;
  EXPECT_THAT(motives_in(built_in("arena"), 20),
              IsSupersetOf({"withdraw_to_health", "withdraw_to_allies", "withdraw_to_safety",
                            "dash_clear", "dive_in", "dodge", "change_weapon", "take_range",
                            "step_for_shot", "block", "use_power", "mend", "go_to_mend", "fetch"}));
  EXPECT_THAT(
      motives_in(built_in("lane"), 40),
      IsSupersetOf({"withdraw_to_tower", "wait_outside_tower", "dive_tower", "defend_base"}));
  EXPECT_THAT(motives_in(built_in("flags"), 2),
              IsSupersetOf({"take_flag", "carry_flag", "escort_flag", "guard_flag", "recover_flag",
                            "gloat"}));
  EXPECT_THAT(motives_in(built_in("arena", {"west.order=guard", "west.to=[12,6]", "east.after=60",
                                            "judgement.lurk_chance=0.05"}),
                         2),
              testing::Contains("lurk"));
}

TEST(ArmsStatistics, MindingFriendsSparesThemMostOfHisArrows) {
  const auto friends_hit = [](const std::string& setting) {
    return sim::mean_over(built_in("arena", {setting}), 30, [](Scene& scene) {
      double hits = 0;
      scene.run_until(
          [&] {
            for (const sim::Happening& hit : scene.fight.world().happenings) {
              if (hit.type == sim::happened::hit)
                hits += scene.man(hit.actor.id).team == scene.man(hit.other.id).team ? 1 : 0;
            }
            return false;
          },
          60);
      return hits;
    });
  };
  EXPECT_LT(friends_hit("arms.shot_room=0.6"), 0.5 * friends_hit("arms.shot_room=0"));
}

/// The share of the west's time, in the arena, that goes on a motive.
double time_on(const Overrides& overrides, cr::Word channel, std::string_view motive) {
  return sim::mean_over(built_in("arena", overrides), 20, [&](Scene& scene) {
    double ticks = 0;
    scene.run_until(
        [&] {
          for (const std::uint32_t id : {1, 2, 3})
            ticks += scene.motive(id, channel) == motive ? 1 : 0;
          return false;
        },
        60);
    return ticks / scene.fight.world().tick;
  });
}

TEST(ProfileStatistics, AWeightMovesItsCategoryAndLowSkillWeakensShieldAndTeamwork) {
  const double errands = time_on({}, stock::move, "go_to_mend");
  EXPECT_LT(time_on({"profile.regular.support=0.1"}, stock::move, "go_to_mend"), errands / 2);
  EXPECT_LT(time_on({"west.skill=0"}, stock::move, "go_to_mend"), errands / 2);
  EXPECT_LT(time_on({"west.skill=0"}, stock::ability, "block"),
            0.7 * time_on({}, stock::ability, "block"));
}

TEST(FlagsStatistics, BothRolesAreFilledFlagsAreCapturedAndDefendersDefend) {
  const Game match = match_of(built_in("flags"), 20);
  EXPECT_GE(match.both_roles_filled, 0.9);
  EXPECT_GE(match.captures, 2);
  EXPECT_GE(match.defender_defends, 2 * match.attacker_defends);
  const Game alike =
      match_of(built_in("flags", {"profile.defender.defence=1", "profile.attacker.attack=1"}), 4);
  EXPECT_LT(alike.defender_defends, 2 * alike.attacker_defends);
}

TEST(Flags, TheSidesAreMadeUpAgainAsMenJoinAndLeave) {
  sim::Scenario scenario = built_in("flags", {"east.after=999"});
  scenario.score = 0;
  scenario.events.push_back({25, "west", "west_keeper", sim::EventSpec::Deed::leave, {}, 2});
  Scene scene{scenario};
  const auto holders = [&](const cr::Role& role) { return scene.mind(1)->claims(role).size(); };
  scene.run(24);
  EXPECT_EQ(holders(stock::defender), 2);
  EXPECT_EQ(holders(stock::attacker), 3);
  scene.run(12);
  EXPECT_FALSE(scene.man(3).is_present());
  EXPECT_EQ(holders(stock::defender), 1);
  EXPECT_EQ(holders(stock::attacker), 2);
}

TEST(HoldingStatistics, ATeamTakesThePointsAndKeepsBothRolesFilled) {
  for (const bool has_the_set : {true, false}) {
    Scene scene{
        built_in("points", {"east.after=999", has_the_set ? "west.with=holding" : "west.with=[]"})};
    scene.run(40);
    const auto is_our_point = [](const cr::Percept& told) {
      return told.fact == stock::control_point && stock::as<stock::ControlPoint>(told).is_ours;
    };
    EXPECT_EQ(std::ranges::count_if(scene.told_by_features(1), is_our_point), has_the_set ? 3 : 0);
  }
  EXPECT_GE(match_of(built_in("points"), 4).both_roles_filled, 0.9);
}

TEST(LaneStatistics, TheBetterHeroesRazeTheTowerAndThenTheBase) {
  EXPECT_GE(sim::mean_over(built_in("lane"), 6,
                           [](Scene& scene) {
                             scene.run(400);
                             return scene.men().back().fate == sim::Fate::dead &&
                                    scene.fight.result().winner == "west";
                           }),
            0.8);
}

TEST(Profile, HeSaysHisOwnLinesAndAProfileCanBeMadeFromAnother) {
  const sim::Simulation simulation{
      built_in("butts", {"profile.bard.like=rookie", "profile.bard.on_alarm=Hark!",
                         "archer.profile=bard", "seconds=3"})};
  std::ostringstream trace;
  std::ignore = simulation.run({.trace = &trace});
  EXPECT_THAT(trace.str(), testing::HasSubstr("\"text\":\"Hark!\""));
  EXPECT_EQ(simulation.scenario().profiles.back().reaction, 0.3F);
}

TEST(Fighters, NoTickAllocatesAndASnapshotHoldsAllThatTheirSetsKnow) {
  for (const char* name : {"arena", "flags", "points", "lane"}) {
    SCOPED_TRACE(name);
    scene::run_steadily_and_restored(built_in(name, {"seconds=40"}));
  }
}

}  // namespace
