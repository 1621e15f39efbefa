#include "domain/world/neighbours.hpp"

#include <iterator>
#include <numeric>

namespace sim {

void Neighbours::make_room(std::size_t fighters) {
  entries_.clear();
  for (std::vector<Entry>* list : {&entries_, &movers_, &merged_}) list->reserve(fighters);
  is_listed_.resize(fighters);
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

}  // namespace sim
