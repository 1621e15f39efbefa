#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "coderack/archive.hpp"
#include "coderack/crowd_def.hpp"
#include "coderack/set.hpp"

namespace cr {

class Crowd;
class Observer;

namespace detail {
struct Core;
Core& core_of(Crowd& crowd);
const Core& core_of(const Crowd& crowd);
}  // namespace detail

inline constexpr std::uint32_t snapshot_format = 1;

struct Setting {
  std::string key;  ///< SET.NAME
  float value;
};

struct TunableInfo {
  std::string key;  ///< SET.NAME
  float value;
  float low;
  float high;
  std::string doc;
};

struct KindInfo {
  std::string name;
  std::string concern;  ///< the name of its set
};

/// A mind to read. It lasts until its agent is removed, or the crowd is restored or reloaded.
/// What it points to lasts until the next tick.
class Inspection {
 public:
  Inspection(detail::Agent& agent, const detail::SetInfo* set);

  const Mind& operator*() const { return mind_; }
  const Mind* operator->() const { return &mind_; }
  /// A state or a tunable.
  template <class Member>
  auto operator[](const Member& member) const {
    return mind_[member];
  }

 private:
  Mind mind_;
};

/// Agents that think with the same sets. Mistakes in a call fail with cr::Error and change nothing.
/// Calls that name an agent that is not in the crowd return false.
///
/// A function that the crowd calls may not change it. Observers and canvases may look in; codelets
/// and answers to queries may not do even that.
class Crowd {
 public:
  Crowd(CrowdDef def, std::vector<Set> sets);
  template <class... Sets>
  Crowd(CrowdDef def, Set first, Sets... more)
      : Crowd(std::move(def), std::vector<Set>{std::move(first), std::move(more)...}) {}
  Crowd(Crowd&&) noexcept;
  Crowd& operator=(Crowd&&) noexcept;
  ~Crowd();

  // Set-up

  /// Every query that a set `asks` must be provided before an agent is added, or before the reload
  /// that brings that set.
  template <class Answer, class... Args, class Function>
  void provide(const Query<Answer(Args...)>& query, Function function) {
    provide_erased(query, erase<Answer, Args...>(std::move(function), stride()), std::nullopt);
  }
  /// Questions beyond `per_tick` wait for a later tick.
  template <class Answer, class... Args, class Function>
  void provide(const CostlyQuery<Answer(Args...)>& query, Function function, int per_tick = 4) {
    provide_erased(query, erase<Answer, Args...>(std::move(function), stride()), per_tick);
  }
  void tune(std::string_view key, float value);
  /// Gives every tunable the value named here, or else its default. One bad setting refuses all.
  LoadResult retune(std::span<const Setting> settings);
  /// Not owned; null stops observing.
  void observe(Observer* observer);

  // Between ticks

  Squad add_squad();
  /// Fails unless it is empty.
  void remove_squad(Squad squad);
  void add(const AgentDef& def);
  bool remove(Entity entity);
  bool set_capacity(Entity entity, int capacity);
  /// Caps the codelets that the whole crowd runs in a tick. A quarter is shared equally, so that
  /// nobody starves, and the rest by importance; nobody exceeds its capacity.
  void set_budget(std::optional<int> codelets);
  bool set_importance(Entity entity, float importance);
  /// Ends an agent's intentions and lets no new one stand, so that the host can move it. It still
  /// perceives and thinks, if it is given percepts and capacity.
  bool take_over(Entity entity);
  /// Ends that, and any appointment.
  bool hand_back(Entity entity);
  /// Gives an agent a role that nobody can take away, such as a human's lead of a squad.
  bool appoint(Entity entity, const Role& role, std::uint32_t key = 0);
  /// Puts on its rack a codelet that the set registered.
  bool post(Entity entity, std::string_view set_name, const Kind& kind, int urgency,
            const Payload& payload = {});
  /// Gives one agent a percept, such as an order, which waits to be noticed. A fact that
  /// no set notices is lost.
  bool tell(Entity entity, const Fact& fact, Percept content);
  /// Puts a note, such as an order, on a squad's board. Telling or pinning a state again,
  /// unchanged, only keeps it from being forgotten.
  void pin(Squad squad, const Fact& fact, Percept content);
  /// Takes it off again, and out of the members' minds. Returns whether it was there.
  bool unpin(Squad squad, const Fact& fact, Entity subject = {});
  /// Gives an agent its body, all the states now in its view, and the events since the last call.
  /// May be called for different agents at once.
  bool sense(Entity entity, const Body& body, std::span<const Percept> percepts);
  /// The same, but what is left out is not taken to be gone. It is cheaper to give only what is
  /// near or new in most ticks, and all in some. What is left out still ages.
  bool sense_part(Entity entity, const Body& body, std::span<const Percept> percepts);
  /// Returns false if that command no longer stands.
  bool report(Entity entity, std::uint32_t command, CommandStatus status);

