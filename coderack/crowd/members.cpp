#include <algorithm>
#include <cmath>

#include "coderack/crowd/core.hpp"
#include "coderack/error.hpp"
#include "coderack/mind/units.hpp"

/// What a host does to agents and squads between ticks.
namespace cr {
namespace {

using detail::Agent;
using detail::Board;
using detail::is_sound;

void check_capacity(int capacity) {
  if (capacity < 0) fail("capacity is " + std::to_string(capacity) + "; expected 0 or more");
}

void check_importance(float importance) {
  if (!(importance >= 0) || std::isinf(importance)) {
    fail("importance is " + std::to_string(importance) + "; expected a finite number, 0 or more");
  }
}

/// The sets' definition of a fact, since the host's may be only its name.
const FactDef& def_of(const detail::Commons& commons, const Fact& fact) {
  const detail::ConceptIndex known = commons.repertoire.find(fact);
  return known == detail::none ? fact.def : commons.repertoire.concepts[known].term.fact;
}

Percept taken_in(const detail::Commons& commons, const Fact& fact, Percept content) {
  content = detail::scaled(content, def_of(commons, fact), 1 / commons.def.stride);
  detail::check_sound(fact, content);
  content.fact = fact;
  return content;
}

Entity entity_of(const detail::Seat& seat) { return seat.agent->entity; }

Board& board_of(const detail::Roster& roster, Squad squad) {
  const auto found = roster.squads.find(squad.id);
  if (found == roster.squads.end()) {
    fail("squad " + std::to_string(squad.id) + " is not one of this crowd's");
  }
  return *found->second;
}

/// Returns whether it is there to be changed.
template <class Change>
bool change(const detail::Core& core, const char* call, Entity entity, Change apply) {
  core.check_can_change(call);
  Agent* agent = core.roster.find(entity);
  if (agent != nullptr) apply(*agent);
  return agent != nullptr;
}

}  // namespace

Squad Crowd::add_squad() {
  impl_->check_can_change("add_squad");
  const Squad squad{++impl_->roster.last_squad};
  impl_->roster.squads[squad.id] = impl_->make_board();
  return squad;
}

void Crowd::remove_squad(Squad squad) {
  impl_->check_can_change("remove_squad");
  if (!board_of(impl_->roster, squad).members.empty()) {
    fail("squad " + std::to_string(squad.id) + " still has members");
  }
  impl_->roster.squads.erase(squad.id);
}

void Crowd::add(const AgentDef& def) {
  impl_->check_can_change("add");
  detail::Roster& roster = impl_->roster;
  if (const std::string missing = impl_->missing_queries(); !missing.empty()) fail(missing);
  if (!def.entity) fail("an agent needs an entity other than 0");
  if (roster.find(def.entity) != nullptr) {
    fail("entity " + std::to_string(def.entity.id) + " is already in the crowd");
  }
  check_capacity(def.capacity);
  check_importance(def.importance);

  Board& board = def.squad.id == 0 ? *roster.private_boards.emplace_back(impl_->make_board())
                                   : board_of(roster, def.squad);
  const auto seat = roster.seats.insert(
      std::ranges::lower_bound(roster.seats, def.entity, {}, entity_of),
      {std::make_unique<Agent>(impl_->commons, impl_->commons.def.seed, def, board)});
  roster.by_id.emplace(def.entity.id, seat->agent.get());
  board.join(*seat->agent);
  board.brief(*seat->agent);
  board.stir(impl_->commons);
  impl_->make_room();
  impl_->give_alarm(*seat);
}

bool Crowd::remove(Entity entity) {
  return change(*impl_, "remove", entity, [&](Agent& agent) {
    const detail::Looking looking{*impl_};
    impl_->deliver_events(*this, agent);
    for (const detail::SetInfo& set : impl_->commons.repertoire.sets) {
      detail::add_to(impl_->of_departed[set.index], agent.tallies[set.index]);
      if (set.service) set.service->leave(entity);
    }
    detail::Roster& roster = impl_->roster;
    wake(agent);
    roster.free_alarms.push_back(agent.alarm);
    impl_->may_have_ended_commands = true;
    agent.board->leave(agent);
    std::erase_if(roster.private_boards,
                  [&](const auto& board) { return board.get() == agent.board; });
    roster.by_id.erase(entity.id);
    roster.seats.erase(std::ranges::lower_bound(roster.seats, entity, {}, entity_of));
  });
}

bool Crowd::set_capacity(Entity entity, int capacity) {
  check_capacity(capacity);
  return change(*impl_, "set_capacity", entity, [&](Agent& agent) { agent.capacity = capacity; });
}

void Crowd::set_budget(std::optional<int> codelets) {
  impl_->check_can_change("set_budget");
  if (codelets.value_or(0) < 0) fail("a budget is 0 codelets or more");
  impl_->budget = codelets;
}

bool Crowd::set_importance(Entity entity, float importance) {
  check_importance(importance);
  return change(*impl_, "set_importance", entity,
                [&](Agent& agent) { agent.importance = importance; });
}

bool Crowd::take_over(Entity entity) {
  return change(*impl_, "take_over", entity, [&](Agent& agent) {
    if (std::exchange(agent.is_taken_over, true)) return;
    rouse(agent);
    impl_->may_have_ended_commands = true;
    while (!agent.intentions.empty())
      end_intention(agent, agent.intentions.back(), Outcome::beaten);
    agent.proposals.erase_from(agent.proposals.begin());
    hold(agent, agent.repertoire().find(taken_over));
    announce(agent, agent.repertoire().find(taken_over));
  });
}

bool Crowd::hand_back(Entity entity) {
  return change(*impl_, "hand_back", entity, [](Agent& agent) {
    agent.board->end_appointments(agent);
    if (std::exchange(agent.is_taken_over, false)) {
      rouse(agent);
      let_go(agent, agent.repertoire().find(taken_over));
    }
  });
}

bool Crowd::appoint(Entity entity, const Role& role, std::uint32_t key) {
  if (impl_->commons.repertoire.find(role) == detail::none) {
    fail("no set of this crowd has the role " + std::string(role.text));
  }
  return change(*impl_, "appoint", entity,
                [&](Agent& agent) { agent.board->appoint(agent, role, key); });
}

bool Crowd::post(Entity entity, std::string_view set_name, const Kind& kind, int urgency,
                 const Payload& payload) {
  const auto* found = impl_->set_named(set_name).members.find(kind);
  if (found == nullptr) {
    fail("set " + std::string(set_name) + " has no codelet named " + std::string(kind.text));
  }
  return change(*impl_, "post", entity, [&](Agent& agent) {
    detail::post(agent, static_cast<detail::KindIndex>(found->index), urgency, payload, 0);
  });
}

bool Crowd::tell(Entity entity, const Fact& fact, Percept content) {
  return change(*impl_, "tell", entity,
                [&](Agent& agent) { remind(agent, taken_in(impl_->commons, fact, content)); });
}

void Crowd::pin(Squad squad, const Fact& fact, Percept content) {
  impl_->check_can_change("pin");
  const detail::Repertoire& repertoire = impl_->commons.repertoire;
  Board& board = board_of(impl_->roster, squad);
  const Percept note = taken_in(impl_->commons, fact, content);
  const std::uint32_t lifetime = repertoire.to_ticks(fact.def.memory);
  if (def_of(impl_->commons, fact).event || !board.renew(note, ticks(), lifetime))
    board.pin(note, ticks(), lifetime);
}

bool Crowd::unpin(Squad squad, const Fact& fact, Entity subject) {
  impl_->check_can_change("unpin");
  return board_of(impl_->roster, squad).unpin(fact, subject, ticks());
}

std::optional<Percept> Crowd::note(Squad squad, const Fact& fact, Entity subject) const {
  impl_->check_can_look("note");
  const Belief* found = board_of(impl_->roster, squad).find_note(fact, subject, ticks());
  if (found == nullptr) return std::nullopt;
  return detail::scaled(*found, def_of(impl_->commons, fact), stride());
}

namespace {

bool take_in(const Crowd& crowd, Entity entity, const Body& body, std::span<const Percept> percepts,
             bool is_whole) {
  const auto refuse = [&](std::string_view part) {
    fail("agent " + std::to_string(entity.id) + " senses " + detail::unsound_number + ", in " +
         std::string(part));
  };
  const detail::Core& core = detail::core_of(crowd);
  return change(core, "sense", entity, [&](Agent& agent) {
    const Body now = detail::scaled(body, 1 / core.commons.def.stride);
    if (!is_sound(now)) refuse("its body");
    for (const Percept& percept : percepts) {
      if (!is_sound(percept)) refuse(crowd.name(percept.fact));
    }
    const Body& was = agent.body;
    if (now.position != was.position || now.velocity != was.velocity || now.health != was.health ||
        now.speed != was.speed)
      rouse(agent);
    agent.body = now;
    detail::sense(agent, percepts, is_whole);
  });
}

}  // namespace

bool Crowd::sense(Entity entity, const Body& body, std::span<const Percept> percepts) {
  return take_in(*this, entity, body, percepts, /*is_whole=*/true);
}

bool Crowd::sense_part(Entity entity, const Body& body, std::span<const Percept> percepts) {
  return take_in(*this, entity, body, percepts, /*is_whole=*/false);
}

bool Crowd::report(Entity entity, std::uint32_t command, Status status) {
  impl_->check_can_change("report");
  Agent* agent = impl_->roster.find(entity);
  if (agent == nullptr) return false;
  const auto standing = std::ranges::find(agent->intentions, command, &detail::Standing::id);
  if (standing == agent->intentions.end()) return false;
  standing->committed = status == Status::committed;
  if (status == Status::running || status == Status::committed) return true;
  impl_->may_have_ended_commands = true;
  if (status == Status::done) detail::end_intention(*agent, *standing, Outcome::done);
  if (status == Status::failed) detail::end_intention(*agent, *standing, Outcome::failed);
  if (status == Status::refused) detail::end_intention(*agent, *standing, Outcome::refused);
  rouse(*agent);
  return true;
}

}  // namespace cr
