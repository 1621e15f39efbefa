#include "codelets/host/neighbours.hpp"

#include <bit>
#include <iterator>
#include <numeric>

#include "codelets/geometry.hpp"
#include "coderack/error.hpp"

namespace cr::host {

Neighbours::Neighbours(float band_width, Vec3 up, std::uint32_t bands)
    : per_unit_(1 / double{band_width}),
      east_(stock::any_heading(up)),
      north_(cross(up, east_)),
      last_band_(std::bit_ceil(std::clamp(bands, 1U, 1U << 16U)) - 1),
      starts_(last_band_ + 2) {
  if (!(band_width > 0)) fail("an index of neighbours needs a band_width above 0");
}

void Neighbours::make_room(std::size_t bodies) {
  entries_.clear();
  for (std::vector<Entry>* list : {&entries_, &movers_, &merged_}) list->reserve(bodies);
  is_listed_.resize(bodies);
}

void Neighbours::take_in_movers() {
  if (entries_.size() + movers_.size() <= few) {
    entries_.insert(entries_.end(), movers_.begin(), movers_.end());
    if (entries_.size() > movers_.size()) std::ranges::sort(entries_, {}, &Entry::index);
    return;
  }
  const auto in_order = [](const Entry& a, const Entry& b) { return is_before(a, b); };
  std::ranges::sort(movers_, in_order);
  merged_.clear();
  std::ranges::merge(entries_, movers_, std::back_inserter(merged_), in_order);
  entries_.swap(merged_);
  std::ranges::fill(starts_, 0);
  for (const Entry& entry : entries_) ++starts_.at(entry.band + 1);
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

}  // namespace cr::host
