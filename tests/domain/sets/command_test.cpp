#include <gtest/gtest.h>

#include <set>

#include <gmock/gmock.h>
#include "domain/features/noises/noises.hpp"
#include "tests/domain/sets/tactics.hpp"
#include "tests/domain/steady_run.hpp"

namespace {

using namespace tactics;

/// Judged by bodies: who is upon him at the end, and who has shot from afar meanwhile.
std::pair<int, int> chargers_and_shooters(Scene& scene, float until) {
  std::set<std::uint32_t> shooters;
  while (scene.seconds() < until) {
    scene.fight.tick();
    for (const sim::Missile& arrow : scene.feature<sim::Weapons>().missiles()) {
      if (arrow.shooter.id != 1 && has(scene, scene.man(arrow.shooter.id), Duty::shoot))
        shooters.insert(arrow.shooter.id);
    }
  }
  const int chargers = count_guards(scene, [&](const Fighter& man) {
    return range_of(scene, man) < 5 && !man.keeping_low && !has(scene, man, Duty::shoot);
  });
  return {chargers, static_cast<int>(shooters.size())};
}

/// Adds to `faced_him` those on whom he closed at the end.
void play_reference_case(std::uint64_t seed, int& faced_him) {
  SCOPED_TRACE(seed);
  Scene scene{built_in("moods"), seed};
  run_to(scene, 8);
  const auto [fresh_chargers, fresh_shooters] = chargers_and_shooters(scene, 15);
  EXPECT_NEAR(fresh_chargers, 2, 1);
  EXPECT_NEAR(fresh_shooters, 3, 1);
  EXPECT_GE(count_guards(scene, [&](const Fighter& man) { return is_hidden(scene, man); }), 23);
  EXPECT_EQ(count_guards(scene,
                         [&](const Fighter& man) {
                           return man.attacking && !has(scene, man, Duty::shoot) &&
                                  !has(scene, man, Duty::charge) && !has(scene, man, Duty::flank);
                         }),
            0);

  const int bold_chargers = chargers_and_shooters(scene, 49).first;
  ASSERT_EQ(scene.fight.world().standing[1], 26);
  EXPECT_LT(scene.kit(1).arrows, 8);
  EXPECT_NEAR(bold_chargers, 13, 1);

  // The yard's far wall is 40 cells from him.
  run_to(scene, 85);
  ASSERT_EQ(scene.fight.world().standing[1], 9);
  EXPECT_GE(count_guards(scene,
                         [&](const Fighter& man) {
                           return range_of(scene, man) > 35 && is_hidden(scene, man);
                         }),
            8);

  run_to(scene, 105);
  const auto is_near = [&](const Fighter& man) { return range_of(scene, man) < 6; };
  faced_him += count_guards(scene, is_near);
  EXPECT_LE(count_guards(scene,
                         [&](const Fighter& man) {
                           return is_near(man) &&
                                  dot(man.facing, unit(scene.man(1).position - man.position)) <
                                      0.7F;
                         }),
            1);
}

TEST(Mood, TheReferenceCaseGoesThroughItsThreePhases) {
  int faced_him = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) play_reference_case(seed, faced_him);
  EXPECT_GT(faced_him, 0);
}

TEST(MoodStatistics, EachPhaseOfTheReferenceCaseIsWithinOneAgentOfItsQuota) {
  int faced_him = 0;
  for (std::uint64_t seed = 2; seed <= 50; ++seed) play_reference_case(seed, faced_him);
  EXPECT_GT(faced_him, 30);
}

TEST(Mood, WithoutACaptainNothingCapsTheFight) {
  Scene scene{built_in("moods", {"guards.with=[]", "guards.order=assault", "guards.to=[14,15]"})};
  run_to(scene, 15);
  EXPECT_GT(
      count_guards(scene, [](const Fighter& man) { return static_cast<bool>(man.attacking); }), 10);
}

TEST(Mood, AReserveReplacesAFallenChargerAndNoQuotaIsExceeded) {
  Scene scene{built_in("moods")};
  run_to(scene, 8);
  for (Fighter& man : scene.men()) {
    if (man.team == 1 && (has(scene, man, Duty::charge) || has(scene, man, Duty::flank)))
      scene.kill(man.id.id);
  }
  const auto attackers = [&] { return holders(scene, Duty::charge) + holders(scene, Duty::flank); };
  EXPECT_TRUE(scene.run_until([&] { return attackers() == 2; }, 2));
  EXPECT_FALSE(
      scene.run_until([&] { return attackers() > 2 || holders(scene, Duty::shoot) > 3; }, 8));
}

