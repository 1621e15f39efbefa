#include <gtest/gtest.h>

#include <cmath>
#include <iostream>

#include <set>

#include "domain/features/ground/ground.hpp"
#include "tests/domain/sets/tactics.hpp"

namespace {

using namespace tactics;

/// Where he is making for, if that is cover.
std::optional<cr::Vec3> cover_of(Scene& scene, const Fighter& man) {
  if (scene.motive(man.id.id, stock::move) != "take_cover") return std::nullopt;
  return scene.mind(man.id.id)->intention(stock::move)->aim.position;
}

/// Of the time that men who have reached their cover are not shooting.
double share_out_of_sight(const sim::Scenario& scenario, int seeds) {
  double in_cover = 0;
  double hidden = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Scene scene{scenario, static_cast<std::uint64_t>(seed)};
    scene.run_until(
        [&] {
          in_cover += count_guards(scene, [&](const Fighter& man) {
            const auto spot = cover_of(scene, man);
            if (!spot || distance(*spot, man.position) > 0.5F || man.attacking) return false;
            hidden += is_hidden(scene, man) ? 1 : 0;
            return true;
          });
          return false;
        },
        scenario.seconds);
  }
  std::cout << scenario.name << ": out of sight " << hidden / in_cover << "\n";
  return hidden / in_cover;
}

TEST(CoverStatistics, MenInCoverAreOutOfSightNineTenthsOfTheTime) {
  for (const char* name : {"moods", "intruder", "zones", "outpost"}) {
    EXPECT_GE(share_out_of_sight(built_in(name), 8), 0.9) << name;
  }
}

// This counts their way to it as well, and every change of cover as he moves.
TEST(CoverStatistics, SoAreAllWhoAreToldToHideFromAnEnemyWhoKeepsMoving) {
  const auto share_hidden = [](Scene& scene) {
    double told = 0;
    double hidden = 0;
    scene.run(10);
    scene.run_until(
        [&] {
          told += count_guards(scene, [&](const Fighter& man) {
            const cr::Belief* posture = scene.mind(man.id.id)->belief(stock::posture);
            if (posture == nullptr ||
                posture->tags != static_cast<std::uint32_t>(stock::Posture::lie_low))
              return false;
            hidden += is_hidden(scene, man) ? 1 : 0;
            return true;
          });
          return false;
        },
        40);
    return hidden / told;
  };
  sim::Scenario scenario = built_in(
      "moods",
      {"intruder.order=patrol", "intruder.route=[[14,6],[14,24]]", "kind.champion.ammunition=0"});
  scenario.events.clear();
  const double share = mean_over(scenario, 8, share_hidden);
  std::cout << "out of sight " << share << "\n";
  EXPECT_GE(share, 0.9);
}

TEST(Zone, TwoEnemiesWhoStandInTwoAreNotOneWhoHops) {
  sim::Scenario scenario = built_in("zones", {"zone.pit.advantage=0"});
  scenario.events.clear();
  scenario.teams[0].squads.push_back({.name = "other", .kind = "dummy", .at = {12, 11}});
  Scene scene{scenario};
  scene.run(8);
  EXPECT_FALSE(scene.run_until([&] { return wanted(scene, Duty::charge) > 0; }, 40));
}

TEST(Marker, ASquadMarchesOnWithoutThoseWhoStayToDefendIt) {
  Scene scene{scene::written(scene::open_field(60, 9), R"([{ name = "men", with = "cover", squad = [
    { count = 4, at = [52, 4], order = "move", to = [5, 4] }] }]
marker = [{ at = [45, 4], do = "defend", count = 2 }])")};
  scene.run(40);
  EXPECT_EQ(
      std::ranges::count_if(scene.men(), [](const Fighter& man) { return man.position.x < 9; }), 2);
}

TEST(Cover, WithoutItTheyStandInTheOpen) {
  Scene scene{built_in("moods", {"guards.with=command"})};
  scene.run(15);
  EXPECT_LT(count_guards(scene, [&](const Fighter& man) { return is_hidden(scene, man); }), 18);
}

TEST(Cover, TwoMenNeverTakeOneSpotEvenFromDifferentSquads) {
  Scene scene{built_in("moods", {"guards.bows.joins="})};
  std::size_t most = 0;
  scene.run_until(
      [&] {
        std::set<std::pair<float, float>> taken;
        count_guards(scene, [&](const Fighter& man) {
          const auto spot = cover_of(scene, man);
          EXPECT_TRUE(!spot || taken.emplace(spot->x, spot->y).second) << scene.seconds();
          return false;
        });
        most = std::max(most, taken.size());
        return testing::Test::HasFailure();
      },
      90);
  EXPECT_GE(most, 24);
}

