#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "domain/simulation.hpp"

namespace sim {

/// A user's text as one field, with a leading apostrophe where a spreadsheet would see a formula.
std::string csv_text(std::string_view text);

// Each is one line, with its LF.
std::string csv_header(const Scenario& scenario);
std::string csv_row(std::uint64_t seed, const RunResult& result);

}  // namespace sim
