#include "coderack/mind.hpp"

#include <algorithm>
#include <cmath>

#include "coderack/error.hpp"
#include "coderack/mind/agent.hpp"
#include "coderack/mind/board.hpp"

namespace cr {
namespace {

using detail::Request;
using Type = Request::Type;

// The messages are made apart, or every look-up would pay for their stack frames.
[[noreturn]] void fail_for_type(const detail::SetInfo& set, const Name& state) {
  fail("state " + set.def.name + "." + std::string(state.text) + " has another type");
}

[[noreturn]] void fail_for_lack_of_a_set() {
  fail("to read a set's state or tunables, give its name to inspect()");
}

const detail::SetInfo& checked(const detail::SetInfo* set) {
  if (set == nullptr) fail_for_lack_of_a_set();
  return *set;
}

inline const detail::SetInfo::Member& state_member(const detail::SetInfo* set, const Name& state,
                                                   std::size_t size, bool on_board) {
  const auto& member = checked(set).member(state);
  if (member.size != size || (member.board_offset != detail::never) != on_board)
    fail_for_type(*set, state);
  return member;
}

[[noreturn]] void fail_for_lack_of_an_answer(const detail::SetInfo& set, const Name& query) {
  fail("set " + set.def.name + " now needs the query " + std::string(query.text) +
       "; provide() it");
}

/// A later request about the same thing replaces the earlier one.
bool send(detail::Agent& agent, Request request) {
  request.cause = agent.running.serial;
  if (std::isnan(request.strength)) request.strength = 0;
  for (Request& queued : agent.outbox) {
    const bool alike =
        queued.type == request.type && queued.set == request.set && queued.topic == request.topic;
    const bool same_key =
        queued.key == request.key && (request.type != Type::tell || queued.extra == request.extra);
    if (alike && (same_key || request.type == Type::claim)) {
      // One that is waiting its turn keeps its place.
      if (request.type == Type::query || request.type == Type::service)
        request.strength = std::max(request.strength, queued.strength);
      queued = request;
      return true;
    }
  }
  if (agent.outbox.size() == detail::max_requests) return false;
  // One that is waiting for an answer is not calm.
  request.type == Type::query || request.type == Type::service ? rouse(agent) : wake(agent);
  agent.outbox.push_back(request);
  return true;
}

}  // namespace

detail::Agent& detail::agent_of(const Mind& mind) { return *mind.agent_; }

float Mind::stride() const { return agent_->commons->def.stride; }
bool Mind::world_has(Word fact) const {
  return std::ranges::count(agent_->commons->def.world, fact) > 0;
}
int Mind::temperature() const { return agent_->temperature; }
void Mind::startle(float amount) {
  if (!(amount > 0)) return;
  rouse(*agent_);
  detail::startle(*agent_, amount);
}
float Mind::random() { return agent_->random.unit(); }

float Mind::operator[](const Tunable& tunable) const { return checked(set_).member(tunable).value; }

void* Mind::own_state(const Name& state, std::size_t size) const {
  return agent_->state.data() + state_member(set_, state, size, false).index;
}

void Mind::post(const Kind& kind, int urgency, const Payload& payload) {
  detail::count_post(*agent_);
  detail::post(*agent_, static_cast<detail::KindIndex>(set_->member(kind).index), urgency, payload,
               agent_->running.serial);
}

const Payload& Mind::payload() const { return agent_->running.payload; }
void Mind::fizzle() { agent_->fizzled = true; }

unsigned Mind::squad_size() const { return static_cast<unsigned>(agent_->board->members.size()); }

const void* Mind::squad_state(const Name& state, std::size_t size) const {
  return agent_->board->state.data() + state_member(set_, state, size, true).board_offset;
}

bool Mind::write_squad_state(const Name& state, const void* value, std::size_t size,
                             float strength) {
  const auto& member = state_member(set_, state, size, true);
  std::memcpy(agent_->state.data() + member.index, value, size);
  return send(*agent_,
              {Type::write, set_->index, strength, member.index, member.board_offset, member.size});
}

const Belief* Mind::note(Word fact, Entity subject) const {
  return agent_->board->find_note(fact, subject, agent_->tick());
}

bool Mind::pin(const Fact& fact, Percept content, float strength) {
  detail::check_sound(fact, content);
  content.fact = fact;
  return send(*agent_, {Type::pin, set_->index, strength, fact.id, content.subject.id,
                        agent_->repertoire().to_ticks(fact.def.memory), 0, detail::pack(content)});
}

bool Mind::tell(Entity listener, const Fact& fact, Percept content, float strength) {
  detail::check_sound(fact, content);
  content.fact = fact;
  return send(*agent_, {Type::tell, set_->index, strength, fact.id, listener.id, content.subject.id,
                        0, detail::pack(content)});
}

bool Mind::claim(const Role& role, std::uint32_t key, float strength) {
  // Only the host's appointments are infinitely strong.
  return send(*agent_, {Type::claim, set_->index,
                        std::min(strength, std::numeric_limits<float>::max()), role.id, key});
}

bool Mind::trade(const Role& role, std::uint32_t key, float strength) {
  const Claim* wanted = claim_on(role, key);
  const std::optional<std::uint32_t> offered = own_key(role);
  return wanted != nullptr && offered &&
         send(*agent_, {Type::trade, set_->index, strength, role.id, key, wanted->holder.id, 0,
                        detail::pack(*offered)});
}

bool Mind::release(const Role& role) {
  return send(*agent_, {Type::release, set_->index, forever, role.id});
}

const Claim* Mind::claim_on(Word role, std::uint32_t key) const {
  return agent_->board->find_claim(role, key);
}

std::span<const Claim> Mind::claims(Word role) const { return agent_->board->claims_of(role); }

std::optional<std::uint32_t> Mind::own_key(Word role) const {
  const auto held = std::ranges::find(agent_->keys, role, &detail::HeldKey::role);
  return held == agent_->keys.end() ? std::nullopt : std::optional{held->key};
}

bool Mind::can_ask(const Name& query) const {
  return static_cast<bool>(agent_->repertoire().queries[checked(set_).member(query).index].answer);
}

Payload Mind::ask_now(const Name& query, const detail::Question& question) const {
  const auto& answer = agent_->repertoire().queries[checked(set_).member(query).index].answer;
  if (!answer) fail_for_lack_of_an_answer(*set_, query);
  return answer(question);
}

bool Mind::ask_later(const Name& query, const Kind& reply, int urgency,
                     const detail::Question& question) {
  if (!can_ask(query)) fail_for_lack_of_an_answer(*set_, query);
  const int clamped = std::clamp(urgency, 0, max_urgency);
  return send(*agent_, {Type::query, set_->index, static_cast<float>(clamped) / max_urgency,
                        set_->member(query).index, set_->member(reply).index,
                        static_cast<std::uint32_t>(clamped), 0, question});
}

Service& Mind::own_service() const {
  if (!checked(set_).service) fail("set " + set_->def.name + " has no service");
  return *set_->service;
}

bool Mind::request(const Payload& request, float strength) {
  std::ignore = own_service();
  return send(*agent_, {Type::service, set_->index, strength, request.words[0], 0, 0, 0,
                        detail::pack(request)});
}

}  // namespace cr
