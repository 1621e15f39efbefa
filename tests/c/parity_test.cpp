#include <bit>

#include "codelets/grid.hpp"
#include "codelets/sets.hpp"
#include "coderack/crowd.hpp"
#include "tests/c/fixture.hpp"

namespace cr::test {

struct Nerve {
  bool rattled = false;
  float fear = 0;
};
BOOST_DESCRIBE_STRUCT(Nerve, (), (rattled, fear))

namespace {

Set morale_in_cpp() {
  Set set{"morale"};
  const auto nerve = set.state<Nerve>("nerve");
  const auto step = set.tunable("step", 0.2F);
  const auto bolt = set.motive(Motive{"bolt"}, stock::flee,
                               [=](const Mind& m, const Aim&) { return m[nerve].fear; });
  set.scout("muse", when().every(0.05F), [=](Mind& m) {
    m[nerve] = {true, m.random() * m[step]};
    m.propose(bolt);
  });
  return set;
}

class CApiParity : public CApi {
 public:
  cr_set morale_in_c() {
    const cr_set set = new_set("morale");
    const std::array<cr_field, 2> fields{
        {{"rattled", CR_FIELD_BOOL, 0}, {"fear", CR_FIELD_FLOAT, offsetof(Nerve, fear)}}};
    const cr_state_def state{sizeof state, sizeof(Nerve), "nerve", fields.data(), 2};
    EXPECT_OK(cr_set_add_state(cr, set, &state, &nerve));
    const cr_tunable_def tunable{sizeof tunable, 0.2F, "step", nullptr, 0, 1};
    EXPECT_OK(cr_set_add_tunable(cr, set, &tunable, &step));
    const auto weigh = [](cr_context* context, cr_mind mind, const cr_intention*, float* strength,
                          void* user) {
      Nerve now;
      const cr_status status =
          cr_mind_state(context, mind, *static_cast<cr_word*>(user), &now, sizeof now);
      *strength = now.fear;
      return status;
    };
    const cr_motive_def motive{sizeof motive, word(CR_SORT_ACTION, "flee"), "bolt", weigh, &nerve};
    EXPECT_OK(cr_set_add_motive(cr, set, &motive, &bolt));
    every_tick(set, [this](cr_mind mind) {
      float chance = 0;
      float size = 0;
      EXPECT_OK(cr_mind_random(cr, mind, &chance));
      EXPECT_OK(cr_mind_tunable(cr, mind, step, &size));
      const Nerve now{true, chance * size};
      EXPECT_OK(cr_mind_set_state(cr, mind, nerve, &now, sizeof now));
      return cr_mind_propose(cr, mind, bolt, nullptr, 0);
    });
    return set;
  }

  [[nodiscard]] std::vector<std::uint8_t> save(cr_crowd crowd) const {
    std::uint32_t size = 0;
    EXPECT_OK(cr_crowd_save(cr, crowd, nullptr, 0, &size));
    std::vector<std::uint8_t> bytes(size);
    EXPECT_EQ(cr_crowd_save(cr, crowd, bytes.data(), size - 1, &size), CR_TOO_SMALL);
    EXPECT_OK(cr_crowd_save(cr, crowd, bytes.data(), size, &size));
    return bytes;
  }

