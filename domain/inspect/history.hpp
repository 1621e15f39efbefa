#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sim {

using Tick = std::int64_t;

/// What a trace says of one agent, up to the end of one tick.
struct History {
  /// What one set's rule did to an option.
  struct Remark {
    std::string what;
    std::string set;
    std::string rule;
    std::string text;
  };

  struct Option {
    std::int64_t id = 0;
    std::string action;
    std::string motive;
    double strength = 0;
    std::int64_t target = 0;
    double x = 0;
    double y = 0;
    std::vector<Remark> remarks;
  };
  struct Codelet {
    [[nodiscard]] Tick when() const { return ran.value_or(posted); }

    std::int64_t serial = 0;
    std::string kind;
    std::string set;
    std::int64_t urgency = 0;
    std::int64_t parent = 0;
    Tick posted = 0;
    std::optional<Tick> ran;
    std::optional<Tick> evicted;
    bool fizzled = false;
    std::string evicted_by;    ///< the kind that took its place
    std::string result;        ///< what it noticed or concluded
    std::int64_t noticed = 0;  ///< whom, if it noticed someone
  };
  struct Contest {
    Tick tick;
    std::string what;
    Option challenger;
    Option incumbent;
    double margin;
  };
  struct Intention {
    Option option;
    std::vector<std::string> channels;
    Tick began = 0;
    std::optional<Tick> ended;
    std::string outcome;
  };
  /// The last that happened to any percept of one fact.
  struct Fact {
    std::set<std::int64_t> believed_of;
    std::string last;  ///< a percept line's `what`
    Tick last_tick = 0;
    Tick perceived = -1;
    std::int64_t subject = 0;
  };
  struct Scout {
    std::string kind;
    std::vector<std::string> when;
    std::vector<std::string> unless;
  };
  struct Motive {
    std::string name;
    std::string action;
    std::string set;
    std::vector<Scout> scouts;
  };

  /// "guards 2 (#9)"
  [[nodiscard]] std::string name_of(std::int64_t entity) const;
  /// "tick 31 (1.6 s)"
  [[nodiscard]] std::string time_of(Tick when) const;
  /// "move_to guards 2 (#9), for engage"
  [[nodiscard]] std::string describe(const Option& option) const;

  std::int64_t agent = 0;
  Tick tick = 0;
  int tick_rate = 20;
  Tick recorded_from = 0;
  Tick codelets_from = 0;
  bool has_codelets = true;  ///< they were being recorded at that tick
  bool cut_short = false;
  std::map<std::int64_t, std::string> names;
  std::vector<Motive> motives;
  std::set<std::string> fact_names;  ///< the conditions that are facts, and not other concepts
  std::map<std::int64_t, Codelet> codelets;  ///< by serial
  std::vector<Contest> contests;
  std::map<std::int64_t, Intention> intentions;  ///< by id
  std::map<std::string, Fact> facts;
  std::map<std::int64_t, std::string> first_noticed_as;  ///< a fact, by its subject
  std::set<std::string> sets;                            ///< that it thinks with
  std::set<std::string> holding;  ///< concepts, as of the last sample of its mind
};

/// `agent` is an id or a name. Throws InputError if it is not in the trace at that tick.
History read_history(std::istream& trace, const std::string& source, const std::string& agent,
                     Tick tick);

/// To two decimals.
std::string strength_text(double strength);

}  // namespace sim
