#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "domain/experiments/experiment.hpp"

namespace sim {

/// A user's text as one field, with a leading apostrophe where a spreadsheet would see a formula.
std::string csv_text(std::string_view text);

// Each is one line, with its LF.
std::string csv_header(const Variant& variant);
std::string csv_row(const Experiment& experiment, std::uint64_t job, const RunResult& result);

/// Null unless `line` is just what csv_row() would write for that job.
std::optional<RunResult> parse_csv_row(const Experiment& experiment, std::uint64_t job,
                                       std::string_view line);

}  // namespace sim
