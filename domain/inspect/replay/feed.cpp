#include "domain/inspect/replay/feed.hpp"

namespace sim {

ReplayFeed::ReplayFeed(std::ostream* copy, MindChoice minds)
    : copy_(copy), replay_(std::move(minds)) {
  // Otherwise the stream would swallow what packing throws.
  stream_.exceptions(std::ios::badbit);
}

const Replay& ReplayFeed::finish() {
  replay_.finish(/*cut_short=*/false);
  return replay_;
}

std::streamsize ReplayFeed::xsputn(const char* text, std::streamsize count) {
  if (copy_ != nullptr) copy_->write(text, count);
  parser_.take({text, static_cast<std::size_t>(count)},
               [&](const TraceLine& line) { replay_.add(line); });
  return count;
}

int ReplayFeed::sync() {
  if (copy_ != nullptr) copy_->flush();
  return 0;
}

}  // namespace sim
