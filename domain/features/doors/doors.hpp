#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>

#include "domain/formats/map.hpp"

namespace sim {

/// A door that moves at a set time.
struct DoorSpec {
  CellAt at;
  float seconds = 0;
  enum class Move : std::uint8_t { shut, open } move = Move::shut;
  BOOST_DESCRIBE_NESTED_ENUM(Move, shut, open)
};

}  // namespace sim
