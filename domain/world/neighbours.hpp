#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "domain/world/fighter.hpp"

namespace sim {

/// Finds the fighters near a spot, as they stood when it was last filled.
class Neighbours {
 public:
  explicit Neighbours(float band_height) : per_cell_(1 / band_height) {}

  template <class Include>
  void fill(std::span<const Fighter> fighters, Include include) {
    entries_.reserve(fighters.size());
    entries_.clear();
    for (std::uint32_t index = 0; index < fighters.size(); ++index) {
      const Vec3 at = fighters[index].position;
      if (include(fighters[index])) entries_.push_back({band_of(at.y), at.x, index});
    }
    if (entries_.size() > few) std::ranges::sort(entries_, is_before);
  }

  /// Visits the index of everyone within `range` of the spot, and of some beyond.
  template <class Visit>
  void around(Vec3 spot, float range, Visit visit) const {
    if (entries_.size() <= few) {
      for (const Entry& entry : entries_) visit(entry.index);
      return;
    }
    auto entry = entries_.begin();
    for (int band = band_of(spot.y - range); band <= band_of(spot.y + range); ++band) {
      entry = std::lower_bound(entry, entries_.end(), Entry{band, spot.x - range, 0}, is_before);
      for (; entry != entries_.end() && entry->band == band && entry->x <= spot.x + range;
           ++entry) {
        visit(entry->index);
      }
    }
  }

 private:
  /// Up to here, looking at all of them is quicker.
  static constexpr std::size_t few = 24;

  struct Entry {
    int band;
    float x;
    std::uint32_t index;
  };

  static bool is_before(const Entry& a, const Entry& b) {
    return a.band != b.band ? a.band < b.band : (a.x != b.x ? a.x < b.x : a.index < b.index);
  }
  [[nodiscard]] int band_of(float y) const {
    return static_cast<int>(std::max(y, 0.0F) * per_cell_);
  }

  float per_cell_;
  std::vector<Entry> entries_;  ///< by band of rows, then from left to right
};

}  // namespace sim
