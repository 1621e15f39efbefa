#pragma once

#include <cstdint>

#include "coderack/workspace.hpp"

namespace sim {

/// Something that a spectator would remark on.
struct Happening {
  cr::Word type;  ///< one of `happened`, to which each feature adds its own
  cr::Entity actor;
  cr::Entity other;         ///< who did it to the actor, or to whom the actor spoke
  cr::Word word;            ///< the fact that was made known
  std::uint32_t index = 0;  ///< of the feature's thing that it concerns
  float harm = 0;           ///< hit points, of a `hit`
};

namespace happened {
inline constexpr cr::Concept said{"said"};
inline constexpr cr::Concept hit{"hit"};
inline constexpr cr::Concept died{"died"};
inline constexpr cr::Concept fled{"fled"};
inline constexpr cr::Concept revived{"revived"};
inline constexpr cr::Concept arrived{"arrived"};
/// It has quit the match for good.
inline constexpr cr::Concept left{"left"};
}  // namespace happened

/// How a command went, for the brain that gave it.
struct Report {
  cr::Entity agent;
  std::uint32_t command;
  cr::Status status;
};

}  // namespace sim
