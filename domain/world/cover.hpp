#pragma once

#include <cstdint>
#include <vector>

#include "codelets/vocabulary.hpp"
#include "domain/formats/map.hpp"

namespace sim {

/// A map's patches of brush.
class Cover {
 public:
  explicit Cover(const Map& map);

  /// Answers cr::stock::hiding_place.
  [[nodiscard]] cr::stock::HidingPlace hiding_place(cr::Vec3 quarry, cr::Vec3 from,
                                                    std::uint32_t nth) const;

 private:
  /// Each holds the centres of its cells, the best hideouts first.
  std::vector<std::vector<cr::Vec3>> patches_;
};

}  // namespace sim
