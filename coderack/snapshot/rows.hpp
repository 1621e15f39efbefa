#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "coderack/mind/agent.hpp"

/// The engine's tables in a snapshot. These field names are the stored format: add to them, with a
/// default that suits an older snapshot, but never rename one or change its type.
namespace cr {

BOOST_DESCRIBE_STRUCT(Body, (), (position, velocity, facing, health, speed))
BOOST_DESCRIBE_STRUCT(Percept, (),
                      (fact, subject, position, velocity, facing, object, value, tags, confidence,
                       salience))
BOOST_DESCRIBE_STRUCT(Belief, (Percept), (confirmed, expires, cause))
BOOST_DESCRIBE_STRUCT(Aim, (), (target, position, amount, variant))
BOOST_DESCRIBE_STRUCT(Command, (), (agent, id, action, motive, aim, via))
BOOST_DESCRIBE_STRUCT(Claim, (), (role, key, holder, strength, position))

namespace detail {

BOOST_DESCRIBE_STRUCT(HeldKey, (), (role, key))

/// 64 bits, low half first.
using Wide = std::array<std::uint32_t, 2>;

struct CrowdRow {
  Wide seed{};
  std::uint32_t tick = 0;
  std::int32_t tick_rate = 0;
  std::int32_t budget = -1;
  Wide ticks_owed{};  ///< a double
  std::uint32_t last_squad = 0;
  std::uint32_t repertoire = 0;  ///< signature_of()
  float stride = 1;
};
BOOST_DESCRIBE_STRUCT(CrowdRow, (),
                      (seed, tick, tick_rate, budget, ticks_owed, last_squad, repertoire, stride))

/// One for each name in `sets`.
struct TallyRow {
  Wide run{};
  Wide fizzled{};
  Wide evicted{};
};
BOOST_DESCRIBE_STRUCT(TallyRow, (), (run, fizzled, evicted))

// A field that is named for a table says how many of its rows are this row's.

struct BoardRow {
  std::uint32_t squad = 0;  ///< 0 for an agent who is in none
  Entity founder;
  std::uint32_t claims = 0;
  std::uint32_t notes = 0;
  std::uint32_t calm_from = 0;
};
BOOST_DESCRIBE_STRUCT(BoardRow, (), (squad, founder, claims, notes, calm_from))

struct AgentRow {
  Entity entity;
  std::uint32_t board = 0;  ///< a row of `boards`
  std::int32_t capacity = 0;
  float importance = 1;
  bool is_taken_over = false;
  Wide draws{};  ///< from its random stream
  std::uint32_t last_serial = 0;
  std::int32_t temperature = 0;
  float surprise = 0;
  Body body;
  std::uint32_t slots = 0;
  std::uint32_t codelets = 0;
  std::uint32_t beliefs = 0;
  std::uint32_t waiting = 0;
  std::uint32_t concepts = 0;
  std::uint32_t proposals = 0;
  std::uint32_t intentions = 0;
  std::uint32_t keys = 0;
  std::uint32_t requests = 0;
  std::uint32_t calm_from = never;
};
BOOST_DESCRIBE_STRUCT(AgentRow, (),
                      (entity, board, capacity, importance, is_taken_over, draws, last_serial,
                       temperature, surprise, body, slots, codelets, beliefs, waiting, concepts,
                       proposals, intentions, keys, requests, calm_from))

struct CodeletRow {
  std::uint32_t kind = 0;  ///< a name in `kinds`
  std::uint8_t urgency = 0;
  std::uint8_t flags = 0;
  std::uint32_t birth = 0;
  std::uint32_t serial = 0;
  std::uint32_t parent = 0;
  std::array<std::uint32_t, 4> payload{};
};
BOOST_DESCRIBE_STRUCT(CodeletRow, (), (kind, urgency, flags, birth, serial, parent, payload))

struct WaitingRow {
  Percept percept;
  std::uint32_t expires = 0;
  std::uint8_t urgency = 0;
  bool posted = false;
  bool in_view = false;
};
BOOST_DESCRIBE_STRUCT(WaitingRow, (), (percept, expires, urgency, posted, in_view))

struct ConceptRow {
  Word idea;  ///< a concept; the name is stored
  std::uint32_t holders = 0;
  float level = 0;
  std::uint32_t tick = 0;
  std::uint32_t cause = 0;
};
BOOST_DESCRIBE_STRUCT(ConceptRow, (), (idea, holders, level, tick, cause))

struct ProposalRow {
  std::uint32_t motive = 0;  ///< a name in `motives`
  Aim aim;
  float given_strength = 0;
  std::int32_t urgency = 0;
  std::uint32_t id = 0;
};
BOOST_DESCRIBE_STRUCT(ProposalRow, (), (motive, aim, given_strength, urgency, id))

struct IntentionRow {
  std::uint32_t motive = 0;  ///< a name in `motives`
  Aim aim;
  float strength = 0;
  float given_strength = 0;
  std::uint32_t id = 0;
  std::uint32_t since = 0;
  std::uint32_t proposed = 0;
  std::uint32_t weighed = 0;
  bool committed = false;
};
BOOST_DESCRIBE_STRUCT(IntentionRow, (),
                      (motive, aim, strength, given_strength, id, since, proposed, weighed,
                       committed))

/// As Request, but a query's `topic` is its word and its `key` a name in `kinds`; a write's
/// `topic` is its state's word, and its value is the next row of `draft/SET.STATE`.
struct RequestRow {
  Request::Type type = Request::Type::served;
  std::uint32_t set = 0;  ///< a name in `sets`
  float strength = 0;
  std::uint32_t topic = 0;
  std::uint32_t key = 0;
  std::uint32_t extra = 0;
  std::uint32_t cause = 0;
  std::array<std::uint32_t, 16> data{};
};
BOOST_DESCRIBE_STRUCT(RequestRow, (), (type, set, strength, topic, key, extra, cause, data))

/// The names by which a snapshot refers to a repertoire's parts, in the repertoire's order.
struct Names {
  explicit Names(const Repertoire& repertoire);

  std::vector<std::string> sets;
  std::vector<std::string> kinds;  ///< SET.NAME, as are the rest
  std::vector<std::string> motives;
  std::vector<std::string> states;
};

/// Differs between repertoires whose minds keep track of different things.
std::uint32_t signature_of(const Repertoire& repertoire);

}  // namespace detail
}  // namespace cr
