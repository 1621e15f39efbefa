#pragma once

#include "domain/formats/node.hpp"
#include "domain/formats/tiled/level.hpp"
#include "domain/scenario/scenario.hpp"

// How the objects of a Tiled map become part of a scenario. These throw InputError.

namespace sim {

/// Adds a table for each object whose class is a feature's, and a squad for each spawn point that
/// names a team. Properties that look like misspelt keys go in the level's notes.
void add_drawn_tables(Node& document, Level& level);

/// Removes the squads that came of spawns which may be the game's own, and make no sense as ours.
/// The document must have teams, and `scenario` its map, kinds and profiles.
void drop_games_own_spawns(Node& document, const Scenario& scenario, Level& level);

/// Puts cells in place of objects' names, wherever a key takes a cell or a route.
void locate_names(Node& document, const Level& level);

/// Notes that the object that this table came from is ignored, if it may be the game's own. Returns
/// whether it may.
bool ignore_if_doubtful(const Node& table, const InputError& error, Level& level);

}  // namespace sim
