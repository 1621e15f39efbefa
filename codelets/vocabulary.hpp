#pragma once

#include <cstdint>

#include "coderack/workspace.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

/// The words that the stock sets share with each other and with their host. The host gives
/// and gets lengths in its own units, and a set sees them in strides.
namespace cr::stock {

/// The one scale that every set weighs its options on.
namespace strength {
inline constexpr float idle = 0.1F;       ///< better than nothing
inline constexpr float duty = 0.25F;      ///< carrying out an order
inline constexpr float teamwork = 0.45F;  ///< keeping with the squad
inline constexpr float fight = 0.6F;      ///< dealing with an enemy; up to 0.75 at arm's length
inline constexpr float survival = 0.85F;
inline constexpr float reflex = 0.95F;
}  // namespace strength

/// The top of the band round each of those steps. Against a higher band a motive counts for no
/// more than its own, so no footwork, however good, outranks survival.
namespace band {
inline constexpr float idle = 0.2F;
inline constexpr float duty = 0.4F;
inline constexpr float teamwork = 0.55F;
inline constexpr float fight = 0.8F;
inline constexpr float survival = 0.9F;
inline constexpr float reflex = 1;
}  // namespace band

/// What a motive is for. A profile has a weight for each.
namespace category {
inline constexpr std::string_view attack = "attack";
inline constexpr std::string_view defence = "defence";
inline constexpr std::string_view support = "support";
inline constexpr std::string_view survival = "survival";
}  // namespace category

/// The one scale of how soon a thing is thought of. The rack draws by bins, a seventh of the range
/// each, so a notch within a bin only settles ties and who is evicted.
namespace urgency {
inline constexpr int whim = 10;  ///< when there is nothing else to think of
inline constexpr int idle = 14;  ///< the top of the lowest bin
inline constexpr int background = 20;
inline constexpr int low = 28;  ///< upkeep, such as orders and ranks; the top of its bin
inline constexpr int routine = 35;
inline constexpr int least_normal = 44;  ///< the bottom of the middle bin
inline constexpr int normal = 50;
inline constexpr int prompt = 65;    ///< a change in the fight
inline constexpr int pressing = 80;  ///< it is being hurt, or has a blow to strike
inline constexpr int reflex = 95;
inline constexpr int at_once = 100;
inline constexpr int notch = 5;
}  // namespace urgency

// Channels and actions: what the host's body does.

inline constexpr Channel move{"move"};
inline constexpr Channel weapon{"weapon"};
inline constexpr Channel look{"look"};
inline constexpr Channel voice{"voice"};

/// Walk toward Command::via at `amount` of top speed, and stand once there.
inline constexpr Action move_to{"move_to", move};
/// As `move_to`, keeping low.
inline constexpr Action hide{"hide", move};
/// As `move_to`, having given up the fight.
inline constexpr Action flee{"flee", move};
/// Face `target`, and strike or shoot whenever that is in reach. Refuse if the target is gone.
inline constexpr Action attack{"attack", weapon};
/// Ward off `target`'s blow, and report it done once that has fallen.
inline constexpr Action parry{"parry", weapon};
/// Fill its `magazine`. Report it committed until it is done.
inline constexpr Action reload{"reload", weapon};
/// Turn toward `position`.
inline constexpr Action look_at{"look_at", look};
/// Give allies in earshot a percept: its fact's id is `variant`, its subject the speaker, its
/// object `target` and its position `position`. Then report it done.
inline constexpr Action say{"say", voice};

// What a host may declare of its world, in CrowdDef::world.

inline constexpr Concept missiles_pass_friends{"missiles_pass_friends"};
/// Without it, walking backwards is taken to be slow.
inline constexpr Concept backs_at_full_speed{"backs_at_full_speed"};
/// Nobody is on its side, so there is nobody to call.
inline constexpr Concept free_for_all{"free_for_all"};

// Facts that the host reports.

/// Someone in view: position, velocity and facing; `value` is its health, `object` whom it is
/// attacking, and `tags` are from stock::tag. Its view is Seen.
inline constexpr Fact enemy{
    "enemy", {.urgency = urgency::prompt + urgency::notch, .memory = 6, .tolerance = 0.2F}};
inline constexpr Fact ally{
    "ally", {.urgency = urgency::background + urgency::notch, .memory = 5, .tolerance = 2}};
/// Someone who has just died. Tagged `friendly` if it was an ally.
inline constexpr Fact fallen{"fallen", {.urgency = urgency::normal + urgency::notch, .memory = 6}};
/// The agent's own weapon: `value` is its reach. Tagged `ranged` if it shoots.
inline constexpr Fact armed{"armed",
                            {.urgency = urgency::prompt - urgency::notch,
                             .memory = forever,
                             .tolerance = forever,
                             .value_is_length = true}};
/// What is in its gun, if that has to be reloaded: a Magazine.
inline constexpr Fact magazine{
    "magazine", {.urgency = urgency::prompt, .memory = 1, .tolerance = forever, .yields = true}};
/// `subject` has begun a blow at the agent.
inline constexpr Fact swing{"swing", {.event = true, .urgency = urgency::reflex, .memory = 0.45F}};
/// It was hit, from `position`. Tagged `ranged` for a shot.
inline constexpr Fact wound{"wound", {.event = true, .urgency = urgency::pressing, .memory = 3}};
/// Something that is not its own side's doing was heard at `position`.
inline constexpr Fact noise{
    "noise", {.event = true, .urgency = urgency::normal - urgency::notch, .memory = 3}};

namespace tag {
inline constexpr std::uint32_t ranged = 1;
inline constexpr std::uint32_t fleeing = 2;
inline constexpr std::uint32_t friendly = 4;
}  // namespace tag

// Facts that are said.

/// An enemy is at `position`.
inline constexpr Fact alarm{"alarm", {.event = true, .urgency = urgency::prompt, .memory = 8}};
/// `subject` needs help at `position`.
inline constexpr Fact help{"help", {.event = true, .urgency = urgency::least_normal, .memory = 5}};
/// `subject` has heard the call of `object`.
inline constexpr Fact answer{
    "answer", {.event = true, .urgency = urgency::background + urgency::notch, .memory = 4}};
/// The ambush is sprung.
inline constexpr Fact signal{
    "signal", {.event = true, .urgency = urgency::pressing + urgency::notch, .memory = 1}};

// Facts that the host tells it, or pins.

/// A scenario calls `go` "move", which here is the channel.
enum class Order : std::uint32_t { go, assault, ambush, guard, patrol };
/// `tags` is an Order and `position` its goal. `facing`, if set, is the way to face once there.
inline constexpr Fact order{"order",
                            {.urgency = urgency::prompt + urgency::notch, .memory = forever}};
/// The `position` of one corner of a patrol's round, whose subjects count from 1, up to 16.
inline constexpr Fact waypoint{"waypoint", {.memory = forever}};

/// A note that the squad keeps up while it cannot carry out its order: an OrderFailed. Read it with
/// Crowd::note().
inline constexpr Fact order_failed{"order_failed", {.memory = 2, .yields = true}};

enum class Formation : std::uint32_t { line, column, wedge, ring };
/// `tags` is the Formation to keep. Without one a squad forms a line.
inline constexpr Fact shape{"shape", {.memory = forever}};

// Facts that one set concludes and others use.

enum class Stance : std::uint32_t {
  hold,   ///< keep to the ranks, and fight only what comes to them
  hunt,   ///< go after any enemy
  sneak,  ///< go slowly, and start no fight
};
/// Where its squad should be for now: `position`, `facing`, and a Stance in `tags`.
inline constexpr Fact objective{"objective",
                                {.urgency = urgency::prompt - urgency::notch, .memory = forever}};
/// Its place in the ranks: `position`, and the `facing` that it should watch.
inline constexpr Fact station{"station", {.memory = 10, .tolerance = forever}};
/// How badly the fight is going, 0-1 in `value`. The danger lies at `position`.
inline constexpr Fact fear{"fear", {.memory = 6, .tolerance = forever}};
/// No route leads to `position`, where it wanted to go for `subject` (or null).
inline constexpr Fact no_route{"no_route", {.memory = 5}};
/// The way that its route to `position` leads from here, in `facing`.
inline constexpr Fact bearing{"bearing",
                              {.urgency = urgency::at_once, .memory = 1, .tolerance = forever}};
/// It is trying to walk and getting nowhere.
inline constexpr Fact stalled{"stalled", {.event = true, .memory = 1}};
/// It has been unable to move from `position`, so its squad goes on without it.
inline constexpr Fact stranded{"stranded", {.memory = forever, .yields = true}};
/// It has been near a fight for `value` seconds, without a blow struck or ground gained.
inline constexpr Fact impasse{"impasse", {.memory = 1.5F, .tolerance = forever}};
/// Going for `subject` has been getting nowhere, or to `position` for the motive with that id.
inline constexpr Fact barred{"barred", {.memory = 6}};
/// Its routes keep `value` away from `position` if they can. There may be two, with subjects 1
/// and 2.
inline constexpr Fact no_go{
    "no_go", {.urgency = urgency::at_once, .memory = 25, .tolerance = 2, .value_is_length = true}};
/// It has seen someone with health, so one who has none is down, and not merely untold.
inline constexpr Fact health_is_told{"health_is_told",
                                     {.urgency = urgency::at_once, .memory = forever}};
/// It has something in hand that shoots. This spares everyone else an archer's thoughts.
inline constexpr Fact shooting{"shooting", {.urgency = urgency::at_once, .memory = forever}};
/// Active while its fear is high enough to think of running.
inline constexpr Concept shaken{"shaken"};
/// Active when there are signs of an enemy.
inline constexpr Concept danger{"danger"};

inline constexpr Role leader{"leader"};

// Questions about terrain.

/// Whether one spot can be seen from another.
inline constexpr Query<bool(Vec3, Vec3)> line_of_sight{"line_of_sight"};
/// Whether a body can walk straight from one spot to another, a few strides away.
inline constexpr Query<bool(Vec3, Vec3)> clear_walk{"clear_walk"};

struct HidingPlace {
  Vec3 position;
  std::uint32_t found = 0;
};
constexpr HidingPlace scaled(HidingPlace place, float factor) {
  return {place.position * factor, place.found};
}
/// Cover in which a squad that is now at the second spot can wait to attack the first. The third
/// argument asks for the n-th place in that cover, from 0 at its middle. Only an ambush needs it.
inline constexpr CostlyQuery<HidingPlace(Vec3, Vec3, std::uint32_t)> hiding_place{"hiding_place"};

}  // namespace cr::stock

#pragma pop_macro("forever")
