#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>

#include "coderack/codelet.hpp"
#include "coderack/workspace.hpp"

namespace cr {

class Mind;
class Service;

namespace detail {

struct Agent;
struct SetInfo;
/// How the C API reaches what the templates wrap.
struct Access;
Agent& agent_of(const Mind& mind);

// What codelets read most is laid open, so that reading it is no call.
struct Surroundings {
  Vec3 up;
  std::uint32_t tick = 0;
  float tick_seconds = 0;
};
struct Self {
  const Surroundings* surroundings;
  Entity entity;
  Body body;
};

/// A query's arguments, end to end.
using Question = std::array<std::byte, 64>;

template <class... Args>
Question pack(const Args&... args) {
  static_assert((std::is_trivially_copyable_v<Args> && ...) &&
                (sizeof(Args) + ... + 0) <= sizeof(Question));
  Question question{};
  [[maybe_unused]] std::byte* next = question.data();
  ((std::memcpy(next, &args, sizeof(Args)), next += sizeof(Args)), ...);
  return question;
}

}  // namespace detail

/// The beliefs of one fact, as an input range.
class BeliefRange {
 public:
  using value_type = Belief;
  using difference_type = std::ptrdiff_t;

  [[nodiscard]] BeliefRange begin() const { return *this; }
  [[nodiscard]] static std::nullptr_t end() { return nullptr; }
  bool operator==(std::nullptr_t) const { return rest_ == 0; }
  const Belief& operator*() const { return all_[std::countr_zero(rest_)]; }
  BeliefRange& operator++() {
    // A conclusion drawn in the loop may have pushed one out of a full mind.
    do {
      rest_ &= rest_ - 1;
    } while (rest_ != 0 && (**this).fact != fact_);
    return *this;
  }
  void operator++(int) { ++*this; }

 private:
  friend class Mind;
  BeliefRange(const Belief* all, std::uint64_t wanted, Word fact)
      : all_(all), rest_(wanted), fact_(fact) {}

  const Belief* all_;
  std::uint64_t rest_;  ///< a bit for each
  Word fact_;
};

/// All that a codelet can touch: its own agent's mind, and the squad's board as of last tick.
///
/// Pointers to beliefs and intentions last until the next call that changes the mind.
class Mind {
 public:
  template <class Agent>
  Mind(Agent& agent, const detail::SetInfo* set) : self_(&agent), agent_(&agent), set_(set) {}
  Mind(const Mind&) = delete;
  Mind& operator=(const Mind&) = delete;

  // Itself

  [[nodiscard]] Entity self() const { return self_->entity; }
  [[nodiscard]] const Body& body() const { return self_->body; }
  [[nodiscard]] Vec3 position() const { return body().position; }
  /// The host's vertical axis.
  [[nodiscard]] Vec3 up() const { return self_->surroundings->up; }
  /// CrowdDef::stride, for a set that holds data in the host's units.
  [[nodiscard]] float stride() const;
  /// Seconds since the crowd's first tick.
  [[nodiscard]] float now() const { return seconds_in(self_->surroundings->tick); }
  /// How unsettled it is, 0-100.
  [[nodiscard]] int temperature() const;
  /// Heats it by that share of the scale, for a moment: it is getting nowhere, or is surprised.
  void startle(float amount);
  /// In [0, 1), from its own stream.
  float random();

  template <class T>
  T& operator[](const State<T>& state) {
    return *static_cast<T*>(own_state(state, sizeof(T)));
  }
  template <class T>
  const T& operator[](const State<T>& state) const {
    return *static_cast<const T*>(own_state(state, sizeof(T)));
  }
  float operator[](const Tunable& tunable) const;

  // Beliefs

  [[nodiscard]] std::span<const Belief> beliefs() const;
  [[nodiscard]] BeliefRange beliefs(Word fact) const;
  /// These three give null when there is none.
  [[nodiscard]] const Belief* belief(Word fact, Entity subject = {}) const;
  [[nodiscard]] const Belief* nearest(Word fact) const;
  [[nodiscard]] const Belief* latest(Word fact) const;
  /// Seconds since it was last confirmed.
  [[nodiscard]] float age(const Belief& belief) const {
    return seconds_in(self_->surroundings->tick - belief.confirmed);
  }
  /// Its confidence, fading to 0 as it nears being forgotten.
  [[nodiscard]] float confidence(const Belief& belief) const;
  /// Draws a conclusion. If it is new or changed, the rules on that fact are prompted.
  void believe(const Fact& fact, Percept content = {});
  void forget(Word fact, Entity subject = {});

  // Concepts

  /// Whether a rule's condition on it would be met. Known only for concepts that a set names.
  [[nodiscard]] bool holds(Word concept_id) const;
  [[nodiscard]] float activation(Word concept_id) const;
  /// Since it was last in the news or activated: for a role, since it was taken. Endless once it
  /// has ceased to hold and has faded.
  [[nodiscard]] float seconds_since(Word concept_id) const;
  /// Raises its activation to `level` (0-1). An active fact is noticed sooner.
  void activate(Word concept_id, float level = 1);
  /// Has a plain concept hold for that long, up to 3.6 s.
  void activate_for(Word concept_id, float seconds);

  // Intentions