TEST(Cover, WithNoCaptainAnArcherTakesItOnlyAgainstAnother) {
  for (const bool they_shoot : {true, false}) {
    Scene scene{
        built_in("zones", {"guards.with=cover", "guards.count=3",
                           they_shoot ? "kind.dummy.arrow_speed=18" : "kind.dummy.arrow_speed=0"})};
    scene.run(8);
    EXPECT_EQ(moving_for(scene, "take_cover") + moving_for(scene, "peek"), they_shoot ? 3 : 0);
  }
}

TEST(CoverStatistics, APlacedSpotIsPreferredAndOnlyByItsKind) {
  const auto share_that_use_it = [](const std::string& kept_for) {
    sim::Scenario scenario =
        built_in("zones", {"guards.count=1", "guards.charge=0", "guards.shoot=0"});
    scenario.parts.all<sim::ZoneSpec>().clear();
    if (kept_for != "nobody") scenario.parts.all<sim::SpotSpec>().push_back({{28, 5}, kept_for});
    return mean_over(scenario, 20, [](Scene& scene) {
      scene.run(13);
      return distance(scene.man(2).position, {28.5F, 5.5F}) < 0.5F;
    });
  };
  EXPECT_LE(share_that_use_it("nobody"), 0.2);
  EXPECT_GE(share_that_use_it(""), 0.8);
  EXPECT_GE(share_that_use_it("archer"), 0.8);
  EXPECT_EQ(share_that_use_it("warrior"), 0);
}

struct Approaches {
  std::vector<float> degrees;  ///< off the squad's axis, on coming within 4 cells
  double seen = 0;             ///< share of the way round
};

Approaches approaches(const sim::Scenario& scenario, Duty duty, int seeds) {
  Approaches all;
  double steps = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    Scene scene{scenario, static_cast<std::uint64_t>(seed)};
    const cr::Vec3 player = scene.man(1).position;
    const cr::Vec3 axis = unit(scenario.teams[1].squads[0].at.centre() - player);
    std::set<std::uint32_t> arrived;
    scene.run_until(
        [&] {
          for (const Fighter& man : scene.men()) {
            if (man.team != 1 || !has(scene, man, duty) || arrived.contains(man.id.id)) continue;
            if (scene.motive(man.id.id, stock::move) == "flank") {
              steps += 1;
              all.seen += is_hidden(scene, man) ? 0 : 1;
            }
            if (range_of(scene, man) > 4) continue;
            arrived.insert(man.id.id);
            all.degrees.push_back(std::acos(dot(axis, unit(man.position - player))) * 57.3F);
          }
          return false;
        },
        scenario.seconds);
  }
  std::ranges::sort(all.degrees);
  all.seen /= std::max(steps, 1.0);
  std::cout << all.degrees.size() << " arrive at " << all.degrees.front() << " to "
            << all.degrees.back() << " degrees, in sight for " << all.seen << " of the way\n";
  return all;
}

TEST(FlankStatistics, FlankersArriveSixtyDegreesOffTheAxisByAWayOutOfSight) {
  const Approaches flankers = approaches(built_in("flank"), Duty::flank, 50);
  EXPECT_EQ(flankers.degrees.size(), 100);
  EXPECT_GE(flankers.degrees.front(), 60);
  EXPECT_LT(flankers.seen, 0.5);
  EXPECT_LT(flankers.seen + 0.1,
            approaches(built_in("flank", {"cover.stealth=0"}), Duty::flank, 50).seen);
  EXPECT_LT(approaches(built_in("flank"), Duty::charge, 10).degrees.back(), 60);
}

TEST(FlankStatistics, TheyDoSoAmongScatteredObstaclesToo) {
  const Approaches flankers =
      approaches(built_in("moods", {"intruder.at=[14,15]", "guards.charge=0.2", "guards.flank=0.5",
                                    "event.3.seconds=99", "seconds=45"}),
                 Duty::flank, 20);
  EXPECT_GE(flankers.degrees.size(), 60);
  EXPECT_GE(flankers.degrees.front(), 60);
}

/// How often the captain changes an order between those times.
int changes_of_orders(Scene& scene, float from, float to) {
  const auto orders = [&] {
    std::vector<std::uint32_t> pinned;
    for (const cr::Fact& order : cr::detail::duty_orders) {
      const cr::Belief* note = any_guard(scene)->note(order);
      pinned.push_back(note != nullptr ? note->confirmed : 0);
    }
    return pinned;
  };
  run_to(scene, from);
  int changes = 0;
  auto last = orders();
  scene.run_until(
      [&] {
        changes += std::exchange(last, orders()) != orders() ? 1 : 0;
        return false;
      },
      to - from);
  return changes;
}

