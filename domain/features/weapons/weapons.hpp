#pragma once

#include "domain/features/loadout/loadout.hpp"

namespace sim {

namespace happened {
inline constexpr cr::Concept parried{"parried"};
inline constexpr cr::Concept ran_out{"ran_out"};
}  // namespace happened

struct FriendlyFire {
  float share = 0;  ///< of a missile's damage that it does a friend; at 0 it passes
};

/// Where one fighter stands in an exchange of blows.
struct Fencing {
  float windup = 0;    ///< seconds left
  float recovery = 0;  ///< seconds left
  cr::Entity parrying;
  // For other features to set.
  float might = 1;  ///< multiplies the damage that it does
  float guard =
      1;  ///< share of the damage from in front that gets through; below 1 it cannot attack
};

struct MissileSpec {
  float speed;  ///< cells a second
  float reach;  ///< cells
  float damage;
  const WeaponSpec* weapon = nullptr;  ///< null for a power
};

struct Missile {
  Vec3 position;
  Vec3 velocity;
  Vec3 origin;
  float range_left;
  cr::Entity shooter;
  bool high;  ///< shot from or at a roof, so that it clears roof edges
  MissileSpec spec;
};

/// Something besides walls and bodies that a missile can hit.
class Obstacle {
 public:
  virtual ~Obstacle() = default;
  /// The missile has just flown from there.
  virtual bool stops(const Missile& missile, Vec3 from) = 0;
};

/// Blows, parries and missiles.
class Weapons final : public Feature {
 public:
  Weapons(World& of_world, const Setting& setting);

  Fencing& operator[](const Fighter& fighter) { return fencing_[fighter]; }
  [[nodiscard]] const std::vector<Missile>& missiles() const { return missiles_; }
  /// Sends one off, as `command` aims it.
  void loose(Fighter& shooter, Fighter& target, const cr::Command* command,
             const MissileSpec& spec);

  /// Has a shooter send a missile at a spot, unless its weapon is busy.
  void shoot_at(Fighter& shooter, Vec3 spot);
  void set_obstacle(Obstacle& obstacle) { obstacle_ = &obstacle; }

  void start() override { loadout_ = &world.feature<Loadout>(); }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override;
  void prepare() override;
  void strike() override;
  void come_to_rest(Fighter& fighter) override { fencing_[fighter] = {}; }
  void hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const override;
  void hash(cr::Hasher& hasher) const override;
  void narrate(const Happening& happening, Story& story) const override;
  void draw(cr::Canvas& canvas) const override;

 private:
  [[nodiscard]] const Kit& kit_of(const Fighter& fighter) const { return (*loadout_)[fighter]; }

  // blows.cpp
  cr::Status wield(Fighter& fighter, std::uint32_t slot);
  void use_weapon(Fighter& fighter);
  cr::Status attack(Fighter& fighter, Fighter& target);
  cr::Status parry(const Fighter& fighter, const Fighter& attacker);
  void finish_windup(Fighter& fighter);
  void land_blow(Fighter& fighter, Fighter& victim);
  void hurt(Fighter& victim, Fighter& by, Vec3 from, float damage, bool by_missile);

  // missiles.cpp
  void shoot(Fighter& shooter, Fighter& target);
  void spend_arrow(Fighter& shooter);
  void fly_missiles();
  /// Returns whether it is spent.
  bool fly(Missile& missile);

  Loadout* loadout_ = nullptr;
  Obstacle* obstacle_ = nullptr;
  const Commands& strokes_;
  const Commands& changes_;
  PerFighter<Fencing> fencing_;
  std::vector<Missile> missiles_;
  float friendly_fire_;
};

}  // namespace sim
