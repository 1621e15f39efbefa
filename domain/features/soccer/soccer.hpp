#pragma once

#include <string>

#include "domain/formats/map.hpp"

namespace sim {

struct BallSpec {
  CellAt at;
  float drag = 0.7F;  ///< share of its speed lost a second
  float kick = 9;     ///< cells a second
  float shot = 4;     ///< cells a second
};

struct NetSpec {
  CellAt at;
  std::string team;
  float radius = 2;
};

}  // namespace sim
