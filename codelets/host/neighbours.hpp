#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "coderack/vec3.hpp"

namespace cr::host {

/// A spatial index: finds the bodies near a spot, as they stood when it was last filled. It sorts
/// them by where they are on the ground, so those on other floors are found too.
class Neighbours {
 public:
  /// Along the ground.
  struct Flat {
    float x;
    float y;
  };

  /// It cuts the ground into bands, best a third as wide as the usual search. They wrap round after
  /// `bands`, so a larger world costs time but misses nobody.
  explicit Neighbours(float band_width, Vec3 up = {0, 0, 1}, std::uint32_t bands = 256);

  /// `place_of(index)` gives a pointer to that body's position, which is finite, or null to leave
  /// it out.
  template <class PlaceOf>
  void fill(std::size_t count, PlaceOf place_of) {
    if (is_listed_.size() != count) make_room(count);
    if (entries_.size() <= few) entries_.clear();
    // Bodies move little in a tick, so the last order is kept and mended.
    std::ranges::fill(is_listed_, 0);
    movers_.clear();
    std::size_t kept = 0;
    for (const Entry old : entries_) {
      const Vec3* at = place_of(old.index);
      if (at == nullptr) continue;
      const Entry now = entry_of(*at, old.index);
      if (now.band != old.band) continue;
      is_listed_[old.index] = 1;
      std::size_t place = kept++;
      for (; place > 0 && is_before(now, entries_[place - 1]); --place)
        entries_[place] = entries_[place - 1];
      entries_[place] = now;
    }
    entries_.resize(kept);
    for (std::uint32_t index = 0; index < count; ++index) {
      if (const Vec3* at = is_listed_[index] == 0 ? place_of(index) : nullptr)
        movers_.push_back(entry_of(*at, index));
    }
    take_in_movers();
  }

  [[nodiscard]] Flat flat(Vec3 spot) const { return {dot(spot, east_), dot(spot, north_)}; }

  /// Visits the index of everyone within `range` of the spot, and of some beyond.
  template <class Visit>
  void around(Vec3 spot, float range, Visit visit) const {
    places_around(flat(spot), range, [&](std::uint32_t index, Flat /*place*/) { visit(index); });
  }
  /// The same, with where each stood.
  template <class Visit>
  void places_around(Flat spot, float range, Visit visit) const {
    if (entries_.size() <= few) {
      for (const Entry& entry : entries_) visit(entry.index, entry.place);
      return;
    }
    const std::int64_t first = row_of(spot.y - range);
    const std::int64_t last = std::min(row_of(spot.y + range), first + last_band_);
    for (std::int64_t row = first; row <= last; ++row) {
      const auto band = static_cast<std::uint32_t>(row) & last_band_;
      const Entry* end = entries_.data() + starts_[band + 1];
      for (const Entry* entry = first_from(band, spot.x - range);
           entry != end && entry->place.x <= spot.x + range; ++entry)
        visit(entry->index, entry->place);
    }
  }

 private:
  /// Up to here, looking at all of them is quicker.
  static constexpr std::size_t few = 24;

  struct Entry {
    std::uint32_t band;
    Flat place;
    std::uint32_t index;
  };

  static bool is_before(const Entry& a, const Entry& b) {
    return a.band != b.band ? a.band < b.band
                            : (a.place.x != b.place.x ? a.place.x < b.place.x : a.index < b.index);
  }
  /// Offset so that it is never negative, and the cast rounds down.
  [[nodiscard]] std::int64_t row_of(float y) const {
    constexpr double limit = 0x1p32;
    return static_cast<std::int64_t>(std::clamp(double{y} * per_unit_, -limit, limit) + limit);
  }
  [[nodiscard]] Entry entry_of(Vec3 at, std::uint32_t index) const {
    const Flat place = flat(at);
    return {static_cast<std::uint32_t>(row_of(place.y)) & last_band_, place, index};
  }
  /// A binary search with no branch to mispredict.
  [[nodiscard]] const Entry* first_from(std::uint32_t band, float x) const {
    const Entry* first = entries_.data() + starts_[band];
    for (std::size_t count = starts_[band + 1] - starts_[band]; count > 0; count /= 2)
      first += static_cast<std::size_t>(first[count / 2].place.x < x) * (count - count / 2);
    return first;
  }
  void make_room(std::size_t bodies);
  void take_in_movers();

  double per_unit_;
  Vec3 east_;
  Vec3 north_;
  std::uint32_t last_band_;            ///< one less than a power of two
  std::vector<Entry> entries_;         ///< by band, then along it; if few, by index
  std::vector<std::uint32_t> starts_;  ///< of each band in `entries_`
  std::vector<Entry> movers_;          ///< new to their bands
  std::vector<Entry> merged_;
  std::vector<std::uint8_t> is_listed_;
};

}  // namespace cr::host
