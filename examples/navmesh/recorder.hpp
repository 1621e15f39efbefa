// Writes a trace for `coderack view`, which shows both storeys from above.
#pragma once

#include <coderack/trace.hpp>
#include <fstream>
#include <string>

#include "game.hpp"

class Recorder {
 public:
  /// The game must outlive it.
  Recorder(Game& game, const std::string& path);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() { game_.crowd.observe(nullptr); }

  /// Call after each frame. Throws if the file cannot be written.
  void record(int ticks);

 private:
  Game& game_;
  std::ofstream file_;
  cr::TraceWriter trace_;
};
