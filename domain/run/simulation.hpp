#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "coderack/observer.hpp"
#include "domain/brains/brain_time.hpp"
#include "domain/run/ledger.hpp"
#include "domain/scenario/scenario.hpp"
#include "domain/world/feature.hpp"

namespace sim {

struct TraceOptions {
  cr::Detail detail = cr::Detail::thoughts;
  std::optional<std::vector<cr::Entity>> minds;  ///< that have that detail, unless all do
  std::vector<std::pair<std::string, std::string>> settings;  ///< the keys that were overridden
};

struct RunOptions {
  std::uint64_t seed = 1;
  int threads = 1;                ///< for Sense, Think and Act
  std::ostream* trace = nullptr;  ///< JSON Lines
  bool timeline = false;
  bool details = false;
  TraceOptions traced;
};

enum class End : std::uint8_t { victory, done, timeout, defeat };
BOOST_DESCRIBE_ENUM(End, victory, done, timeout, defeat)
/// Why a run ended.
enum class EndCause : std::uint8_t { time, elimination, score, goals, failed_goal, orders };
BOOST_DESCRIBE_ENUM(EndCause, time, elimination, score, goals, failed_goal, orders)

struct TeamResult {
  std::string name;
  int capacity = 0;
  int alive = 0;  ///< and still on the field
  int dead = 0;
  int fled = 0;
  int score = 0;  ///< in a free-for-all, the sum of its members'
  std::uint64_t codelets = 0;
  std::vector<int> counts;  ///< of what counted_in() lists
};

/// How often one behaviour reached each stage, among all the agents.
struct BehaviourCounts {
  std::uint64_t noticed = 0;
  std::uint64_t proposed = 0;
  std::uint64_t won = 0;
  std::uint64_t completed = 0;
};

inline constexpr std::array behaviour_stages{std::pair{"noticed", &BehaviourCounts::noticed},
                                             std::pair{"proposed", &BehaviourCounts::proposed},
                                             std::pair{"won", &BehaviourCounts::won},
                                             std::pair{"completed", &BehaviourCounts::completed}};

struct TeamDetails {
  BrainTime time;
  std::map<std::string, std::uint64_t> codelets;  ///< by concern
  std::vector<cr::Vec3> deaths;
  int flights = 0;
};

struct TimelineEntry {
  double seconds = 0;
  std::string text;
  cr::Entity about;  ///< null if it is about nobody in particular
};

struct RunResult {
  End end = End::timeout;
  std::optional<std::string> winner;
  std::uint32_t ticks = 0;
  std::uint64_t hash = 0;
  std::uint64_t codelets = 0;
  std::vector<TeamResult> teams;            ///< in the scenario's order
  std::vector<BehaviourCounts> behaviours;  ///< likewise
  std::vector<TeamDetails> details;         ///< by team, if asked for
  std::vector<TimelineEntry> timeline;
  std::vector<int> scores;          ///< by side
  std::vector<Thing> things;        ///< at the end
  std::vector<std::uint8_t> goals;  ///< whether each of the scenario's was met
  std::vector<Ledger> ledgers;      ///< by squad, through all the teams
  EndCause cause = EndCause::time;
  std::string decisive_goal;  ///< its name, if a goal was the cause
};

/// Such as "Victory for raiders after 56.0 s".
std::string verdict(const RunResult& result, const Scenario& scenario);

/// A scenario with the work that all its runs share already done, such as the map's route graph.
class Simulation {
 public:
  /// Throws std::invalid_argument if a squad has no room to start in, and InputError if the
  /// map is too intricate.
  /// It shares that work with `similar`, if their maps are the same.
  explicit Simulation(Scenario scenario, const Simulation* similar = nullptr);
  ~Simulation();

  [[nodiscard]] const Scenario& scenario() const;
  /// May be called from several threads at once.
  [[nodiscard]] RunResult run(const RunOptions& options) const;

 private:
  struct Stage;
  std::unique_ptr<const Stage> stage_;
};

}  // namespace sim
