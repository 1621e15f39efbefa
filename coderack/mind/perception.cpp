#include <algorithm>
#include <utility>

#include "coderack/mind/agent.hpp"
#include "coderack/mind/units.hpp"

namespace cr::detail {
namespace {

/// A far thing has to move further to be worth another look: this share of its distance.
constexpr float tolerance_per_distance = 0.2F;
/// A thing already known draws the eye less than a new one.
constexpr float familiar_salience = 0.75F;
constexpr float urgency_from_priming = 15;
constexpr float surprise_of_urgent_news = 0.1F;

struct Topic {
  Word fact;
  Entity subject;
};

/// Most percepts only keep up with what is already believed, and explain no decision.
bool is_telling(Agent& agent, PerceptEvent::What what, const Percept& percept) {
  return what == PerceptEvent::What::noticed
             ? agent.beliefs.find(percept.fact, percept.subject) == nullptr
             : !holds(agent, agent.repertoire().find(percept.fact));
}

void record(Agent& agent, PerceptEvent::What what, const Percept& percept) {
  if (agent.observed() && (agent.observed(Detail::thoughts) || is_telling(agent, what, percept)))
    agent.record(PerceptEvent{what, percept, agent.running.serial});
}

Waiting* find_waiting(Agent& agent, Topic topic) {
  for (Waiting& waiting : agent.waiting) {
    if (waiting.percept.subject == topic.subject && waiting.percept.fact == topic.fact) {
      return &waiting;
    }
  }
  return nullptr;
}

template <class Predicate>
void miss_if(Agent& agent, Predicate is_gone) {
  for (std::size_t index = agent.waiting.size(); index-- > 0;) {
    if (!is_gone(agent.waiting[index])) continue;
    record(agent, PerceptEvent::What::missed, agent.waiting[index].percept);
    erase_unordered(agent.waiting, agent.waiting[index]);
  }
}

bool confirms(const Agent& agent, const Belief& belief, const Percept& percept,
              const FactDef& def) {
  const float range_squared = distance_squared(agent.body.position, percept.position);
  const float slack_squared =
      std::max(def.tolerance * def.tolerance,
               tolerance_per_distance * tolerance_per_distance * range_squared);
  const bool turned = dot(belief.facing, percept.facing) < 0;
  return distance_squared(belief.position, percept.position) <= slack_squared && !turned &&
         !differs_in_substance(belief, percept) && belief.confidence >= percept.confidence;
}

void queue(Agent& agent, const Waiting& arrival) {
  wake(agent);
  if (Waiting* known = find_waiting(agent, {arrival.percept.fact, arrival.percept.subject})) {
    const bool posted = known->posted && bin_of(arrival.urgency) <= bin_of(known->urgency);
    *known = arrival;
    known->posted = posted;
    return;
  }
  if (agent.waiting.size() == max_waiting) {
    // What it was told is offered only once, so it outranks what it can see again.
    const auto rank = [](const Waiting& waiting) {
      return std::pair{!waiting.in_view && waiting.expires == never, waiting.urgency};
    };
    Waiting& faintest = *std::ranges::min_element(agent.waiting, {}, rank);
    const bool fits = rank(faintest) < rank(arrival);
    record(agent, PerceptEvent::What::missed, fits ? faintest.percept : arrival.percept);
    if (!fits) return;
    erase_unordered(agent.waiting, faintest);
  }
  agent.waiting.push_back(arrival);
  record(agent, PerceptEvent::What::perceived, arrival.percept);
}

void confirm(const Agent& agent, Belief& belief) {
  belief.expires = later(belief.expires, agent.tick() - belief.confirmed);
  belief.confirmed = agent.tick();
}

/// `none` if no set notices it.
ConceptIndex noticed_index(const Repertoire& repertoire, Word fact) {
  const ConceptIndex index = repertoire.find(fact);
  return index == none || repertoire.concepts[index].notice == none ? none : index;
}

enum class Source : std::uint8_t { told, whole_view, part_of_view };

void perceive(Agent& agent, const Percept& percept, ConceptIndex fact, Source source) {
  const FactDef& def = agent.repertoire().concepts[fact].term.fact;
  const bool in_view = source != Source::told && !def.event;

  float salience = std::clamp(percept.salience, 0.0F, 1.0F);
  if (Belief* belief = in_view ? agent.beliefs.find(percept.fact, percept.subject) : nullptr) {
    // Seeing what it already believes takes no thought.
    if (confirms(agent, *belief, percept, def)) {
      confirm(agent, *belief);
      // Or it would misplace for good something that stopped just within the tolerance.
      if (percept.velocity == Vec3{} && belief->velocity != Vec3{}) {
        belief->position = percept.position;
        belief->velocity = {};
        wake(agent);
      }
      // Or what it saw in between would be noticed last. A whole view drops that anyway.
      if (source == Source::part_of_view && !agent.waiting.empty()) {
        miss_if(agent, [&](const Waiting& older) {
          return older.in_view && older.percept.fact == percept.fact &&
                 older.percept.subject == percept.subject;
        });
      }
      return;
    }
    salience *= familiar_salience;
  }
  const float urgency = static_cast<float>(def.urgency) * salience +
                        urgency_from_priming * activation_of(agent, fact);
  queue(agent, {.percept = percept,
                .expires = def.event ? later(agent.tick(), agent.commons->event_ticks) : never,
                .fact = fact,
                .urgency = static_cast<std::uint8_t>(std::clamp<float>(urgency, 0, max_urgency)),
                .posted = false,
                .in_view = in_view,
                .seen_again = true});
}

}  // namespace

void sense(Agent& agent, std::span<const Percept> percepts, bool is_whole) {
  if (is_whole) {
    for (Waiting& waiting : agent.waiting) waiting.seen_again = false;
  }
  // The next agent is taken to have as much in mind as this one.
  const auto bytes = reinterpret_cast<const char*>(agent.waiting.end()) -
                     reinterpret_cast<const char*>(agent.concepts.begin());
  const bool is_followed = agent.follower != nullptr && agent.has_desk;
  if (is_followed) prefetch_bytes(agent.follower, sizeof(Agent));
  PacedPrefetch follower{agent.followers_lists, is_followed ? static_cast<std::size_t>(bytes) : 0,
                         static_cast<int>(percepts.size())};
  const Repertoire& repertoire = agent.repertoire();
  const float stride = agent.commons->def.stride;
  const Source source = is_whole ? Source::whole_view : Source::part_of_view;
  for (const Percept& percept : percepts) {
    follower.step();

    const ConceptIndex fact = noticed_index(repertoire, percept.fact);
    if (fact == none) continue;
    if (stride == 1) {
      perceive(agent, percept, fact, source);
    } else {
      perceive(agent, scaled(percept, repertoire.concepts[fact].term.fact, 1 / stride), fact,
               source);
    }
  }
  if (is_whole)
    miss_if(agent, [](const Waiting& waiting) { return waiting.in_view && !waiting.seen_again; });
}

void hear(Agent& agent, const Percept& percept) {
  const ConceptIndex fact = noticed_index(agent.repertoire(), percept.fact);
  if (fact != none) perceive(agent, percept, fact, Source::told);
}

void remind(Agent& agent, const Percept& percept) {
  const ConceptIndex fact = noticed_index(agent.repertoire(), percept.fact);
  if (fact == none) return;
  if (!agent.repertoire().concepts[fact].term.fact.event) {
    const Waiting* waiting = find_waiting(agent, {percept.fact, percept.subject});
    if (waiting != nullptr && !waiting->in_view && is_same(waiting->percept, percept)) return;
    Belief* belief = agent.beliefs.find(percept.fact, percept.subject);
    if (waiting == nullptr && belief != nullptr && is_same(*belief, percept)) {
      if (belief->expires != never) confirm(agent, *belief);
      return;
    }
  }
  perceive(agent, percept, fact, Source::told);
}

void retract(Agent& agent, Word fact, Entity subject) {
  rouse(agent);
  miss_if(agent, [&](const Waiting& waiting) {
    return waiting.percept.fact == fact && waiting.percept.subject == subject;
  });
  Mind{agent, nullptr}.forget(fact, subject);
}

void post_notices(Agent& agent) {
  miss_if(agent, [&](const Waiting& waiting) { return waiting.expires <= agent.tick(); });
  for (Waiting& waiting : agent.waiting) {
    if (waiting.posted) continue;
    waiting.posted = true;
    post_quietly(agent, agent.repertoire().concepts[waiting.fact].notice, waiting.urgency,
                 Payload::of(Topic{waiting.percept.fact, waiting.percept.subject}), 0);
  }
}

void run_notice(Agent& agent) {
  Waiting* found = find_waiting(agent, agent.running.payload.as<Topic>());
  if (found == nullptr) {
    agent.fizzled = true;
    return;
  }
  const Waiting waiting = *found;
  erase_unordered(agent.waiting, *found);
  const Percept& percept = waiting.percept;
  const Belief* before = agent.beliefs.find(percept.fact, percept.subject);
  if (before == nullptr) {
    startle(agent, surprise_of_urgent_news * static_cast<float>(waiting.urgency) / max_urgency);
  }
  record(agent, PerceptEvent::What::noticed, percept);
  // Any set may hold an opinion that turns on what it is told.
  if (!waiting.in_view) rouse(agent);
  // Something in view that has merely moved is kept track of, but prompts no rule.
  const bool is_news = !waiting.in_view || before == nullptr || before->tags != percept.tags;
  adopt(agent, percept, agent.repertoire().concepts[waiting.fact].term.fact.memory, is_news);
}

void on_notice_evicted(Agent& agent, const Codelet& notice) {
  if (Waiting* waiting = find_waiting(agent, notice.payload.as<Topic>())) waiting->posted = false;
}

}  // namespace cr::detail
