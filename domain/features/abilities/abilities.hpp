#pragma once

#include "domain/features/weapons/weapons.hpp"

namespace sim {

namespace happened {
inline constexpr cr::Concept healed{"healed"};
}

/// What a kind can do besides use its weapon. At 0 it lacks that ability. Cooldowns are seconds.
struct AbilitySpec {
  float dash = 0;  ///< cells
  float dash_cooldown = 6;
  float power = 0;  ///< hit points
  float power_range = 10;
  float power_cooldown = 10;
  float heal = 0;  ///< hit points
  float heal_cooldown = 15;
  float shield = 0;  ///< seconds that a full charge keeps it up
};

/// Times are seconds left.
struct AbilityState {
  float dash_wait = 0;
  float power_wait = 0;
  float heal_wait = 0;
  float dashing = 0;
  Vec3 dash_to;
  float shield_energy = 1;
  float shielding = 0;  ///< 1 while it is up
  float buff = 0;
};

/// A dash, an aimed power, healing, a shield, and a buff that wears off.
class Abilities final : public Feature {
 public:
  Abilities(World& of_world, const Setting& setting);

  const AbilityState& operator[](const Fighter& fighter) const { return states_[fighter]; }
  void set_buff(Fighter& fighter, float seconds);

  void start() override { weapons_ = &world.feature<Weapons>(); }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override;
  [[nodiscard]] float seconds_between_reports(const Fighter& fighter) const override {
    return has_any(fighter) ? 0 : cr::forever;
  }
  void prepare() override;
  void come_to_rest(Fighter& fighter) override;
  void hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const override {
    hasher.add(states_[fighter]);
  }
  void narrate(const Happening& happening, Story& story) const override;
  void draw(cr::Canvas& canvas) const override;

 private:
  [[nodiscard]] bool has_any(const Fighter& fighter) const;
  void use(Fighter& fighter);
  cr::Status carry_out(Fighter& fighter, const cr::Command& command);
  cr::Status dash(const Fighter& fighter, Vec3 toward);
  cr::Status cast(Fighter& fighter, const cr::Command& command);
  cr::Status heal(const Fighter& fighter, Fighter* patient);
  cr::Status raise_shield(const Fighter& fighter);

  Weapons* weapons_ = nullptr;
  const Commands& commands_;
  PerFighter<const AbilitySpec*> specs_;
  PerFighter<AbilityState> states_;
};

}  // namespace sim
