#include <algorithm>

#include "coderack/mind/agent.hpp"

namespace cr {
namespace detail {
namespace {

constexpr float fade_per_second = 0.25F;
/// The moment after an ending is short, so that rules on it do not linger.
constexpr float moment_fade_per_second = 1;
constexpr float least_activation = 0.1F;
constexpr unsigned max_spread = 8;
constexpr std::uint32_t rules_per_look = 6;
constexpr std::uint32_t punctual_scouts = 8;

/// A place in the rule index. It is kept by name, so that it outlasts a change of sets.
struct Cursor {
  Entity subject;
  Word news;
  Word other;  ///< null in the list of rules that have no second condition
  std::uint32_t seen = 0;
};

Sort sort_of(const Agent& agent, ConceptIndex concept_id) {
  return agent.repertoire().concepts[concept_id].term.sort;
}

inline bool is_moment(Sort sort) { return sort == Sort::ended || sort == Sort::failed; }

inline float fade_of(Sort sort) {
  return is_moment(sort) ? moment_fade_per_second : fade_per_second;
}

inline float level_of(const Agent& agent, const Activation& entry) {
  const float seconds = static_cast<float>(agent.tick() - entry.tick) * agent.commons->tick_seconds;
  return level_after(seconds, entry, sort_of(agent, entry.concept_id));
}

/// Rounded down, so that it is never late.
std::uint32_t ticks_until_faded(const Agent& agent, const Activation& entry) {
  if (entry.holders > 0) return never;
  return static_cast<std::uint32_t>(
      std::clamp(level_of(agent, entry) - least_activation, 0.0F, 1.0F) /
      (fade_of(sort_of(agent, entry.concept_id)) * agent.commons->tick_seconds));
}

bool has_faded(const Agent& agent, const Activation& entry) {
  return entry.holders == 0 && level_of(agent, entry) < least_activation;
}

inline bool is_holding(const Agent& agent, const Activation& entry) {
  return entry.holders > 0 ||
         holds_unheld(sort_of(agent, entry.concept_id), level_of(agent, entry));
}

/// Null if nothing depends on the concept, or the mind is full of concepts that are held.
Activation* find_or_add(Agent& agent, ConceptIndex concept_id) {
  if (concept_id == none || !agent.repertoire().concepts[concept_id].watched) return nullptr;
  wake(agent);
  Activation* known = agent.concepts.find(concept_id);
  // A calm agent keeps no timer for a rule that lacks a concept, and this may be that one.
  if (agent.timed_as_calm && (known == nullptr || !is_holding(agent, *known)))
    agent.concepts.wake_all();
  if (known != nullptr) return known;
  if (agent.concepts.size() == max_concepts) {
    Activation& faintest =
        *std::ranges::min_element(agent.concepts, {}, [&](const Activation& entry) {
          return static_cast<float>(entry.holders) * 2 + level_of(agent, entry);
        });
    if (faintest.holders > 0) return nullptr;
    agent.concepts.erase(faintest);
  }
  return &agent.concepts.add({concept_id, 0, 0, agent.tick(), 0});
}

/// Posts the scouts of the first few rules that apply, and leaves the rest to a cursor codelet.
void look_through(Agent& agent, RuleList list, Cursor cursor) {
  const Repertoire& repertoire = agent.repertoire();
  const std::uint32_t first = list.begin + std::min(cursor.seen, list.end - list.begin);
  const std::uint32_t stop = std::min(list.end, first + rules_per_look);
  for (std::uint32_t place = first; place < stop; ++place) {
    const Rule& rule = repertoire.rules[repertoire.listed_rules[place]];
    if (!applies(agent, rule)) continue;
    post(agent, rule.kind, rule.urgency, Payload::of(rule.each ? cursor.subject : Entity{}),
         agent.running.serial);
  }
  if (stop == list.end) return;
  const Rule& next = repertoire.rules[repertoire.listed_rules[stop]];
  cursor.seen = stop - list.begin;
  post(agent, repertoire.kinds[next.kind].set->scan, next.urgency, Payload::of(cursor),
       agent.running.serial);
}

void prompt_rules(Agent& agent, ConceptIndex news, Entity subject) {
  const Repertoire& repertoire = agent.repertoire();
  const Word word = repertoire.concepts[news].term.word;
  look_through(agent, repertoire.concepts[news].alone, {subject, word});
  if (!repertoire.concepts[news].paired) return;
  for (const Activation& other : agent.concepts) {
    if (!repertoire.concepts[other.concept_id].paired) continue;
    const auto pair = repertoire.pairs.find(Repertoire::pair_key(news, other.concept_id));
    if (pair != repertoire.pairs.end() && is_holding(agent, other)) {
      look_through(agent, pair->second,
                   {subject, word, repertoire.concepts[other.concept_id].term.word});
    }
  }
}

/// Raises a concept and those it is linked to, nearest first. The rules of each that comes to
/// hold are prompted, and those of the first in any case if `is_news`.
void spread(Agent& agent, ConceptIndex source, float level, Entity subject, bool is_news) {
  Bounded<ConceptEntry::Link, max_spread> wave{{source, level}};
  for (std::size_t next = 0; next < wave.size(); ++next) {
    const auto [concept_id, raised] = wave[next];
    Activation* entry = find_or_add(agent, concept_id);
    if (entry == nullptr) continue;
    const bool held_before = is_holding(agent, *entry);
    entry->level = std::max(raised, level_of(agent, *entry));
    entry->tick = agent.tick();
    if ((is_news && next == 0) || (!held_before && is_holding(agent, *entry))) {
      entry->cause = agent.running.serial;
      prompt_rules(agent, concept_id, subject);
    }
    for (const auto& [to, weight] : agent.repertoire().concepts[concept_id].links) {
      if (wave.size() == max_spread) break;
      if (raised * weight >= least_activation) wave.push_back({to, raised * weight});
    }
  }
}

/// The most urgent rules of a list keep their periods. Any others take turns, one a tick.
/// Returns the ticks until the next is due.
std::uint32_t post_due_scouts(Agent& agent, RuleList list, std::uint32_t cause) {
  const Repertoire& repertoire = agent.repertoire();
  const auto offer = [&](const Rule& rule) {
    if (agent.background_waiting * 2 >= agent.rack.size() || !applies(agent, rule)) return;
    if (rule.calm_period == 0) rouse(agent);
    post_quietly(agent, rule.kind, rule.urgency, {}, cause, background_flag);
  };
  const auto period_of = [&](const Rule& rule) {
    return agent.timed_as_calm && rule.calm_period != 0 ? rule.calm_period : rule.period;
  };
  const std::uint32_t clock = agent.tick() + (agent.salt >> 8U);
  const std::uint32_t stop = std::min(list.end, list.begin + punctual_scouts);
  std::uint32_t wait = never;
  for (std::uint32_t place = list.begin; place < stop; ++place) {
    const Rule& rule = repertoire.rules[repertoire.listed_rules[place]];
    const std::uint32_t period = period_of(rule);
    if (period == never) continue;
    if (agent.timed_as_calm &&
        !std::ranges::all_of(rule.all, [&](ConceptIndex needed) { return holds(agent, needed); }))
      continue;
    // A calm agent's scouts come due together where they can, so that it wakes seldom.
    const std::uint32_t phase = (clock + (period == rule.period ? place : 0)) % period;
    wait = std::min(wait, period - phase);
    if (phase == 0) offer(rule);
  }
  if (const std::uint32_t others = list.end - stop; others > 0) {
    const Rule& rule = repertoire.rules[repertoire.listed_rules[stop + clock % others]];
    if (period_of(rule) != never && clock % period_of(rule) < others) offer(rule);
    wait = 1;
  }
  return wait;
}

}  // namespace

float level_after(float seconds, const Activation& entry, Sort sort) {
  return std::max(0.0F, entry.level - fade_of(sort) * seconds);
}

/// A fact can be primed without being believed, so only plain concepts hold by activation.
bool holds_unheld(Sort sort, float level) {
  return (sort == Sort::idea || is_moment(sort)) && level >= least_activation;
}

float activation_of(const Agent& agent, ConceptIndex concept_id) {
  const Activation* entry = agent.concepts.find(concept_id);
  return entry == nullptr ? 0 : level_of(agent, *entry);
}

bool holds(const Agent& agent, ConceptIndex concept_id) {
  const Activation* entry = agent.concepts.find(concept_id);
  return entry != nullptr && is_holding(agent, *entry);
}

bool applies(const Agent& agent, const Rule& rule) {
  const auto is_met = [&](ConceptIndex concept_id) { return holds(agent, concept_id); };
  return std::ranges::all_of(rule.all, is_met) && std::ranges::none_of(rule.none, is_met);
}

void hold(Agent& agent, ConceptIndex concept_id) {
  if (Activation* entry = find_or_add(agent, concept_id)) ++entry->holders;
}

void let_go(Agent& agent, ConceptIndex concept_id) {
  wake(agent);
  Activation* entry = agent.concepts.find(concept_id);
  if (entry == nullptr || entry->holders == 0) return;
  --entry->holders;
  agent.concepts.sleep(*entry, 0);
}

void announce(Agent& agent, ConceptIndex concept_id, Entity subject) {
  spread(agent, concept_id, 1, subject, true);
}

void drop_faded_concepts(Agent& agent) {
  for (std::size_t index = agent.concepts.size(); index-- > 0;) {
    if (has_faded(agent, agent.concepts[index])) agent.concepts.erase(agent.concepts[index]);
  }
}

void post_background_scouts(Agent& agent) {
  const std::uint32_t now = agent.tick();
  if (is_calm(agent) != agent.timed_as_calm) {
    agent.timed_as_calm = !agent.timed_as_calm;
    agent.next_scout = 0;
    agent.concepts.wake_all();
  }
  if (now >= agent.next_scout)
    agent.next_scout = later(now, post_due_scouts(agent, agent.repertoire().always, 0));
  if (now < agent.concepts.earliest()) return;
  // From the last, which is the one that an erasure moves.
  for (std::uint64_t awake = agent.concepts.awake(now); awake != 0;
       awake ^= std::bit_floor(awake)) {
    Activation& entry = agent.concepts[std::bit_width(awake) - 1];
    if (has_faded(agent, entry)) {
      agent.concepts.erase(entry);
      continue;
    }
    const std::uint32_t wait =
        post_due_scouts(agent, agent.repertoire().concepts[entry.concept_id].periodic, entry.cause);
    agent.concepts.sleep(entry, later(now, std::min(wait, ticks_until_faded(agent, entry))));
  }
  agent.concepts.find_earliest();
}

void run_scan(Agent& agent) {
  const auto cursor = agent.running.payload.as<Cursor>();
  const Repertoire& repertoire = agent.repertoire();
  const ConceptIndex news = repertoire.find(cursor.news);
  if (news == none) return;
  if (!cursor.other) return look_through(agent, repertoire.concepts[news].alone, cursor);
  const auto pair =
      repertoire.pairs.find(Repertoire::pair_key(news, repertoire.find(cursor.other)));
  if (pair != repertoire.pairs.end()) look_through(agent, pair->second, cursor);
}

}  // namespace detail

bool Mind::holds(Word concept_id) const {
  return detail::holds(*agent_, agent_->repertoire().find(concept_id));
}

float Mind::activation(Word concept_id) const {
  return detail::activation_of(*agent_, agent_->repertoire().find(concept_id));
}

float Mind::seconds_since(Word concept_id) const {
  const detail::Activation* entry = agent_->concepts.find(agent_->repertoire().find(concept_id));
  if (entry == nullptr) return forever;
  // By division, so that a whole number of ticks compares equal to its time in decimals.
  return static_cast<float>(agent_->tick() - entry->tick) /
         static_cast<float>(agent_->commons->def.tick_rate);
}

void Mind::activate_for(Word concept_id, float seconds) {
  activate(concept_id, detail::least_activation + detail::fade_per_second * seconds);
}

void Mind::activate(Word concept_id, float level) {
  if (!(level > 0)) return;
  detail::spread(*agent_, agent_->repertoire().find(concept_id), std::min(level, 1.0F), {}, false);
}

}  // namespace cr
