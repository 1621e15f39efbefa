#pragma once

#include <boost/container/static_vector.hpp>

#include "domain/features/definition.hpp"

namespace sim {

/// A kind's weapon. The defaults are a warrior's.
struct WeaponSpec {
  float damage = 20;          ///< hit points a blow or an arrow
  float reach = 1.2F;         ///< cells, centre to centre
  float windup = 0.45F;       ///< seconds from starting a blow or a shot until it lands or flies
  float recovery = 0.55F;     ///< seconds before the next can start
  float parry = 0.7F;         ///< chance that a parry made in time stops a blow, 0-1
  float arrow_speed = 0;      ///< cells a second; 0 for a melee weapon
  float spread = 4.3F;        ///< degrees that an arrow can stray at full skill
  float accuracy = 1;         ///< chance that a blow or an arrow that reaches a body does harm, 0-1
  int ammunition = 0;         ///< arrows in a full load; 0 for no limit
  float effective_range = 0;  ///< cells beyond which arrows weaken, to half at `reach`; 0 for none
  Names weapons;              ///< kinds whose weapons it carries as well
  float loudness = 0;         ///< cells at which its shots are heard
};

/// The weapons and arrows that one fighter carries.
struct Kit {
  static constexpr std::size_t most_weapons = 4;
  static constexpr float club_reach = 1.2F;

  [[nodiscard]] const WeaponSpec& weapon() const { return *weapons[in_hand]; }
  [[nodiscard]] int full_load() const { return weapons[0]->ammunition; }
  /// It then uses its bow as a club.
  [[nodiscard]] bool is_out_of_arrows() const {
    return weapon().arrow_speed > 0 && full_load() > 0 && arrows == 0;
  }
  [[nodiscard]] bool shoots() const { return weapon().arrow_speed > 0 && !is_out_of_arrows(); }
  [[nodiscard]] float reach() const { return is_out_of_arrows() ? club_reach : weapon().reach; }

  boost::container::static_vector<const WeaponSpec*, most_weapons>
      weapons;  ///< its kind's own first
  std::uint32_t in_hand = 0;
  int arrows = 0;
};

/// What each fighter carries. Using it is up to Weapons.
class Loadout final : public Feature {
 public:
  Loadout(World& of_world, const Setting& setting);

  const Kit& operator[](const Fighter& fighter) const { return kits_[fighter]; }
  void take_in_hand(Fighter& fighter, std::uint32_t index);
  void set_arrows(Fighter& fighter, int arrows);

  [[nodiscard]] float seconds_between_reports(const Fighter& fighter) const override;
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override;
  void equip(Fighter& fighter) override;
  void hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const override;

 private:
  PerFighter<Kit> kits_;
};

}  // namespace sim
