#pragma once

#include <chrono>
#include <cstdint>

#include "domain/cli/cli.hpp"

namespace sim {

/// Draws on the console's terminal, if it has one, and wipes itself when it goes.
class ProgressBar {
 public:
  ProgressBar(const Console& console, std::uint64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance();

 private:
  using Clock = std::chrono::steady_clock;

  void draw();

  std::ostream* terminal_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  std::size_t drawn_width_ = 0;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_;
};

}  // namespace sim
