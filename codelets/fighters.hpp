#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "codelets/vocabulary.hpp"
#include "coderack/set.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

namespace cr::detail {
inline constexpr FactDef while_it_lasts{.urgency = stock::urgency::prompt - stock::urgency::notch,
                                        .memory = 0.2F,
                                        .tolerance = forever};
inline constexpr FactDef range_while_it_lasts = [] {
  FactDef def = while_it_lasts;
  def.value_is_length = true;
  return def;
}();
}  // namespace cr::detail

/// Four sets for a fighter who stands on its own, and the words that they add. A host reports only
/// what its game has; a behaviour whose facts never come does nothing.
namespace cr::stock {

namespace tag {
// More tags of an `enemy` or an `ally`.
inline constexpr std::uint32_t buffed = 8;
inline constexpr std::uint32_t minion = 16;
inline constexpr std::uint32_t tower = 32;
inline constexpr std::uint32_t base = 64;
}  // namespace tag

// Abilities, each to be reported done once it has happened, but for the shield.

inline constexpr Channel ability{"ability"};
/// Spring toward `position`.
inline constexpr Action dash{"dash", ability};
/// Loose its aimed power at `target`.
inline constexpr Action cast{"cast", ability};
/// Heal the comrade `target`.
inline constexpr Action heal{"heal", ability};
/// Keep it up, toward `position`, for as long as this stands.
inline constexpr Action raise_shield{"raise_shield", ability};
/// Take up the `carried` weapon whose subject is `variant`.
inline constexpr Action wield{"wield", ability};

// States of its own, to report for as long as they last.

/// That ability is ready. `value` is its range.
inline constexpr Fact can_dash{"can_dash", detail::range_while_it_lasts};
inline constexpr Fact can_cast{"can_cast", detail::range_while_it_lasts};
inline constexpr Fact can_heal{"can_heal", detail::range_while_it_lasts};
/// `value` is what its shield has left, 0-1.
inline constexpr Fact shield_energy{"shield_energy", detail::while_it_lasts};
/// Its blows are stronger for now.
inline constexpr Fact buffed{"buffed", detail::while_it_lasts};
/// One for each of its weapons.
inline constexpr Fact carried{"carried", detail::while_it_lasts};

struct Weapon {
  static constexpr const Fact& fact = carried;
  std::uint32_t slot = 1;  ///< from 1
  float reach = 0;
  float effective_range = 0;  ///< beyond which it does less harm
  float damage_rate = 0;      ///< in any unit, to compare with its others
  float ammunition = 1;       ///< share left
  bool is_ranged = false;
  bool is_in_hand = false;

  static constexpr Weapon from(const Percept& wire) {
    return {wire.subject.id,
            wire.velocity.x,
            wire.velocity.y,
            wire.velocity.z,
            wire.value,
            (wire.tags & ranged_bit) != 0,
            (wire.tags & in_hand_bit) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = {slot},
            .velocity = {reach, effective_range, damage_rate},
            .value = ammunition,
            .tags = (is_ranged ? ranged_bit : 0) | (is_in_hand ? in_hand_bit : 0) |
                    (ammunition > 0 ? loaded_bit : 0)};
  }

 private:
  static constexpr std::uint32_t ranged_bit = 1;
  static constexpr std::uint32_t in_hand_bit = 2;
  /// A change of tags is noticed at once, and one of `value` may not be.
  static constexpr std::uint32_t loaded_bit = 4;
};

constexpr Percept percept_of(const Weapon& arm) { return arm.to_wire(); }

// Facts that the host reports.

enum class Supply : std::uint32_t { health, ammunition, buff };
/// A pack in view at `position`, with a Supply in `tags` and a subject of its own.
inline constexpr Fact pack{
    "pack", {.urgency = urgency::routine + urgency::notch, .memory = 30, .tolerance = forever}};
/// The enemy `subject` was seen to use an ability that is worth `value` (0-1) of its strength, and
/// that takes `tags` seconds to come back.
inline constexpr Fact spent{
    "spent", {.event = true, .urgency = urgency::prompt + urgency::notch, .memory = 20}};
/// It saw `subject` loose something at it from `position`. `value` is 1 for a power, else 0.
inline constexpr Fact incoming{"incoming",
                               {.event = true, .urgency = urgency::reflex, .memory = 0.7F}};
/// Its shot hit.
inline constexpr Fact hit_home{
    "hit_home", {.event = true, .urgency = urgency::prompt - urgency::notch, .memory = 1.5F}};
/// Its side's base, at `position`, is being hit.
inline constexpr Fact base_attacked{
    "base_attacked", {.event = true, .urgency = urgency::pressing - urgency::notch, .memory = 5}};

// Facts that the host tells it, or pins.

/// `position` is where its side is safe, and `facing` the whole way from there to the enemy's.
/// `value` is how many fighters the enemy has, if the rules of the game make that known.
inline constexpr Fact home{
    "home",
    {.urgency = urgency::prompt - urgency::notch, .memory = forever, .facing_is_length = true}};
/// `tags` is the id_of() the agent's Profile, and `value` multiplies that skill.
inline constexpr Fact profile{"profile",
                              {.urgency = urgency::reflex - urgency::notch, .memory = forever}};

// Facts that one set concludes and others use.

/// 0-1 in `value`; an even fight is a half. The enemy lies toward `position`.
inline constexpr Fact danger_level{
    "danger_level", {.urgency = urgency::at_once, .memory = 2, .tolerance = forever}};
/// 0-1 in `value`. An agent without one has no handicap.
inline constexpr Fact skill{"skill", {.memory = forever}};
/// How much more it cares for defence than for attack, as a ratio in `value`; 1 if absent.
inline constexpr Fact defensiveness{"defensiveness", {.memory = forever}};
/// Said when it sees an enemy fall.
inline constexpr Fact taunt{"taunt"};

/// Weighs the danger, and accordingly dives in, kites, withdraws, dashes and dodges. Needs
/// line_of_sight and clear_walk, and hiding_place if it is to lurk.
Set judgement();

/// Chooses a weapon and a distance, minds its friends, and uses its shield, powers and packs. Needs
/// line_of_sight and clear_walk.
Set arms();

/// Gives its shots a human's error, by its skill. The host points each with aim_of().
Set aim();

/// Which way a shot that `command` calls for leaves the shooter, given where its target truly is
/// and how fast the missile flies. Without the aim set, it leads the target perfectly.
Vec3 aim_of(const Command& command, Vec3 shooter, const Body& target, float missile_speed, Vec3 up);
/// Whether the aim set has put its error in that command, so that the host need add none.
bool is_aimed(const Command& command);

struct Profile {
  std::string name;
  float skill = 1;     ///< 0-1
  float reaction = 0;  ///< seconds from first seeing an enemy until it will attack
  /// By category; 1 if not given. A weight multiplies the odds of each of its motives' strengths.
  std::map<std::string, float> weights;
  /// What it says, by the name of the fact that is said.
  std::map<std::string, std::vector<std::string>> lines;
};

constexpr std::uint32_t id_of(std::string_view profile_name) { return Concept{profile_name}.id; }

/// The stock motives, by name, with the categories that they declare.
std::map<std::string, std::string> usual_categories();

/// Gives each agent the weights, skill and reaction time of its `profile`. A weight applies to the
/// motives that declare its category.
Set personality(std::vector<Profile> profiles);
/// The same, with a category for each motive by name, in place of any that they declare.
Set personality(std::vector<Profile> profiles,
                const std::map<std::string, std::string>& categories);

}  // namespace cr::stock

#pragma pop_macro("forever")
