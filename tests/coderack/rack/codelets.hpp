#pragma once

#include <cstdint>

#include "coderack/codelet.hpp"

namespace rack_tests {

inline cr::Codelet codelet(std::uint32_t serial, unsigned urgency, std::uint32_t birth = 0) {
  return {.urgency = static_cast<std::uint8_t>(urgency), .birth = birth, .serial = serial};
}

}  // namespace rack_tests
