#pragma once

#include <algorithm>
#include <vector>

#include "coderack/workspace.hpp"

namespace sim {

/// Appends percepts of one sort, keeping only the nearest few, since each takes up a belief.
class NearestFew {
 public:
  NearestFew(std::vector<cr::Percept>& percepts, cr::Vec3 viewer, std::size_t most)
      : percepts_(percepts),
        viewer_(viewer),
        first_(std::ssize(percepts)),
        limit_(percepts.size() + most) {}

  void add(const cr::Percept& percept) {
    percepts_.push_back(percept);
    if (percepts_.size() <= limit_) return;
    percepts_.erase(std::ranges::max_element(
        percepts_.begin() + first_, percepts_.end(), {},
        [&](const cr::Percept& seen) { return distance(seen.position, viewer_); }));
  }

 private:
  std::vector<cr::Percept>& percepts_;
  cr::Vec3 viewer_;
  std::ptrdiff_t first_;
  std::size_t limit_;
};

}  // namespace sim
