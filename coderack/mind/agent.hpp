#pragma once

#include <array>
#include <atomic>

#include <cstdint>
#include <vector>

#include "coderack/crowd_def.hpp"
#include "coderack/mind/lists.hpp"
#include "coderack/mind/repertoire.hpp"
#include "coderack/mind/shelf.hpp"
#include "coderack/mind/soundness.hpp"
#include "coderack/observer.hpp"
#include "coderack/rack/rack.hpp"

namespace cr::detail {

inline constexpr unsigned max_waiting = 16;

inline constexpr unsigned max_proposals = 10;
inline constexpr unsigned max_requests = 8;
inline constexpr unsigned max_roles = 6;
/// By one codelet, proposals included: this is what stops one that would post for ever.
inline constexpr int most_posts = 256;

/// Codelet::flags
inline constexpr std::uint8_t background_flag = 1;
/// The other bits count the codelets that have led to it, one from another, with no outside cause.
inline constexpr unsigned generation_shift = 1;

struct Board;

/// An agent that is awake has a desk, with room for its rack and all its lists at their longest.
/// A sleeper keeps what it has in a drawer.
std::size_t desk_bytes(unsigned rack_size);
inline constexpr std::size_t drawer_bytes = 1792;

/// What a crowd's minds have in common. Read-only while they think.
struct Commons : Surroundings {
  Commons(CrowdDef crowd_def, std::vector<SetDef> sets);

  CrowdDef def;
  Repertoire repertoire;

  std::uint32_t event_ticks;   ///< how long an event waits to be noticed
  std::uint32_t review_ticks;  ///< how long an intention goes without being weighed again
  std::uint32_t calm_ticks;    ///< how long nothing must happen for an agent to be calm

  /// Unlike that of any other crowd, and of this one before a reload.
  const std::uint64_t edition = ++editions;
  static inline std::atomic<std::uint64_t> editions = 0;

  [[nodiscard]] Detail detail_for(Entity agent) const {
    return observer != nullptr ? observer->detail_for(agent) : Detail::bodies;
  }

  Observer* observer = nullptr;
  mutable std::atomic<bool> has_faults = false;

  /// The tick at which each agent next has to think, by Agent::alarm; 0 while it is awake.
  mutable std::vector<std::uint32_t> alarms;
  mutable Shelf desks{desk_bytes(def.rack_size)};
  mutable Shelf drawers{drawer_bytes};
};

/// A percept that no codelet has processed yet.
struct Waiting {
  Percept percept;
  std::uint32_t expires;  ///< tick
  ConceptIndex fact;
  std::uint8_t urgency;
  bool posted;   ///< its codelet is on the rack
  bool in_view;  ///< a state from the host, which lasts until the host leaves it out
  bool seen_again;
};

struct Proposal {
  Aim aim;
  float given_strength;  ///< for a motive with no weighing function
  std::uint32_t motive;
  int urgency;  ///< of the codelet that carries it on
  std::uint32_t id;
};

struct Standing : Intention {
  float given_strength;
  std::uint32_t motive_index;
  std::uint32_t proposed;  ///< tick; renewed when it is proposed again
  std::uint32_t weighed;   ///< tick
  std::uint8_t channels;
  bool committed;
};

/// Something to be done in the Merge phase.
struct Request {
  enum class Type : std::uint8_t {
    write,
    pin,
    tell,
    claim,
    trade,
    release,
    query,
    service,
    served
  };

  Type type;
  std::uint16_t set;
  float strength;
  std::uint32_t topic;  ///< a state's offset in the mind, a fact, a role or a query
  std::uint32_t key;    ///< a state's offset on the board, an entity, a claim's key or a kind
  std::uint32_t extra;  ///< a state's size, a note's lifetime, a subject, a partner or an urgency
  std::uint32_t cause;  ///< serial of the codelet that asked
  Question data;
};

/// A Tally, in the room that one agent needs.
struct OwnTally {
  std::uint64_t run = 0;
  std::uint32_t fizzled = 0;
  std::uint32_t evicted = 0;
};

/// Waiting codelets with one hash.
struct Alike {
  std::uint16_t count = 0;
  std::uint16_t slot = none;  ///< of one of them, if that is known
};

struct HeldKey {
  Word role;
  std::uint32_t key;
};

/// Lets an Event be made in its place in a vector, which spares moving a large variant.
template <class What>
struct Happened {
  explicit operator Event() const { return {tick, agent, std::move(what)}; }

