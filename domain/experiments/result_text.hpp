#pragma once

#include <cstdint>
#include <string>

#include "domain/formats/enum_names.hpp"
#include "domain/run/simulation.hpp"

// How a run's result is spelt, in JSON and CSV alike.

namespace sim {

/// Rises when a key or a column changes its meaning or goes; not when one is added.
inline constexpr int result_format = 1;

/// The program's.
inline std::string_view version() { return CODERACK_VERSION; }

inline std::string hash_text(std::uint64_t hash) {
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash /= 16) {
    *digit = "0123456789abcdef"[hash % 16];
  }
  return digits;
}

}  // namespace sim
