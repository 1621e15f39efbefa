#include <gmock/gmock.h>

#include <boost/crc.hpp>
#include <cstring>

#include "coderack/rack/random.hpp"
#include "tests/coderack/meadow.hpp"

namespace {

using namespace meadow;

using testing::HasSubstr;

using Bytes = std::vector<std::byte>;

struct Gossip {
  std::uint32_t heard = 0;
};
BOOST_DESCRIBE_STRUCT(Gossip, (), (heard))
constexpr cr::SquadState<Gossip> gossip{"gossip"};
constexpr cr::CostlyQuery<float(float)> far_off{"far_off"};
constexpr cr::Role lookout{"lookout"};
constexpr cr::Kind ponder{"ponder"};

/// Keeps racks full and outboxes waiting, with more rules on one concept than one look takes in.
cr::Set bustle() {
  cr::Set set{"bustle"};
  set.state(gossip);
  set.asks(far_off);
  set.declare(lookout);
  set.codelet(ponder, [](cr::Mind& m) {
    m.claim(lookout, m.random() < 0.5F ? 0 : 1, m.random());
    m.ask(far_off, ponder, 40, m.random());
  });
  for (int rule = 0; rule < 14; ++rule) {
    set.scout("fret_" + std::to_string(rule), cr::when(howl).every(0.1F), [](cr::Mind& m) {
      m.post(ponder, static_cast<int>(100 * m.random()), cr::Payload::of(m.random()));
    });
  }
  set.motor(legs,
            [](cr::Mind& m, cr::Command&) { m.write(gossip, {m[gossip].heard + 1}, m.random()); });
  return set;
}

struct Busy : Meadow {
  explicit Busy(std::vector<cr::Set> sets = {grazing(), fear(), bustle()}, cr::CrowdDef def = {})
      : Meadow(std::move(sets), 0, std::move(def)) {
    crowd.provide(
        far_off, [](float value) { return value; }, 1);
    view = {patch(10, {5, 0, 0}, 0.5F), patch(11, {0, 5, 0}, 0.55F)};
  }

  void populate() {
    crowd.remove_squad(crowd.add_squad());
    for (std::uint32_t id = 1; id <= 6; ++id) {
      crowd.add({{id}, id == 6 ? cr::Squad{} : flock, 3, static_cast<float>(id)});
      bodies[{id}] = {};
    }
    crowd.set_budget(15);
    crowd.take_over({2});
    crowd.appoint({2}, lookout, 7);
    crowd.pin(flock, grass, patch(12, {9, 9, 0}, 0.3F));
  }

  void live(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) crowd.ticks() % 7 == 0 ? howl_then_run(1) : run(1);
  }
};

Busy after(int ticks, std::uint64_t seed = 1) {
  Busy field{{grazing(), fear(), bustle()}, {.seed = seed}};
  field.populate();
  field.live(ticks);
  return field;
}

void reseal(Bytes& bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size() - 4);
  const std::uint32_t sum = crc.checksum();
  std::memcpy(&bytes[bytes.size() - 4], &sum, 4);
}

TEST(Snapshot, ARestoredCrowdGoesOnExactlyAsTheSavedOneDoes) {
  for (int seed = 1; seed <= 30; ++seed) {
    Busy first = after(seed * 2, seed);
    const Bytes saved = first.crowd.save();
    Busy second;
    const cr::LoadResult result = second.crowd.restore(saved);
    ASSERT_EQ(result.error, "");
    EXPECT_TRUE(result.left_out.empty());
    second.bodies = first.bodies;
    ASSERT_EQ(second.crowd.save(), saved);
    ASSERT_EQ(second.crowd.commands().size(), first.crowd.commands().size());
    for (Busy* field : {&first, &second}) {
      field->crowd.add({{20}, field->flock});
      field->live(60);
    }
    ASSERT_EQ(second.crowd.hash(), first.crowd.hash()) << seed;
    ASSERT_EQ(second.crowd.tally().evicted, first.crowd.tally().evicted);
  }
  EXPECT_GT(after(60).crowd.tally().evicted, 0);
}

TEST(Snapshot, RollsBackAgentsThatCameAndWent) {
  Busy field = after(20);
  const Bytes saved = field.crowd.save();
  const std::uint64_t then = field.crowd.hash();
  field.crowd.remove(dolly);
  field.crowd.add({{30}});
  field.live(20);
  ASSERT_TRUE(field.crowd.restore(saved));
  EXPECT_EQ(field.crowd.hash(), then);
  EXPECT_TRUE(field.crowd.contains(dolly));
  EXPECT_FALSE(field.crowd.contains({30}));
}

TEST(Snapshot, KeepsThePartOfATickThatHasPassed) {
  Busy first;
  ASSERT_EQ(first.crowd.advance(0.04F), 0);
  Busy second;
  ASSERT_TRUE(second.crowd.restore(first.crowd.save()));
  EXPECT_EQ(second.crowd.advance(0.02F), 1);
}

