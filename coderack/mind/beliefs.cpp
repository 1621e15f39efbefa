#include <algorithm>
#include <cmath>

#include <bit>
#include "coderack/mind/agent.hpp"

namespace cr {
namespace detail {
namespace {

void drop(Agent& agent, Belief& belief) {
  if (agent.observed())
    agent.record(PerceptEvent{PerceptEvent::What::forgotten, belief, agent.running.serial});
  let_go(agent, agent.repertoire().find(belief.fact));
  agent.beliefs.erase(belief);
}

/// A full mind forgets what would matter least if it were perceived afresh, and the more readily
/// the more it has of that sort, so that a crowd in view cannot push out all else. What it is meant
/// to remember for good, such as an order, goes last.
Belief& least_worth_keeping(Agent& agent) {
  const Mind mind{agent, nullptr};
  std::array<float, max_beliefs> worths{};
  for (std::uint64_t left = (std::uint64_t{1} << max_beliefs) - 1; left != 0;) {
    const Word sort = agent.beliefs[std::countr_zero(left)].fact;
    const ConceptIndex fact = agent.repertoire().find(sort);
    const auto urgency = static_cast<float>(
        fact == none ? FactDef{}.urgency : agent.repertoire().concepts[fact].term.fact.urgency);
    float count = 0;
    for ([[maybe_unused]] const Belief& belief : mind.beliefs(sort)) ++count;
    for (const Belief& belief : mind.beliefs(sort)) {
      const auto index = &belief - agent.beliefs.begin();
      worths[index] = belief.expires == never
                          ? forever
                          : urgency * belief.salience * mind.confidence(belief) / count;
      left ^= std::uint64_t{1} << index;
    }
  }
  return agent.beliefs[std::ranges::min_element(worths) - worths.begin()];
}

}  // namespace

void adopt(Agent& agent, const Percept& percept, float memory, bool is_news) {
  wake(agent);
  const ConceptIndex fact = agent.repertoire().find(percept.fact);
  Belief* belief = agent.beliefs.find(percept.fact, percept.subject);
  if (belief == nullptr) {
    if (agent.beliefs.size() == max_beliefs) drop(agent, least_worth_keeping(agent));
    belief = &agent.beliefs.add({percept});
    hold(agent, fact);
  }
  const std::uint32_t expires = later(agent.tick(), agent.repertoire().to_ticks(memory));
  *belief = {percept, agent.tick(), expires, agent.running.serial};
  agent.next_expiry = std::min(agent.next_expiry, expires);
  if (is_news) announce(agent, fact, percept.subject);
}

void expire_beliefs(Agent& agent) {
  if (agent.tick() < agent.next_expiry) return;
  agent.next_expiry = never;
  for (std::size_t index = agent.beliefs.size(); index-- > 0;) {
    Belief& belief = agent.beliefs[index];
    if (belief.expires <= agent.tick()) {
      drop(agent, belief);
    } else {
      agent.next_expiry = std::min(agent.next_expiry, belief.expires);
    }
  }
}

}  // namespace detail

std::span<const Belief> Mind::beliefs() const {
  return {agent_->beliefs.begin(), agent_->beliefs.size()};
}

static_assert(std::ranges::input_range<BeliefRange>);

BeliefRange Mind::beliefs(Word fact) const {
  return {agent_->beliefs.begin(), agent_->beliefs.of(fact), fact};
}

const Belief* Mind::belief(Word fact, Entity subject) const {
  return agent_->beliefs.find(fact, subject);
}

const Belief* Mind::nearest(Word fact) const {
  const Belief* best = nullptr;
  float least = forever;
  for (const Belief& belief : beliefs(fact)) {
    const float range_squared = distance_squared(belief.position, agent_->body.position);
    if (best == nullptr || range_squared < least) {
      best = &belief;
      least = range_squared;
    }
  }
  return best;
}

const Belief* Mind::latest(Word fact) const {
  const Belief* best = nullptr;
  for (const Belief& belief : beliefs(fact)) {
    if (best == nullptr || belief.cause > best->cause) best = &belief;
  }
  return best;
}

float Mind::confidence(const Belief& belief) const {
  return detail::faded_confidence(belief.confidence, belief.confirmed, belief.expires,
                                  agent_->tick());
}

void Mind::believe(const Fact& fact, Percept content) {
  detail::check_sound(fact, content);
  content.fact = fact;
  const Belief* before = belief(fact, content.subject);
  const bool is_news = fact.def.event || before == nullptr ||
                       detail::differs_in_substance(*before, content) ||
                       distance(before->position, content.position) > fact.def.tolerance;
  if (is_news && agent_->observed()) {
    agent_->record(PerceptEvent{PerceptEvent::What::concluded, content, agent_->running.serial});
  }
  detail::adopt(*agent_, content, fact.def.memory, is_news);
}

void Mind::forget(Word fact, Entity subject) {
  wake(*agent_);
  if (Belief* found = agent_->beliefs.find(fact, subject)) detail::drop(*agent_, *found);
}

}  // namespace cr