  // Ticks

  /// Think, Merge and Act. Allocates nothing in a steady state, unless it is observed.
  /// If a codelet or another callback throws, the tick is finished without it, and then fails with
  /// the first such cause. The crowd can go on.
  void tick();
  /// Runs the ticks that fit in the time passed, at most four, and returns how many.
  int advance(float seconds);
  /// What every agent is doing, as of the last tick or advance, in order of agent id. Valid until
  /// the next of those or a restore.
  [[nodiscard]] std::span<const Command> commands() const;

  // Snapshots

  /// Every agent, squad and service. Sets, queries and tuning are set-up, and are not in it.
  [[nodiscard]] std::vector<std::byte> save() const;
  /// Replaces all that save() holds. The crowd may have other sets than the one that saved it.
  LoadResult restore(std::span<const std::byte> snapshot);
  /// Puts a set in place of the one of its name, or adds it. The agents keep all that a snapshot
  /// would, and queries, tuning and the observer stay as they are.
  LoadResult reload(Set set);

  // Looking in

  [[nodiscard]] bool contains(Entity entity) const;
  [[nodiscard]] std::uint32_t ticks() const;
  /// Those ticks, in seconds.
  [[nodiscard]] float seconds() const;
  [[nodiscard]] float stride() const;
  [[nodiscard]] Vec3 up() const;
  /// A note on a squad's board, such as stock::order_failed.
  [[nodiscard]] std::optional<Percept> note(Squad squad, const Fact& fact,
                                            Entity subject = {}) const;
  /// Of all that the agents and services hold. Observing and frame times do not change it.
  [[nodiscard]] std::uint64_t hash() const;
  /// Its mind, to read, in strides. Name a set to read its state and tunables too. Fails if it is
  /// absent.
  [[nodiscard]] Inspection inspect(Entity entity, std::string_view set_name = {}) const;
  /// Has each set draw its debug shapes for that agent.
  bool draw(Entity entity, Canvas& canvas) const;
  /// The text of a word that a set has named, else "?".
  [[nodiscard]] std::string_view name(Word word) const;
  [[nodiscard]] std::vector<TunableInfo> tunables() const;
  [[nodiscard]] std::vector<KindInfo> kinds() const;
  /// Of the set of that name, or of all.
  [[nodiscard]] Tally tally(std::string_view set_name = {}) const;

 private:
  friend detail::Core& detail::core_of(Crowd& crowd);
  friend const detail::Core& detail::core_of(const Crowd& crowd);
  friend struct detail::Access;
  struct Impl;
  using Answerer = std::function<Payload(const detail::Question&)>;

  template <class T>
  static void scale(T& value, float factor) {
    if constexpr (requires { value = scaled(value, factor); }) value = scaled(value, factor);
  }
  template <class Answer, class... Args, class Function>
  static Answerer erase(Function function, float stride) {
    return [function = std::move(function), stride](const detail::Question& question) {
      std::tuple<Args...> args;
      const std::byte* next = question.data();
      std::apply(
          [&](Args&... arg) {
            ((std::memcpy(static_cast<void*>(&arg), next, sizeof(Args)), next += sizeof(Args)),
             ...);
            (scale(arg, stride), ...);
          },
          args);
      Answer answer = std::apply(function, args);
      scale(answer, 1 / stride);
      return Payload::of(answer);
    };
  }
  void provide_erased(const Name& query, Answerer answerer, std::optional<int> per_tick);

  std::unique_ptr<Impl> impl_;
};

}  // namespace cr
