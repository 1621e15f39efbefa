#pragma once

#include "codelets/toolkit/play.hpp"

namespace cr::stock::carriers {

/// Its key is the id of the token that it is after.
inline constexpr Role fetcher{"fetcher"};
inline constexpr Role thief{"thief"};
/// Its key is one of the squad's seats.
inline constexpr Role keeper{"token_guard"};

inline Load load_of(const Mind& m) { return last_known<Load>(m); }

template <class Test>
std::optional<Token> nearest_token(const Mind& m, Test test) {
  return as<Token>(nearest_that(m, token, [&](const Belief& seen) {
    return test(as<Token>(seen)) && !is_out_of_reach(m, {.position = seen.position});
  }));
}

/// The one with room that it could get into soonest. Nothing if the game has none.
std::optional<Depot> depot_with_room(const Mind& m);
/// Whether a load that set out now would be let in, and has no time to spare.
bool is_time_to_go(const Mind& m, const Depot& goal);

void add_gathering(Set& set);
void add_bearing(Set& set);
void add_chasing(Set& set);

}  // namespace cr::stock::carriers
