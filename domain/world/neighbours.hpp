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
  Neighbours(float band_height, int map_height)
      : per_cell_(1 / band_height), starts_(band_of(static_cast<float>(map_height)) + 2) {}

  template <class Include>
  void fill(std::span<const Fighter> fighters, Include include) {
    if (is_listed_.size() != fighters.size()) make_room(fighters.size());
    if (entries_.size() <= few) entries_.clear();
    // Men move little in a tick, so the last order is kept and mended.
    std::ranges::fill(is_listed_, 0);
    movers_.clear();
    std::size_t kept = 0;
    for (const Entry old : entries_) {
      const Entry now = entry_of(fighters, old.index);
      if (now.band != old.band || !include(fighters[old.index])) continue;
      is_listed_[old.index] = 1;
      std::size_t place = kept++;
      for (; place > 0 && is_before(now, entries_[place - 1]); --place)
        entries_[place] = entries_[place - 1];
      entries_[place] = now;
    }
    entries_.resize(kept);
    for (std::uint32_t index = 0; index < fighters.size(); ++index) {
      if (is_listed_[index] == 0 && include(fighters[index]))
        movers_.push_back(entry_of(fighters, index));
    }
    take_in_movers();
  }

  /// Visits the index of everyone within `range` of the spot, and of some beyond.
  template <class Visit>
  void around(Vec3 spot, float range, Visit visit) const {
    places_around(spot, range,
                  [&](std::uint32_t index, float /*x*/, float /*y*/) { visit(index); });
  }
  /// The same, with where each stood.
  template <class Visit>
  void places_around(Vec3 spot, float range, Visit visit) const {
    if (entries_.size() <= few) {
      for (const Entry& entry : entries_) visit(entry.index, entry.x, entry.y);
      return;
    }
    const int last = std::min(band_of(spot.y + range), entries_.back().band);
    for (int band = band_of(spot.y - range); band <= last; ++band) {
      const Entry* end = entries_.data() + starts_[band + 1];
      for (const Entry* entry = first_from(band, spot.x - range);
           entry != end && entry->x <= spot.x + range; ++entry)
        visit(entry->index, entry->x, entry->y);
    }
  }

 private:
  /// Up to here, looking at all of them is quicker.
  static constexpr std::size_t few = 24;

  struct Entry {
    int band;
    float x;
    float y;
    std::uint32_t index;
  };

  static bool is_before(const Entry& a, const Entry& b) {
    return a.band != b.band ? a.band < b.band : (a.x != b.x ? a.x < b.x : a.index < b.index);
  }
  [[nodiscard]] int band_of(float y) const {
    return static_cast<int>(std::max(y, 0.0F) * per_cell_);
  }

  [[nodiscard]] Entry entry_of(std::span<const Fighter> fighters, std::uint32_t index) const {
    const Vec3 at = fighters[index].position;
    return {band_of(at.y), at.x, at.y, index};
  }
  /// A binary search with no branch to mispredict.
  [[nodiscard]] const Entry* first_from(int band, float x) const {
    const Entry* first = entries_.data() + starts_[band];
    for (std::size_t count = starts_[band + 1] - starts_[band]; count > 0; count /= 2)
      first += static_cast<std::size_t>(first[count / 2].x < x) * (count - count / 2);
    return first;
  }
  void make_room(std::size_t fighters);
  void take_in_movers();

  float per_cell_;
  std::vector<Entry> entries_;  ///< by band of rows, then from left to right; if few, by index
  std::vector<std::uint32_t> starts_;  ///< of each band in `entries_`
  std::vector<Entry> movers_;          ///< new to their bands
  std::vector<Entry> merged_;
  std::vector<std::uint8_t> is_listed_;
};

}  // namespace sim
