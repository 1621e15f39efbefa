#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "domain/cli/arguments.hpp"
#include "domain/cli/cli.hpp"
#include "domain/run/simulation.hpp"
#include "domain/scenario/reading/reader.hpp"

// What the commands that take a SCENARIO share. All of it throws InputError.

namespace sim {

Flag set_flag();
Flag json_flag();

std::uint64_t seed_from(const Arguments& arguments);
/// The operand, or the default scenario, with every `--set` applied. Prints its map's notes.
LoadedScenario scenario_from(const Arguments& arguments, const Console& console);
/// The map that the operand names, likewise. Of `--set` it takes only `map.collision`.
Level level_from(const Arguments& arguments, const Console& console);
/// Fails if a squad has no room to start in.
std::unique_ptr<Simulation> simulation_of(const LoadedScenario& loaded,
                                          const Simulation* similar = nullptr);
/// Fails if `path`, which that flag has the program write, is one of the scenario's `files`.
void check_is_no_input(const std::filesystem::path& path, const std::string& flag,
                       const std::vector<std::filesystem::path>& files);
/// The file that `flag` names, if given, checked in that way.
std::optional<std::filesystem::path> output_path(const Arguments& arguments,
                                                 const std::string& flag,
                                                 const std::vector<std::filesystem::path>& files);

}  // namespace sim
