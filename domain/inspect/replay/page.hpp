#pragma once

#include <iosfwd>

#include "domain/inspect/replay/replay.hpp"

namespace sim {

/// One HTML page that needs nothing else.
void write_replay_page(std::ostream& out, const Replay& replay);
/// The same viewer with no trace in it. It asks whoever served it.
void write_live_page(std::ostream& out);

}  // namespace sim
