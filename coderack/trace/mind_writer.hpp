#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "coderack/trace/pen.hpp"

namespace cr::detail {

struct Agent;

void write_event(Pen& pen, const Crowd& crowd, const Event& event, Detail detail);

/// Writes what a set or the host draws, if it has changed.
void write_drawing(Pen& pen, std::uint32_t tick, Entity agent, const std::string& source,
                   const std::function<void(Canvas&)>& draw);

/// Writes what is in each mind. Of its sets' state, only what has changed.
class MindWriter {
 public:
  void write(Pen& pen, const Crowd& crowd, const Mind& mind, Detail detail, bool is_first);

 private:
  void write_data(Pen& pen, const Crowd& crowd, const Agent& agent, bool on_board);

  std::map<std::pair<std::uint32_t, bool>, std::vector<std::byte>> last_data_;
};

}  // namespace cr::detail
