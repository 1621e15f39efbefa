#pragma once

#include <cstdint>
#include <optional>

#include "codelets/behaviours.hpp"
#include "codelets/fighters.hpp"
#include "codelets/objectives.hpp"
#include "codelets/tactics.hpp"
#include "codelets/vocabulary.hpp"

/// Typed views of the stock facts and aims. Percept and Aim are the wire format; a view names what
/// their fields mean for one fact. Lengths are as the reader has them: host units or strides. A
/// fact that has only a position or a plain value needs no view.
///
///     percepts.push_back(stock::percept(stock::Armed{.reach = 12, .is_ranged = true}));  // a host
///     if (const auto arms = stock::read<stock::Armed>(m)) ...                            // a set
///
/// Any struct with from() and to_wire() is a view, so a game's own facts can have them too.
namespace cr::stock {

template <class View>
constexpr Percept percept(const View& view) {
  return view.to_wire();
}

template <class View>
constexpr Aim to_aim(const View& view) {
  return view.to_wire();
}

/// Of a percept, a belief or an aim. It does not check the fact or the action.
template <class View, class Wire>
constexpr View as(const Wire& wire) {
  return View::from(wire);
}

/// Nothing for null.
template <class View>
constexpr std::optional<View> as(const Belief* belief) {
  return belief != nullptr ? std::optional{View::from(*belief)} : std::nullopt;
}

/// The latest belief of the view's fact.
template <class View>
std::optional<View> read(const Mind& m) {
  return as<View>(m.latest(View::fact));
}

template <class View>
std::optional<View> read(const Mind& m, Entity subject) {
  return as<View>(m.belief(View::fact, subject));
}

template <class View>
void believe(Mind& m, const View& view) {
  m.believe(View::fact, view.to_wire());
}

// What it sees, hears and feels.

/// An `enemy` or an `ally` in view. A `sighting` reads the same way.
struct Seen {
  Entity who;
  Vec3 position;
  Vec3 velocity;
  Vec3 facing;
  Entity attacking;
  float health = 1;        ///< 0-1
  std::uint32_t tags = 0;  ///< ranged, fleeing, buffed, minion, tower, base
  bool is_ally = false;
  float salience = 1;  ///< 0-1

  static constexpr Seen from(const Percept& wire) {
    return {wire.subject, wire.position, wire.velocity,     wire.facing,  wire.object,
            wire.value,   wire.tags,     wire.fact == ally, wire.salience};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = is_ally ? ally : enemy,
            .subject = who,
            .position = position,
            .velocity = velocity,
            .facing = facing,
            .object = attacking,
            .value = health,
            .tags = tags,
            .salience = salience};
  }
};

struct Fallen {
  static constexpr const Fact& fact = fallen;
  Entity who;
  Vec3 position;
  std::uint32_t tags = 0;  ///< minion, tower, base
  bool is_ally = false;
  float salience = 1;  ///< 0-1

  static constexpr Fallen from(const Percept& wire) {
    return {wire.subject, wire.position, wire.tags & ~tag::friendly,
            (wire.tags & tag::friendly) != 0, wire.salience};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = who,
            .position = position,
            .tags = tags | (is_ally ? tag::friendly : 0),
            .salience = salience};
  }
};

struct Swing {
  static constexpr const Fact& fact = swing;
  Entity attacker;
  Vec3 position;

  static constexpr Swing from(const Percept& wire) { return {wire.subject, wire.position}; }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = attacker, .position = position};
  }
};

struct Wound {
  static constexpr const Fact& fact = wound;
  Vec3 source;  ///< where the blow or the shot came from
  bool is_ranged = false;

  static constexpr Wound from(const Percept& wire) {
    return {wire.position, (wire.tags & tag::ranged) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = source, .tags = is_ranged ? tag::ranged : 0};
  }
};

struct Incoming {
  static constexpr const Fact& fact = incoming;
  Entity shooter;
  Vec3 source;
  bool is_power = false;

  static constexpr Incoming from(const Percept& wire) {
    return {wire.subject, wire.position, wire.value > 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = shooter, .position = source, .value = is_power ? 1.0F : 0.0F};
  }
};

/// What a listener gets of a Say: an `alarm`, a call for `help`, or any other fact.
struct Speech {
  Word fact;
  Entity speaker;
  Vec3 about;
  Entity listener;  ///< whom it is meant for, or null

  static constexpr Speech from(const Percept& wire) {
    return {wire.fact, wire.subject, wire.position, wire.object};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = speaker, .position = about, .object = listener};
  }
};

struct Spent {
  static constexpr const Fact& fact = spent;
  Entity who;
  Vec3 position;
  float worth = 0;  ///< share of that enemy's strength, 0-1
  std::uint32_t cooldown_seconds = 0;

