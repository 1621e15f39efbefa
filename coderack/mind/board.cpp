#include "coderack/mind/board.hpp"

#include <algorithm>
#include <utility>

namespace cr::detail {
namespace {

/// A binary search with no branch to mispredict.
template <class Claims>
auto place_of(Claims& claims, Word role, std::uint32_t key) {
  const auto rank = [](Word of_role, std::uint32_t of_key) {
    return std::uint64_t{of_role.id} << 32U | of_key;
  };
  auto first = claims.begin();
  for (auto count = std::ssize(claims); count > 0; count /= 2)
    first += static_cast<int>(rank(first[count / 2].role, first[count / 2].key) < rank(role, key)) *
             (count - count / 2);
  return first;
}

HeldKey* held_key(Agent& agent, Word role) {
  const auto held = std::ranges::find(agent.keys, role, &HeldKey::role);
  return held == agent.keys.end() ? nullptr : &*held;
}

void announce_moment(Agent& agent, Sort moment, Word role, Entity subject = {}) {
  const Repertoire& repertoire = agent.repertoire();
  const ConceptIndex known = repertoire.find(role);
  if (known == none) return;
  announce(agent, repertoire.find(Name{moment, repertoire.concepts[known].term.text}), subject);
}

}  // namespace

const Belief* Board::find_note(Word fact, Entity subject, std::uint32_t now) const {
  for (const Belief& note : notes) {
    if (note.fact == fact && note.subject == subject && note.expires > now) return &note;
  }
  return nullptr;
}

const Claim* Board::find_claim(Word role, std::uint32_t key) const {
  const auto place = place_of(claims, role, key);
  return place != claims.end() && place->role == role && place->key == key ? &*place : nullptr;
}

std::span<const Claim> Board::claims_of(Word role) const {
  const auto first = place_of(claims, role, 0);
  return {first, std::partition_point(first, claims.end(),
                                      [&](const Claim& claim) { return claim.role == role; })};
}

bool Board::is_appointed(const Agent& agent, Word role) const {
  const auto held = std::ranges::find(agent.keys, role, &HeldKey::role);
  return held != agent.keys.end() && find_claim(role, held->key)->strength == forever;
}

void Board::stir(const Commons& commons) {
  const bool was_calm = commons.tick >= calm_from;
  calm_from = later(commons.tick, commons.calm_ticks);
  if (!was_calm) return;
  for (Agent* member : members) wake(*member);
}

void Board::join(Agent& agent) {
  if (!founder) founder = agent.entity;
  members.push_back(&agent);
  if (members.size() * max_roles <= claims.capacity() &&
      members.size() * max_requests <= written.capacity())
    return;
  const std::size_t room = members.size() + members.size() / 4;
  claims.reserve(room * max_roles);
  written.reserve(room * max_requests);
}

void Board::brief(Agent& agent) const {
  for (const Belief& note : notes) {
    if (note.expires > agent.tick()) hear(agent, note);
  }
}

void Board::leave(Agent& agent) {
  std::erase(members, &agent);
  stir(*agent.commons);
  while (!agent.keys.empty()) resign(agent, agent.keys.back().role);
}

void Board::resign(Agent& agent, Word role) {
  if (held_key(agent, role) == nullptr) return;
  release(agent, role);
  for (Agent* member : members) announce_moment(*member, Sort::ended, role, agent.entity);
}

void Board::appoint(Agent& agent, Word role, std::uint32_t key) {
  if (held_key(agent, role) == nullptr && agent.keys.size() == max_roles) {
    resign(agent, agent.keys.back().role);
  }
  release(agent, role);
  if (find_claim(role, key) != nullptr) place_of(claims, role, key)->strength = 0;
  claim(agent, role, key, forever);
}

void Board::end_appointments(Agent& agent) {
  for (const auto held = agent.keys; const HeldKey& key : held) {
    if (is_appointed(agent, key.role)) resign(agent, key.role);
  }
}

void Board::pin(const Percept& note, std::uint32_t now, std::uint32_t lifetime) {
  auto place = std::ranges::find_if(notes, [&](const Belief& pinned) {
    return pinned.fact == note.fact && pinned.subject == note.subject;
  });
  if (place == notes.end()) {
    place = notes.size() < max_notes ? notes.emplace(notes.end())
                                     : std::ranges::min_element(notes, {}, &Belief::expires);
  }
  *place = {note, now, later(now, lifetime), 0};
  if (!members.empty()) stir(*members[0]->commons);
  for (Agent* member : members) hear(*member, note);
}

bool Board::renew(const Percept& note, std::uint32_t now, std::uint32_t lifetime) {
  const Belief* standing = find_note(note.fact, note.subject, now);
  if (standing == nullptr || !is_same(*standing, note)) return false;
  const bool is_for_good = standing->expires == never;
  if (!is_for_good) notes[standing - notes.data()] = {note, now, later(now, lifetime), 0};
  for (Agent* member : members) {
    // This recalls one that has been told otherwise, but not one that has chosen to forget.
    if (!is_for_good || member->beliefs.find(note.fact, note.subject) != nullptr)
      remind(*member, note);
  }
  return true;
}

bool Board::unpin(Word fact, Entity subject, std::uint32_t now) {
  const Belief* standing = find_note(fact, subject, now);
  if (standing == nullptr) return false;
  notes.erase(notes.begin() + (standing - notes.data()));
  for (Agent* member : members) retract(*member, fact, subject);
  return true;
}

void Board::claim(Agent& agent, Word role, std::uint32_t key, float strength) {
  if (is_appointed(agent, role)) return;
  const Claim fresh{role, key, agent.entity, strength, agent.body.position};
  const Claim* standing = find_claim(role, key);
  if (standing != nullptr && standing->holder == agent.entity) {
    *place_of(claims, role, key) = fresh;
    return;
  }
  const bool has_room = held_key(agent, role) != nullptr || agent.keys.size() < max_roles;
  if (!has_room || (standing != nullptr && standing->strength >= strength)) {
    return announce_moment(agent, Sort::failed, role);
  }
  if (standing != nullptr) {
    Agent& loser = **std::ranges::find(members, standing->holder, &Agent::entity);
    release(loser, role);
    announce_moment(loser, Sort::failed, role);
  }
  release(agent, role);
  claims.insert(place_of(claims, role, key), fresh);
  stir(*agent.commons);
  agent.keys.push_back({role, key});
  hold(agent, agent.repertoire().find(role));
  announce(agent, agent.repertoire().find(role));
}

void Board::trade(Agent& agent, std::uint32_t offered, Agent& partner, std::uint32_t wanted,
                  Word role) {
  HeldKey* own = held_key(agent, role);
  HeldKey* theirs = held_key(partner, role);
  if (own == nullptr || theirs == nullptr || own->key != offered || theirs->key != wanted) return;
  if (is_appointed(agent, role) || is_appointed(partner, role)) return;
  Claim& first = *place_of(claims, role, offered);
  Claim& second = *place_of(claims, role, wanted);
  std::swap(first, second);
  std::swap(first.key, second.key);
  std::swap(own->key, theirs->key);
  stir(*agent.commons);
  announce(agent, agent.repertoire().find(role));
  announce(partner, partner.repertoire().find(role));
}

void Board::release(Agent& agent, Word role) {
  HeldKey* held = held_key(agent, role);
  if (held == nullptr) return;
  claims.erase(place_of(claims, role, held->key));
  erase_unordered(agent.keys, *held);
  stir(*agent.commons);
  let_go(agent, agent.repertoire().find(role));
}

}  // namespace cr::detail
