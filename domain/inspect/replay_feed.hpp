#pragma once

#include <ostream>
#include <streambuf>
#include <string>

#include "domain/inspect/replay_page.hpp"

namespace sim {

/// A stream that packs a trace into a page while it is written, so that it is never held whole.
class ReplayFeed : private std::streambuf {
 public:
  /// `copy`, unless null, is given the trace too.
  explicit ReplayFeed(std::ostream* copy);

  std::ostream& stream() { return stream_; }
  /// Call it once the last line has been written.
  const ReplayPage& finish();

 private:
  std::streamsize xsputn(const char* text, std::streamsize count) override;
  int_type overflow(int_type letter) override;
  void hand_on_whole_lines();

  std::ostream* copy_;
  std::ostream stream_{this};
  std::string pending_;
  ReplayPage page_;
};

}  // namespace sim
