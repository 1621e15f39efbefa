#pragma once

#include <span>

#include "coderack/trace.hpp"
#include "domain/run/fight.hpp"

namespace sim {

/// Adds to a trace what only the simulation knows.
class Recorder {
 public:
  Recorder(cr::TraceWriter& trace, const Fight& fight);

  /// Call after each tick, with the whole timeline so far.
  void record(std::span<const TimelineEntry> timeline);

 private:
  void record_presence(std::uint32_t tick, const Happening& happening);

  cr::TraceWriter& trace_;
  const Fight& fight_;

  std::size_t marks_written_ = 0;
  std::vector<bool> has_played_;    ///< by fighter
  std::vector<std::string> sides_;  ///< empty unless a score is kept
  std::vector<int> scores_;         ///< as last written
};

}  // namespace sim
