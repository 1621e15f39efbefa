#include "domain/inspect/live/follower.hpp"

#include <chrono>
#include <fstream>
#include <utility>

#include "domain/formats/text_file.hpp"

namespace sim {
namespace {

constexpr std::size_t bytes_at_a_time = std::size_t{1} << 20U;
constexpr std::size_t telling_tail = 4096;

}  // namespace

// The clock numbers its runs, so that a page can also tell that the server has been restarted.
Follower::Follower(std::filesystem::path path, MindChoice minds)
    : path_(std::move(path)),
      minds_(std::move(minds)),
      number_(std::chrono::system_clock::now().time_since_epoch().count()) {
  begin_run();
}

void Follower::begin_run() {
  run_ = std::make_unique<Run>(Run{TraceParser{path_.string()}, Replay{minds_}});
  ++number_;
}

bool Follower::catch_up() {
  // Opened afresh, as another file may have taken its name.
  std::ifstream file{path_, std::ios::binary};
  if (!file) return false;
  std::string bytes(last_read_.size() + bytes_at_a_time, '\0');
  file.seekg(static_cast<std::streamoff>(offset_ - last_read_.size()));
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(file.gcount());
  if (!bytes.starts_with(last_read_)) {
    offset_ = 0;
    last_read_.clear();
    half_line_.clear();
    begin_run();
    return true;
  }
  const std::size_t fresh = bytes.size() - last_read_.size();
  half_line_.append(bytes, last_read_.size());
  offset_ += fresh;
  last_read_ = bytes.substr(bytes.size() - std::min(bytes.size(), telling_tail));

  std::string_view rest = half_line_;
  for (std::size_t end = 0; (end = rest.find('\n')) != rest.npos; rest.remove_prefix(end + 1))
    take(rest.substr(0, end));
  if (rest.size() > longest_trace_line) take(std::exchange(rest, {}));
  half_line_.erase(0, half_line_.size() - rest.size());
  return fresh == bytes_at_a_time;
}

/// As a game does that loads an earlier save. Its map and its names still hold.
void Follower::go_back() {
  run_->replay = Replay{minds_};
  ++number_;
  TraceParser parser{path_.string()};
  for (const std::string& line : run_->prefaces)
    parser.take(line, [&](const TraceLine& parsed) { run_->replay.add(parsed); });
}

void Follower::take(std::string_view line) {
  // A game that appends to its trace may have crashed in the middle of a line.
  const std::size_t header = line.find(R"({"event":"trace")");
  if (header != line.npos && run_->parser.has_lines()) {
    begin_run();
    line.remove_prefix(header);
  }
  try {
    run_->parser.take(line, [&](const TraceLine& parsed) {
      if (!parsed.object.contains("tick")) run_->prefaces.emplace_back(parsed.text);
      if (parsed.word("event") == "state" &&
          std::exchange(run_->last_body, parsed.whole("tick")) > parsed.whole("tick"))
        go_back();
      run_->replay.add(parsed);
      if (parsed.word("event") == "end") run_->replay.finish(/*cut_short=*/false);
    });
  } catch (const InputError& error) {
    if (!std::exchange(run_->has_fault, true))
      run_->replay.tell({{"event", "fault"}, {"text", valid_utf8(error.what())}});
  }
}

}  // namespace sim