  static constexpr Spent from(const Percept& wire) {
    return {wire.subject, wire.position, wire.value, wire.tags};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = who,
            .position = position,
            .value = worth,
            .tags = cooldown_seconds};
  }
};

struct Shot {
  static constexpr const Fact& fact = shot;
  Entity who;
  Vec3 position;
  float share = 0;           ///< of a full load, that one shot takes
  std::uint32_t serial = 0;  ///< rises with each of that enemy's shots and pick-ups

  static constexpr Shot from(const Percept& wire) {
    return {wire.subject, wire.position, wire.value, wire.tags};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = who, .position = position, .value = share, .tags = serial};
  }
};

struct Rearmed {
  static constexpr const Fact& fact = rearmed;
  Entity who;
  Vec3 position;
  float share = 0;           ///< of a full load, that was picked up
  std::uint32_t serial = 0;  ///< rises with each of that enemy's shots and pick-ups

  static constexpr Rearmed from(const Percept& wire) {
    return {wire.subject, wire.position, wire.value, wire.tags};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = who, .position = position, .value = share, .tags = serial};
  }
};

struct PackSeen {
  static constexpr const Fact& fact = pack;
  std::uint32_t id = 0;  ///< from 1
  Vec3 position;
  Supply supply = Supply::health;

  static constexpr PackSeen from(const Percept& wire) {
    return {wire.subject.id, wire.position, static_cast<Supply>(wire.tags)};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = {id},
            .position = position,
            .tags = static_cast<std::uint32_t>(supply)};
  }
};

// What it has. Weapon, for `carried`, is in fighters.hpp.

struct Armed {
  static constexpr const Fact& fact = armed;
  float reach = 0;
  bool is_ranged = false;

  static constexpr Armed from(const Percept& wire) {
    return {wire.value, (wire.tags & tag::ranged) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .value = reach, .tags = is_ranged ? tag::ranged : 0};
  }
};

struct Magazine {
  static constexpr const Fact& fact = magazine;
  float left = 1;         ///< share of a full one
  bool has_spare = true;  ///< there is ammunition to reload with

  static constexpr Magazine from(const Percept& wire) {
    return (wire.tags & ~(spare_bit | used_bit | empty_bit)) == mark
               ? Magazine{wire.value, (wire.tags & spare_bit) != 0}
               : Magazine{};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .value = left,
            .tags = mark | (has_spare ? spare_bit : 0) | (left < 1 ? used_bit : 0) |
                    (left > 0 ? 0 : empty_bit)};
  }

 private:
  /// A game's own fact of this name lacks it, and reads as full.
  static constexpr std::uint32_t mark = 0x6d616700;
  static constexpr std::uint32_t spare_bit = 1;
  /// A change of tags is noticed at once, and one of `value` may not be.
  static constexpr std::uint32_t used_bit = 2;
  static constexpr std::uint32_t empty_bit = 4;
};

struct CanDash {
  static constexpr const Fact& fact = can_dash;
  float range = 0;

  static constexpr CanDash from(const Percept& wire) { return {wire.value}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .value = range}; }
};

struct CanCast {
  static constexpr const Fact& fact = can_cast;
  float range = 0;

  static constexpr CanCast from(const Percept& wire) { return {wire.value}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .value = range}; }
};

struct CanHeal {
  static constexpr const Fact& fact = can_heal;
  float range = 0;

  static constexpr CanHeal from(const Percept& wire) { return {wire.value}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .value = range}; }
};

struct ShieldEnergy {
  static constexpr const Fact& fact = shield_energy;
  float left = 0;  ///< 0-1

  static constexpr ShieldEnergy from(const Percept& wire) { return {wire.value}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .value = left}; }
};

// What the scoreboard tells it. Ids count from 1.

struct ControlPoint {
  static constexpr const Fact& fact = control_point;
  std::uint32_t id = 0;
  Vec3 position;
  float radius = 0;
  bool is_ours = false;
  bool is_theirs = false;

  static constexpr ControlPoint from(const Percept& wire) {
    return {wire.subject.id, wire.position, wire.value, (wire.tags & tag::friendly) != 0,
            (wire.tags & tag::lost) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = {id},
            .position = position,
            .value = radius,
            .tags = (is_ours ? tag::friendly : 0) | (is_theirs ? tag::lost : 0)};
  }
};

struct Flag {
  static constexpr const Fact& fact = flag;
  std::uint32_t id = 0;
  Vec3 stand;
  Entity carrier;  ///< told only to the carrier
  bool is_ours = false;
  bool is_away = false;

