#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "coderack/codelet.hpp"
#include "coderack/rack/eviction.hpp"
#include "coderack/rack/paced_prefetch.hpp"
#include "coderack/rack/prefetch.hpp"
#include "coderack/rack/prefix_sums.hpp"
#include "coderack/rack/random.hpp"
#include "coderack/rack/weights.hpp"

// Out of line, a codelet goes through memory, written field by field and read whole: a stall.
#if defined(__GNUC__)
#define CODERACK_INLINE [[gnu::always_inline]]
#else
#define CODERACK_INLINE
#endif

namespace cr {

/// Urgency that a codelet gains for each tick it waits, under Policy::ageing.
inline constexpr std::uint32_t ageing_per_tick = 4;

struct RackDef {
  unsigned size = 32;
  Policy policy = Policy::weighted;
  Curve curve = Curve::game;
};

/// An agent's pending codelets. Posting, evicting and the random draws take constant time.
///
/// Codelets stay in their slots. Each bin lists its slots, and the free ones form a chain.
template <class Lanes>
class BasicRack {
 public:
  /// Fails if the size is out of range, or too large for the curve's weights to add up in 31 bits.
  explicit BasicRack(const RackDef& def);
  /// One with no memory of its own, which can hold nothing until it has moved into some.
  BasicRack(const RackDef& def, std::nullptr_t);

  static constexpr std::size_t bytes_for(unsigned size) {
    return size * (sizeof(Codelet) + (1 + bin_count) * sizeof(std::uint16_t));
  }
  /// Has an empty rack use that block, or none, and fill its slots from the first.
  void move_into(void* block);

  [[nodiscard]] unsigned size() const { return size_; }
  [[nodiscard]] unsigned count() const { return count_; }
  [[nodiscard]] bool empty() const { return total_ == 0; }
  [[nodiscard]] bool full() const { return count_ == size_; }

  void set_temperature(int temperature) {
    assert(temperature >= 0 && temperature <= max_temperature);
    weights_ = (*table_)[temperature].data();
    std::int32_t total = 0;
#if defined(__GNUC__)
#pragma GCC unroll 8
#endif
    for (unsigned bin = 0; bin < 8; ++bin) {
      total += weights_[bin] * static_cast<std::int32_t>(counts_[bin]);
      sums_.lanes[bin] = total;
    }
    total_ = total;
  }

  /// Adds a codelet to a rack that is not full, and returns its slot.
  CODERACK_INLINE unsigned post(const Codelet& codelet) {
    assert(!full() && codelet.urgency <= max_urgency);
    const unsigned bin = bin_of(codelet.urgency);
    const unsigned slot = first_free_;
    const std::uint32_t place = counts_[bin];
    std::uint16_t* members = list(bin);
    first_free_ = places_[slot];
    ++count_;
    places_[slot] = static_cast<std::uint16_t>(place);
    slots_[slot] = codelet;
    add_weight(bin, weights_[bin]);
    counts_[bin] = place + 1;
    members[place] = static_cast<std::uint16_t>(slot);
    return slot;
  }
  [[nodiscard]] const Codelet& at(unsigned slot) const { return slots_[slot]; }

  /// Removes the next codelet to run from a rack that is not empty.
  CODERACK_INLINE Codelet draw(Random& random, std::uint32_t now) {
    assert(!empty());
    if (by_rank_) [[unlikely]] {
      return take(first_in_rank(now));
    }
    const std::uint32_t bits = random.bits();
    const auto ticket = scale_down(bits, static_cast<std::uint32_t>(total_));
    const unsigned bin = Lanes::find(sums_, static_cast<std::int32_t>(ticket));
    // Times the golden ratio, the range of `bits` that chose this bin spreads evenly again.
    return take(bin, scale_down(bits * 0x9e3779b9U, counts_[bin]));
  }

  /// Makes room in a full rack: of three codelets picked at random, with replacement, removes
  /// the one with the highest (age + 1) x (101 - urgency).
  CODERACK_INLINE Codelet evict(Random& random, std::uint32_t now) {
    assert(full());
    return take(pick_victim({slots_, size_}, random, now));
  }

