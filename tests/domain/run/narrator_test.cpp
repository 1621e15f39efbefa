#include "domain/run/narrator.hpp"

#include <gmock/gmock.h>

#include "tests/domain/scene.hpp"

namespace sim {
namespace {

TEST(Narrator, AnotherSetsMotiveNamedInspectIsNoCaptainsOrder) {
  cr::Set curious{"curious"};
  const cr::Motive inspect = curious.motive(cr::Motive{"inspect"}, cr::stock::move_to, cr::forever);
  curious.scout("wonder", cr::when().every(0.1F), [inspect](cr::Mind& m) {
    m.propose(inspect, {.position = {9, 1}}, 1);
  });
  Scene lone{
      scene::written(scene::open_field(12, 3), R"([{ name = "red", squad = [{ at = [1, 1] }] }])"),
      1,
      {curious}};
  Narrator narrator{lone.fight};

  ASSERT_TRUE(lone.run_until([&] { return lone.motive(1, cr::stock::move) == "inspect"; }, 2));
  narrator.watch();

  EXPECT_THAT(narrator.timeline(), testing::Not(testing::Contains(testing::Field(
                                       &TimelineEntry::text, testing::HasSubstr("goes to look")))));
}

}  // namespace
}  // namespace sim
