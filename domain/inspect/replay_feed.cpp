#include "domain/inspect/replay_feed.hpp"

#include <sstream>

namespace sim {

ReplayFeed::ReplayFeed(std::ostream* copy) : copy_(copy) {
  // Otherwise the stream would swallow what packing throws.
  stream_.exceptions(std::ios::badbit);
}

const ReplayPage& ReplayFeed::finish() {
  hand_on_whole_lines();
  return page_;
}

std::streamsize ReplayFeed::xsputn(const char* text, std::streamsize count) {
  constexpr std::size_t batch_bytes = std::size_t{64} << 10U;
  if (copy_ != nullptr) copy_->write(text, count);
  pending_.append(text, static_cast<std::size_t>(count));
  if (pending_.size() >= batch_bytes) hand_on_whole_lines();
  return count;
}

ReplayFeed::int_type ReplayFeed::overflow(int_type letter) {
  if (letter != traits_type::eof()) {
    const char text = traits_type::to_char_type(letter);
    xsputn(&text, 1);
  }
  return traits_type::not_eof(letter);
}

void ReplayFeed::hand_on_whole_lines() {
  const std::size_t last_end = pending_.rfind('\n');
  if (last_end == std::string::npos) return;
  std::istringstream lines{pending_.substr(0, last_end + 1)};
  pending_.erase(0, last_end + 1);
  read_trace(lines, "the run's trace", [&](const TraceLine& line) { page_.add(line); });
}

}  // namespace sim