  /// The option is weighed and contested for: a codelet's first when its function returns, and any
  /// others by codelets of their own. See Chain.
  /// If that option already stands, only its aim is brought up to date.
  void propose(const Motive& motive, const Aim& aim = {});
  /// The same, for a motive that has no weighing function: it stands at this strength.
  void propose(const Motive& motive, const Aim& aim, float strength);
  /// A reflex: skips the evaluator and posts the builder at top urgency.
  void react(const Motive& motive, const Aim& aim = {});
  /// The agent's fixed private offset for or against an option, which each weighing gets. A scout
  /// that proposes only the best of several adds it, so that close choices still vary.
  [[nodiscard]] float leaning(const Motive& motive, const Aim& aim) const;
  /// Tells `why` which rule kept a scout from proposing that motive. It changes nothing.
  void rule_out(Word motive, std::string_view rule, std::string_view reason);
  /// What stands on that channel, or null.
  [[nodiscard]] const Intention* intention(Word channel) const;
  /// Ends what stands on that channel.
  void finish(Word channel, Outcome outcome);

  // The rack

  /// Posts a follow-up. If one of that kind and payload is waiting, it keeps the higher urgency.
  /// Fails in a codelet that has posted and proposed 256 times.
  void post(const Kind& kind, int urgency, const Payload& payload = {});
  /// The running codelet's.
  [[nodiscard]] const Payload& payload() const;
  /// In the scout of a rule made with each(): whom the news was about.
  [[nodiscard]] Entity subject() const { return payload().as<Entity>(); }
  /// Records that the running codelet found its work stale.
  void fizzle();

  // The squad. Writes take effect in the Merge phase, strongest first. Each returns false when
  // the outbox, which holds 8, is full.

  [[nodiscard]] unsigned squad_size() const;
  template <class T>
  const T& operator[](const SquadState<T>& state) const {
    return *static_cast<const T*>(squad_state(state, sizeof(T)));
  }
  /// Replaces the state whole, unless a comrade's write in this tick is stronger.
  template <class T>
  bool write(const SquadState<T>& state, const T& value, float strength) {
    return write_squad_state(state, &value, sizeof(T), strength);
  }
  /// A note on the board, or null.
  [[nodiscard]] const Belief* note(Word fact, Entity subject = {}) const;
  /// Puts a note on the board. If a set notices that fact, it is a percept to every member.
  bool pin(const Fact& fact, Percept content, float strength);
  /// Gives a percept to another agent of this crowd.
  bool tell(Entity listener, const Fact& fact, Percept content, float strength);
  /// Takes a key that is free or held more weakly, giving up its own key of that role.
  bool claim(const Role& role, std::uint32_t key, float strength);
  /// Swaps keys with the holder of `key`, if both still hold what they held.
  bool trade(const Role& role, std::uint32_t key, float strength);
  bool release(const Role& role);
  /// Whoever's claim is on that key, or null.
  [[nodiscard]] const Claim* claim_on(Word role, std::uint32_t key = 0) const;
  /// In order of key.
  [[nodiscard]] std::span<const Claim> claims(Word role) const;
  [[nodiscard]] std::optional<std::uint32_t> own_key(Word role) const;

  // The host

  template <class Answer, class... Args>
  [[nodiscard]] Answer ask(const Query<Answer(Args...)>& query,
                           const std::type_identity_t<Args>&... args) const {
    return ask_now(query, detail::pack(args...)).template as<Answer>();
  }
  /// Whether the host has provided a query that the set may_ask.
  [[nodiscard]] bool can_ask(const Name& query) const;
  /// Whether the host has that in CrowdDef::world.
  [[nodiscard]] bool world_has(Word fact) const;
  /// The answer comes in a later tick, as the payload of a codelet of kind `reply`.
  template <class Answer, class... Args>
  bool ask(const CostlyQuery<Answer(Args...)>& query, const Kind& reply, int urgency,
           const std::type_identity_t<Args>&... args) {
    return ask_later(query, reply, urgency, detail::pack(args...));
  }

  /// The set's service. While thinking, change only what it has leased to this agent.
  template <class T>
  [[nodiscard]] T& service() const {
    return static_cast<T&>(own_service());
  }
  /// Asks the set's service for something, to be served in the Merge phase. It replaces a queued
  /// request whose first word is the same.
  bool request(const Payload& request, float strength);

 private:
  friend detail::Agent& detail::agent_of(const Mind& mind);
  friend struct detail::Access;

  [[nodiscard]] float seconds_in(std::uint32_t ticks) const {
    return static_cast<float>(ticks) * self_->surroundings->tick_seconds;
  }
  [[nodiscard]] void* own_state(const Name& state, std::size_t size) const;
  [[nodiscard]] const void* squad_state(const Name& state, std::size_t size) const;
  bool write_squad_state(const Name& state, const void* value, std::size_t size, float strength);
  [[nodiscard]] Payload ask_now(const Name& query, const detail::Question& question) const;
  bool ask_later(const Name& query, const Kind& reply, int urgency,
                 const detail::Question& question);
  [[nodiscard]] Service& own_service() const;

  const detail::Self* self_;
  detail::Agent* agent_;
  const detail::SetInfo* set_;
};

}  // namespace cr
