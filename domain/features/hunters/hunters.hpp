#pragma once

#include <string>

#include "domain/formats/map.hpp"

namespace sim {

struct NexusSpec {
  CellAt at;
  float radius = 2;
  std::string team;    ///< empty for anyone
  float shut_for = 0;  ///< seconds
  float open_for = 10;
  int bonus = 1;
};

}  // namespace sim
