#pragma once

#include <cstdint>

namespace sim {

struct BrainTime {
  double seconds = 0;
  std::uint64_t agent_ticks = 0;
};

}  // namespace sim
