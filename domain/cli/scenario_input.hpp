#pragma once

#include <cstdint>
#include <memory>

#include "domain/cli/arguments.hpp"
#include "domain/cli/cli.hpp"
#include "domain/run/simulation.hpp"
#include "domain/scenario/reading/reader.hpp"

// What the commands that take a SCENARIO share. All of it throws InputError.

namespace sim {

Flag set_flag();
Flag json_flag();

std::uint64_t seed_from(const Arguments& arguments);
/// The operand, or the default scenario.
ScenarioSource source_from(const Arguments& arguments);
/// That, with every `--set` applied. Prints its map's notes.
LoadedScenario scenario_from(const Arguments& arguments, const Console& console);
/// The map that the operand names, likewise. Of `--set` it takes only `map.collision`.
Level level_from(const Arguments& arguments, const Console& console);
/// Fails if a squad has no room to start in.
std::unique_ptr<Simulation> simulation_of(const LoadedScenario& loaded,
                                          const Simulation* similar = nullptr);

}  // namespace sim
