#pragma once

#include <stdexcept>
#include <vector>

#include "domain/scenario/scenario.hpp"
#include "domain/world/fighter.hpp"

namespace sim {

struct NoRoom : std::invalid_argument {
  NoRoom(const std::string& message, std::size_t of_squad)
      : std::invalid_argument(message), squad(of_squad) {}

  std::size_t squad;  ///< counted through all the teams
};

/// Everyone at its starting place, team by team and squad by squad. They point into `scenario`.
/// Throws NoRoom.
std::vector<Fighter> deploy(const Scenario& scenario);

}  // namespace sim
