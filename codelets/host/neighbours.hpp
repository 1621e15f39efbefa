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

  struct Entry {
    Flat place;
    std::uint32_t index;
    int side;
    std::uint32_t band;
  };

  /// It cuts the ground into bands, best a third as wide as the usual search. They wrap round after
  /// `bands`, so a larger world costs time but misses nobody.
  explicit Neighbours(float band_width, Vec3 up = {0, 0, 1}, std::uint32_t bands = 256);

  /// `place_of(index)` gives a pointer to that body's position, which is finite, or null to leave
  /// it out.
  template <class PlaceOf>
  void fill(std::size_t count, PlaceOf place_of) {
    fill(count, place_of, [](std::uint32_t /*index*/) { return 0; });
  }
  /// The same, noting the side that each is on.
  template <class PlaceOf, class SideOf>
  void fill(std::size_t count, PlaceOf place_of, SideOf side_of) {
    if (is_listed_.size() != count) make_room(count);
    if (entries_.size() <= few) entries_.clear();
    // Bodies move little in a tick, so the last order is kept and mended.
    std::ranges::fill(is_listed_, 0);
    movers_.clear();
    std::size_t kept = 0;
    for (const Entry old : entries_) {
      const Vec3* at = place_of(old.index);
      if (at == nullptr) continue;
      const Entry now = entry_of(*at, old.index, side_of(old.index));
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
        movers_.push_back(entry_of(*at, index, side_of(index)));
    }
    take_in_movers();
  }

  [[nodiscard]] Flat flat(Vec3 spot) const { return {dot(spot, east_), dot(spot, north_)}; }

  /// Visits the index of everyone within `range` of the spot, and of some beyond.
  template <class Visit>
  void around(Vec3 spot, float range, Visit visit) const {
    const Flat centre = flat(spot);
    within({centre.x - range, centre.y - range}, {centre.x + range, centre.y + range},
           [&](const Entry& entry) { visit(entry.index); });
  }
  /// Visits the Entry of everyone in that box, and of some beyond.
  template <class Visit>
  void within(Flat low, Flat high, Visit visit) const {
    if (entries_.size() <= few) {
      for (const Entry& entry : entries_) visit(entry);
      return;
    }
    const std::int64_t first = row_of(low.y);
    const std::int64_t last = std::min(row_of(high.y), first + last_band_);
    for (std::int64_t row = first; row <= last; ++row) {
      const auto band = static_cast<std::uint32_t>(row) & last_band_;
      const Entry* end = entries_.data() + starts_[band + 1];
      for (const Entry* entry = first_from(band, low.x); entry != end && entry->place.x <= high.x;
           ++entry)
        visit(*entry);
    }
  }

 private:
  /// Up to here, looking at all of them is quicker.
  static constexpr std::size_t few = 24;

  static bool is_before(const Entry& a, const Entry& b) {
    return a.band != b.band ? a.band < b.band
                            : (a.place.x != b.place.x ? a.place.x < b.place.x : a.index < b.index);
  }
  /// Offset so that it is never negative, and the cast rounds down.
  [[nodiscard]] std::int64_t row_of(float y) const {
    constexpr double limit = 0x1p32;
    return static_cast<std::int64_t>(std::clamp(double{y} * per_unit_, -limit, limit) + limit);
  }
  [[nodiscard]] Entry entry_of(Vec3 at, std::uint32_t index, int side) const {
    const Flat place = flat(at);
    return {place, index, side, static_cast<std::uint32_t>(row_of(place.y)) & last_band_};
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
