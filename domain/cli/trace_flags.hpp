#pragma once

#include <filesystem>
#include <string>

#include "domain/cli/arguments.hpp"
#include "domain/inspect/replay/mind_choice.hpp"
#include "domain/run/simulation.hpp"

/// What `run` and `view` are told about traces.
namespace sim {

Flag minds_flag();
Flag detail_flag();
MindChoice minds_from(const Arguments& arguments);
/// From --detail, --minds and --set. Throws InputError.
TraceOptions trace_options_from(const Arguments& arguments, const Scenario& scenario);
std::string note_on_dropped_minds();
bool is_named_as_compressed(const std::filesystem::path& path);

}  // namespace sim
