#pragma once

#include <string>

#include "domain/formats/map.hpp"

namespace sim {

struct StandSpec {
  CellAt at;
  std::string team;
};

}  // namespace sim
