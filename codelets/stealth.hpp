#pragma once

#include "codelets/vocabulary.hpp"
#include "coderack/set.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

/// A guard who has to make an intruder out before it knows one. Its tunables are the rates.
namespace cr::stock {

namespace tag {
inline constexpr std::uint32_t unlit = 4096;  ///< of an `enemy` or a `glimpse`: it is in the dark
}

// Facts that the host reports.

/// An enemy in view of an agent that is not `alerted`, with the fields of `enemy`.
inline constexpr Fact glimpse{
    "glimpse", {.urgency = urgency::prompt, .memory = 0.4F, .tolerance = 0.3F, .yields = true}};

// Facts that one set concludes and others use.

/// It knows of an intruder. While the agent believes it, report enemies as `enemy` again.
inline constexpr Fact alerted{"alerted",
                              {.urgency = urgency::at_once, .memory = forever, .yields = true}};

/// Turns each `enemy` into a `glimpse`, unless that mind is alerted. Call it before Crowd::sense().
void veil_enemies(std::span<Percept> percepts, const Mind& guard);

/// Grows suspicious, glances, investigates, raises the alarm, searches and stands down. Needs
/// line_of_sight and clear_walk.
Set stealth();

}  // namespace cr::stock

#pragma pop_macro("forever")
