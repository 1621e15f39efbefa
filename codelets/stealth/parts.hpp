#pragma once

#include <array>

#include "codelets/stealth.hpp"
#include "codelets/toolkit.hpp"

namespace cr::stock::suspecting {

inline constexpr Tunable glance_at{"glance_at", 0.2F, "suspicion (0-1) at which it stops to look",
                                   0, 1};
inline constexpr Tunable investigate_at{"investigate_at", 0.5F,
                                        "suspicion (0-1) at which it goes to see", 0, 1};

struct Wariness {
  float suspicion = 0;  ///< 0-1
  Vec3 place;           ///< of the last sign
  float last_sign = -forever;
  float last_weighed = 0;
  std::array<Entity, 4> bodies_found{};  ///< the latest first
};
BOOST_DESCRIBE_STRUCT(Wariness, (), (suspicion, place, last_sign, last_weighed, bodies_found))
inline constexpr State<Wariness> wariness{"wariness"};

/// It has some suspicion, or is alerted.
inline constexpr Fact suspicious{"suspicious",
                                 {.urgency = urgency::at_once, .memory = forever, .yields = true}};

inline float quiet_for(const Mind& m) { return m.now() - m[wariness].last_sign; }

void add_evidence(Set& set);
void add_responses(Set& set);

}  // namespace cr::stock::suspecting
