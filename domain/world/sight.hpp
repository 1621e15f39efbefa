#pragma once

#include <vector>

#include "domain/world/world.hpp"

namespace sim {

bool line_of_sight(const Map& map, Vec3 from, Vec3 to);
/// Whether a low wall hides someone who keeps low at `spot`.
bool is_behind_low_wall(const Map& map, Vec3 from, Vec3 spot);
/// Whether no wall, high or low, is in the way, wherever the viewer is looking.
bool is_exposed(const Map& map, Vec3 from, const Fighter& seen);

/// Of the angle from straight ahead to the edge of its view.
float cone_cosine_of(const FighterKind& kind);
bool can_see(const World& world, const Fighter& viewer, const Fighter& other);
/// Of a thing that is easy to notice, such as a flag: the viewer need not be facing it.
bool can_see_spot(const World& world, const Fighter& viewer, Vec3 spot);
/// Whether its body is still there to be seen.
bool is_visible(const World& world, const Fighter& fighter);

/// Gives an event to those of the actor's enemies who can see it.
void show_enemies(World& world, const Fighter& actor, const cr::Percept& event);
/// Whether it is at rest with no enemy near, and has lately sensed all that there is.
bool has_nothing_new(const World& world, const Fighter& fighter);
enum class View : std::uint8_t { whole, part };
/// Replaces `percepts` with what it sees now, and has heard and felt since it last sensed. If
/// `least` allows, it leaves out in most ticks all who are not at close quarters, and says so.
View sense(const World& world, Fighter& fighter, std::vector<cr::Percept>& percepts,
           View least = View::whole);

}  // namespace sim
