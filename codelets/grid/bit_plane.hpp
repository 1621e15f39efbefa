#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cr::stock::tiles {

/// One bit for each cell, line by line, with a border one cell wide: coordinates start at -1.
class BitPlane {
 public:
  BitPlane() = default;
  BitPlane(int length, int lines)
      : stride_(static_cast<std::size_t>(length + 2 + 63) / 64), words_(stride_ * (lines + 2)) {}

  void set(int along, int line) {
    words_[word_of(along, line)] |= std::uint64_t{1} << bit_of(along);
  }
  [[nodiscard]] bool test(int along, int line) const {
    return (words_[word_of(along, line)] >> bit_of(along) & 1U) != 0;
  }

  /// Whether any bit from `first` to `last`, both included, is set.
  [[nodiscard]] bool any(int first, int last, int line) const {
    const std::size_t end = word_of(last, line);
    std::size_t word = word_of(first, line);
    std::uint64_t bits = words_[word] & (all << bit_of(first));
    for (; word < end; bits = words_[++word]) {
      if (bits != 0) return true;
    }
    return (bits << (63 - bit_of(last))) != 0;
  }

  /// How many clear cells lie past `along`, going by `step` (1 or -1). The border must be set.
  [[nodiscard]] int run(int along, int line, int step) const {
    std::size_t word = word_of(along + step, line);
    const int bit = static_cast<int>(bit_of(along + step));
    int passed = 0;
    if (step > 0) {
      std::uint64_t bits = words_[word] & (all << bit);
      for (; bits == 0; passed += 64) bits = words_[++word];
      return passed + std::countr_zero(bits) - bit;
    }
    std::uint64_t bits = words_[word] & (all >> (63 - bit));
    for (; bits == 0; passed += 64) bits = words_[--word];
    return passed + std::countl_zero(bits) - (63 - bit);
  }

  /// Prepares rank().
  void count() {
    ranks_.clear();
    std::uint32_t total = 0;
    for (const std::uint64_t word : words_) {
      ranks_.push_back(total);
      total += std::popcount(word);
    }
  }

  /// How many bits are set before this one.
  [[nodiscard]] std::uint32_t rank(int along, int line) const {
    const std::size_t word = word_of(along, line);
    return ranks_[word] + std::popcount(words_[word] & ~(all << bit_of(along)));
  }

 private:
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  [[nodiscard]] std::size_t word_of(int along, int line) const {
    return static_cast<std::size_t>(line + 1) * stride_ + static_cast<std::size_t>(along + 1) / 64;
  }
  static unsigned bit_of(int along) { return static_cast<unsigned>(along + 1) % 64; }

  std::size_t stride_ = 0;
  std::vector<std::uint64_t> words_;
  std::vector<std::uint32_t> ranks_;
};

/// The same cells by rows and by columns, so that either can be scanned a word at a time.
struct CellSet {
  CellSet() = default;
  CellSet(int width, int height) : rows(width, height), columns(height, width) {}

  void insert(int x, int y) {
    rows.set(x, y);
    columns.set(y, x);
  }
  [[nodiscard]] bool contains(int x, int y) const { return rows.test(x, y); }

  BitPlane rows;
  BitPlane columns;
};

}  // namespace cr::stock::tiles
