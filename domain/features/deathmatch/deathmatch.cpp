#include "domain/features/definition.hpp"

namespace sim {
namespace {

constexpr cr::Concept kills{"kills"};

struct KillScore {
  int points = 0;
};

/// A side scores for each fighter of another that it kills.
class Deathmatch final : public Feature {
 public:
  Deathmatch(World& of_world, const Setting& setting)
      : Feature(of_world), points_(setting.parts.get<KillScore>().points) {}

  void score() override {
    for (std::size_t index = 0, count = world.happenings.size(); index < count; ++index) {
      const Happening death = world.happenings[index];
      if (death.type != happened::died || !death.other) continue;
      const Fighter& victim = world.fighter(death.actor);
      const Fighter& killer = world.fighter(death.other);
      if (killer.side == victim.side || victim.kind->role != Role::fighter) continue;
      world.add_score(killer.side, points_);
      world.happenings.push_back({kills, killer.id, victim.id});
    }
  }

 private:
  int points_;
};

}  // namespace

FeatureDef deathmatch_feature() {
  return {.scenario_keys = keys_of<KillScore>(
              {key("kill_score", &KillScore::points, whole_number(0, 1000), "points for a kill")}),
          .is_wanted = [](const Parts& parts) { return parts.get<KillScore>().points > 0; },
          .counted = {kills},
          .keeps_score = true,
          .make = make_feature<Deathmatch>};
}

}  // namespace sim
