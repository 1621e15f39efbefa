#pragma once

#include <boost/json/object.hpp>

#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/experiment.hpp"
#include "domain/scenario/reading/reader.hpp"

// What `batch`, `compare` and `tune` share. All of it throws InputError.

namespace sim {

inline constexpr std::uint64_t max_runs = 1'000'000'000;

Flag jobs_flag();
std::optional<unsigned> jobs_from(const Arguments& arguments);
/// A number above 0 and under 1, such as 0.02.
std::optional<double> share_from(const Arguments& arguments, const std::string& flag);
/// The runs that bring the 95% interval of a mean within `error`, if a run has that variance.
std::uint64_t runs_for_error(double error, double variance);
/// The first, with room for `runs` after it.
std::uint64_t first_seed_from(const Arguments& arguments, std::uint64_t runs);

/// Every combination of the `--sweep` flags, the last changing fastest. With none, one that is
/// empty.
std::vector<Settings> sweep_from(const Arguments& arguments);
/// The KEY=VALUE of each use of that flag.
Settings settings_from(const Arguments& arguments, const std::string& flag);

/// The source with `--set`, and then each variant's settings. `flags` names the one that gave
/// each variant, or all of them.
Experiment experiment_from(const ScenarioSource& source, const Arguments& arguments,
                           const Console& console, const std::vector<Settings>& variants,
                           const std::vector<std::string>& flags, std::uint64_t first_seed);

/// The start of a result in JSON: what was run, and by which version.
boost::json::object provenance(const Arguments& arguments, const Experiment& experiment);
boost::json::object settings_json(const Settings& settings);
/// For a shell: `coderack COMMAND`, the operand, each `--set` and `--plugin`, and then these.
std::string command_line(const std::string& command, const Arguments& arguments,
                         const std::vector<std::string>& more);

}  // namespace sim
