#pragma once

#include "codelets/vocabulary.hpp"
#include "coderack/set.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

/// Game modes, each a set. In both, a squad divides itself into attackers and defenders, and goes
/// on doing so as its members come and go.
namespace cr::stock {

inline constexpr Role attacker{"attacker"};
inline constexpr Role defender{"defender"};

namespace tag {
/// A point that the enemy holds, or a flag that is off its stand.
inline constexpr std::uint32_t lost = 128;
}  // namespace tag

// What the scoreboard tells everyone, with a subject for each flag and point.

/// A place to hold, within `value` of `position`. Tagged `friendly`, `lost` or neither.
inline constexpr Fact control_point{"control_point",
                                    {.urgency = urgency::prompt - urgency::notch,
                                     .memory = 1,
                                     .tolerance = forever,
                                     .value_is_length = true}};
/// A flag whose stand is at `position`. Tagged `friendly` if it is the agent's side's, and `lost`
/// while it is away. `object` is the agent if that is its carrier.
inline constexpr Fact flag{
    "flag", {.urgency = urgency::pressing - urgency::notch, .memory = 1, .tolerance = forever}};
/// The agent can see that flag at `position`, off its stand. Tagged `friendly` if it is the agent's
/// side's. `object` is whoever carries it.
inline constexpr Fact stray_flag{"stray_flag",
                                 {.urgency = urgency::pressing - urgency::notch, .memory = 4}};

/// Attackers take the points that are not theirs, and defenders stay on those that are.
Set holding();
/// Capture the flag.
Set flags();

}  // namespace cr::stock

#pragma pop_macro("forever")
