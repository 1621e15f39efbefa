#pragma once

#include "domain/formats/map.hpp"

namespace sim {

/// A noise that is made at a set time.
struct NoiseSpec {
  CellAt at;
  float seconds = 0;
  float range = 15;
};

}  // namespace sim
