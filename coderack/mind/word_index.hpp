#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "coderack/words.hpp"

namespace cr::detail {

/// A table that is filled once, for the look-ups that every codelet makes. It is kept so sparse
/// that the first slot tried is nearly always the one.
template <class Value>
class WordIndex {
 public:
  [[nodiscard]] const Value* find(Word word) const {
    for (std::uint32_t place = home_of(word);; place = (place + 1) & mask_) {
      const Slot& slot = slots_[place];
      if (slot.word == word) [[likely]]
        return word ? &slot.value : nullptr;
      if (!slot.word) return nullptr;
    }
  }
  Value* find(Word word) { return const_cast<Value*>(std::as_const(*this).find(word)); }

  /// False if it is there already.
  bool add(Word word, const Value& value) {
    if (find(word) != nullptr) return false;
    if (++count_ * slots_per_word > slots_.size()) {
      mask_ = 2 * mask_ + 1;
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(mask_ + 1))) {
        if (slot.word) put(slot);
      }
    }
    put({word, value});
    return true;
  }

 private:
  static constexpr std::uint32_t slots_per_word = 8;

  struct Slot {
    Word word;
    Value value{};
  };

  [[nodiscard]] std::uint32_t home_of(Word word) const {
    return (word.id ^ word.id >> 16U) & mask_;
  }
  void put(const Slot& slot) {
    std::uint32_t place = home_of(slot.word);
    while (slots_[place].word) place = (place + 1) & mask_;
    slots_[place] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(slots_per_word);
  std::uint32_t mask_ = slots_per_word - 1;
  std::uint32_t count_ = 0;
};

}  // namespace cr::detail
