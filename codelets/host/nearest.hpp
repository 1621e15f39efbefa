#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>

namespace cr::detail {

/// The nearest of those that it is given, and of equals the first.
template <std::size_t Size>
class Nearest {
 public:
  void offer(float range, std::uint32_t index) {
    if (count_ == ranges_.size()) sort();
    ranges_[count_] = std::bit_cast<std::int32_t>(range);
    indices_[count_++] = index;
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  /// Visits them for as long as `visit` returns true.
  template <class Visit>
  void while_wanted(Visit visit) const {
    for (std::uint32_t place = 0;
         place < count_ && visit(std::bit_cast<float>(ranges_[place]), indices_[place]);)
      ++place;
  }

  /// Keeps the nearest, in order. Each one's place is found by counting, which unlike a sort has no
  /// branch to mispredict.
  void sort() {
    if (count_ < 2) return;
    std::array<std::int32_t, room> ranges;
    std::array<std::uint32_t, room> indices;
    std::memcpy(ranges.data(), ranges_.data(), sizeof(ranges_));
    std::memcpy(indices.data(), indices_.data(), sizeof(indices_));
    std::fill(ranges.begin() + count_, ranges.end(), std::numeric_limits<std::int32_t>::max());
    std::uint64_t taken = 0;
    for (std::uint32_t one = 0; one < count_; ++one) {
      // A fixed length, which compilers turn into vector instructions.
      int place = 0;
      for (const std::int32_t range : ranges) place += range < ranges[one] ? 1 : 0;
      place += std::countr_one(taken >> place);
      taken |= std::uint64_t{1} << place;
      ranges_[place] = ranges[one];
      indices_[place] = indices[one];
    }
    count_ = std::min<std::uint32_t>(count_, Size);
  }

 private:
  static constexpr std::size_t room = 32;
  static_assert(Size < room);

  std::array<std::int32_t, room> ranges_;  ///< floats' bits, which order as they do
  std::array<std::uint32_t, room> indices_;
  std::uint32_t count_ = 0;
};

}  // namespace cr::detail
