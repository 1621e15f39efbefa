#include <algorithm>
#include <utility>

#include "coderack/error.hpp"
#include "coderack/mind/agent.hpp"

namespace cr {
namespace detail {
namespace {

constexpr float full_margin = 0.1F;
constexpr float seconds_to_full_margin = 0.5F;

constexpr float surprise_of_failure = 0.2F;
constexpr int review_urgency = 45;
/// An evaluator inherits its scout's urgency, but a chain once begun is worth finishing.
constexpr int least_weigh_urgency = 45;

using Contest = ContestEvent::What;

bool same_option(const Aim& a, const Aim& b) {
  return a.target == b.target && a.variant == b.variant;
}

void record(Agent& agent, Contest what, const Weighing& challenger, const Weighing& incumbent = {},
            float margin = 0) {
  if (!agent.observed()) return;
  agent.record(ContestEvent{what, challenger.option, incumbent.option, margin, challenger.remarks,
                            incumbent.remarks});
}

void record_change(Agent& agent, const Standing& standing, bool began, Outcome outcome) {
  if (!agent.observed()) return;
  const std::vector<Word>& channels = agent.repertoire().channels;
  for (unsigned index = 0; index < channels.size(); ++index) {
    if ((standing.channels >> index & 1U) != 0) {
      agent.record(IntentionEvent{began, channels[index], standing, outcome});
    }
  }
}

Weighing rescore(Agent& agent, Standing& standing) {
  const MotiveEntry& motive = agent.repertoire().motives[standing.motive_index];
  const bool outlived = agent.tick() - standing.proposed >= motive.lasts;
  Weighing now =
      outlived ? Weighing{} : weigh(agent, motive, standing.aim, standing.given_strength);
  standing.strength = now.option.strength;
  standing.weighed = agent.tick();
  now.option = standing;
  return now;
}

/// Ends it if it no longer applies.
void review(Agent& agent, Standing& standing) {
  const Weighing now = rescore(agent, standing);
  if (standing.strength > 0 || standing.committed) return;
  if (!now.remarks.empty()) record(agent, Contest::dismissed, now);
  end_intention(agent, standing, Outcome::lapsed);
}

float margin_of(const Agent& agent, const Standing& incumbent) {
  if (incumbent.strength <= 0) return 0;
  const float seconds =
      static_cast<float>(agent.tick() - incumbent.since) * agent.commons->tick_seconds;
  return full_margin * std::min(1.0F, seconds / seconds_to_full_margin);
}

/// Against a higher band, an option counts for no more than the top of its own, margin and all.
float most_against(const MotiveEntry& own, const MotiveEntry& rival) {
  return own.def->band < rival.def->band ? own.def->band : forever;
}

/// As an observer should see it.
Weighing within_band(Weighing weighing, const MotiveEntry& motive, float most) {
  if (weighing.option.strength <= most) return weighing;
  weighing.option.strength = most;
  weighing.remarks.push_back({Remark::What::capped, motive.set->def.name, "band", most});
  return weighing;
}

/// Whether the challenger beats everything that stands on its channels.
bool wins_contest(Agent& agent, const Weighing& challenger, const MotiveEntry& motive) {
  for (Standing& incumbent : agent.intentions) {
    if ((incumbent.channels & motive.channels) == 0) continue;
    if (incumbent.committed) {
      record(agent, Contest::blocked, challenger, {incumbent});
      return false;
    }
    const MotiveEntry& standing = agent.repertoire().motives[incumbent.motive_index];
    const Weighing held = rescore(agent, incumbent);
    const float to_beat =
        std::min(incumbent.strength + margin_of(agent, incumbent), most_against(standing, motive));
    const float counts_for = std::min(challenger.option.strength, most_against(motive, standing));
    if (counts_for > to_beat) continue;
    if (agent.observed()) {
      record(agent, Contest::lost, within_band(challenger, motive, counts_for), held,
             std::max(0.0F, to_beat - incumbent.strength));
    }
    return false;
  }
  return true;
}

void install(Agent& agent, const Weighing& winner, const Proposal& proposal) {
  const MotiveEntry& motive = agent.repertoire().motives[proposal.motive];
  for (std::size_t index = agent.intentions.size(); index-- > 0;) {
    Standing& loser = agent.intentions[index];
    if ((loser.channels & motive.channels) == 0) continue;
    if (agent.observed()) {
      const MotiveEntry& lost = agent.repertoire().motives[loser.motive_index];
      const float most = most_against(lost, motive);
      const Weighing beaten = within_band(
          {loser, weigh(agent, lost, loser.aim, loser.given_strength).remarks}, lost, most);
      record(agent, Contest::won, winner, beaten,
             std::min(margin_of(agent, loser), most - beaten.option.strength));
    }
    end_intention(agent, loser, loser.strength > 0 ? Outcome::beaten : Outcome::lapsed);
  }
  agent.intentions.push_back({winner.option, proposal.given_strength, proposal.motive, agent.tick(),
                              agent.tick(), motive.channels, false});
  record_change(agent, agent.intentions.back(), true, {});
  for (const ConceptIndex concept_id : motive.held) hold(agent, concept_id);
  for (const ConceptIndex concept_id : motive.held)
    announce(agent, concept_id, winner.option.aim.target);
}

/// Brings the aim of that option up to date, if it already stands.
bool renew(Agent& agent, std::uint32_t motive, const Aim& aim, float given_strength) {
  for (Standing& standing : agent.intentions) {
    if (standing.motive_index != motive || !same_option(standing.aim, aim)) continue;
    standing.aim = aim;
    standing.given_strength = given_strength;
    standing.proposed = agent.tick();
    review(agent, standing);
    return true;
  }
  return false;
}

/// The same option merges into the proposal already made. A full workspace drops the oldest of
/// its least urgent.
std::uint32_t lodge(Agent& agent, Proposal fresh) {
  for (Proposal& proposal : agent.proposals) {
    if (proposal.motive == fresh.motive && same_option(proposal.aim, fresh.aim)) {
      fresh.id = proposal.id;
      proposal = fresh;
      return fresh.id;
    }
  }
  if (agent.proposals.size() == max_proposals) {
    erase_unordered(agent.proposals,
                    *std::ranges::min_element(agent.proposals, {}, [](const Proposal& proposal) {
                      return std::pair{proposal.urgency, proposal.id};
                    }));
  }
  fresh.id = ++agent.last_serial;
  return agent.proposals.push_back(fresh).id;
}

/// That proposal, weighed. Null if it is gone or no longer applies.
Proposal* weigh_proposal(Agent& agent, std::uint32_t id, Weighing& weighing) {
  const auto found = std::ranges::find(agent.proposals, id, &Proposal::id);
  if (found == agent.proposals.end()) return nullptr;
  weighing =
      weigh(agent, agent.repertoire().motives[found->motive], found->aim, found->given_strength);
  if (weighing.option.strength > 0) return &*found;
  record(agent, Contest::dismissed, weighing);
  erase_unordered(agent.proposals, *found);
  return nullptr;
}

/// Returns whether there was anything to contest for.
bool contest_for(Agent& agent, std::uint32_t id) {
  Weighing challenger;
  Proposal* found = weigh_proposal(agent, id, challenger);
  if (found == nullptr) return false;
  const Proposal proposal = *found;
  erase_unordered(agent.proposals, *found);
  if (wins_contest(agent, challenger, agent.repertoire().motives[proposal.motive])) {
    install(agent, challenger, proposal);
  }
  return true;
}

void start_chain(Agent& agent, std::uint32_t index, const Aim& aim, float given_strength,
                 bool is_reflex) {
  count_post(agent);
  if (agent.is_taken_over || !is_sound(aim) || renew(agent, index, aim, given_strength)) return;
  const MotiveEntry& motive = agent.repertoire().motives[index];
  const int urgency =
      is_reflex ? max_urgency : std::max<int>(agent.running.urgency, least_weigh_urgency);
  const std::uint32_t id = lodge(agent, {aim, given_strength, index, urgency});
  const bool is_direct = agent.commons->def.chain == Chain::direct && !motive.def->is_costly;
  // One for each codelet, which keeps its work bounded and its serial the id of one intention.
  if (is_direct && agent.running.serial != 0 && (agent.to_settle == 0 || agent.to_settle == id)) {
    agent.to_settle = id;
    return;
  }
  post(agent, is_reflex || is_direct ? motive.build : motive.weigh, urgency, Payload::of(id),
       agent.running.serial);
}

std::uint32_t motive_index(const Agent& agent, const SetInfo& set, const Motive& motive,
                           bool strength_given) {
  const std::uint32_t index = set.member(motive).index;
  if (static_cast<bool>(agent.repertoire().motives[index].def->weigh) == strength_given) {
    fail("motive " + set.def.name + "." + std::string(motive.text) +
         (strength_given ? " has a weighing function: propose it without a strength"
                         : " has no weighing function: propose it with a strength"));
  }
  return index;
}

Standing* standing_on(Agent& agent, Word channel) {
  const std::uint8_t mask = agent.repertoire().channel_mask(channel);
  for (Standing& standing : agent.intentions) {
    if ((standing.channels & mask) != 0) return &standing;
  }
  return nullptr;
}

}  // namespace

void run_weigh(Agent& agent) {
  Weighing weighing;
  Proposal* proposal = weigh_proposal(agent, agent.running.payload.as<std::uint32_t>(), weighing);
  agent.fizzled = proposal == nullptr;
  if (agent.fizzled) return;
  proposal->urgency = static_cast<int>(weighing.option.strength * max_urgency);
  post(agent, agent.repertoire().motives[proposal->motive].build, proposal->urgency,
       agent.running.payload, agent.running.serial);
}

void run_build(Agent& agent) {
  agent.fizzled = !contest_for(agent, agent.running.payload.as<std::uint32_t>());
}

void settle_proposal(Agent& agent) { contest_for(agent, agent.to_settle); }

void run_review(Agent& agent) {
  const auto standing =
      std::ranges::find(agent.intentions, agent.running.payload.as<std::uint32_t>(), &Standing::id);
  if (standing == agent.intentions.end()) {
    agent.fizzled = true;
    return;
  }
  review(agent, *standing);
}

void post_reviews(Agent& agent) {
  for (Standing& standing : agent.intentions) {
    if (agent.tick() - standing.weighed < agent.commons->review_ticks) continue;
    const MotiveEntry& motive = agent.repertoire().motives[standing.motive_index];
    if (motive.def->dozes && agent.timed_as_calm) continue;
    standing.weighed = agent.tick();
    if (!motive.def->dozes) rouse(agent);
    post_quietly(agent, motive.review, review_urgency, Payload::of(standing.id), standing.id);
  }
}

void end_intention(Agent& agent, Standing& standing, Outcome outcome) {
  const MotiveEntry& motive = agent.repertoire().motives[standing.motive_index];
  const Entity target = standing.aim.target;
  record_change(agent, standing, false, outcome);
  erase_unordered(agent.intentions, standing);
  wake(agent);
  for (const ConceptIndex concept_id : motive.held) let_go(agent, concept_id);
  if (outcome == Outcome::failed || outcome == Outcome::refused) {
    startle(agent, surprise_of_failure);
    announce(agent, motive.failed, target);
  }
  announce(agent, motive.ended, target);
}

}  // namespace detail

void Mind::propose(const Motive& motive, const Aim& aim) {
  detail::start_chain(*agent_, detail::motive_index(*agent_, *set_, motive, false), aim, 0, false);
}

void Mind::propose(const Motive& motive, const Aim& aim, float strength) {
  detail::start_chain(*agent_, detail::motive_index(*agent_, *set_, motive, true), aim, strength,
                      false);
}

void Mind::react(const Motive& motive, const Aim& aim) {
  detail::start_chain(*agent_, detail::motive_index(*agent_, *set_, motive, false), aim, 0, true);
}

float Mind::leaning(const Motive& motive, const Aim& aim) const {
  return detail::offset_of(*agent_, {.motive = motive, .aim = aim});
}

void Mind::rule_out(Word motive, std::string_view rule, std::string_view reason) {
  if (!agent_->observed()) return;
  for (const detail::MotiveEntry& entry : agent_->repertoire().motives) {
    if (entry.def->name.word != motive) continue;
    const Intention option{entry.def->action.word, motive,        {.position = position()}, 0,
                           agent_->running.serial, agent_->tick()};
    detail::record(
        *agent_, ContestEvent::What::dismissed,
        {option,
         {{Remark::What::vetoed, set_->def.name, std::string(rule), 0, std::string(reason)}}});
  }
}

const Intention* Mind::intention(Word channel) const {
  return detail::standing_on(*agent_, channel);
}

void Mind::finish(Word channel, Outcome outcome) {
  if (detail::Standing* standing = detail::standing_on(*agent_, channel)) {
    detail::end_intention(*agent_, *standing, outcome);
  }
}

}  // namespace cr
