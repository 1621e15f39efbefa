#pragma once

#include <boost/describe/enum.hpp>

#include "codelets/fighters.hpp"
#include "domain/formats/map.hpp"

// Here, and not in the installed header, where a host may have described it itself.
namespace cr::stock {
BOOST_DESCRIBE_ENUM(Supply, health, ammunition, buff)
}

namespace sim {

using cr::stock::Supply;

/// Taken by whoever steps on it and has need of it.
struct PackSpec {
  CellAt at;
  Supply gives = Supply::health;
  float amount = 0.5F;  ///< a share of its full health or load
  float respawn = 0;    ///< seconds; 0 for never
};

}  // namespace sim
