#pragma once

#include "codelets/toolkit.hpp"

namespace cr::stock::talking {

/// The leader's choice of cover for an ambush, at `position`.
inline constexpr Fact muster{"muster",
                             {.urgency = urgency::prompt - urgency::notch, .memory = forever}};

/// The signal has been given. It is on the board as well, for whoever missed the shout.
inline constexpr Fact go_ahead{"go_ahead",
                               {.urgency = urgency::routine + urgency::notch, .memory = forever}};

/// Active while it awaits the signal.
inline constexpr Concept in_ambush{"in_ambush"};

/// Whether it is under orders to ambush, and has had no signal.
inline bool awaits_signal(const Mind& m) {
  const auto given = read<SquadOrder>(m);
  return given && given->kind == Order::ambush && !m.holds(go_ahead);
}

inline constexpr Tunable arrival{"arrival", 1.5F, "distance at which a goal counts as reached"};

/// That goal, or the next best that it can get to. Lets the host know while the order is failing.
Vec3 within_reach(Mind& m, Vec3 goal);

void add_making_do(Set& set);
void add_orders(Set& set);
void add_ambush(Set& set);
void add_calls(Set& set);

}  // namespace cr::stock::talking
