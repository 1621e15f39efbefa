#include <gmock/gmock.h>

#include <set>

#include "codelets/data.hpp"
#include "domain/features/places/places.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/scenario/design.hpp"
#include "domain/scenario/reading/writer.hpp"
#include "tests/domain/cli/cli_fixture.hpp"
#include "tests/domain/scene.hpp"
#include "tests/domain/steady_run.hpp"

namespace {

namespace stock = cr::stock;
using namespace sim::fixtures;
using scene::built_in;
using scene::Overrides;
using scene::Scene;
using testing::HasSubstr;

std::string ambush_with_bell() {
  return to_toml(built_in("ambush")) + sim::read_text_file(CODERACK_BELL);
}

/// One man at ease, and an enemy who never comes. `more` starts on line 8.
std::string yard(const std::string& more) {
  return R"(seconds = 40
map.rows = "....................\n....................\n....................\n"
team = [{ name = "us", squad = [{ name = "man", at = [1, 1], order = "none" }] },
  { name = "them", squad = [{ name = "foe", at = [18, 1], after = 999 }] }]
[[place]]
name = "well"
at = [12, 1]
)" + more;
}

std::string behaviour(const std::string& name, const std::string& keys) {
  return "[[behaviour]]\nname = \"" + name + "\"\n" + keys + "\n";
}

const cr::Belief* progress(Scene& scene, std::uint32_t id, const std::string& name) {
  return scene.mind(id)->belief(cr::Fact{name + ".under_way"});
}

TEST(BellStatistics, AHurtManWhoseCaptainIsDeadRunsRingsAndHidesAndNoOtherDoes) {
  for (const auto& [is_hurt, is_bereaved] : {std::pair{true, true}, {true, false}, {false, true}}) {
    const sim::Scenario scenario = parsed(ambush_with_bell(), {"raiders.after=999"});
    const double share =
        sim::mean_over(scenario, 20, [&, hurt = is_hurt, bereaved = is_bereaved](Scene& scene) {
          scene.run(4);
          const std::uint32_t captain = scene.mind(8)->claim_on(stock::leader)->holder.id;
          const std::uint32_t man = captain == 8 ? 9 : 8;
          if (hurt) scene.man(man).hit_points = 30;
          if (bereaved) scene.kill(captain);
          bool has_rung = false;
          return scene.run_until(
              [&] {
                has_rung |= scene.mind(15)->belief(stock::alarm, {man}) != nullptr &&
                            distance(scene.man(man).position,
                                     scenario.parts.all<sim::PlaceSpec>()[0].at.centre()) < 1.5F;
                return has_rung && scene.man(man).keeping_low;
              },
              20);
        });
    EXPECT_EQ(share, is_hurt && is_bereaved ? 1 : 0);
  }
}

TEST(BellStatistics, ItHappensInTheAmbushAndABatchShowsUpADeadBehaviour) {
  ScratchFolder folder;
  const std::string file = folder.write(
      "a.toml",
      ambush_with_bell() + behaviour("never", "when = 'rain'\ndo = 'wait'") +
          behaviour("feeble", "when = 'hurt'\nwhile = 'enemy_distance < 0'\ndo = 'wait'") +
          behaviour("nil", "strength = 0\ndo = 'wait'"));
  const boost::json::value counts = json_of({"batch", file, "--runs", "40"}).at("behaviours");
  const auto bell = [&](const char* stage) {
    return counts.at("ring_the_bell").at(stage).as_int64();
  };
  EXPECT_GT(bell("completed"), 0);
  EXPECT_GT(bell("won"), bell("completed"));
  EXPECT_GE(bell("proposed"), bell("won"));
  EXPECT_EQ(counts.at("never").at("noticed"), 0);
  EXPECT_EQ(counts.at("feeble").at("noticed"), 0);
  EXPECT_GT(counts.at("nil").at("noticed").as_int64(), 0);
  EXPECT_THAT(output_of({"batch", file, "--runs", "2"}),
              testing::AllOf(HasSubstr("DEAD: its conditions never hold"),
                             HasSubstr("DEAD: its strength is 0")));
}

TEST(BehaviourNames, OneThatAStockMotiveHasIsRunAndCountedAsAnyOther) {
  ScratchFolder folder;
  // Ordered to move, he has the communication set's own `obey` standing first.
  const auto counts_of = [&](const std::string& name) {
    const std::string file = folder.write(
        "a.toml", yard(behaviour(
                      name, "when = 'seconds > 2'\nstrength = 1\ndo = 'use well'\ncooldown = 99")));
    return json_of({"run", file, "--set", "us.order=patrol", "--set", "us.to=[5,1]", "--set",
                    "us.without=formation"})
        .at("behaviours")
        .at(name);
  };
  const boost::json::value counts = counts_of("obey");
  EXPECT_EQ(counts.at("won"), 1);
  EXPECT_EQ(counts.at("completed"), 1);
  EXPECT_EQ(counts, counts_of("drink"));
}

