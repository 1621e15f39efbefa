#pragma once

#include "codelets/toolkit.hpp"

namespace cr::stock::fighting {

inline constexpr Tunable archer_room{"archer_room", 3.5F,
                                     "distance that an archer keeps from a swordsman"};
inline constexpr Motive engage{"engage", band::fight, category::attack};

/// Active in an archer who has an enemy too near.
inline constexpr Concept crowded{"crowded"};

/// Active in a swordsman who has an enemy within a few steps.
inline constexpr Concept melee{"melee"};
/// Active while is_beset().
inline constexpr Concept beset{"beset"};

/// The period of what pays each time that it is done. Capacity decides how often that is.
inline constexpr float every_tick = 0.05F;
/// The share of its will to fight that the greatest fear takes.
inline constexpr float lost_to_fear = 0.3F;

/// How much it wants to go for this enemy, on the strength scale.
float appetite_for(const Mind& m, const Belief& foe);

/// Whether several swordsmen are on it, with no friend at its side.
bool is_beset(const Mind& m);

void add_giving_ground(Set& set);
void add_weapon_play(Set& set);
void add_closing_in(Set& set);
void add_retreat(Set& set);
void add_barriers(Set& set);
void add_reloading(Set& set);

}  // namespace cr::stock::fighting