  static constexpr Flag from(const Percept& wire) {
    return {wire.subject.id, wire.position, wire.object, (wire.tags & tag::friendly) != 0,
            (wire.tags & tag::lost) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = {id},
            .position = stand,
            .object = carrier,
            .tags = (is_ours ? tag::friendly : 0) | (is_away ? tag::lost : 0)};
  }
};

struct StrayFlag {
  static constexpr const Fact& fact = stray_flag;
  std::uint32_t id = 0;
  Vec3 position;
  Entity carrier;
  bool is_ours = false;

  static constexpr StrayFlag from(const Percept& wire) {
    return {wire.subject.id, wire.position, wire.object, (wire.tags & tag::friendly) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = {id},
            .position = position,
            .object = carrier,
            .tags = is_ours ? tag::friendly : 0};
  }
};

// What the host tells it, or pins on its squad's board.

struct SquadOrder {
  static constexpr const Fact& fact = order;
  Order kind = Order::go;
  Vec3 goal;
  Vec3 facing;  ///< once there; zero for any way

  static constexpr SquadOrder from(const Percept& wire) {
    return {static_cast<Order>(wire.tags), wire.position, wire.facing};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {
        .fact = fact, .position = goal, .facing = facing, .tags = static_cast<std::uint32_t>(kind)};
  }
};

struct OrderFailed {
  enum class Cause : std::uint32_t {
    unreachable,  ///< it goes as near as it can
    blocked,      ///< there is a route, but it has been getting nowhere
  };

  static constexpr const Fact& fact = order_failed;
  Vec3 goal;  ///< of the order, or the corner of a patrol
  Cause cause = Cause::unreachable;

  static constexpr OrderFailed from(const Percept& wire) {
    return {wire.position, static_cast<Cause>(wire.tags)};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = goal, .tags = static_cast<std::uint32_t>(cause)};
  }
};

struct PatrolCorner {
  static constexpr const Fact& fact = waypoint;
  std::uint32_t number = 0;  ///< 1 to 16
  Vec3 position;

  static constexpr PatrolCorner from(const Percept& wire) {
    return {wire.subject.id, wire.position};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = {number}, .position = position};
  }
};

struct SquadShape {
  static constexpr const Fact& fact = shape;
  Formation formation = Formation::line;

  static constexpr SquadShape from(const Percept& wire) {
    return {static_cast<Formation>(wire.tags)};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .tags = static_cast<std::uint32_t>(formation)};
  }
};

struct Quota {
  static constexpr const Fact& fact = quota;
  Duty duty = Duty::charge;  ///< charge, flank or shoot
  float share = 0;           ///< of the squad, 0-1

  static constexpr Quota from(const Percept& wire) {
    return {static_cast<Duty>(wire.subject.id - 1), wire.value};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = subject_of(duty), .value = share};
  }
};

struct Exempt {
  static constexpr const Fact& fact = exempt;
  std::uint32_t duties = 0;  ///< the bit_of() each

  static constexpr Exempt from(const Percept& wire) { return {wire.tags}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .tags = duties}; }
};

struct OfKind {
  static constexpr const Fact& fact = of_kind;
  std::uint32_t id = 0;

  static constexpr OfKind from(const Percept& wire) { return {wire.tags}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .tags = id}; }
};

struct OfSquad {
  static constexpr const Fact& fact = of_squad;
  std::uint32_t id = 0;

  static constexpr OfSquad from(const Percept& wire) { return {wire.tags}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.fact = fact, .tags = id}; }
};

struct Home {
  static constexpr const Fact& fact = home;
  Vec3 position;
  Vec3 to_enemy;             ///< the whole way to the enemy's home
  float enemy_fighters = 0;  ///< 0 if the rules do not make that known

  static constexpr Home from(const Percept& wire) {
    return {wire.position, wire.facing, wire.value};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = position, .facing = to_enemy, .value = enemy_fighters};
  }
};

struct OfProfile {
  static constexpr const Fact& fact = profile;
  std::uint32_t id = 0;  ///< the id_of() its Profile
  float skill = 1;       ///< multiplies the profile's

  static constexpr OfProfile from(const Percept& wire) { return {wire.tags, wire.value}; }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .value = skill, .tags = id};
  }
};

// What one set concludes and others use.

struct Objective {
  static constexpr const Fact& fact = objective;
  Vec3 position;
  Vec3 facing;
  Stance stance = Stance::hold;

  static constexpr Objective from(const Percept& wire) {
    return {wire.position, wire.facing, static_cast<Stance>(wire.tags)};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .position = position,
            .facing = facing,
            .tags = static_cast<std::uint32_t>(stance)};
  }
};

