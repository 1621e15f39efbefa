#pragma once

#include <string>
#include <vector>

#include "codelets/vocabulary.hpp"
#include "coderack/set.hpp"

namespace cr::stock {

/// What agents need, and what they know of how things bear on each other. Each name is that of a
/// fact, a concept or a need. The host reports a thing that is at hand as a percept of the fact
/// `Fact{name}`, with its position.
struct NeedsDef {
  struct Need {
    std::string name;
    float value;                    ///< on the strength scale
    std::vector<std::string> when;  ///< facts that give rise to it, all together
  };
  struct Link {
    std::string from;
    std::string to;
  };

  std::vector<Need> needs;
  std::vector<Link> gives;
  std::vector<Link> destroys;
};

/// Comfort, and light in the dark; torches, lanterns and braziers; rain and shelter.
NeedsDef usual_needs();
/// In place of any that has its name and its facts.
void add_need(NeedsDef& def, NeedsDef::Need need);

/// Lets value flow backwards from each need, one link for each codelet: to whatever alone gives
/// what the agent values, against whatever would destroy it, and to the place that would stop that.
/// It goes there as strongly as it feels the need.
Set needs(const NeedsDef& def = usual_needs());

}  // namespace cr::stock