TEST(BehaviourNames, ACategoryIsNotGivenToTheMotiveThatHasTheName) {
  stock::BehavioursDef def{
      .behaviours = {{.name = "kite", .category = "attack", .steps = {"hide"}}}};
  EXPECT_EQ(first_motive_of(def, def.behaviours[0]), "kite");
  def.taken_motives = {"kite"};
  EXPECT_EQ(first_motive_of(def, def.behaviours[0]), "kite.hide");
  EXPECT_THAT(categories_of(def),
              testing::ElementsAre(testing::Key("kite.go"), testing::Key("kite.hide")));
}

TEST(CampStatistics, BanditsFetchCookAndEatSleepAndWashAsTheirNeedsRise) {
  Scene scene{built_in("camp", {"wolves.after=999"})};
  std::map<std::uint32_t, std::string> uses;
  scene.run_until(
      [&] {
        for (const sim::Happening& one : scene.fight.world().happenings) {
          if (one.type != sim::happened::used) continue;
          const std::string name = scene.scenario.parts.all<sim::PlaceSpec>()[one.index].name + " ";
          if (!uses[one.actor.id].ends_with(name)) uses[one.actor.id] += name;
          const char* need = name == "bed " ? "tiredness" : (name == "stream " ? "dirt" : "hunger");
          EXPECT_GT(scene.mind(one.actor.id)->belief(cr::Fact{std::string("need.") + need})->value,
                    0.6F);
        }
        return false;
      },
      180);
  ASSERT_EQ(uses.size(), 5);
  for (const auto& [id, places] : uses)
    EXPECT_THAT(places, testing::AllOf(HasSubstr("larder fire table"), HasSubstr("bed"),
                                       HasSubstr("stream")));

  Scene content{
      built_in("camp", {"need.hunger.start=0", "need.dirt.start=0", "need.tiredness.start=0"})};
  content.run(20);
  for (std::uint32_t id = 1; id <= 5; ++id) EXPECT_NE(progress(content, id, "idle"), nullptr);
}

TEST(CampStatistics, TheyDropItAllAtAnAlarmAndPickUpWhereTheyLeftOff) {
  const std::set<std::string_view> chores{"eat", "sleep", "wash"};
  double busy = 0;
  double dropped = 0;
  double resumed = 0;
  for (std::uint64_t seed = 1; seed <= 15; ++seed) {
    Scene scene{built_in("camp"), seed};
    ASSERT_TRUE(scene.run_until(
        [&] {
          return std::ranges::count(scene.fight.world().happenings, cr::Word{stock::alarm},
                                    &sim::Happening::word) > 0;
        },
        60));
    std::map<std::uint32_t, std::pair<std::string, cr::Belief>> left;
    for (std::uint32_t id = 1; id <= 5; ++id) {
      const std::string name{scene.motive(id, stock::move)};
      if (chores.contains(name) && progress(scene, id, name) != nullptr)
        left[id] = {name, *progress(scene, id, name)};
    }
    scene.run(2);
    std::erase_if(left, [&](const auto& entry) {
      return progress(scene, entry.first, entry.second.first) == nullptr;
    });
    busy += static_cast<double>(left.size());
    for (const auto& [id, chore] : left)
      dropped += chores.contains(scene.motive(id, stock::move)) ? 0 : 1;
    scene.run_until(
        [&] {
          resumed += static_cast<double>(std::erase_if(left, [&](const auto& entry) {
            const auto& [name, then] = entry.second;
            const cr::Belief* now = progress(scene, entry.first, name);
            return now != nullptr && scene.motive(entry.first, stock::move) == name &&
                   std::pair{now->tags, now->velocity.x} >= std::pair{then.tags, then.velocity.x};
          }));
          return left.empty();
        },
        65);
  }
  EXPECT_GT(busy, 30);
  EXPECT_GE(dropped / busy, 0.9);
  EXPECT_GE(resumed / busy, 0.95);
}

