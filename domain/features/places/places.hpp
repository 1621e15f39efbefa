#pragma once

#include <string>

#include "coderack/words.hpp"
#include "domain/formats/map.hpp"

namespace sim {

namespace happened {
/// Its `index` is the place's, and its `word` the alarm if that rings.
inline constexpr cr::Concept used{"used"};
}  // namespace happened

/// Somewhere that behaviours and links know by name.
struct PlaceSpec {
  std::string name;
  CellAt at;
  float rings = 0;
};

}  // namespace sim