struct Fear {
  static constexpr const Fact& fact = fear;
  float level = 0;  ///< 0-1
  Vec3 source;

  static constexpr Fear from(const Percept& wire) { return {wire.value, wire.position}; }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = source, .value = level};
  }
};

struct DangerLevel {
  static constexpr const Fact& fact = danger_level;
  float level = 0;  ///< 0-1; an even fight is a half
  Vec3 source;

  static constexpr DangerLevel from(const Percept& wire) { return {wire.value, wire.position}; }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = source, .value = level};
  }
};

struct NoRoute {
  static constexpr const Fact& fact = no_route;
  Entity target;  ///< whom it wanted to go there for, or null
  Vec3 goal;
  std::uint32_t revision = 0;  ///< of the RouteGraph that had none

  static constexpr NoRoute from(const Percept& wire) {
    return {wire.subject, wire.position, wire.tags};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = target, .position = goal, .tags = revision};
  }
};

struct NoGo {
  static constexpr const Fact& fact = no_go;

  std::uint32_t number = 1;  ///< 1 or 2
  Vec3 centre;
  float radius = 0;

  static constexpr NoGo from(const Percept& wire) {
    return {wire.subject.id, wire.position, wire.value};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = {number}, .position = centre, .value = radius};
  }
};

struct RouteBearing {
  static constexpr const Fact& fact = bearing;
  Vec3 goal;
  Vec3 direction;  ///< that the route takes from here

  static constexpr RouteBearing from(const Percept& wire) { return {wire.position, wire.facing}; }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = goal, .facing = direction};
  }
};

struct Tactic {
  static constexpr const Fact& fact = posture;
  Posture how = Posture::lie_low;
  float strength = 0;
  Vec3 squad_stood;  ///< for a flanker
  Entity chosen_by;  ///< the agent itself, or null if it was ordered

  static constexpr Tactic from(const Percept& wire) {
    return {static_cast<Posture>(wire.tags), wire.value, wire.position, wire.subject};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = chosen_by,
            .position = squad_stood,
            .value = strength,
            .tags = static_cast<std::uint32_t>(how)};
  }
};

struct AmmunitionLeft {
  static constexpr const Fact& fact = ammunition_left;
  Entity who;
  float share = 1;           ///< of a full load
  std::uint32_t serial = 0;  ///< of the last Shot or Rearmed that was counted

  static constexpr AmmunitionLeft from(const Percept& wire) {
    return {wire.subject, wire.value, wire.tags};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .subject = who, .value = share, .tags = serial};
  }
};

/// A note of order_to() a duty.
struct DutyOrder {
  Word fact;
  float wanted = 0;  ///< agents; 0 withdraws the order
  Vec3 where;        ///< for Duty::inspect

  static constexpr DutyOrder from(const Percept& wire) {
    return {wire.fact, wire.value, wire.position};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = where, .value = wanted};
  }
};

/// The fact `NAME.done`, of a behaviour that has ended.
struct BehaviourEnd {
  bool gave_up = false;

  static constexpr BehaviourEnd from(const Percept& wire) { return {wire.tags != 0}; }
  [[nodiscard]] constexpr Percept to_wire() const { return {.tags = gave_up ? 1U : 0U}; }
};

// Aims. The other stock actions use only `target` and `position`.

/// Of `move_to`, `hide` and `flee`.
struct Move {
  Vec3 goal;
  float pace = 1;  ///< share of top speed
  Entity target;   ///< whom it is going for, or null

  static constexpr Move from(const Aim& aim) { return {aim.position, aim.amount, aim.target}; }
  [[nodiscard]] constexpr Aim to_wire() const {
    return {.target = target, .position = goal, .amount = pace};
  }
};

struct Say {
  Word fact;
  Vec3 about;
  Entity listener;  ///< null for anyone

  static constexpr Say from(const Aim& aim) { return {{aim.variant}, aim.position, aim.target}; }
  [[nodiscard]] constexpr Aim to_wire() const {
    return {.target = listener, .position = about, .variant = fact.id};
  }
};

struct Wield {
  std::uint32_t slot = 1;  ///< of a Weapon

  static constexpr Wield from(const Aim& aim) { return {aim.variant}; }
  [[nodiscard]] constexpr Aim to_wire() const { return {.variant = slot}; }
};

/// Of `use`.
struct UsePlace {
  Word place;  ///< the Concept of its name
  Vec3 position;
  float seconds = 1;

  static constexpr UsePlace from(const Aim& aim) {
    return {{aim.variant}, aim.position, aim.amount};
  }
  [[nodiscard]] constexpr Aim to_wire() const {
    return {.position = position, .amount = seconds, .variant = place.id};
  }
};

}  // namespace cr::stock
