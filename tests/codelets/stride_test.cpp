#include <gmock/gmock.h>

#include <sstream>

#include "coderack/error.hpp"
#include "coderack/trace.hpp"
#include "tests/codelets/yard.hpp"

namespace yard::scale {
namespace {

using testing::HasSubstr;

/// A patrol with every set that holds places of the host's, and two enemies who shoot back.
std::unique_ptr<Yard> skirmish(float stride) {
  const stock::CoverDef ground{
      .spots = {{Vec3{13, 12} * stride}},
      .zones = {{.low = Vec3{28, 2} * stride,
                 .high = Vec3{38, 12} * stride,
                 .flank = {Vec3{27, 17} * stride}}},
      .markers = {{.position = Vec3{5, 20} * stride, .radius = 3 * stride}}};
  const stock::BehavioursDef habits{.behaviours = {{.name = "drink",
                                                    .strength = {0.7F},
                                                    .steps = {"go_to well"},
                                                    .cooldown = 600}},
                                    .places = {{"well", Vec3{4, 4} * stride}}};
  auto game = std::make_unique<Yard>(
      YardDef{.boxes = {{{14, 9}, {26, 15}}},
              .stride = stride,
              .more = {stock::command(), stock::cover(ground), stock::judgement(), stock::arms(),
                       stock::aim(), stock::behaviours(habits)}});
  const cr::Squad squad = game->crowd.add_squad();
  for (const float y : {11.0F, 12.0F, 13.0F, 14.0F}) game->add({3, y}, squad, y > 12 ? 9 : 1.2F);
  game->men[3].magazine = stock::Magazine{};
  game->crowd.pin(squad, stock::home,
                  stock::percept(stock::Home{game->units({3, 12}), game->units({30, 0})}));
  game->patrol(squad, {{8, 5}, {32, 5}, {32, 19}, {8, 19}});
  game->add({33, 7}, {}, 9).damage = 0.02F;
  game->add({33, 17}, {}).damage = 0.02F;
  return game;
}

void fight_back(Yard& game) {
  for (Soldier& foe : game.men) {
    for (Soldier& man : game.men) {
      if (foe.side == 1 && man.side == 0) game.strike(foe, man);
    }
  }
}

TEST(Stride, OneSceneMakesTheSameDecisionsAtAnyScale) {
  const auto plain = skirmish(1);
  std::vector<std::unique_ptr<Yard>> others;
  for (const float stride : {0.25F, 32.0F}) others.push_back(skirmish(stride));
  plain->run(45, [&] {
    fight_back(*plain);
    for (const auto& game : others) {
      game->step();
      fight_back(*game);
      const auto is_alike = [&](const cr::Command& a, const cr::Command& b) {
        return a.id == b.id && a.motive == b.motive &&
               a.aim.position == game->strides(b.aim.position) && a.via == game->strides(b.via);
      };
      ASSERT_TRUE(std::ranges::equal(plain->crowd.commands(), game->crowd.commands(), is_alike))
          << plain->now();
    }
  });
  EXPECT_EQ(plain->men[4].body.health, 0);
}

TEST(Stride, OneThatIsNoPowerOfTwoPlaysAsWell) {
  const auto game = skirmish(100);
  game->run(45, [&] { fight_back(*game); });
  EXPECT_EQ(game->men[4].body.health, 0);
}

TEST(Stride, ASnapshotGoesOnAtItsOwnAndIsRefusedAtAnother) {
  const auto game = skirmish(32);
  game->run(5);
  const auto twin = skirmish(32);
  ASSERT_EQ(twin->crowd.restore(game->crowd.save()).error, "");
  EXPECT_EQ(twin->crowd.hash(), game->crowd.hash());
  EXPECT_THAT(skirmish(1)->crowd.restore(game->crowd.save()).error, HasSubstr("a stride of 32"));
}

TEST(Stride, ATraceIsInTheHostsUnits) {
  Yard game{{.stride = 32}};
  const cr::Squad squad = game.crowd.add_squad();
  game.add({3, 3}, squad, 2);
  game.order(squad, stock::Order::go, {10, 5});
  std::ostringstream text;
  cr::TraceWriter trace{text, {}};
  game.crowd.observe(&trace);
  game.run(1);
  for (const char* part : {R"("fact":"order","subject":0,"x":320,"y":160)",
                           R"("fact":"armed","subject":0,"x":0,"y":0,"value":64)", R"("stride":32)",
                           R"("layer":"goal","type":"circle","points":[320,160])"})
    EXPECT_NE(text.str().find(part), std::string::npos) << part;
}

TEST(Stride, MustBeAboveZeroAndAgreeWithTheLevel) {
  for (const float stride : {0.0F, -1.0F, cr::forever, std::nanf("")}) {
    EXPECT_THAT([&] { cr::Crowd({.stride = stride}, stock::combat()); },
                testing::ThrowsMessage<cr::Error>(HasSubstr("stride is")));
  }
  cr::Crowd crowd{{.stride = 32}, stock::combat()};
  EXPECT_THAT([&] { cr::host::Kit(crowd, {.is_clear = [](Vec3, Vec3) { return true; }}); },
              testing::ThrowsMessage<cr::Error>(HasSubstr("the same stride")));
}

}  // namespace
}  // namespace yard::scale