  std::uint32_t tick;
  Entity agent;
  What& what;
};

/// One agent's whole mind. Nothing in it belongs to a set except the bytes of `state`.
struct Agent : Self {
  Agent(const Commons& shared, std::uint64_t seed, const AgentDef& def, Board& squad_board);

  [[nodiscard]] const Repertoire& repertoire() const { return commons->repertoire; }
  [[nodiscard]] std::uint32_t tick() const { return commons->tick; }
  [[nodiscard]] bool observed(Detail least = Detail::decisions) const { return detail >= least; }
  template <class What>
  void record(What what) {
    events.emplace_back(Happened<What>{tick(), entity, what});
  }

  Rack rack;
  Random random;
  const Commons* commons;
  Board* board;
  /// The agent that a host is likely to sense next in a large crowd, and its lists. They are only
  /// prefetched, and so may dangle.
  const void* follower = nullptr;
  const void* followers_lists = nullptr;
  Block memory;  ///< a desk or a drawer
  /// Kept from waking until it has thought, since a caller may still be reading from it.
  Block old_drawer;
  std::uint32_t alarm = 0;  ///< its place in Commons::alarms
  std::uint32_t calm_from;  ///< tick
  Detail detail;
  bool is_asleep = false;
  bool has_desk = true;
  bool timed_as_calm = false;  ///< which periods its scouts' timers were set by
  int capacity;
  int allowance = 0;  ///< its share of this tick's budget
  float importance;
  int posts_left = most_posts;
  std::uint32_t salt;  ///< its own, for the offsets of options and the phase of background scouts
  std::uint32_t last_serial = 0;
  int temperature = max_temperature;
  float surprise = 0;
  unsigned background_waiting = 0;
  std::uint32_t next_expiry = never;  ///< no belief expires before this tick
  Codelet running;                    ///< serial 0 outside a codelet
  bool fizzled = false;
  /// The proposal that the running codelet will contest for when its function returns, or 0.
  std::uint32_t to_settle = 0;
  bool is_taken_over = false;
  std::vector<OwnTally> tallies;  ///< by set

  std::vector<std::byte> state;
  std::vector<Event> events;
  std::uint32_t next_scout = 0;  ///< no rule without conditions is due before this tick
  /// By a hash of kind and payload, so that few posts need a search for a twin.
  std::array<Alike, 48> waiting_by_hash{};