TEST(ZoneStatistics, SteppingBackAndForthOverAnEdgeChangesNoOrder) {
  const auto churn = [](Scene& scene) { return changes_of_orders(scene, 12, 34); };
  EXPECT_EQ(mean_over(built_in("zones"), 20, churn), 0);
  EXPECT_GE(
      mean_over(built_in("zones", {"cover.zone_margin=0", "cover.settle_seconds=0"}), 5, churn), 4);
}

TEST(Zone, ItCountsOnceHeHasStayedAndItsAdvantageSetsThePressure) {
  Scene scene{built_in("zones")};
  const auto pressing = [&] { return wanted(scene, Duty::charge) + wanted(scene, Duty::flank); };
  run_to(scene, 3);
  EXPECT_EQ(pressing(), 1);
  run_to(scene, 13);
  EXPECT_EQ(pressing(), 0) << "the tower";
  const std::vector<sim::CellAt>& listed = scene.scenario.parts.all<sim::ZoneSpec>()[0].cover;
  EXPECT_GE(count_guards(scene,
                         [&](const Fighter& man) {
                           return std::ranges::any_of(listed, [&](sim::CellAt at) {
                             return distance(at.centre(), man.position) < 0.5F;
                           });
                         }),
            6);
  run_to(scene, 38);
  EXPECT_EQ(pressing(), 0) << "he has only just left";
  run_to(scene, 43);
  EXPECT_EQ(pressing(), 4) << "the pit";
}

TEST(ZoneStatistics, ChargersAndFlankersTakeItsPaths) {
  const auto passers_by = [](cr::Vec3 point) {
    return [=](Scene& scene) {
      std::set<std::uint32_t> passed;
      scene.run_until(
          [&] {
            count_guards(scene, [&](const Fighter& man) {
              return distance(man.position, point) < 1.5F && passed.insert(man.id.id).second;
            });
            return false;
          },
          59);
      return static_cast<double>(passed.size());
    };
  };
  EXPECT_GE(mean_over(built_in("zones"), 10, passers_by({20.5F, 17.5F})), 2.8);
  EXPECT_GE(mean_over(built_in("zones"), 10, passers_by({6.5F, 19.5F})), 0.9);
  EXPECT_LE(mean_over(built_in("zones", {"zone.pit.flank=[]"}), 10, passers_by({6.5F, 19.5F})),
            0.4);
}

TEST(Zone, AnEnemyWhoKeepsHoppingIsChased) {
  for (const int hops : {3, 99}) {
    Scene scene{
        built_in("zones", {"zone.pit.advantage=0", "cover.hops_to_chase=" + std::to_string(hops)})};
    run_to(scene, 59);
    EXPECT_EQ(wanted(scene, Duty::charge), 0);
    const auto chasers = [&] { return wanted(scene, Duty::charge) + wanted(scene, Duty::flank); };
    scene.run_until([&] { return chasers() >= 5; }, 26);
    EXPECT_EQ(chasers(), hops == 3 ? 5 : 0);
  }
}

TEST(Marker, ItsKindDefendsItAndStaysThroughAFight) {
  Scene scene{built_in("outpost", {"kind.champion.accuracy=0", "kind.champion.health=1000000"})};
  const auto defenders = [&] {
    return count_guards(scene, [](const Fighter& man) {
      return man.kind->name == "gatekeeper" && distance(man.position, {12.5F, 9.5F}) < 3.5F;
    });
  };
  scene.run(15);
  EXPECT_EQ(moving_for(scene, "defend"), 2);
  EXPECT_FALSE(scene.run_until([&] { return defenders() < 2; }, 100));
}

TEST(MarkerStatistics, IdleMenWanderThereNowAndThenAndNeverInACrowd) {
  const auto share_of_time = [](Scene& scene) {
    double ticks = 0;
    scene.run_until(
        [&] {
          ticks +=
              count_guards(scene,
                           [](const Fighter& man) {
                             return man.squad < 3 && distance(man.position, {28.5F, 15.5F}) < 1;
                           }) > 0
                  ? 1
                  : 0;
          // One may still be about to turn away.
          EXPECT_LE(moving_for(scene, "wander"), 2);
          return false;
        },
        40);
    return ticks / 800;
  };
  const double share = mean_over(built_in("outpost"), 10, share_of_time);
  EXPECT_GT(share, 0.1);
  EXPECT_LT(share, 0.6);
  EXPECT_EQ(mean_over(built_in("outpost", {"cover.wander_seconds=1000000"}), 3, share_of_time), 0);
}

}  // namespace
