#pragma once

#include "codelets/objectives.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

/// Three sets that play a game by what the host says is in it: opponents to find, tokens to carry
/// and depots to bring them to, a ball and nets. docs/guides/missions.md shows the modes that they
/// make up.
namespace cr::stock {

namespace tag {
inline constexpr std::uint32_t kept = 256;  ///< a token that is in a depot; a depot that keeps one
inline constexpr std::uint32_t full = 512;  ///< a depot, or the agent's load
inline constexpr std::uint32_t shut = 1024;
inline constexpr std::uint32_t pays = 2048;  ///< a token that scores while it is held
}  // namespace tag

// States, to report for as long as the agent can see them or the scoreboard shows them.

/// Something to pick up and score with.
inline constexpr Fact token{"token", {.urgency = urgency::prompt, .memory = 4, .yields = true}};
/// A place where its side scores with tokens.
inline constexpr Fact depot{"depot",
                            {.urgency = urgency::normal,
                             .memory = forever,
                             .tolerance = forever,
                             .facing_is_length = true,
                             .yields = true}};
/// The tokens that it carries, even if none.
inline constexpr Fact load{
    "load",
    {.urgency = urgency::pressing, .memory = forever, .tolerance = forever, .yields = true}};
/// `value` is by how much its side leads the best of the others, or below 0, trails.
inline constexpr Fact lead_in_score{
    "lead_in_score",
    {.urgency = urgency::normal, .memory = 2, .tolerance = forever, .yields = true}};
/// The ball.
inline constexpr Fact ball{
    "ball", {.urgency = urgency::pressing, .memory = 2, .tolerance = 0.25F, .yields = true}};
/// Where the ball scores: one for each side.
inline constexpr Fact net{"net",
                          {.urgency = urgency::normal,
                           .memory = 2,
                           .tolerance = forever,
                           .value_is_length = true,
                           .yields = true}};

/// Kick or shoot the ball toward `position`, whenever the agent is near enough and behind it.
inline constexpr Action play_ball{"play_ball", weapon};

/// Something that is picked up by touching it, or a heap of them. Leave out the agent's own.
struct Token {
  static constexpr const Fact& fact = token;
  std::uint32_t id = 0;  ///< from 1
  Vec3 position;
  Vec3 velocity;
  Entity carrier;
  float count = 1;       ///< in the heap, or all that its carrier has
  bool is_ours = false;  ///< a comrade carries it, or a depot of its side keeps it
  bool is_kept = false;
  bool pays = false;

  static constexpr Token from(const Percept& wire) {
    return {wire.subject.id,
            wire.position,
            wire.velocity,
            wire.object,
            wire.value,
            (wire.tags & tag::friendly) != 0,
            (wire.tags & tag::kept) != 0,
            (wire.tags & tag::pays) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {
        .fact = fact,
        .subject = {id},
        .position = position,
        .velocity = velocity,
        .object = carrier,
        .value = count,
        .tags = (is_ours ? tag::friendly : 0) | (is_kept ? tag::kept : 0) | (pays ? tag::pays : 0)};
  }
};

/// A place where the agent's side can score with tokens. It is remembered for good: report one that
/// has gone as shut.
struct Depot {
  static constexpr const Fact& fact = depot;
  std::uint32_t id = 0;  ///< from 1
  Vec3 position;
  float radius = 1;
  float changes_in = 0;  ///< whole seconds until it opens or shuts; 0 if it never does
  bool is_shut = false;
  bool keeps = false;  ///< a token stays in it, and can be stolen
  bool is_full = false;

  static constexpr Depot from(const Percept& wire) {
    return {wire.subject.id,
            wire.position,
            wire.facing.x,
            wire.value,
            (wire.tags & tag::shut) != 0,
            (wire.tags & tag::kept) != 0,
            (wire.tags & tag::full) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {
        .fact = fact,
        .subject = {id},
        .position = position,
        .facing = {radius, 0, 0},
        .value = changes_in,
        .tags = (is_shut ? tag::shut : 0) | (keeps ? tag::kept : 0) | (is_full ? tag::full : 0)};
  }
};

/// What the agent carries. Report it when that is nothing, too.
struct Load {
  static constexpr const Fact& fact = load;
  float count = 0;
  bool is_full = false;
  bool pays = false;  ///< it scores while it holds them

  static constexpr Load from(const Percept& wire) {
    return {wire.value, (wire.tags & tag::full) != 0, (wire.tags & tag::pays) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .value = count,
            .tags = (is_full ? tag::full : 0) | (pays && count > 0 ? tag::pays : 0)};
  }
};

struct Ball {
  static constexpr const Fact& fact = ball;
  Vec3 position;
  Vec3 velocity;

  static constexpr Ball from(const Percept& wire) { return {wire.position, wire.velocity}; }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact, .position = position, .velocity = velocity};
  }
};

/// Where a ball scores.
struct Net {
  static constexpr const Fact& fact = net;
  std::uint32_t id = 0;  ///< from 1
  Vec3 position;
  float radius = 1;
  bool is_ours = false;  ///< its side defends it

  static constexpr Net from(const Percept& wire) {
    return {wire.subject.id, wire.position, wire.value, (wire.tags & tag::friendly) != 0};
  }
  [[nodiscard]] constexpr Percept to_wire() const {
    return {.fact = fact,
            .subject = {id},
            .position = position,
            .value = radius,
            .tags = is_ours ? tag::friendly : 0};
  }
};

// Each needs line_of_sight and clear_walk.

/// Looks for opponents and packs, finishes the hurt, and keeps out of a crossfire.
Set seeking();
/// Fetches, steals, guards, delivers and keeps tokens, and goes after whoever has them.
Set carrying();
/// Gets behind a ball and aims it, and keeps goal.
Set ballplay();

}  // namespace cr::stock

#pragma pop_macro("forever")
