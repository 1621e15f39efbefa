#pragma once

#include "domain/formats/map.hpp"

namespace sim {

/// A place to hold.
struct PointSpec {
  CellAt at;
  float radius = 2.5F;
};

}  // namespace sim
