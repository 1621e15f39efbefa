#include <algorithm>
#include <utility>

#include "coderack/error.hpp"
#include "coderack/mind/agent.hpp"

namespace cr {
namespace detail {
namespace {

constexpr float full_margin = 0.1F;
constexpr float seconds_to_full_margin = 0.5F;
constexpr float largest_offset = 0.04F;
constexpr float least_strength = 0.001F;
constexpr float surprise_of_failure = 0.2F;
constexpr int review_urgency = 45;
/// An evaluator inherits its scout's urgency, but a chain once begun is worth finishing.
constexpr int least_weigh_urgency = 45;

using Contest = ContestEvent::What;

bool same_option(const Aim& a, const Aim& b) {
  return a.target == b.target && a.variant == b.variant;
}

/// Its private leaning for or against an option. It never changes, so it cannot cause dithering.
float offset_of(const Agent& agent, const Intention& option) {
  const std::uint64_t who = std::uint64_t{agent.salt} << 32U | option.motive.id;
  const std::uint64_t what = std::uint64_t{option.aim.target.id} << 32U | option.aim.variant;
  const float unit = static_cast<float>(scramble(scramble(who) + what) >> 40U) * 0x1p-24F;
  return (2 * unit - 1) * largest_offset;
}

/// The option with its strength, which is 0 if it does not apply.
Intention weigh(Agent& agent, const MotiveEntry& motive, const Aim& aim, float given_strength) {
  Intention option{.action = motive.def->action.word,
                   .motive = motive.def->name.word,
                   .aim = aim,
                   .id = agent.running.serial,
                   .since = agent.tick()};
  option.strength =
      motive.def->weigh ? motive.def->weigh(Mind{agent, motive.set}, aim) : given_strength;
  for (const auto& [set, evaluate] : motive.opinions) {
    if (option.strength > 0) option.strength = (*evaluate)(Mind{agent, set}, option);
  }
  option.strength = option.strength > 0 ? std::clamp(option.strength + offset_of(agent, option),
                                                     least_strength, 1.0F)
                                        : 0;
  return option;
}

void record(Agent& agent, Contest what, const Intention& challenger,
            const Intention& incumbent = {}, float margin = 0) {
  if (agent.observed()) agent.record(ContestEvent{what, challenger, incumbent, margin});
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

void rescore(Agent& agent, Standing& standing) {
  const MotiveEntry& motive = agent.repertoire().motives[standing.motive_index];
  const bool outlived = agent.tick() - standing.proposed >= motive.lasts;
  standing.strength =
      outlived ? 0 : weigh(agent, motive, standing.aim, standing.given_strength).strength;
  standing.weighed = agent.tick();
}

float margin_of(const Agent& agent, const Standing& incumbent) {
  if (incumbent.strength <= 0) return 0;
  const float seconds =
      static_cast<float>(agent.tick() - incumbent.since) * agent.commons->tick_seconds;
  return full_margin * std::min(1.0F, seconds / seconds_to_full_margin);
}

/// Whether the challenger beats everything that stands on its channels.
bool wins_contest(Agent& agent, const Intention& challenger, std::uint8_t channels) {
  for (Standing& incumbent : agent.intentions) {
    if ((incumbent.channels & channels) == 0) continue;
    if (incumbent.committed) {
      record(agent, Contest::blocked, challenger, incumbent);
      return false;
    }
    rescore(agent, incumbent);
    const float margin = margin_of(agent, incumbent);
    if (challenger.strength <= incumbent.strength + margin) {
      record(agent, Contest::lost, challenger, incumbent, margin);
      return false;
    }
  }
  return true;
}

void install(Agent& agent, const Intention& winner, const Proposal& proposal) {
  const MotiveEntry& motive = agent.repertoire().motives[proposal.motive];
  for (std::size_t index = agent.intentions.size(); index-- > 0;) {
    Standing& loser = agent.intentions[index];
    if ((loser.channels & motive.channels) == 0) continue;
    record(agent, Contest::won, winner, loser, margin_of(agent, loser));
    end_intention(agent, loser, loser.strength > 0 ? Outcome::beaten : Outcome::lapsed);
  }
  agent.intentions.push_back({winner, proposal.given_strength, proposal.motive, agent.tick(),
                              agent.tick(), motive.channels, false});
  record_change(agent, agent.intentions.back(), true, {});
  for (const ConceptIndex concept_id : motive.held) hold(agent, concept_id);
  for (const ConceptIndex concept_id : motive.held) announce(agent, concept_id, winner.aim.target);
}

/// Brings the aim of that option up to date, if it already stands.
bool renew(Agent& agent, std::uint32_t motive, const Aim& aim, float given_strength) {
  for (Standing& standing : agent.intentions) {
    if (standing.motive_index != motive || !same_option(standing.aim, aim)) continue;
    standing.aim = aim;
    standing.given_strength = given_strength;
    standing.proposed = agent.tick();
    rescore(agent, standing);
    if (standing.strength <= 0 && !standing.committed) {
      end_intention(agent, standing, Outcome::lapsed);
    }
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
  return agent.proposals.emplace_back(fresh).id;
}

/// That proposal, weighed. If it is gone or no longer applies, the codelet
/// fizzles and the result is null.
Proposal* weigh_proposal(Agent& agent, std::uint32_t id, Intention& option) {
  const auto found = std::ranges::find(agent.proposals, id, &Proposal::id);
  if (found != agent.proposals.end()) {
    option =
        weigh(agent, agent.repertoire().motives[found->motive], found->aim, found->given_strength);
    if (option.strength > 0) return &*found;
    record(agent, Contest::dismissed, option);
    erase_unordered(agent.proposals, *found);
  }
  agent.fizzled = true;
  return nullptr;
}

void contest_for(Agent& agent, std::uint32_t id) {
  Intention challenger;
  Proposal* found = weigh_proposal(agent, id, challenger);
  if (found == nullptr) return;
  const Proposal proposal = *found;
  erase_unordered(agent.proposals, *found);
  if (wins_contest(agent, challenger, agent.repertoire().motives[proposal.motive].channels)) {
    install(agent, challenger, proposal);
  }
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
  Intention option;
  if (Proposal* proposal =
          weigh_proposal(agent, agent.running.payload.as<std::uint32_t>(), option)) {
    proposal->urgency = static_cast<int>(option.strength * max_urgency);
    post(agent, agent.repertoire().motives[proposal->motive].build, proposal->urgency,
         agent.running.payload, agent.running.serial);
  }
}

void run_build(Agent& agent) { contest_for(agent, agent.running.payload.as<std::uint32_t>()); }

void settle_proposal(Agent& agent) { contest_for(agent, agent.to_settle); }

void run_review(Agent& agent) {
  const auto standing =
      std::ranges::find(agent.intentions, agent.running.payload.as<std::uint32_t>(), &Standing::id);
  if (standing == agent.intentions.end()) {
    agent.fizzled = true;
    return;
  }
  rescore(agent, *standing);
  if (standing->strength <= 0 && !standing->committed) {
    end_intention(agent, *standing, Outcome::lapsed);
  }
}

void post_reviews(Agent& agent) {
  for (Standing& standing : agent.intentions) {
    if (agent.tick() - standing.weighed < agent.commons->review_ticks) continue;
    standing.weighed = agent.tick();
    post(agent, agent.repertoire().motives[standing.motive_index].review, review_urgency,
         Payload::of(standing.id), standing.id);
  }
}

void end_intention(Agent& agent, Standing& standing, Outcome outcome) {
  const MotiveEntry& motive = agent.repertoire().motives[standing.motive_index];
  const Entity target = standing.aim.target;
  record_change(agent, standing, false, outcome);
  erase_unordered(agent.intentions, standing);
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

const Intention* Mind::intention(Word channel) const {
  return detail::standing_on(*agent_, channel);
}

void Mind::finish(Word channel, Outcome outcome) {
  if (detail::Standing* standing = detail::standing_on(*agent_, channel)) {
    detail::end_intention(*agent_, *standing, outcome);
  }
}

}  // namespace cr
