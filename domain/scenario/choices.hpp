#pragma once

#include <array>
#include <string_view>

// The names of each enum's values in a scenario, in the enum's order.

namespace sim {

struct Choice {
  std::string_view name;
  std::string_view doc;
};

inline constexpr std::array order_choices{
    Choice{"move", "march to `to` in formation"},
    Choice{"assault", "march on `to` and fight whoever is met"},
    Choice{"ambush", "approach `to`, hide, and strike at the leader's signal"},
    Choice{"guard", "hold `to`, or `at` without it"},
    Choice{"patrol", "walk round `route`, or to and fro between `at` and `to`"},
    Choice{"none", "do as their behaviours and needs say"},
};

inline constexpr std::array formation_choices{
    Choice{"line", "side by side"},
    Choice{"column", "one behind another"},
    Choice{"wedge", "a triangle with the leader at its point"},
    Choice{"ring", "a circle round the leader"},
};

inline constexpr std::array door_choices{
    Choice{"shut", "as soon as nobody stands in it"},
    Choice{"open", "at once"},
};

inline constexpr std::array light_choices{
    Choice{"none", "no light"},
    Choice{"torch", "goes out after 10 s in rain or wind"},
    Choice{"lantern", "burns in any weather"},
};

inline constexpr std::array effect_choices{
    Choice{"gives", "is a source of it"},
    Choice{"destroys", "puts an end to it"},
};

/// What a link can join, beside a scenario's own places and needs.
inline constexpr std::array thing_choices{
    Choice{"rain", ""},    Choice{"wind", ""},    Choice{"dark", ""},
    Choice{"torch", ""},   Choice{"lantern", ""}, Choice{"brazier", ""},
    Choice{"shelter", ""}, Choice{"light", ""},   Choice{"comfort", ""},
};

inline constexpr std::array policy_choices{
    Choice{"weighted", "at random, by urgency and temperature"},
    Choice{"greedy", "the most urgent, oldest first"},
    Choice{"ageing", "as greedy, but a codelet gains urgency while it waits"},
    Choice{"uniform", "at random, ignoring urgency"},
};

inline constexpr std::array curve_choices{
    Choice{"game", "bin b weighs b^e, with e from 1 when hot to 4 when cold"},
    Choice{"copycat", "bin b weighs b^((110 - T) / 15), as in Copycat"},
};

inline constexpr std::array brain_choices{
    Choice{"coderack", "every decision is made by codelets"},
    Choice{"script", "a stand-in for the player: walks its route and attacks the nearest"},
    Choice{"fsm", "a state machine that patrols, chases, attacks and flees"},
    Choice{"utility",
           "the same sets as coderack, but he thinks of everything, every so many ticks"},
};

inline constexpr std::array trigger_choices{
    Choice{"none", "the start"},
    Choice{"alarm", "a comrade raises the alarm, or is hit"},
    Choice{"first_loss", "a comrade falls or flees"},
    Choice{"half_lost", "half of those who started have"},
};

inline constexpr std::array duty_choices{
    Choice{"charge", "go straight for the enemy"},
    Choice{"flank", "go round him first"},
    Choice{"shoot", "shoot from cover"},
    Choice{"inspect", "go and look at a noise"},
    Choice{"lie_low", "stay in cover until forced out"},
    Choice{"fall_back", "withdraw to the farthest cover"},
    Choice{"patrol", "walk about the post while another inspects"},
};

inline constexpr std::array supply_choices{Choice{"health", ""}, Choice{"ammunition", ""},
                                           Choice{"buff", ""}};
inline constexpr std::array role_choices{Choice{"fighter", ""}, Choice{"minion", ""},
                                         Choice{"tower", ""}, Choice{"base", ""}};
inline constexpr std::array purpose_choices{Choice{"defend", ""}, Choice{"wander", ""}};

inline constexpr std::array deed_choices{
    Choice{"go", "leave its route or goal, and make for `to`"},
    Choice{"hold_fire", "a script stops attacking"},
    Choice{"open_fire", "and starts again"},
    Choice{"set_health", "each member's becomes `amount`, 0-1"},
    Choice{"kill", "the last `amount` members fall"},
    Choice{"leave", "the last `amount` members quit the match"},
};

}  // namespace sim
