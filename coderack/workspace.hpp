#pragma once

#include <compare>
#include <cstdint>

#include "coderack/vec3.hpp"
#include "coderack/words.hpp"

/// The plain data that passes between a host and a mind.
namespace cr {

/// The host's handle to an agent or anything else in its world; zero is null. A host that reuses
/// an index gives it a new generation, so that thoughts about the old one fizzle.
struct Entity {
  std::uint32_t id = 0;

  /// `index` is 1 to 2^22 - 1; generations wrap at 1024.
  static constexpr Entity of(std::uint32_t index, std::uint32_t generation = 0) {
    return {index | generation << 22U};
  }
  [[nodiscard]] constexpr std::uint32_t index() const { return id & ((1U << 22U) - 1); }
  constexpr explicit operator bool() const { return id != 0; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the implied `<=> 0` for a null pointer
  constexpr auto operator<=>(const Entity&) const = default;
};

/// What an agent knows of itself without having to notice it.
struct Body {
  Vec3 position;
  Vec3 velocity;         ///< units a second
  Vec3 facing{1, 0, 0};  ///< of length 1
  float health = 1;      ///< 0-1
  float speed = 1;       ///< its top speed, in units a second
};

/// One thing seen, heard, felt or told. Each fact documents the fields that it uses.
struct Percept {
  Word fact;
  Entity subject;
  Vec3 position;
  Vec3 velocity;
  Vec3 facing;
  Entity object;
  float value = 0;
  std::uint32_t tags = 0;
  float confidence = 1;  ///< 0-1
  float salience = 1;    ///< 0-1; scales the urgency of noticing it
};

/// A percept that a codelet has processed, or a conclusion. There is one per fact and subject.
struct Belief : Percept {
  std::uint32_t confirmed = 0;  ///< tick
  std::uint32_t expires = 0;    ///< tick
  std::uint32_t cause = 0;      ///< serial of the codelet that made it
};

/// What an action is directed at. Motive, target and variant together identify an option; the
/// rest can change while it stands.
struct Aim {
  Entity target;
  Vec3 position;
  float amount = 1;  ///< the action's own measure, such as pace
  std::uint32_t variant = 0;
};

/// Why an intention ended.
enum class Outcome : std::uint8_t { done, failed, refused, lapsed, beaten };

#pragma push_macro("Status")
#undef Status
/// What the host says of a command.
enum class Status : std::uint8_t {
  running,
  committed,  ///< running, and not to be interrupted until another status is reported
  done,
  failed,
  refused,
};
/// Its name where Xlib has made `Status` a macro.
using CommandStatus = Status;
#pragma pop_macro("Status")

/// An option that won its contest. It stands until it is finished, lapses or is beaten.
struct Intention {
  Word action;
  Word motive;
  Aim aim;
  float strength = 0;
  std::uint32_t id = 0;     ///< serial of the codelet that built it, and the id of its command
  std::uint32_t since = 0;  ///< tick
};

/// A standing intention, as the host gets it every tick. When its id is gone, stop doing it.
struct Command {
  Entity agent;
  std::uint32_t id = 0;  ///< unique within its agent
  Word action;
  Word motive;
  Aim aim;
  Vec3 via;  ///< where to head for now, on the way to aim.position
};

/// A lease on one key of a role.
struct Claim {
  Word role;
  std::uint32_t key = 0;
  Entity holder;
  float strength = 0;
  Vec3 position;  ///< where the holder stood at its last claim
};

}  // namespace cr