  Listed<Standing> intentions;
  Listed<Waiting> waiting;
  Listed<Proposal> proposals;
  Listed<Request> outbox;
  Bounded<HeldKey, max_roles> keys;
  Concepts concepts;
  Beliefs beliefs;
  std::string fault;
};

/// `ticks` after `now`, without wrapping.
constexpr std::uint32_t later(std::uint32_t now, std::uint32_t ticks) {
  return ticks >= never - now ? never : now + ticks;
}

// sleep.cpp

void move_into_desk(Agent& agent, Block desk);
void wake_sleeper(Agent& agent);
/// Call before adding to any of its lists. It moves them.
inline void wake(Agent& agent) {
  if (agent.is_asleep) [[unlikely]]
    wake_sleeper(agent);
}
/// Something has happened to it, so it is not calm.
inline void rouse(Agent& agent) {
  wake(agent);
  agent.calm_from = later(agent.tick(), agent.commons->calm_ticks);
}
bool is_calm(const Agent& agent);
/// After it has thought: it sleeps if it is calm and has nothing in hand.
void rest_if_idle(Agent& agent);

// think.cpp

/// `parent` is the serial of the codelet that led to it.
void post(Agent& agent, KindIndex kind, int urgency, const Payload& payload, std::uint32_t parent,
          std::uint8_t flags = 0);
/// The same, for what does not keep an agent from being calm.
void post_quietly(Agent& agent, KindIndex kind, int urgency, const Payload& payload,
                  std::uint32_t parent, std::uint8_t flags = 0);
/// Puts a codelet on a rack that has room, as it is.
void shelve(Agent& agent, const Codelet& codelet);
/// Counts a post or a proposal by a set's own code, and fails if it is one too many.
void count_post(Agent& agent);
int temperature_of(const Agent& agent);
void update_temperature(Agent& agent);
void startle(Agent& agent, float amount);
/// Runs a codelet that is not on the rack.
void run_codelet(Agent& agent, const Codelet& codelet);
void run_rack(Agent& agent, int most_codelets);

// perception.cpp

/// The percepts are in the host's units.
void sense(Agent& agent, std::span<const Percept> percepts, bool is_whole);
/// A percept from a comrade or the board.
void hear(Agent& agent, const Percept& percept);
/// As hear(), but a state that it already has is only confirmed.
void remind(Agent& agent, const Percept& percept);
/// It neither believes that any more, nor has it waiting.
void retract(Agent& agent, Word fact, Entity subject);
void post_notices(Agent& agent);
void run_notice(Agent& agent);
void on_notice_evicted(Agent& agent, const Codelet& notice);

// beliefs.cpp

inline bool is_same(const Percept& a, const Percept& b) {
  return a.fact == b.fact && a.subject == b.subject && a.position == b.position &&
         a.velocity == b.velocity && a.facing == b.facing && a.object == b.object &&
         a.value == b.value && a.tags == b.tags && a.confidence == b.confidence;
}
/// Whether a belief has changed in more than its position.
inline bool differs_in_substance(const Percept& believed, const Percept& percept) {
  constexpr float value_tolerance = 0.1F;
  return believed.tags != percept.tags || believed.object != percept.object ||
         std::abs(believed.value - percept.value) > value_tolerance ||
         (believed.value > 0) != (percept.value > 0);
}
/// It fades from the tick of being confirmed to that of expiring.
inline float faded_confidence(float confidence, std::uint32_t confirmed, std::uint32_t expires,
                              std::uint32_t now) {
  if (expires == never) return confidence;
  return confidence * static_cast<float>(expires - std::min(now, expires)) /
         static_cast<float>(expires - confirmed);
}
void adopt(Agent& agent, const Percept& percept, float memory, bool is_news);
void expire_beliefs(Agent& agent);

// concepts.cpp

/// Its level that long after it was last raised.
float level_after(float seconds, const Activation& entry, Sort sort);
/// Whether a concept holds at that level, with no belief or intention to hold it.
bool holds_unheld(Sort sort, float level);
float activation_of(const Agent& agent, ConceptIndex concept_id);
bool holds(const Agent& agent, ConceptIndex concept_id);
bool applies(const Agent& agent, const Rule& rule);
void hold(Agent& agent, ConceptIndex concept_id);
void let_go(Agent& agent, ConceptIndex concept_id);
/// Activates a concept fully and prompts its rules.
void announce(Agent& agent, ConceptIndex concept_id, Entity subject = {});
void drop_faded_concepts(Agent& agent);
/// Also drops those.
void post_background_scouts(Agent& agent);
void run_scan(Agent& agent);

// weighing.cpp

struct Weighing {
  Intention option;             ///< its strength is 0 if it does not apply
  std::vector<Remark> remarks;  ///< only if the crowd is observed
};

Weighing weigh(Agent& agent, const MotiveEntry& motive, const Aim& aim, float given_strength);
/// Its private leaning for or against an option. It never changes, so it cannot cause dithering.
float offset_of(const Agent& agent, const Intention& option);

// intentions.cpp

/// Weighs the running codelet's `to_settle`, and contests for it.
void settle_proposal(Agent& agent);
void run_weigh(Agent& agent);
void run_build(Agent& agent);
void run_review(Agent& agent);
void post_reviews(Agent& agent);
void end_intention(Agent& agent, Standing& standing, Outcome outcome);

}  // namespace cr::detail