TEST(Command, ADeadCaptainIsSucceededAndTheMoodStillChanges) {
  Scene scene{built_in("moods")};
  run_to(scene, 22);
  const cr::Entity first = any_guard(scene)->claim_on(stock::leader)->holder;
  scene.kill(first.id);
  run_to(scene, 28);
  EXPECT_NE(any_guard(scene)->claim_on(stock::leader)->holder, first);
  EXPECT_EQ(wanted(scene, Duty::charge) + wanted(scene, Duty::flank), 13);
}

/// Who says `words` in the next seconds.
std::set<std::uint32_t> speakers(Scene& scene, cr::Word words, float seconds) {
  std::set<std::uint32_t> found;
  scene.run_until(
      [&] {
        for (const sim::Happening& happening : scene.fight.world().happenings) {
          if (happening.word == words) found.insert(happening.actor.id);
        }
        return false;
      },
      seconds);
  return found;
}

TEST(Command, OneWhoTakesAnOrderAcknowledgesItForTheRest) {
  Scene scene{built_in("flank")};
  const std::set<std::uint32_t> said = speakers(scene, stock::will_do, 5);
  EXPECT_THAT(said.size(), testing::AnyOf(1, 2));
  for (const std::uint32_t id : said) {
    EXPECT_TRUE(has(scene, scene.man(id), Duty::charge) || has(scene, scene.man(id), Duty::flank));
  }
}

TEST(Command, HeDeclinesWhatHeCannotDo) {
  Scene swordsmen{built_in("flank", {"guards.charge=0", "guards.shoot=0.5"})};
  EXPECT_EQ(speakers(swordsmen, stock::cannot, 5).size(), 1);
  EXPECT_EQ(holders(swordsmen, Duty::shoot), 0);
  Scene archers{built_in("flank", {"guards.charge=0", "guards.shoot=0.5", "guards.kind=archer"})};
  EXPECT_EQ(speakers(archers, stock::cannot, 5).size(), 0);
  EXPECT_EQ(holders(archers, Duty::shoot), 4);
}

TEST(Command, HeDeclinesAnOrderThatDoesNotOutweighWhatHeIsDoing) {
  for (const float strength : {0.9F, 0.5F}) {
    cr::Set chores{"chores"};
    const auto chore = chores.motive(cr::Motive{"chore"}, stock::move_to);
    chores.scout("keep_at_it", cr::when().urgency(90).every(0.05F),
                 [=](cr::Mind& m) { m.propose(chore, {.position = m.position()}, strength); });
    Scene scene{built_in("flank"), 1, {chores}};
    const std::size_t declined = speakers(scene, stock::cannot, 5).size();
    EXPECT_EQ(declined, strength > 0.8F ? 1 : 0);
    EXPECT_EQ(holders(scene, Duty::charge), strength > 0.8F ? 0 : 2);
  }
}

/// The flank scene, with two sealed cells below its yard.
sim::Scenario with_cellars() {
  sim::Scenario scenario =
      built_in("flank", {"guards.kind=archer", "guards.shoot=0.25", "kind.dummy.speed=0"});
  sim::Map& map = scenario.map;
  map.height += 30;
  map.cells.resize(static_cast<std::size_t>(map.width) * map.height, sim::Cell::wall);
  for (const int x : {3, 36}) map.cells[(map.height - 2) * map.width + x] = sim::Cell::open;
  return scenario;
}

/// The guards' hash, after the player is seen, and then put there with that health.
std::uint64_t after_moving_him_to(cr::Vec3 place, float hit_points, std::uint64_t seed) {
  Scene scene{with_cellars(), seed};
  scene.run(3);
  Fighter& player = scene.man(1);
  player.position = place;
  player.hit_points = hit_points;
  scene.fencing(1).windup = 0;
  scene.run(20);
  return scene.fight.brain(1).hash();
}

TEST(Command, MovingAnEnemyWhomNobodyPerceivesChangesNoDecision) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const std::uint64_t in_the_west = after_moving_him_to({3.5F, 56.5F}, 1e6F, seed);
    EXPECT_EQ(after_moving_him_to({36.5F, 56.5F}, 10, seed), in_the_west);
    EXPECT_NE(after_moving_him_to({14.5F, 15.5F}, 1e6F, seed), in_the_west);
  }
}

TEST(Command, ASightingIsSharedAndGrowsStale) {
  Scene scene{with_cellars()};
  scene.man(9).position = {36.5F, 56.5F};
  scene.run(3);
  const cr::Inspection absent = scene.mind(9);
  EXPECT_EQ(absent->latest(stock::enemy), nullptr);
  ASSERT_NE(absent->latest(stock::sighting), nullptr);
  EXPECT_GT(absent->confidence(*absent->latest(stock::sighting)), 0.9F);
  scene.man(1).position = {3.5F, 56.5F};
  scene.run(20);
  EXPECT_LT(absent->confidence(*absent->latest(stock::sighting)), 0.8F);
  scene.run(13);
  EXPECT_EQ(absent->latest(stock::sighting), nullptr);
  EXPECT_EQ(wanted(scene, Duty::lie_low), 0);
}