TEST(Behaviours, NoTickAllocatesAndASnapshotHoldsThem) {
  scene::run_steadily_and_restored(parsed(ambush_with_bell()));
  Scene steady{built_in("camp")};
  Scene restored{built_in("camp")};
  auto& crowd = const_cast<cr::Crowd&>(*restored.fight.brain(0).crowd());
  for (int round = 0; round < 10; ++round) {
    steady.run(3);
    restored.run(3);
    ASSERT_TRUE(round % 2 == 0
                    ? crowd.restore(crowd.save())
                    : crowd.reload(stock::behaviours(behaviours_of(restored.scenario), "bandits")));
    // A reload ends calm, as a change of tuning does.
    if (round % 2 != 0) {
      auto& twin = const_cast<cr::Crowd&>(*steady.fight.brain(0).crowd());
      twin.tune("assessment.calming", 0.1F);
      twin.tune("assessment.calming", 0.04F);
    }
  }
  EXPECT_EQ(restored.fight.result().hash, steady.fight.result().hash);
}

TEST(Behaviours, AReloadKeepsHisPlaceUnlessTheStepsHaveChanged) {
  const std::string draw = behaviour("draw", "do = ['go_to well', 'wait 30']");
  Scene scene{parsed(yard(draw))};
  auto& crowd = const_cast<cr::Crowd&>(*scene.fight.brain(0).crowd());
  const auto reload = [&](const std::string& text) {
    cr::Design design;
    ASSERT_TRUE(load_design(design, yard(text)));
    ASSERT_TRUE(crowd.reload(stock::behaviours(design.behaviours)));
  };
  scene.run(10);
  reload(behaviour("rest", "strength = 0.1\ndo = 'wait'") + draw);
  scene.run(1);
  EXPECT_GT(progress(scene, 1, "draw")->velocity.x, 3);
  reload(behaviour("draw", "do = ['hide 30']"));
  EXPECT_TRUE(scene.run_until([&] { return scene.man(1).keeping_low; }, 3));
}

TEST(Behaviours, ACurveACategoryAndCapacityEachDecideWhetherItWins) {
  const std::string text = yard(behaviour("rest", "strength = 0.4\ndo = 'wait 99'") +
                                behaviour("drink",
                                          "category = 'survival'\ndo = 'use well 99'\nstrength = { "
                                          "of = 'health', points = [[0.2, 0.9], [0.8, 0.2]] }"));
  const auto motive_with = [&](const Overrides& overrides) {
    Scene scene{parsed(text, overrides)};
    scene.run(4);
    return std::string{scene.motive(1, stock::move)};
  };
  EXPECT_EQ(motive_with({}), "rest");
  EXPECT_EQ(motive_with({"us.health=0.3"}), "drink");
  EXPECT_EQ(motive_with({"us.with=personality", "profile.regular.survival=10"}), "drink");
  EXPECT_EQ(motive_with({"us.health=0.3", "behaviour.drink.kind=archer"}), "rest");
  EXPECT_EQ(motive_with({"us.health=0.3", "behaviour.drink.team=them"}), "rest");
  EXPECT_EQ(motive_with({"us.capacity=0"}), "");
}

TEST(Behaviours, AWordThatOneSaysOrRemembersStartsAnother) {
  Scene scene{parsed(yard(behaviour("call",
                                    "when = 'not called_out'\nkind = 'warrior'\ndo = ['wait 1', "
                                    "'say supper', 'remember called_out']") +
                          behaviour("come", "when = 'supper'\ndo = ['run_to supper', 'hide 99']") +
                          "[kind.cook]\n"),
                     {"us.count=2"})};
  EXPECT_TRUE(
      scene.run_until([&] { return scene.man(1).keeping_low && scene.man(2).keeping_low; }, 8));
  EXPECT_TRUE(scene.mind(1)->holds(cr::Fact{"word.called_out"}));
}

TEST(Behaviours, ANeedAndALinkToAPlaceExtendTheBuiltInOnes) {
  const auto ends_at_well = [](const std::string& link) {
    Scene scene{parsed("weather = 'wind'\n" +
                       yard("[[need]]\nname = 'warmth'\nwhen = 'wind'\n[[link]]\nfrom = "
                            "'wind'\neffect = 'destroys'\nto = 'warmth'\n" +
                            link))};
    scene.run(10);
    return scene.man(1).position.x > 11;
  };
  EXPECT_TRUE(ends_at_well("[[link]]\nfrom = 'well'\neffect = 'destroys'\nto = 'wind'"));
  EXPECT_FALSE(ends_at_well(""));
}