  /// Draws codelets and hands them to `run`, which may post more, until `capacity` have run or
  /// none is left. Returns how many ran.
  template <class Run>
  int run(Random& random, std::uint32_t now, int capacity, Run&& run) {
    int ran = 0;
    PacedPrefetch upcoming(capacity);
    for (; ran < capacity && !empty(); ++ran) {
      upcoming.step();
      run(draw(random, now));
    }
    upcoming.finish();
    return ran;
  }

  /// The waiting codelet of this kind and payload, or null. Linear in the number waiting.
  [[nodiscard]] const Codelet* find(std::uint16_t kind, const Payload& payload) const {
    for (unsigned bin = 0; bin < bin_count; ++bin) {
      for (unsigned place = 0; place < counts_[bin]; ++place) {
        const Codelet& codelet = slots_[list(bin)[place]];
        if (codelet.kind == kind && codelet.payload == payload) return &codelet;
      }
    }
    return nullptr;
  }

  /// Removes a codelet that find() returned.
  Codelet remove(const Codelet& waiting) { return take(static_cast<unsigned>(&waiting - slots_)); }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for (unsigned bin = 0; bin < bin_count; ++bin) {
      for (unsigned place = 0; place < counts_[bin]; ++place) visit(slots_[list(bin)[place]]);
    }
  }

  /// The slots in use, in the order of for_each(), and then the free ones in the order of their
  /// use.
  [[nodiscard]] std::vector<std::uint32_t> slot_order() const;
  /// Has a new rack fill its slots in that order, so that posting what another held makes its twin.
  /// Ignored unless it names each slot once.
  void fill_in_order(std::span<const std::uint32_t> order);

  void prefetch_head() const { prefetch_bytes(this, sizeof(*this)); }

  /// The slots, which are most of the memory, are fetched during this thread's next run().
  void prefetch() const {
    if (slots_ == nullptr) return;
    PacedPrefetch::defer(slots_, size_ * sizeof(Codelet));
    prefetch_bytes(places_, size_ * sizeof(std::uint16_t));
    for (unsigned bin = 0; bin < bin_count; ++bin) {
      prefetch_bytes(list(bin), (counts_[bin] + 1) * sizeof(std::uint16_t));
    }
  }

 private:
  struct FreeBlock {
    void operator()(void* block) const { ::operator delete (block, std::align_val_t{cache_line}); }
  };

  [[nodiscard]] std::uint16_t* list(unsigned bin) const {
    return lists_ + std::size_t{bin} * size_;
  }

  CODERACK_INLINE void add_weight(unsigned bin, std::int32_t weight) {
    Lanes::add(sums_, bin, weight);
    total_ += weight;
  }

  CODERACK_INLINE Codelet take(unsigned slot) {
    return take(bin_of(slots_[slot].urgency), places_[slot]);
  }

  CODERACK_INLINE Codelet take(unsigned bin, unsigned place) {
    std::uint16_t* members = list(bin);
    const std::uint16_t slot = members[place];
    const std::uint32_t remaining = counts_[bin] - 1;
    const std::uint16_t last = members[remaining];
    const Codelet codelet = slots_[slot];
    add_weight(bin, -weights_[bin]);
    counts_[bin] = remaining;
    members[place] = last;
    places_[last] = static_cast<std::uint16_t>(place);
    places_[slot] = static_cast<std::uint16_t>(first_free_);
    first_free_ = slot;
    --count_;
    return codelet;
  }

  /// The slot that the greedy or the ageing policy runs next.
  [[nodiscard]] unsigned first_in_rank(std::uint32_t now) const;

  PrefixSums sums_;
  std::array<std::uint32_t, 8> counts_{};
  std::int32_t total_ = 0;
  unsigned size_;
  unsigned count_ = 0;
  unsigned first_free_ = 0;
  const std::int32_t* weights_ = nullptr;
  Codelet* slots_ = nullptr;
  /// Where each slot stands in its bin's list; for a free slot, the next free one.
  std::uint16_t* places_ = nullptr;
  std::uint16_t* lists_ = nullptr;
  const WeightTable* table_;
  std::unique_ptr<void, FreeBlock> block_;
  bool by_rank_;
  std::uint8_t ageing_;
};

using Rack = BasicRack<SimdLanes>;
using ScalarRack = BasicRack<ScalarLanes>;

}  // namespace cr