TEST(Command, HisAmmunitionIsReckonedFromTheShotsThatWereSeen) {
  constexpr cr::Fact tally = stock::ammunition_left;
  Scene scene{built_in("moods")};
  run_to(scene, 22);
  const float truth = static_cast<float>(scene.kit(1).arrows) / 24;
  ASSERT_LT(truth, 0.7F);
  EXPECT_NEAR(any_guard(scene)->note(tally, {1})->value, truth, 0.1F);

  Scene unseen{built_in("moods")};
  unseen.feature<sim::Loadout>().set_arrows(unseen.man(1), 2);
  run_to(unseen, 14);
  EXPECT_EQ(any_guard(unseen)->note(tally, {1}), nullptr);
}

TEST(Command, ANoiseSendsOneToLookWhileTheRestPatrol) {
  Scene scene{built_in("outpost")};
  EXPECT_FALSE(scene.run_until(
      [&] { return moving_for(scene, "inspect") + moving_for(scene, "walk_beat") > 0; }, 39.9F));
  run_to(scene, 42.5F);
  EXPECT_EQ(moving_for(scene, "inspect"), 1);
  EXPECT_GE(moving_for(scene, "walk_beat"), 4);
  EXPECT_TRUE(scene.run_until(
      [&] {
        return count_guards(scene, [](const Fighter& man) {
                 return distance(man.position, {30.5F, 3.5F}) < 1.5F;
               }) > 0;
      },
      8));
  run_to(scene, 60);
  EXPECT_EQ(moving_for(scene, "inspect") + moving_for(scene, "walk_beat"), 0);
}

TEST(Command, BrutesHearOfTheEnemyAndIgnoreTheOrderToHide) {
  const auto brutes_upon_him = [](const scene::Overrides& overrides) {
    Scene scene{built_in("brutes", overrides)};
    scene.run(25);
    const auto of_squad = [&](int squad) {
      return count_guards(scene, [&](const Fighter& man) {
        return man.squad == squad && range_of(scene, man) < 3;
      });
    };
    EXPECT_EQ(of_squad(0), 0) << "the grunts' quota is none";
    EXPECT_EQ(of_squad(2), 3) << "the pack's is three in four";
    return of_squad(1);
  };
  EXPECT_EQ(brutes_upon_him({}), 2);
  EXPECT_EQ(brutes_upon_him({"gang.brutes.exempt=[]"}), 0);
}

TEST(NerveStatistics, TheShakenCowerAndTheTerrifiedRun) {
  const auto share = [](const char* health, const char* motive) {
    return mean_over(built_in("nerve", {"home.with=command", "command.beaten_at=0", health}), 20,
                     [&](Scene& scene) {
                       scene.run(2);
                       return scene.motive(1, stock::move) == motive;
                     });
  };
  EXPECT_GE(share("home.health=1", "cower"), 0.9);
  EXPECT_GE(share("home.health=0.3", "run_away"), 0.9);
  EXPECT_EQ(mean_over(built_in("nerve", {"home.with=command", "foes.count=1"}), 20,
                      [](Scene& scene) {
                        return scene.run_until(
                            [&] { return scene.motive(1, stock::move) == "cower"; }, 4);
                      }),
            0);
}

TEST(Command, ASecondNoiseAtOnePlaceIsLookedIntoToo) {
  sim::Scenario scenario = built_in("outpost", {"event.1.seconds=999"});
  scenario.parts.all<sim::NoiseSpec>().push_back(
      {scenario.parts.all<sim::NoiseSpec>()[0].at, 70, 20});
  EXPECT_EQ(mean_over(scenario, 3,
                      [](Scene& scene) {
                        run_to(scene, 70);
                        return scene.run_until(
                            [&] {
                              return count_guards(scene, [](const Fighter& man) {
                                       return distance(man.position, {30.5F, 3.5F}) < 1.5F;
                                     }) > 0;
                            },
                            12);
                      }),
            1);
}

TEST(Mood, ASquadThatIsOutnumberedFallsBackAndKeepsTrackOfOnlyAFew) {
  Scene scene{built_in("flank", {"player.count=10", "guards.count=3"})};
  scene.run(6);
  EXPECT_EQ(wanted(scene, Duty::fall_back), 1);
  EXPECT_LE(
      std::ranges::count(any_guard(scene)->beliefs(), cr::Word{stock::sighting}, &cr::Belief::fact),
      6);
}

TEST(Tactics, NoTickAllocatesAndASnapshotHoldsThemAll) {
  for (const char* name : {"outpost", "zones", "moods"})
    scene::run_steadily_and_restored(built_in(name));
}

}  // namespace
