#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "codelets/vocabulary.hpp"
#include "coderack/set.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

namespace cr::detail {
inline constexpr FactDef standing{.urgency = stock::urgency::prompt + stock::urgency::notch,
                                  .memory = forever};
inline constexpr std::array duty_orders{
    Fact{"order_charge", standing},  Fact{"order_flank", standing},
    Fact{"order_shoot", standing},   Fact{"order_inspect", standing},
    Fact{"order_lie_low", standing}, Fact{"order_fall_back", standing},
    Fact{"order_patrol", standing}};
inline constexpr std::array duty_roles{Role{"charger"}, Role{"flanker"}, Role{"shooter"},
                                       Role{"inspector"}};
}  // namespace cr::detail

/// Squad tactics: two more sets, and the words that they add. Each works without the other.
namespace cr::stock {

// Facts that the host reports.

/// The enemy `subject` was seen to shoot. `value` is the share of a full load that one such shot
/// takes, and `tags` a number that rises with each of its shots and pick-ups, such as the frame's.
inline constexpr Fact shot{"shot", {.event = true, .urgency = urgency::normal, .memory = 1}};
/// The enemy `subject` was seen to pick up `value` of a full load. `tags` is as for a shot.
inline constexpr Fact rearmed{"rearmed", {.event = true, .urgency = urgency::normal, .memory = 1}};

/// What a captain can order. The first four have quotas; the others are for everyone else.
enum class Duty : std::uint32_t { charge, flank, shoot, inspect, lie_low, fall_back, patrol };

constexpr std::uint32_t bit_of(Duty duty) { return 1U << static_cast<std::uint32_t>(duty); }
constexpr Entity subject_of(Duty duty) { return {static_cast<std::uint32_t>(duty) + 1}; }

/// The captain's note on the board. `value` is how many are wanted; 0 withdraws the order.
constexpr const Fact& order_to(Duty duty) {
  return detail::duty_orders[static_cast<std::size_t>(duty)];
}
/// For a duty with a quota. Its places are the role's keys, from 0, so that no more can take it.
constexpr const Role& role_for(Duty duty) {
  return detail::duty_roles.at(static_cast<std::size_t>(duty));
}

// Facts that are said.

/// A soldier's answer to an order.
inline constexpr Fact will_do{"will_do", {.memory = 5}};
inline constexpr Fact cannot{"cannot", {.memory = 15}};
/// The captain's cry for that mood.
inline constexpr Fact cry_wary{"cry_wary"};
inline constexpr Fact cry_bold{"cry_bold"};
inline constexpr Fact cry_beaten{"cry_beaten"};

// Facts that the host tells it, or pins.

/// `tags` has the bit_of() each Duty that it takes no order for.
inline constexpr Fact exempt{"exempt",
                             {.urgency = urgency::prompt + urgency::notch, .memory = forever}};
/// `tags` is the host's number for its kind, which spots and markers may be kept for.
inline constexpr Fact of_kind{"of_kind",
                              {.urgency = urgency::prompt + urgency::notch, .memory = forever}};
/// A squad's own share (0-1 in `value`) for the subject_of() charge, flank or shoot.
inline constexpr Fact quota{"quota", {.memory = forever}};

// Facts that one set concludes and others use.

/// An enemy as a comrade last saw it, with the fields of `enemy`. A `value` of 0 strikes that enemy
/// off, and `object` is then the same enemy if it was killed.
inline constexpr Fact sighting{"sighting",
                               {.urgency = urgency::prompt - urgency::notch, .memory = 90}};

/// A note of the share of a full load that the enemy `subject` is thought to have left.
inline constexpr Fact ammunition_left{"ammunition_left", {.memory = 90}};

enum class Posture : std::uint32_t { lie_low, shoot, withdraw, flank, press };
/// How it means to use the ground: a Posture in `tags`, at the strength in `value`. A flanker's
/// `position` is where its squad stood.
inline constexpr Fact posture{"posture",
                              {.urgency = urgency::at_once, .memory = 1.5F, .tolerance = forever}};
/// A note of how well the enemy's ground suits the squad, 0-10 in `value`.
inline constexpr Fact advantage{"advantage", {.memory = forever}};
/// An order or the ground has taken it out of the ranks.
inline constexpr Fact detached{"detached", {.urgency = urgency::at_once, .memory = 2}};
/// It has a place to defend, at `position`, and goes on no errand.
inline constexpr Fact posted{"posted", {.memory = forever}};

/// Whether someone who keeps low at the second spot can be seen from the first. If it is not
/// provided, there is no low cover.
inline constexpr Query<bool(Vec3, Vec3)> low_sight{"low_sight"};

/// A captain who shares out duties by the squad's mood, soldiers who take or decline them, shared
/// sightings, the inspection of noises, and cowering. Needs clear_walk.
Set command();

/// What a level's designer says about its ground. All of it is optional.
struct CoverDef {
  struct Spot {
    Vec3 position;
    std::uint32_t for_kind = 0;  ///< as in of_kind; 0 for anyone
  };

  /// A box, and what to do about an enemy that stays in it.
  struct Zone {
    Vec3 low;
    Vec3 high;
    float advantage = 5;      ///< at 0 nobody charges the enemy; at 10 as many as in a bold mood
    std::vector<Spot> spots;  ///< hidden from an enemy there
    std::vector<Vec3> flank;
    std::vector<Vec3> rush;
  };

  struct Marker {
    enum class Purpose : std::uint8_t { defend, wander };

    Purpose purpose = Purpose::defend;
    Vec3 position;
    float radius = 3;
    std::uint32_t count = 1;  ///< agents at once, up to 64
    std::uint32_t for_kind = 0;
  };

  std::vector<Spot> spots;
  std::vector<Zone> zones;  ///< at most 128; where they overlap, the first counts
  std::vector<Marker> markers;
};

/// Finds cover, shoots from it, withdraws to it and flanks out of sight; keeps track of zones and
/// attends to markers. Needs line_of_sight and clear_walk.
Set cover(CoverDef def = {});

}  // namespace cr::stock

#pragma pop_macro("forever")