  cr_word nerve = 0;
  cr_word step = 0;
  cr_word bolt = 0;
};

TEST_F(CApiParity, ACrowdDrivenFromCHasTheHashOfOneDrivenFromCpp) {
  constexpr int side = 16;
  std::vector<std::uint8_t> cells(side * side);
  for (int y = 0; y < 10; ++y) cells[y * side + 6] = 1;
  const auto grid = std::make_shared<stock::Grid>(stock::GridDef{side, side, cells});
  Crowd native{{},
               stock::assessment(),
               stock::combat(),
               stock::formation(),
               stock::navigation({grid}),
               morale_in_cpp()};
  native.provide(stock::line_of_sight, [](Vec3, Vec3) { return true; });
  native.provide(stock::clear_walk, [&](Vec3 a, Vec3 b) { return grid->is_clear(a, b); });
  const Squad squad = native.add_squad();
  std::vector<Body> bodies;
  for (std::uint32_t id = 1; id <= 3; ++id) {
    native.add({{id}, squad});
    bodies.push_back({.position = {1.5F, 0.5F + static_cast<float>(id), 0}, .speed = 3});
  }

  auto tiles = fresh(cr_grid_def_init);
  tiles.width = tiles.height = side;
  tiles.cells = cells.data();
  auto routes = fresh(cr_stock_def_init);
  EXPECT_OK(cr_grid_create(cr, &tiles, &routes.terrain));
  const cr_crowd crowd = new_crowd({stock("assessment"), stock("combat"), stock("formation"),
                                    stock("navigation", &routes), morale_in_c()},
                                   3);
  EXPECT_OK(cr_crowd_provide_clear(cr, crowd, "clear_walk", routes.terrain));
  native.set_budget(10);
  EXPECT_OK(cr_crowd_set_budget(cr, crowd, 10));

  const std::array<Percept, 2> seen{
      {{.fact = stock::armed, .value = 1.2F},
       {.fact = stock::enemy, .subject = {9}, .position = {10.5F, 2.5F, 0}, .value = 1}}};
  const auto plain_seen = std::bit_cast<std::array<cr_percept, 2>>(seen);
  for (int tick = 0; tick < 300; ++tick) {
    for (std::uint32_t id = 1; id <= 3; ++id) {
      native.sense({id}, bodies[id - 1], seen);
      const auto body = std::bit_cast<cr_body>(bodies[id - 1]);
      EXPECT_OK(cr_crowd_sense(cr, crowd, id, &body, plain_seen.data(), 2));
    }
    native.tick();
    run(crowd, 1);
    ASSERT_EQ(hash(crowd), native.hash()) << "at tick " << tick;
    for (const cr_command& command : commands(crowd)) {
      if (command.action != stock::move_to.id) continue;
      Vec3& at = bodies[command.agent - 1].position;
      const Vec3 way = std::bit_cast<Vec3>(command.via) - at;
      at = at + unit(way) * std::min(length(way), 0.15F);
    }
  }
  EXPECT_GT(bodies[0].position.x, 7) << "he never got round the wall";
  EXPECT_GT(native.tally("morale").run, 0);
}

TEST_F(CApiParity, StateDescribedInCIsRestoredInCpp) {
  const cr_crowd crowd = new_crowd({morale_in_c()});
  run(crowd);
  const std::vector<std::uint8_t> bytes = save(crowd);
  Crowd native{{}, morale_in_cpp()};
  ASSERT_TRUE(native.restore(std::as_bytes(std::span{bytes})));
  EXPECT_TRUE(native.inspect({1}, "morale")[State<Nerve>{"nerve"}].rattled);
  EXPECT_EQ(native.hash(), hash(crowd));
}

TEST_F(CApiParity, ARestoreRollsBackAndADamagedOneChangesNothing) {
  const cr_crowd crowd = new_crowd({morale_in_c()});
  run(crowd);
  std::vector<std::uint8_t> bytes = save(crowd);
  run(crowd);
  const std::uint64_t end = hash(crowd);
  EXPECT_OK(cr_crowd_restore(cr, crowd, bytes.data(), bytes.size()));
  EXPECT_NE(hash(crowd), end);
  run(crowd);
  bytes[bytes.size() / 2] ^= 1U;
  EXPECT_EQ(cr_crowd_restore(cr, crowd, bytes.data(), bytes.size()), CR_BAD_DATA);
  EXPECT_EQ(hash(crowd), end);
}

TEST_F(CApiParity, BadTuningKeepsTheOldValues) {
  const cr_crowd crowd = new_crowd({morale_in_c()});
  EXPECT_OK(cr_crowd_tune(cr, crowd, "morale.step", 0.3F));
  EXPECT_EQ(cr_crowd_tune(cr, crowd, "morale.step", not_a_number), CR_INVALID);
  const cr_status loaded = cr_crowd_load_tuning(cr, crowd, "morale.step = 0.5");
  if (loaded == CR_UNSUPPORTED) GTEST_SKIP() << message();
  EXPECT_OK(loaded);
  EXPECT_EQ(cr_crowd_load_tuning(cr, crowd, "\nmorale.step = 2"), CR_BAD_DATA);
  EXPECT_THAT(message(), HasSubstr("line 2"));
  cr_tunable_info info{};
  std::uint32_t count = 0;
  EXPECT_OK(cr_crowd_tunables(cr, crowd, &info, 1, &count));
  EXPECT_STREQ(info.key, "morale.step");
  EXPECT_EQ(info.value, 0.5F);
}

}  // namespace
}  // namespace cr::test
