#pragma once

#include <ostream>
#include <streambuf>
#include <string>

#include "domain/inspect/replay/replay.hpp"

namespace sim {

/// A stream that packs a TraceWriter's lines while they are written, so that the trace is never
/// held whole.
class ReplayFeed : private std::streambuf {
 public:
  /// `copy`, unless null, is given the trace too.
  ReplayFeed(std::ostream* copy, MindChoice minds);

  std::ostream& stream() { return stream_; }
  /// Call it once the last line has been written.
  const Replay& finish();

 private:
  /// It is given one whole line at a time.
  std::streamsize xsputn(const char* text, std::streamsize count) override;
  int sync() override;

  std::ostream* copy_;
  std::ostream stream_{this};
  TraceParser parser_{"the run's trace"};
  Replay replay_;
};

}  // namespace sim
