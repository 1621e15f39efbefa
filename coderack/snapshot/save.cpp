#include <algorithm>
#include <bit>

#include "coderack/crowd/core.hpp"
#include "coderack/hasher.hpp"
#include "coderack/snapshot/rows.hpp"
#include "coderack/snapshot/snapshot.hpp"

namespace cr {
namespace detail {
namespace {

template <class List>
std::uint32_t count_of(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

class Saver {
 public:
  explicit Saver(const Core& core)
      : core_(core), repertoire_(core.commons.repertoire), names_(repertoire_) {}

  std::vector<std::byte> save(const Crowd& crowd) {
    const Commons& commons = core_.commons;
    out_.write_one("crowd", CrowdRow{std::bit_cast<Wide>(commons.def.seed), commons.tick,
                                     commons.def.tick_rate, core_.budget.value_or(-1),
                                     std::bit_cast<Wide>(core_.ticks_owed), core_.roster.last_squad,
                                     signature_of(repertoire_), commons.def.stride});
    out_.write_names("sets", names_.sets);
    out_.write_names("kinds", names_.kinds);
    out_.write_names("motives", names_.motives);
    out_.write<Command>("commands", core_.commands);
    for (const auto& [id, board] : core_.roster.squads) add_board(board.get(), id);
    for (const auto& board : core_.roster.private_boards) add_board(board.get(), 0);
    for (const Seat& seat : core_.roster.seats) add_agent(*seat.agent);
    for (const SetInfo& set : repertoire_.sets) {
      const Tally tally = crowd.tally(set.def.name);
      out_.write_one("tallies",
                     TallyRow{std::bit_cast<Wide>(tally.run), std::bit_cast<Wide>(tally.fizzled),
                              std::bit_cast<Wide>(tally.evicted)});
      if (set.service) set.service->save(out_.for_service(set.def.name));
      out_.for_service();
    }
    return out_.encode();
  }

 private:
  template <class Row, std::size_t Size>
  void add_list(std::string_view table, const Bounded<Row, Size>& list) {
    out_.write<Row>(table, {list.data(), list.size()});
  }

  void add_states(const std::vector<std::byte>& block, bool on_board) {
    for (std::size_t index = 0; index < repertoire_.states.size(); ++index) {
      const StateEntry& state = repertoire_.states[index];
      if (state.def->on_board != on_board) continue;
      out_.write_state((on_board ? "board/" : "mind/") + names_.states[index], state.def->layout,
                       &block[state.offset]);
    }
  }

  void add_board(const Board* board, std::uint32_t squad) {
    board_rows_[reinterpret_cast<std::uintptr_t>(board)] = boards_written_++;

    out_.write_one("boards", BoardRow{squad, board->founder, count_of(board->claims),
                                      count_of(board->notes), board->calm_from});
    out_.write<Claim>("claims", board->claims);
    add_list("notes", board->notes);
    add_states(board->state, true);
  }

  void add_agent(const Agent& agent) {
    const std::uint64_t draws =
        agent.random.drawn_since(Random{core_.commons.def.seed, agent.entity.id});
    out_.write_one("agents", AgentRow{agent.entity,
                                      board_rows_[reinterpret_cast<std::uintptr_t>(agent.board)],
                                      agent.capacity,
                                      agent.importance,
                                      agent.is_taken_over,
                                      std::bit_cast<Wide>(draws),
                                      agent.last_serial,
                                      agent.temperature,
                                      agent.surprise,
                                      agent.body,
                                      agent.rack.size(),
                                      agent.rack.count(),
                                      count_of(agent.beliefs),
                                      count_of(agent.waiting),
                                      count_of(agent.concepts),
                                      count_of(agent.proposals),
                                      count_of(agent.intentions),
                                      count_of(agent.keys),
                                      count_of(agent.outbox),
                                      agent.calm_from});
    out_.write<std::uint32_t>("slots", agent.rack.slot_order());
    agent.rack.for_each([&](const Codelet& codelet) {
      out_.write_one("codelets",
                     CodeletRow{codelet.kind, codelet.urgency, codelet.flags, codelet.birth,
                                codelet.serial, codelet.parent, codelet.payload.words});
    });
    add_workspace(agent);
    add_list("keys", agent.keys);
    for (const Request& request : agent.outbox) add_request(agent, request);
    add_states(agent.state, false);
  }

  void add_workspace(const Agent& agent) {
    out_.write<Belief>("beliefs", {agent.beliefs.begin(), agent.beliefs.end()});
    for (const Waiting& waiting : agent.waiting) {
      out_.write_one("waiting", WaitingRow{waiting.percept, waiting.expires, waiting.urgency,
                                           waiting.posted, waiting.in_view});
    }
    for (const Activation& entry : agent.concepts) {
      out_.write_one("concepts", ConceptRow{repertoire_.concepts[entry.concept_id].term.word,
                                            entry.holders, entry.level, entry.tick, entry.cause});
    }
    for (const Proposal& proposal : agent.proposals) {
      out_.write_one("proposals",
                     ProposalRow{proposal.motive, proposal.aim, proposal.given_strength,
                                 proposal.urgency, proposal.id});
    }
    for (const Standing& standing : agent.intentions) {
      out_.write_one("intentions",
                     IntentionRow{standing.motive_index, standing.aim, standing.strength,
                                  standing.given_strength, standing.id, standing.since,
                                  standing.proposed, standing.weighed, standing.committed});
    }
  }

  void add_request(const Agent& agent, const Request& request) {
    RequestRow row{request.type, request.set,   request.strength, request.topic,
                   request.key,  request.extra, request.cause};
    row.data = std::bit_cast<decltype(row.data)>(request.data);
    if (request.type == Request::Type::query) {
      row.topic = repertoire_.queries[request.topic].term.word.id;
    }
    for (std::size_t index = 0; index < repertoire_.states.size(); ++index) {
      const StateEntry& state = repertoire_.states[index];
      if (request.type != Request::Type::write || !state.def->on_board ||
          state.offset != request.key)
        continue;
      row.topic = state.def->name.word.id;
      out_.write_state("draft/" + names_.states[index], state.def->layout,
                       &agent.state[request.topic]);
    }
    out_.write_one("requests", row);
  }

  const Core& core_;
  const Repertoire& repertoire_;
  Names names_;
  Snapshot out_;
  WordTable<std::uint32_t, std::uint64_t> board_rows_;  ///< by address
  std::uint32_t boards_written_ = 0;
};

}  // namespace

Names::Names(const Repertoire& repertoire) {
  for (const SetInfo& set : repertoire.sets) sets.push_back(set.def.name);
  for (const KindEntry& kind : repertoire.kinds) {
    kinds.push_back(kind.set->def.name + "." + kind.name);
  }
  for (const MotiveEntry& motive : repertoire.motives) {
    motives.push_back(motive.set->def.name + "." + motive.def->name.text);
  }
  for (const StateEntry& state : repertoire.states) {
    states.push_back(state.set->def.name + "." + state.def->name.text);
  }
}

std::uint32_t signature_of(const Repertoire& repertoire) {
  Hasher hasher;
  for (const ConceptEntry& entry : repertoire.concepts) {
    hasher.add(entry.term.word, entry.watched, entry.notice);
  }
  for (const KindEntry& kind : repertoire.kinds)
    hasher.add_bytes(kind.name.data(), kind.name.size());
  for (const MotiveEntry& motive : repertoire.motives) {
    hasher.add(motive.def->name.word, motive.def->action.word, motive.channels);
  }
  return static_cast<std::uint32_t>(hasher.value());
}

}  // namespace detail

std::vector<std::byte> Crowd::save() const {
  impl_->check_can_change("save");
  const detail::Looking keeps_services_out{*impl_};
  return detail::Saver{*impl_}.save(*this);
}

}  // namespace cr
