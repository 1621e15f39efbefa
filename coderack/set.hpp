#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "coderack/canvas.hpp"
#include "coderack/layout.hpp"
#include "coderack/mind.hpp"

namespace cr {

class Archive;
class Set;

using Run = std::function<void(Mind&)>;
/// An option's strength, 0-1. At 0 or below it does not apply.
using Weigh = std::function<float(const Mind&, const Aim&)>;
/// What another set is asked about, at the strength that its own motive gave it.
struct Option : Intention {
  float band = 0;  ///< its motive's, or its strength if the motive has none
  Word category;   ///< the Concept of that name, or null
};
using Rate = std::function<float(const Mind&, const Option&)>;
using Forbid = std::function<bool(const Mind&, const Option&)>;
/// A free-form opinion: takes an option with its strength so far, and returns the new strength.
using Evaluate = std::function<float(const Mind&, const Intention&)>;
using Draw = std::function<void(const Mind&, Canvas&)>;
using Motor = std::function<void(Mind&, Command&)>;

/// Memory that a set shares across a crowd, such as a pool or a cache. It changes hands only in
/// the Merge phase, on one thread.
class Service {
 public:
  virtual ~Service() = default;
  /// Returns false to keep the request queued for the next tick.
  virtual bool serve(Mind& asker, const Payload& request) = 0;
  /// The agent has left the crowd: end its leases.
  virtual void leave(Entity agent) noexcept = 0;
  /// Its share of Crowd::hash().
  [[nodiscard]] virtual std::uint64_t hash() const = 0;
  /// Its share of a snapshot.
  virtual void save(Archive& archive) const = 0;
  /// Called on a new service, which takes the old one's place if the whole snapshot is sound.
  virtual void load(Archive& archive) = 0;
};

/// Any name, with its text copied, so that sets can be built from data.
struct Term {
  Term(const Name& name) : word(name), sort(name.sort), text(name.text) {}  // NOLINT: implicit
  Term(const Fact& of) : word(of), sort(of.sort), text(of.text), fact(of.def) {}  // NOLINT

  /// Its text, told apart from that of the action or role that it is an ending of.
  [[nodiscard]] std::string label() const {
    return text + (sort == Sort::ended ? ".ended" : (sort == Sort::failed ? ".failed" : ""));
  }

  Word word;
  Sort sort;
  std::string text;
  FactDef fact;
};

namespace detail {

using cr::Term;

struct Condition {
  std::vector<Term> all;
  std::vector<Term> none;
  std::vector<Word> leads_to;
  int urgency = 50;
  float period = 0;
  float calm_period = 0;  ///< 0 unless it dozes
  bool each = false;
  bool is_shared = false;
};

struct SetDef {
  struct KindDef {
    Term name;
    Run run;
    std::optional<Condition> condition;
  };
  struct MotiveDef {
    Term name;
    Term action;
    std::vector<Term> channels;
    Weigh weigh;
    float lasts;
    bool is_costly = false;
    float band = 1;
    std::string category;
    bool dozes = false;
  };
  struct OpinionDef {
    enum class Form : std::uint8_t { scale, cap, veto };

    Form form;
    Term action;
    std::string rule;
    std::string reason;
    Rate rate;
    Forbid forbid;
  };
  struct MotorDef {
    Term channel;
    Motor motor;
    bool is_steady;
  };
  struct StateDef {
    Term name;
    Layout layout;
    bool on_board;
  };
  struct TunableDef {
    Term name;
    float value, low, high;
    std::string doc;
  };
  struct LinkDef {
    Term from, to;
    float weight;
  };

  std::string name;
  std::vector<KindDef> kinds;
  std::vector<MotiveDef> motives;
  std::vector<StateDef> states;
  std::vector<TunableDef> tunables;
  std::vector<LinkDef> links;
  std::vector<Term> noticed, declared, queries, optional_queries;
  std::vector<OpinionDef> opinions;
  std::vector<std::pair<Term, Evaluate>> evaluators;
  std::vector<MotorDef> motors;
  Draw draw;
  std::function<std::unique_ptr<Service>(float stride)> make_service;
  bool defers_on_facts = false;
};

const SetDef& def_of(const Set& set);

}  // namespace detail

/// When a scout is posted: on news of one of its concepts, provided that all of them hold.
class When {
 public:
  explicit When(std::vector<Term> all) { condition_.all = std::move(all); }

  /// ... and this one does not.
  When&& unless(Term term) && {
    condition_.none.push_back(std::move(term));
    return std::move(*this);
  }
  /// 0-100; 50 if not given.
  When&& urgency(int urgency) && {
    condition_.urgency = urgency;
    return std::move(*this);
  }
  /// Also as a background scout, every so many seconds while the conditions hold.
  When&& every(float seconds) && {
    condition_.period = seconds;
    return std::move(*this);
  }
  /// The scout has nothing new to find while the agent is calm, so its period is then this instead.
  /// See docs/engine.md for what keeps an agent from being calm.
  When&& dozes(float seconds = unlimited) && {
    condition_.calm_period = seconds;
    return std::move(*this);
  }
  /// One scout for each subject that there is news of; see Mind::subject().
  When&& each() && {
    condition_.each = true;
    return std::move(*this);
  }

