#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "domain/inspect/trace_reader.hpp"

namespace sim {

/// `audit --json` has these names. docs/guides/debugging.md defines each.
enum class Fault : std::uint8_t {
  frozen,
  dithering,
  stuck,
  fleeing_into_danger,
  hit_without_reacting,
  order_getting_nowhere,
  stalemate
};
BOOST_DESCRIBE_ENUM(Fault, frozen, dithering, stuck, fleeing_into_danger, hit_without_reacting,
                    order_getting_nowhere, stalemate)

/// A moment that a player would notice.
struct Lapse {
  Fault kind;
  std::int64_t agent = 0;
  std::string name;
  std::int64_t tick = 0;  ///< at which it had lasted long enough to count
  double seconds = 0;     ///< the same moment
  double duration = 0;
  std::string motive;   ///< of its move, if it had one
  std::string why_not;  ///< the action that is missing, if that is the question to ask
};

struct Audit {
  double agent_seconds = 0;
  int flights = 0;
  int flights_reversed = 0;  ///< within a second
  double seconds_fleeing = 0;
  double seconds_closing = 0;  ///< on the nearest enemy, while fleeing
  bool cut_short = false;
  std::vector<Lapse> lapses;  ///< in order of tick
};

/// Audits a trace a line at a time.
class Auditor {
 public:
  Auditor();
  Auditor(Auditor&&) noexcept;
  Auditor& operator=(Auditor&&) noexcept;
  ~Auditor();

  void take(const TraceLine& line);
  [[nodiscard]] const Audit& audit() const;

 private:
  class Watcher;
  std::unique_ptr<Watcher> watcher_;
};

/// Throws InputError for anything but a trace with bodies in it.
Audit audit_trace(std::istream& trace, const std::string& source);

}  // namespace sim
