#pragma once

#include <cstdint>

namespace sim {

struct Weather {
  bool rain = false;
  bool wind = false;
  bool dark = false;
};

enum class Light : std::uint8_t { none, torch, lantern };

}  // namespace sim
