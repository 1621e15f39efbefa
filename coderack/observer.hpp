#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "coderack/codelet.hpp"
#include "coderack/workspace.hpp"

namespace cr {

class Crowd;
class Mind;

struct CodeletEvent {
  enum class What : std::uint8_t { posted, merged, ran, fizzled, evicted };

  What what;
  /// For `merged`, the one already waiting.
  Codelet codelet;
  std::string_view kind;
  std::string_view concern;  ///< the name of its set
};

struct PerceptEvent {
  enum class What : std::uint8_t {
    perceived,  ///< it is news, and waits for a codelet
    noticed,    ///< a codelet made it a belief
    concluded,  ///< a codelet came to believe it without perceiving it
    missed,     ///< it went before a codelet got to it
    forgotten,
  };

  What what;
  Percept percept;
  std::uint32_t serial = 0;  ///< of that codelet
};

/// What one set's rule did to an option.
struct Remark {
  enum class What : std::uint8_t { scaled, evaluated, capped, vetoed };

  What what;
  std::string set;
  std::string rule;    ///< empty for a free-form evaluator
  float value = 0;     ///< the factor, or else the strength that it left
  std::string reason;  ///< of a veto
};

/// One option's weighing, or its challenge to one incumbent.
struct ContestEvent {
  enum class What : std::uint8_t {
    dismissed,  ///< it weighed nothing
    won,
    lost,
    blocked,  ///< the incumbent could not be interrupted
  };

  What what;
  Intention challenger;  ///< its id is the serial of the codelet that ran
  Intention incumbent;   ///< with a null action if there was none
  float margin = 0;
  std::vector<Remark> remarks;  ///< on the challenger
  std::vector<Remark> incumbent_remarks;
};

/// Sent once for each channel that the intention holds.
struct IntentionEvent {
  bool began;
  Word channel;
  Intention intention;
  Outcome outcome = Outcome::done;  ///< when it ended
};

struct Event {
  std::uint32_t tick;
  Entity agent;
  std::variant<CodeletEvent, PerceptEvent, ContestEvent, IntentionEvent> detail;
};

/// How much of an agent is observed.
enum class Detail : std::uint8_t {
  bodies,     ///< no events
  decisions,  ///< contests, intentions, and percepts of what it does not yet believe
  thoughts,   ///< every percept and codelet too
};

/// Gets each tick's events at its end, on the caller's thread, in order of agent id.
class Observer {
 public:
  virtual ~Observer() = default;
  /// Asked before each tick. The crowd is spared making the events that this leaves out.
  [[nodiscard]] virtual Detail detail_for(Entity /*agent*/) const { return Detail::thoughts; }
  virtual void observe(const Crowd& crowd, const Event& event) = 0;
  /// Called for each agent, after its events.
  virtual void after_tick(const Crowd& /*crowd*/, const Mind& /*mind*/) {}
};

}  // namespace cr
