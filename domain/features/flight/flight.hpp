#pragma once

#include "domain/features/definition.hpp"

namespace sim {

namespace happened {
inline constexpr cr::Concept broke{"broke"};
}

/// Whoever flees for long enough gets away.
class Flight final : public Feature {
 public:
  Flight(World& of_world, const Setting& /*setting*/)
      : Feature(of_world), seconds_(world.fighters) {}

  /// For which it has been fleeing.
  [[nodiscard]] float seconds(const Fighter& fighter) const { return seconds_[fighter]; }
  void set_seconds(Fighter& fighter, float seconds);

  void finish() override;
  void come_to_rest(Fighter& fighter) override { set_seconds(fighter, 0); }
  void hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const override {
    hasher.add(seconds_[fighter]);
  }
  void watch(const Fighter& fighter, Story& story) const override;
  void narrate(const Happening& happening, Story& story) const override;

 private:
  PerFighter<float> seconds_;
};

}  // namespace sim
