#include <algorithm>
#include <bit>

#include "coderack/snapshot/restorer.hpp"

namespace cr::detail {
namespace {

/// Each concept that something keeps holding, with whom that is about.
std::vector<std::pair<ConceptIndex, Entity>> holdings_of(const Agent& agent) {
  const Repertoire& repertoire = agent.repertoire();
  std::vector<std::pair<ConceptIndex, Entity>> holding;
  for (const Belief& belief : agent.beliefs) {
    holding.emplace_back(repertoire.find(belief.fact), belief.subject);
  }
  for (const Standing& standing : agent.intentions) {
    for (const ConceptIndex concept_id : repertoire.motives[standing.motive_index].held) {
      holding.emplace_back(concept_id, standing.aim.target);
    }
  }
  for (const HeldKey& key : agent.keys) holding.emplace_back(repertoire.find(key.role), Entity{});
  if (agent.is_taken_over) holding.emplace_back(repertoire.find(taken_over), Entity{});
  return holding;
}

}  // namespace

void Restorer::read_agent(const AgentRow& row) {
  const bool is_in_order = roster_.seats.empty() || roster_.seats.back().agent->entity < row.entity;
  if (!row.entity || !is_in_order || row.board >= boards_.size() || row.capacity < 0 ||
      !(row.importance >= 0) || std::isinf(row.importance) || !is_sound(row.body) ||
      !(row.surprise >= 0 && row.surprise <= 1)) {
    return in_.refuse("agent " + std::to_string(row.entity.id) + " is malformed");
  }
  const auto seed = std::bit_cast<std::uint64_t>(crowd_.seed);
  Board& board = *boards_[row.board];
  roster_.seats.push_back({std::make_unique<Agent>(
      core_.commons, seed, AgentDef{row.entity, {}, row.capacity, row.importance}, board)});
  Agent& agent = *roster_.seats.back().agent;
  roster_.by_id.emplace(row.entity.id, &agent);
  board.join(agent);

  agent.random = Random{seed, row.entity.id};
  agent.random.skip(std::bit_cast<std::uint64_t>(row.draws));
  agent.is_taken_over = row.is_taken_over;
  agent.last_serial = row.last_serial;
  agent.temperature = std::clamp(row.temperature, 0, max_temperature);
  agent.surprise = row.surprise;
  agent.body = row.body;
  agent.calm_from = std::min(row.calm_from, later(crowd_.tick, core_.commons.calm_ticks));
  read_rack(agent, row);
  read_beliefs(agent, row);
  read_intentions(agent, row);
  for (const HeldKey& key : take<HeldKey>("keys", row.keys, max_roles)) agent.keys.push_back(key);
  read_concepts(agent, row);
  for (const RequestRow& request : take<RequestRow>("requests", row.requests, max_requests)) {
    read_request(agent, request);
  }
  read_states(agent.state, false);
}

void Restorer::read_rack(Agent& agent, const AgentRow& row) {
  agent.rack.fill_in_order(take<std::uint32_t>("slots", row.slots));
  std::vector<CodeletRow> codelets = take<CodeletRow>("codelets", row.codelets);
  if (codelets.size() > agent.rack.size()) {
    // They are listed from the least urgent bin up.
    codelets.erase(codelets.begin(), codelets.end() - agent.rack.size());
    left_out_.insert("codelets beyond the rack's size");
  }
  for (const CodeletRow& codelet : codelets) {
    const auto kind = kinds_.find(codelet.kind, left_out_);
    if (!kind) continue;
    shelve(agent, {static_cast<KindIndex>(*kind),
                   std::min<std::uint8_t>(codelet.urgency, max_urgency),
                   codelet.flags,
                   codelet.birth,
                   codelet.serial,
                   codelet.parent,
                   {codelet.payload}});
  }
}

void Restorer::read_beliefs(Agent& agent, const AgentRow& row) {
  for (const Belief& belief : take<Belief>("beliefs", row.beliefs, max_beliefs)) {
    if (!is_sound(belief)) in_.refuse(std::string("a belief has ") + unsound_number);
    agent.beliefs.add(belief);
    agent.next_expiry = std::min(agent.next_expiry, belief.expires);
  }
  for (const WaitingRow& waiting : take<WaitingRow>("waiting", row.waiting, max_waiting)) {
    if (!is_sound(waiting.percept)) in_.refuse(std::string("a percept has ") + unsound_number);
    const ConceptIndex fact = repertoire_.find(waiting.percept.fact);
    if (fact == none || repertoire_.concepts[fact].notice == none) continue;
    // Its codelet may have belonged to a set that no longer notices it.
    agent.waiting.push_back({waiting.percept, waiting.expires, fact, waiting.urgency,
                             waiting.posted && has_same_repertoire_, waiting.in_view, true});
  }
}

void Restorer::read_intentions(Agent& agent, const AgentRow& row) {
  for (const auto& proposal : take<ProposalRow>("proposals", row.proposals, max_proposals)) {
    const auto motive = motives_.find(proposal.motive, left_out_);
    if (!motive || !is_sound(proposal.aim)) continue;
    agent.proposals.push_back(
        {proposal.aim, proposal.given_strength, *motive, proposal.urgency, proposal.id});
  }
  std::uint8_t taken = 0;
  for (const auto& saved : take<IntentionRow>("intentions", row.intentions, max_channels)) {
    if (!is_sound(saved.aim) || !(saved.strength >= 0 && saved.strength <= 1)) {
      in_.refuse("an intention is malformed");
    }
    const auto index = motives_.find(saved.motive, left_out_);
    if (!index || (repertoire_.motives[*index].channels & taken) != 0) continue;
    const MotiveEntry& motive = repertoire_.motives[*index];
    taken |= motive.channels;
    agent.intentions.push_back({{motive.def->action.word, motive.def->name.word, saved.aim,
                                 saved.strength, saved.id, saved.since},
                                saved.given_strength,
                                *index,
                                saved.proposed,
                                saved.weighed,
                                motive.channels,
                                saved.committed});
  }
}

void Restorer::read_concepts(Agent& agent, const AgentRow& row) {
  const auto holdings = holdings_of(agent);
  for (const ConceptRow& entry : take<ConceptRow>("concepts", row.concepts, max_concepts)) {
    if (!(entry.level >= 0 && entry.level <= 1)) in_.refuse("a concept is malformed");
    const ConceptIndex concept_id = repertoire_.find(entry.idea);
    if (concept_id == none || !repertoire_.concepts[concept_id].watched) continue;
    if (agent.concepts.find(concept_id) != nullptr) in_.refuse("a concept is listed twice");
    // A scout counts on there being a belief or an intention behind each.
    const auto holders = std::min<std::size_t>(
        entry.holders,
        std::ranges::count(holdings, concept_id, &std::pair<ConceptIndex, Entity>::first));
    agent.concepts.add(
        {concept_id, static_cast<std::uint16_t>(holders), entry.level, entry.tick, entry.cause});
  }
}

void Restorer::read_request(Agent& agent, const RequestRow& row) {
  using Type = Request::Type;
  if (row.type >= Type::served || std::isnan(row.strength)) {
    return in_.refuse("a request is malformed");
  }
  const auto index = sets_.find(row.set, left_out_);
  if (!index) return;
  const SetInfo& set = repertoire_.sets[*index];
  Request request{row.type, set.index, row.strength, row.topic,
                  row.key,  row.extra, row.cause,    std::bit_cast<Question>(row.data)};
  if (row.type == Type::service && !set.service) return;
  if (row.type == Type::query) {
    const auto query = std::ranges::find(repertoire_.queries, Word{row.topic},
                                         [](const QueryEntry& entry) { return entry.term.word; });
    const auto reply = kinds_.find(row.key, left_out_);
    if (query == repertoire_.queries.end() || !query->answer || !reply) return;
    request.topic = static_cast<std::uint32_t>(query - repertoire_.queries.begin());
    request.key = *reply;
  }
  if (row.type == Type::write) {
    const auto state = std::ranges::find(set.def.states, Word{row.topic},
                                         [](const auto& def) { return def.name.word; });
    if (state == set.def.states.end() || !state->on_board) return;
    const SetInfo::Member& member = *set.members.find({row.topic});
    in_.read_state("draft/" + set.def.name + "." + state->name.text, state->layout,
                   &agent.state[member.index]);
    request.topic = member.index;
    request.key = member.board_offset;
    request.extra = member.size;
  }
  agent.outbox.push_back(request);
}

void Restorer::adjust_to_new_sets(Agent& agent, std::span<const Rule* const> new_rules) {
  rouse(agent);
  const std::vector<std::pair<ConceptIndex, Entity>> holding = holdings_of(agent);
  for (Activation& entry : agent.concepts) entry.holders = 0;
  for (const auto& [concept_id, subject] : holding) hold(agent, concept_id);
  for (const Rule* rule : new_rules) {
    for (const auto& [concept_id, subject] : holding) {
      if (std::ranges::count(rule->all, concept_id) == 0 || !applies(agent, *rule)) continue;
      post(agent, rule->kind, rule->urgency, Payload::of(rule->each ? subject : Entity{}), 0);
    }
  }
  for (const Belief& note : agent.board->notes) {
    if (note.expires > agent.tick() && agent.beliefs.find(note.fact, note.subject) == nullptr) {
      hear(agent, note);
    }
  }
}

}  // namespace cr::detail