TEST(Snapshot, SurvivesAnAddedSetWhichThenActsOnWhatIsAlreadyBelieved) {
  Meadow first{{grazing()}};
  first.view = {patch(10, {5, 0, 0}, 0.5F)};
  first.run(20);
  // First in order of name, so that every number after it shifts.
  cr::Set added{"ambling"};
  const auto hum = added.motive(cr::Motive{"hum"}, bleat);
  added.scout("hum_along", cr::when(grass), [=](cr::Mind& m) { m.propose(hum, {}, 0.3F); });
  Meadow second{{grazing(), added}};
  const cr::LoadResult result = second.crowd.restore(first.crowd.save());
  ASSERT_TRUE(result);
  EXPECT_TRUE(result.left_out.empty());
  EXPECT_EQ(second.crowd.inspect(dolly, "grazing")[belly].seen,
            first.crowd.inspect(dolly, "grazing")[belly].seen);
  second.view = first.view;
  second.run(5);
  EXPECT_EQ(second.doing(legs)->id, first.doing(legs)->id);
  EXPECT_NE(second.doing(mouth), nullptr);
}

struct LaterBelly {
  float thirst = 7;
  float seen = 0;
  std::int32_t hungry = 3;
};
BOOST_DESCRIBE_STRUCT(LaterBelly, (), (thirst, seen, hungry))

TEST(Snapshot, MatchesFieldsByNameAndSaysWhatItLeftOut) {
  const Busy first = after(20);
  cr::Set later{"grazing"};
  const auto state = later.state<LaterBelly>("belly");
  Busy second{{later}, {.rack_size = 4}};
  const cr::LoadResult result = second.crowd.restore(first.crowd.save());
  ASSERT_TRUE(result);
  const LaterBelly restored = second.crowd.inspect({5}, "grazing")[state];
  EXPECT_GT(restored.seen, 0);
  EXPECT_EQ(restored.seen, first.crowd.inspect({5}, "grazing")[belly].seen);
  EXPECT_EQ(restored.thirst, 7);
  EXPECT_EQ(restored.hungry, 3);
  EXPECT_THAT(result.left_out, testing::IsSupersetOf({"bustle", "bustle.gossip", "grazing.graze",
                                                      "grazing.belly.hungry"}));
  second.live(20);
  EXPECT_TRUE(second.crowd.commands().empty());
}

TEST(Snapshot, ADamagedOneIsRefusedAndLeavesTheCrowdWhole) {
  const Bytes saved = after(20).crowd.save();
  Busy field = after(31, 2);
  const Bytes before = field.crowd.save();
  for (std::size_t place = 0; place < saved.size(); place += place < 64 ? 1 : 211) {
    Bytes flipped = saved;
    flipped[place] ^= std::byte{0x10};
    ASSERT_FALSE(field.crowd.restore(flipped)) << place;
    ASSERT_FALSE(field.crowd.restore(std::span{saved}.first(place))) << place;
  }
  EXPECT_THAT(field.crowd.restore(std::span{saved}.first(100)).error,
              HasSubstr("it has 100 bytes"));
  EXPECT_THAT(field.crowd.restore(Bytes(99)).error, HasSubstr("not a coderack snapshot"));
  EXPECT_EQ(field.crowd.save(), before);
}

TEST(Snapshot, OneOfALaterFormatOrAnotherTickRateIsRefusedByName) {
  Bytes saved = after(3).crowd.save();
  EXPECT_THAT((Busy{{fear()}, {.tick_rate = 30}}.crowd.restore(saved).error),
              HasSubstr("saved at 20 ticks a second"));
  saved[std::string_view{"coderack snapshot\n"}.size()] = std::byte{9};
  reseal(saved);
  EXPECT_THAT(Busy{}.crowd.restore(saved).error, HasSubstr("format 9"));
}

TEST(Snapshot, NonsenseUnderARightChecksumIsRefusedOrRuns) {
  const Busy source = after(20);
  const Bytes saved = source.crowd.save();
  cr::Random random{1};
  int refused = 0;
  for (int trial = 0; trial < 400; ++trial) {
    Bytes bytes = saved;
    for (int change = 0; change < 4; ++change) {
      bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] =
          static_cast<std::byte>(random.bits());
    }
    reseal(bytes);
    Busy field;
    const std::uint64_t before = field.crowd.hash();
    if (field.crowd.restore(bytes)) {
      for (int tick = 0; tick < 3; ++tick) field.crowd.tick();
    } else {
      ++refused;
      ASSERT_EQ(field.crowd.hash(), before);
    }
  }
  EXPECT_GT(refused, 50);
  EXPECT_LT(refused, 400);
}

}  // namespace
