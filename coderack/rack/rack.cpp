#include "coderack/rack/rack.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <string>
#include <utility>

#include "coderack/error.hpp"

namespace cr {

template <class Lanes>
BasicRack<Lanes>::BasicRack(const RackDef& def) : BasicRack(def, nullptr) {
  block_.reset(::operator new (bytes_for(size_), std::align_val_t{cache_line}));
  move_into(block_.get());
}

template <class Lanes>
BasicRack<Lanes>::BasicRack(const RackDef& def, std::nullptr_t)
    : size_(def.size),
      table_(def.policy == Policy::uniform ? &equal_weights() : &weight_table(def.curve, def.size)),
      by_rank_(def.policy == Policy::greedy || def.policy == Policy::ageing),
      ageing_(def.policy == Policy::ageing ? ageing_per_tick : 0) {
  const std::int32_t heaviest = (*table_)[0][bin_count - 1];
  const unsigned limit =
      std::min<unsigned>(max_rack_size, std::numeric_limits<std::int32_t>::max() / heaviest);
  if (size_ < 1 || size_ > limit) {
    fail("a rack with this curve holds 1 to " + std::to_string(limit) + " codelets, not " +
         std::to_string(size_));
  }

  set_temperature(max_temperature);
}

template <class Lanes>
void BasicRack<Lanes>::move_into(void* block) {
  assert(count_ == 0);
  first_free_ = 0;
  slots_ = static_cast<Codelet*>(block);
  if (block == nullptr) return;
  places_ = reinterpret_cast<std::uint16_t*>(slots_ + size_);
  lists_ = places_ + size_;
  std::iota(places_, lists_, std::uint16_t{1});
}

template <class Lanes>
unsigned BasicRack<Lanes>::first_in_rank(std::uint32_t now) const {
  const Codelet* first = nullptr;
  std::pair<std::uint64_t, std::uint32_t> best;
  for_each([&](const Codelet& codelet) {
    const std::pair rank{codelet.urgency + std::uint64_t{now - codelet.birth} * ageing_,
                         ~codelet.serial};
    if (first == nullptr || rank > best) {
      first = &codelet;
      best = rank;
    }
  });
  return static_cast<unsigned>(first - slots_);
}

template <class Lanes>
std::vector<std::uint32_t> BasicRack<Lanes>::slot_order() const {
  std::vector<std::uint32_t> order;
  order.reserve(size_);
  for_each([&](const Codelet& codelet) {
    order.push_back(static_cast<std::uint32_t>(&codelet - slots_));
  });
  for (unsigned slot = first_free_; order.size() < size_;
       slot = slots_ != nullptr ? places_[slot] : slot + 1)
    order.push_back(slot);
  return order;
}

template <class Lanes>
void BasicRack<Lanes>::fill_in_order(std::span<const std::uint32_t> order) {
  assert(count_ == 0);
  std::vector<bool> named(size_);
  for (const std::uint32_t slot : order) {
    if (slot >= size_ || named[slot]) return;
    named[slot] = true;
  }
  if (order.size() != size_) return;
  first_free_ = order[0];
  for (unsigned place = 1; place < size_; ++place) {
    places_[order[place - 1]] = static_cast<std::uint16_t>(order[place]);
  }
}

template class BasicRack<ScalarLanes>;
#if defined(CODERACK_SSE2) || defined(CODERACK_NEON)
template class BasicRack<SimdLanes>;
#endif

}  // namespace cr