TEST(Behaviours, EveryoneGetsThroughInACrushAtAnyTickRateAndPastAWalledOffPlace) {
  const auto completed = [](const std::string& steps, const Overrides& overrides,
                            const std::string& more = "") {
    const sim::Simulation simulation{
        parsed(yard(more + behaviour("b", "cooldown = 99\ndo = " + steps)), overrides)};
    return simulation.run({}).behaviours[0].completed;
  };
  EXPECT_EQ(completed("'use well'", {"us.count=8"}), 8U);
  EXPECT_EQ(completed("'wait 5'", {"tick_rate=1", "us.capacity=32"}), 1U);
  const std::string walled =
      "map.rows=...###..............\n...#.#..............\n...###..............";
  EXPECT_EQ(completed("'use well'", {walled}), 0U);
  EXPECT_EQ(completed("'use well'",
                      {"map.rows=...###..............\n...#.#..............\n...###.............."
                       "\n...................."},
                      "[[place]]\nname = 'well'\nat = [4, 1]\n"),
            1U);
}

TEST(Behaviours, HeSaysAWordAsOftenAsItIsWrittenAndItIsNoSetsFact) {
  Scene scene{
      parsed(yard(behaviour("b", "cooldown = 99\ndo = ['say order', 'say order', 'say order']") +
                  behaviour("heed", "when = 'order'\nstrength = 1\ndo = 'hide'")),
             {"us.order=guard", "behaviour.b.strength=0.8"})};
  std::ptrdiff_t said = 0;
  EXPECT_FALSE(scene.run_until(
      [&] {
        said += std::ranges::count(scene.fight.world().happenings, sim::happened::said,
                                   &sim::Happening::type);
        return scene.man(1).keeping_low;
      },
      10));
  EXPECT_EQ(said, 3);
}

TEST(Behaviours, WhyExplainsOneAndWhyNotAnother) {
  ScratchFolder folder;
  const std::string file =
      folder.write("a.toml", yard(behaviour("draw", "do = 'use well 99'") +
                                  behaviour("rest", "strength = 0.1\ndo = 'wait'") +
                                  behaviour("duck", "when = 'wound'\ndo = 'hide'")));
  output_of({"run", file, "--set", "seconds=12", "--trace", folder.path("t")});
  const auto why = [&](Words more) {
    more.insert(more.begin(), {"why", folder.path("t"), "--agent", "1", "--tick", "220"});
    return output_of(more);
  };
  EXPECT_THAT(why({}), testing::AllOf(HasSubstr("build_draw"), HasSubstr("draw.use_well")));
  EXPECT_THAT(why({"--not", "rest"}), HasSubstr("beaten"));
  EXPECT_THAT(why({"--not", "duck"}), HasSubstr("never perceived"));
}

TEST(Behaviours, BothReadersNameAMistakeWithItsLineAndASuggestion) {
  for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
           {"when = [\n'hert']\ndo = 'wait'", "did you mean \"hurt\""},
           {"do = ['wait',\n'run_too well']", "did you mean \"run_to\""},
           {"do = ['wait',\n'use wel']", "did you mean \"well\""},
           {"do = 'wait'\nwhile = 'helth<0.5'", "did you mean \"health\""},
           {"do = 'wait'\nwhen = 'health'", "compare it"},
           {"do = 'wait'\nwhen = 'health < 0x1'", "and a number"},
           {"do = 'wait'\nwhen = 'health < 0,5'", "and a number"},
           {"do = 'wait'\nwhen = 'health < 50'", "from 0 to 1"},
           {"do = 'wait'\nwhen = 'hurt and enemy'", "put several in a list"},
           {"\ndo = 'say alram'", "did you mean \"alarm\""},
           {"\ndo = 'satisfy thirst'", "unknown rising need"},
           {"\ndo = 'wait a while'", "wait [SECONDS]"},
           {"do = 'wait'\ncategory = 'defense'", "did you mean \"defence\""},
           {"do = 'wait'\nstrenght = 1", "did you mean \"strength\""},
           {"do = 'wait'\nstrength = { of = 'fear', points = [[1, 0], [0, 1]] }",
            "rising readings"}}) {
    const std::string text = yard(behaviour("b", keys));
    EXPECT_THAT([&] { parsed(text); }, is_refused_with("test.toml:11:", message));
    cr::Design design;
    EXPECT_THAT(load_design(design, text).error,
                testing::AllOf(HasSubstr("line 11:"), HasSubstr(message)));
    EXPECT_TRUE(design.behaviours.places.empty());
  }
}

TEST(Behaviours, ShowWritesThemBackAndListGivesTheirWords) {
  const std::string shown = to_toml(built_in("camp"));
  EXPECT_THAT(shown, HasSubstr("points = [[0.5, 0.35], [1, 0.42]]"));
  EXPECT_EQ(to_toml(parsed(shown)), shown);
  EXPECT_THAT(output_of({"list", "vocabulary"}),
              testing::AllOf(HasSubstr("captain_dead"), HasSubstr("run_to PLACE")));
}

}  // namespace