  /// For a scout that several sets may each have, under one name: a crowd posts only one of them.
  When&& shared() && {
    condition_.is_shared = true;
    return std::move(*this);
  }
  /// The motives that come of it. This changes nothing, but lets `why --not` name the cause when
  /// none of them was ever proposed.
  template <class... Motives>
  When&& leads_to(const Motives&... motives) && {
    (condition_.leads_to.push_back(motives), ...);
    return std::move(*this);
  }

 private:
  friend class Set;
  detail::Condition condition_;
};

/// With no concepts, the rule always holds and needs every().
template <class... Concepts>
When when(const Concepts&... all) {
  return When{{Term{all}...}};
}

/// The codelets, state and tunables of one part of a mind, such as combat. A set is a value: a
/// crowd takes a copy.
class Set {
 public:
  /// The name is the prefix of its tunables, and is the `concern` in traces.
  explicit Set(std::string name);
  // Not inline, or every file that touches a set would compile them again.
  Set(const Set& other);
  Set(Set&& other) noexcept;
  Set& operator=(const Set& other);
  Set& operator=(Set&& other) noexcept;
  ~Set();

  [[nodiscard]] const std::string& name() const { return def_.name; }

  /// A codelet that the engine posts when its conditions hold.
  void scout(std::string_view name, When when, Run run);
  /// A codelet that only other codelets post.
  Kind codelet(const Kind& kind, Run run);
  /// `weigh` runs again whenever the intention is challenged or reviewed.
  Motive motive(const Motive& motive, const Action& action, Weigh weigh);
  /// One whose strength is given when it is proposed, and stands for `lasts` seconds.
  Motive motive(const Motive& motive, const Action& action, float lasts = 2);
  /// Says that a motive of this set is costly to weigh, so that its options always get an evaluator
  /// and a builder of their own.
  void deliberate(const Motive& motive);

  /// Says that an intention with this motive needs no review while the agent is calm.
  void dozes(const Motive& motive);

  // Opinions of every option with that action, whichever set proposed it. All the factors are
  // multiplied, then the lowest cap applies, then any veto, so the order of sets cannot matter.
  // `why` quotes the name of the rule.

  void scale(const Action& action, std::string_view rule, Rate factor);
  void cap(const Action& action, std::string_view rule, Rate ceiling);
  void veto(const Action& action, std::string_view rule, std::string_view reason, Forbid applies);
  /// Runs between the scales and the caps, in order of set name. Prefer those.
  void evaluate(const Action& action, Evaluate evaluate);

  /// Fills in a channel's command every tick. It is motor control: it must decide nothing.
  void motor(const Channel& channel, Motor motor);
  /// One that reads only the agent's position, beliefs and state, and changes nothing while those
  /// stay the same, so that a sleeper's command can stand.
  void steady_motor(const Channel& channel, Motor motor);
  /// Activation spreads from one concept to another, scaled by `weight` (0-1).
  void link(Term from, Term to, float weight);

  /// Percepts of these facts are processed, by this set's codelets. A fact in one of its rules is
  /// too, unless another set names it here.
  template <class... Facts>
  void notices(const Facts&... facts) {
    (def_.noticed.emplace_back(facts), ...);
  }
  /// Words that the set uses but names in no rule, so that traces can spell them.
  template <class... Names>
  void declare(const Names&... names) {
    (def_.declared.emplace_back(names), ...);
  }
  /// For a set that makes its facts up from data. Two sets that define one fact differently cannot
  /// share a crowd; but this one's definitions then yield, as does a Fact that is only a name.
  void defer_on_facts() { def_.defers_on_facts = true; }
  /// Queries that the host must provide.
  template <class... Queries>
  void asks(const Queries&... queries) {
    (def_.queries.emplace_back(queries), ...);
  }

  /// Queries that the host need provide only if they come to be asked. See Mind::can_ask().
  template <class... Queries>
  void may_ask(const Queries&... queries) {
    (def_.optional_queries.emplace_back(queries), ...);
  }

  Tunable tunable(std::string_view name, float value, std::string_view doc = {}) {
    const Tunable made{name, value, doc};
    add_tunable(made);
    return made;
  }
  template <class... Tunables>
  void tunables(const Tunables&... all) {
    (add_tunable(all), ...);
  }

  /// `T` is a pointer-free struct, named in BOOST_DESCRIBE_STRUCT. It starts as `T{}`. If it has a
  /// `bool holds_together() const`, a snapshot in which that is false is refused.
  template <class T>
  State<T> state(const State<T>& state) {
    def_.states.push_back({state, detail::layout_of<T>(), false});
    return state;
  }
  template <class T>
  State<T> state(std::string_view name) {
    return state(State<T>{name});
  }
  template <class T>
  SquadState<T> state(const SquadState<T>& state) {
    def_.states.push_back({state, detail::layout_of<T>(), true});
    return state;
  }

  /// Debug shapes for one agent. They appear in replays.
  void draw(Draw draw) { def_.draw = std::move(draw); }

  /// `make` is called once for each crowd.
  void service(std::function<std::unique_ptr<Service>()> make);
  /// The same, for one that holds data in the host's units.
  void service_for_stride(std::function<std::unique_ptr<Service>(float stride)> make) {
    def_.make_service = std::move(make);
  }

 private:
  friend class Crowd;
  friend const detail::SetDef& detail::def_of(const Set& set);
  friend struct detail::Access;

  void add_tunable(const Tunable& tunable);
  void add_motive(const Motive& motive, const Action& action, Weigh weigh, float lasts);

  detail::SetDef def_;
};

}  // namespace cr
