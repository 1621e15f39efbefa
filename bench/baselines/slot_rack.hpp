#pragma once

#include <cstdint>
#include <vector>

#include "coderack/rack/eviction.hpp"
#include "coderack/rack/rack.hpp"

namespace bench {

/// The weight of an empty slot is the eighth lane's: 0.
inline constexpr std::uint8_t no_bin = cr::bin_count;

/// The rack's weights and eviction around another way to pick a slot by weight.
template <class Picker>
class SlotRack {
 public:
  explicit SlotRack(const cr::RackDef& def)
      : table_(&cr::weight_table(def.curve, def.size)), slots_(def.size), picker_(def.size) {
    free_.reserve(def.size);
    for (unsigned slot = def.size; slot-- > 0;) free_.push_back(static_cast<std::uint16_t>(slot));
    set_temperature(cr::max_temperature);
  }

  void set_temperature(int temperature) { picker_.set_weights((*table_)[temperature]); }

  void post(const cr::Codelet& codelet) {
    const unsigned slot = free_.back();
    free_.pop_back();
    slots_[slot] = codelet;
    picker_.set_bin(slot, static_cast<std::uint8_t>(cr::bin_of(codelet.urgency)));
  }

  void evict(cr::Random& random, std::uint32_t now) { take(cr::pick_victim(slots_, random, now)); }

  template <class Run>
  int run(cr::Random& random, std::uint32_t /*now*/, int capacity, Run&& run) {
    int ran = 0;
    cr::PacedPrefetch upcoming(capacity);
    for (; ran < capacity && free_.size() < slots_.size(); ++ran) {
      upcoming.step();
      run(take(picker_.pick(random)));
    }
    upcoming.finish();
    return ran;
  }

  void prefetch() const {
    cr::PacedPrefetch::defer(slots_.data(), slots_.size() * sizeof(cr::Codelet));
    cr::prefetch_bytes(free_.data(), 1);
    picker_.prefetch();
  }

 private:
  cr::Codelet take(unsigned slot) {
    picker_.set_bin(slot, no_bin);
    free_.push_back(static_cast<std::uint16_t>(slot));
    return slots_[slot];
  }

  const cr::WeightTable* table_;
  std::vector<cr::Codelet> slots_;
  std::vector<std::uint16_t> free_;
  Picker picker_;
};

}  // namespace bench
