#include "domain/features/tokens/tokens.hpp"

namespace sim {
namespace {

struct HoldScore {
  int points = 0;
};

/// Whoever holds a token scores by the second.
class Rabbit final : public Feature {
 public:
  Rabbit(World& of_world, const Setting& setting)
      : Feature(of_world),
        points_(setting.parts.get<HoldScore>().points),
        held_for_(world.fighters) {
    tokens_.make_them_pay();
  }

  void score() override {
    constexpr float a_second = 0.999F;
    world.each_present([&](const Fighter& fighter) {
      const int load = tokens_.load_of(fighter);
      float& seconds = held_for_[fighter];
      seconds = load > 0 ? seconds + world.tick_seconds : 0;
      if (seconds < a_second) return;
      seconds = 0;
      world.add_score(fighter.side, points_ * load);
    });
  }

  void hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const override {
    hasher.add(held_for_[fighter]);
  }

 private:
  Tokens& tokens_ = world.feature<Tokens>();
  int points_;
  PerFighter<float> held_for_;
};

}  // namespace

FeatureDef rabbit_feature() {
  return {.scenario_keys =
              keys_of<HoldScore>({key("hold_score", &HoldScore::points, whole_number(0, 1000),
                                      "points a second for each token held")}),
          .check =
              [](const Node& document, const Setting& setting) {
                check_has_tokens(*document.find("hold_score"), setting);
                return Names{};
              },
          .is_wanted = [](const Parts& parts) { return parts.get<HoldScore>().points > 0; },
          .keeps_score = true,
          .make = make_feature<Rabbit>};
}

}  // namespace sim
