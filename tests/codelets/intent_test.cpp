#include <gmock/gmock.h>

#include "coderack/error.hpp"
#include "tests/codelets/yard.hpp"

namespace yard::intent {
namespace {

using Cause = stock::OrderFailed::Cause;
using stock::Order;

constexpr Box moat{{18, -1}, {22, 25}, true};

struct Intent : testing::TestWithParam<std::uint64_t> {
  Yard& lay_out(std::vector<Box> boxes, int men, Vec3 at, float reach = 1.2F) {
    game.emplace(YardDef{.boxes = std::move(boxes), .seed = GetParam()});
    squad = game->crowd.add_squad();
    for (int man = 0; man < men; ++man)
      game->add(at + Vec3{0, static_cast<float>(man)}, squad, reach);
    return *game;
  }
  std::optional<Cause> failure() {
    const auto note = game->crowd.note(squad, stock::order_failed);
    return note ? std::optional{stock::as<stock::OrderFailed>(*note).cause} : std::nullopt;
  }
  std::ptrdiff_t count_within(float range, Vec3 spot) {
    return std::ranges::count_if(
        game->men, [&](const Soldier& man) { return game->range(man, spot) < range; });
  }

  std::optional<Yard> game;
  cr::Squad squad;
};
INSTANTIATE_TEST_SUITE_P(Seeds, Intent, testing::Values(1, 2, 3));

TEST_P(Intent, AGoalThatCannotBeReachedIsApproachedAndReported) {
  const std::vector<Box> shut_room{
      {{26, 8}, {27, 16}}, {{33, 8}, {34, 16}}, {{26, 8}, {34, 9}}, {{26, 15}, {34, 16}}};
  for (const auto& [boxes, nearest] : {std::pair{std::vector<Box>{{{29, 11}, {31, 13}}}, 1.4F},
                                       {{{{24, 6}, {36, 18}}}, 6.4F},
                                       {shut_room, 4.4F},
                                       {{moat}, 12.4F}}) {
    for (const Order kind : {Order::go, Order::guard}) {
      lay_out(boxes, 3, {4, 11}).order(squad, kind, {30, 12});
      game->run(25);
      EXPECT_GE(count_within(nearest + 1.6F, {30, 12}), 1) << nearest;
      EXPECT_EQ(count_within(nearest + 4, {30, 12}), 3) << nearest;
      game->run(12, [&] { ASSERT_EQ(failure(), Cause::unreachable) << game->now(); });
      game->order(squad, kind, {10, 20});
      game->run(4);
      EXPECT_EQ(failure(), std::nullopt);
    }
  }
}

TEST_P(Intent, APatrolComesUpToACornerThatIsInACrate) {
  lay_out({{{29, 11}, {31, 13}}}, 1, {4, 12}).patrol(squad, {{5, 12}, {30, 12}});
  int turns = 0;
  game->run(60, [&] {
    turns += static_cast<int>(count_within(3.5F, {turns % 2 == 0 ? 30.0F : 5.0F, 12}));
  });
  EXPECT_GE(turns, 5);
}

TEST_P(Intent, AShooterGoesToTheBankToHitAnEnemyAcrossIt) {
  for (const float x : {24.5F, 26.3F}) {
    lay_out({moat}, 1, {11, 12}, 9).add({x, 12}, {});
    game->run(15);
    EXPECT_EQ(game->men[1].body.health, 0) << x;
  }
}

TEST_P(Intent, EnemiesWhoCannotCrossAreNoReasonToRun) {
  for (const bool has_moat : {true, false}) {
    lay_out(has_moat ? std::vector{moat, {{16, 13.5F}, {17, 15}}} : std::vector<Box>{}, 1, {16, 12},
            9)
        .order(squad, Order::guard, {16, 12});
    game->men[0].body.health = 0.5F;
    for (const float y : {10.0F, 11.0F, 12.0F, 13.0F, 14.0F}) game->add({22.5F, y}, {});
    bool has_fled = false;
    game->run(25, [&] { has_fled |= (game->men[0].tags & stock::tag::fleeing) != 0; });
    EXPECT_EQ(has_fled, !has_moat);
  }
}

TEST_P(Intent, ASquadGoesOnWithoutAnyOneWhoCannotMove) {
  for (const bool is_leader : {true, false}) {
    for (const int mishap : {0, 1, 2}) {
      lay_out({}, 4, {3, 10}).order(squad, Order::go, {35, 12});
      game->run(3);
      Soldier& victim = *std::ranges::find(game->men, is_leader, [&](const Soldier& man) {
        return game->crowd.inspect(man.entity)->own_key(stock::leader).has_value();
      });
      victim.is_rooted = true;
      victim.moves_fail = mishap == 1;
      if (mishap == 2) victim.body.speed = 0;
      game->run(35);
      EXPECT_EQ(count_within(5, {35, 12}), 3) << is_leader << mishap;
    }
  }
}

TEST_P(Intent, ASquadGoesOnWithoutALeaderWhoIsShutIn) {
  lay_out({{{9, 9}, {15, 10}}, {{9, 14}, {15, 15}}, {{9, 9}, {10, 15}}, {{14, 9}, {15, 15}}}, 3,
          {5, 11});
  game->add({12, 12}, squad);
  game->order(squad, Order::go, {35, 12});
  game->run(35);
  EXPECT_EQ(count_within(5, {35, 12}), 3);
  EXPECT_EQ(failure(), std::nullopt);
}

TEST_P(Intent, AGoalFarOffTheLevelIsApproachedToItsEdge) {
  lay_out({}, 1, {20, 12}).order(squad, Order::go, {1000, 12});
  game->run(15);
  EXPECT_EQ(count_within(2, {40, 12}), 1);
}

TEST_P(Intent, APlayerInTheSquadDoesNotKeepTheTurnToReload) {
  lay_out({}, 2, {20, 12}, 9);
  game->crowd.take_over({1});
  game->men[0].magazine = stock::Magazine{0.5F};
  game->run(2);
  game->men[1].magazine = stock::Magazine{0};
  game->run(3);
  EXPECT_EQ(game->men[1].magazine.value_or(stock::Magazine{0}).left, 1);
}

TEST(Guns, AGamesOwnFactNamedMagazineIsLeftToIt) {
  constexpr cr::Fact own{"magazine", {.memory = 9}};
  cr::Set guns{"guns"};
  guns.notices(own);
  Yard game{{.more = {guns}}};
  game.add({5, 5}, cr::Squad{}, 9);
  game.add({10, 5}, {});
  game.run(6, [&] { game.kit.tell({1}, {.fact = own, .tags = 7}); });
  EXPECT_EQ(game.men[1].body.health, 0);
}

TEST_P(Intent, ADoorHeldBySomebodyStillIsGoneRoundOrReported) {
  for (const bool has_back_door : {true, false}) {
    lay_out({{{20, has_back_door ? 3.0F : -1.0F}, {22, 12}}, {{20, 13}, {22, 25}}}, 2, {10, 12})
        .order(squad, Order::go, {32, 12.5F});
    game->add({21, 12.5F}, {}).side = 0;
    bool was_blocked = false;
    game->run(60, [&] {
      was_blocked |= failure() == Cause::blocked;
      // The kit lets bodies squeeze past, and this one does not.
      for (Soldier& man : game->men) {
        Vec3& at = man.body.position;
        if (man.entity.id < 3 && at.y > 12 && at.y < 13 && at.x > 20.3F && at.x < 21) at.x = 20.3F;
      }
    });
    EXPECT_EQ(count_within(4, {32, 12.5F}), has_back_door ? 2 : 0);
    EXPECT_TRUE(has_back_door || was_blocked);
  }
}

TEST_P(Intent, AGuardWhoIsOutrangedClosesInOrGetsOutOfSight) {
  for (const auto& [boxes, reach] :
       {std::pair{std::vector<Box>{}, 6.0F}, {{}, 1.2F}, {{moat, {{11, 14}, {12, 18}}}, 1.2F}}) {
    lay_out(boxes, 1, {13, 12}, reach).order(squad, Order::guard, {13, 12});
    Soldier& sniper = game->add({26, 12}, {}, 15);
    sniper.damage = 0.02F;
    game->run(25, [&] { game->strike(sniper, game->men[0]); });
    EXPECT_LE(sniper.blows, 12) << reach;
    EXPECT_EQ(sniper.body.health == 0, boxes.empty()) << reach;
  }
}

TEST_P(Intent, RepeatingWhatWasPinnedOrToldChangesNothing) {
  std::vector<std::uint64_t> hashes;
  for (const bool repeats : {false, true}) {
    lay_out({{{20, 8}, {22, 16}}}, 3, {4, 11});
    const auto brief = [&] {
      game->order(squad, Order::ambush, {30, 12});
      game->crowd.pin(squad, stock::shape,
                      stock::percept(stock::SquadShape{stock::Formation::wedge}));
    };
    brief();
    const cr::Entity loner = game->add({4, 20}, cr::Squad{}).entity;
    const auto tell = [&] {
      game->crowd.tell(loner, stock::order,
                       stock::percept(stock::SquadOrder{Order::assault, {30, 20}}));
    };
    tell();
    game->run(20, [&] {
      if (!repeats) return;
      brief();
      tell();
    });
    hashes.push_back(game->crowd.hash());
  }
  EXPECT_EQ(hashes[0], hashes[1]);
}

TEST_P(Intent, UnpinningCornersShrinksARoundAndUnpinningTheOrderEndsIt) {
  lay_out({}, 2, {8, 5}).patrol(squad, {{8, 5}, {32, 5}, {32, 19}, {8, 19}});
  game->run(12);
  EXPECT_TRUE(game->crowd.unpin(squad, stock::waypoint, {3}));
  EXPECT_TRUE(game->crowd.unpin(squad, stock::waypoint, {4}));
  EXPECT_FALSE(game->crowd.unpin(squad, stock::waypoint, {4}));
  int turns = 0;
  game->run(50, [&] {
    ASSERT_LT(game->men[0].body.position.y, 15);
    turns += count_within(2, {turns % 2 == 0 ? 8.0F : 32.0F, 5}) > 0 ? 1 : 0;
  });
  EXPECT_GE(turns, 4);

  game->crowd.unpin(squad, stock::order);
  game->run(2);
  const Vec3 halted = game->men[0].body.position;
  game->run(10);
  EXPECT_LT(game->range(game->men[0], halted), 0.5F);
}

TEST_P(Intent, AnAmbushHidesBehindWhatTheRaysFind) {
  lay_out({{{21, 9}, {22, 15}}}, 3, {4, 11}).order(squad, Order::ambush, {30, 12});
  game->run(15);
  for (const Soldier& man : game->men) {
    EXPECT_FALSE(game->level.is_clear({30, 12}, man.body.position));
    EXPECT_EQ(game->crowd.inspect(man.entity)->intention(stock::move)->action, stock::hide);
  }
}

TEST_P(Intent, GunsAreReloadedOutOfSightAndInTurn) {
  lay_out({{{12, 7}, {13, 10}}, {{12, 14}, {13, 17}}}, 4, {14, 10.5F}, 12)
      .order(squad, Order::guard, {14, 12});
  for (Soldier& man : game->men) {
    man.magazine = stock::Magazine{};
    man.damage = 0.001F;
  }
  const Soldier& foe = game->add({23, 12}, {}, 12);
  int reloading = 0;
  int exposed = 0;
  game->run(90, [&] {
    int at_once = 0;
    for (const Soldier& man : game->men) {
      at_once += man.reloaded_at > 0 ? 1 : 0;
      exposed +=
          man.reloaded_at > 0 && game->level.is_clear(foe.body.position, man.body.position) ? 1 : 0;
    }
    ASSERT_LT(at_once, 4);
    reloading += at_once;
  });
  EXPECT_GT(reloading, 400);
  EXPECT_LT(exposed, reloading / 10);
  for (int man = 0; man < 4; ++man) EXPECT_GT(game->men[man].blows, 30);

  game->men[4].body.health = 0;
  game->run(15);
  for (int man = 0; man < 4; ++man)
    EXPECT_EQ(game->men[man].magazine.value_or(stock::Magazine{0}).left, 1);
}

TEST(Queries, OnlyAnAmbushNeedsAHidingPlace) {
  cr::Crowd crowd{{}, stock::communication(), stock::judgement(), stock::cover()};
  crowd.provide(stock::line_of_sight, [](Vec3, Vec3) { return true; });
  crowd.provide(stock::clear_walk, [](Vec3, Vec3) { return true; });
  const cr::Squad squad = crowd.add_squad();
  crowd.add({{1}, squad});
  const auto obey = [&](Order kind) {
    crowd.pin(squad, stock::order, stock::percept(stock::SquadOrder{kind, {9, 0, 0}}));
    for (int tick = 0; tick < 100; ++tick) crowd.tick();
  };
  obey(Order::assault);
  EXPECT_THAT(
      [&] { obey(Order::ambush); },
      testing::ThrowsMessage<cr::Error>(testing::HasSubstr("needs the query hiding_place")));
}

}  // namespace
}  // namespace yard::intent
