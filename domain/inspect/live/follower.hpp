#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "domain/inspect/replay/replay.hpp"

namespace sim {

/// Keeps a Replay up to date with a file that a game is writing, and only ever reads that.
class Follower {
 public:
  Follower(std::filesystem::path path, MindChoice minds);

  /// Reads a bounded part of what is new. Returns whether there is more.
  bool catch_up();

  [[nodiscard]] const Replay& replay() const { return run_->replay; }
  /// Changes when the game starts its trace again, or goes back in time.
  [[nodiscard]] std::uint64_t run() const { return number_; }

 private:
  struct Run {
    TraceParser parser;
    Replay replay;
    bool has_fault = false;
    std::vector<std::string> prefaces;  ///< the lines with no tick
    std::int64_t last_body = 0;         ///< tick
  };

  void begin_run();
  void go_back();
  void take(std::string_view line);

  std::filesystem::path path_;
  MindChoice minds_;
  std::unique_ptr<Run> run_;
  std::uint64_t number_;
  std::size_t offset_ = 0;
  std::string last_read_;  ///< the bytes before that, by which it knows the file for the same
  std::string half_line_;
};

}  // namespace sim
