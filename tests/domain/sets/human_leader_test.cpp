#include <gtest/gtest.h>

#include "codelets/sets.hpp"
#include "coderack/crowd.hpp"

namespace {

namespace stock = cr::stock;

constexpr cr::Entity human{1};

/// Five on an empty plain, with no orders.
struct Plain {
  Plain() {
    crowd.provide(stock::clear_walk, [](cr::Vec3, cr::Vec3) { return true; });
    crowd.provide(stock::hiding_place,
                  [](cr::Vec3, cr::Vec3, std::uint32_t) { return stock::HidingPlace{}; });
    for (std::uint32_t id = 1; id <= bodies.size(); ++id) {
      crowd.add({{id}, squad});
      bodies[id - 1] = {.position = {0, static_cast<float>(id), 0}, .speed = 3};
    }
  }

  void run(int ticks, cr::Vec3 human_velocity = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
      for (std::uint32_t id = 1; id <= bodies.size(); ++id) {
        crowd.sense({id}, bodies[id - 1], {});
        bodies[id - 1].velocity = id == human.id ? human_velocity : cr::Vec3{};
      }
      crowd.tick();
      for (const cr::Command& command : crowd.commands()) {
        cr::Body& body = bodies[command.agent.id - 1];
        const cr::Vec3 way = command.via - body.position;
        if (command.action != stock::move_to) continue;
        body.velocity = unit(way) * std::min(length(way) * 20, body.speed * command.aim.amount);
      }
      for (cr::Body& body : bodies) body.position = body.position + body.velocity * 0.05F;
    }
  }

  [[nodiscard]] float spread_from(cr::Vec3 spot) const {
    float most = 0;
    for (const cr::Body& body : std::span{bodies}.subspan(1))
      most = std::max(most, distance(body.position, spot));
    return most;
  }

  cr::Crowd crowd{{}, stock::formation(), stock::communication()};
  cr::Squad squad = crowd.add_squad();
  std::array<cr::Body, 5> bodies;
};

TEST(HumanLeader, TheSquadKeepsItsRanksOnHimWhereverHeGoes) {
  Plain plain;
  plain.crowd.take_over(human);
  plain.crowd.appoint(human, stock::leader);
  for (const cr::Vec3 velocity : {cr::Vec3{2.4F, 0, 0}, cr::Vec3{0, -2.4F, 0}}) {
    plain.run(200, velocity);
    EXPECT_LT(plain.spread_from(plain.bodies[0].position), 4);
  }
  plain.run(100);
  for (const cr::Body& body : plain.bodies) {
    EXPECT_LT(length(body.velocity), 0.01F);
    EXPECT_NEAR(body.position.y, plain.bodies[0].position.y, 0.3F) << "a line abreast";
  }
  plain.crowd.hand_back(human);
  plain.run(140);
  EXPECT_TRUE(plain.crowd.commands().empty()) << "with no leader and no order, they fall out";
}

TEST(HumanLeader, OneTakenOverForACutsceneIsLeftBehindAndReplaced) {
  Plain plain;
  const cr::Vec3 goal{0, -40, 0};
  plain.crowd.pin(plain.squad, stock::order, {.position = goal});
  plain.run(40);
  ASSERT_EQ(plain.crowd.inspect(human)->claim_on(stock::leader)->holder, human);
  plain.crowd.take_over(human);
  plain.run(600);
  EXPECT_LT(plain.spread_from(goal), 4);
  EXPECT_GT(distance(plain.bodies[0].position, goal), 30);

  plain.crowd.hand_back(human);
  plain.run(400);
  EXPECT_LT(distance(plain.bodies[0].position, goal), 4);
}

}  // namespace
