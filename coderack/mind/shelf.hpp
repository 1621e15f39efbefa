#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <new>
#include <vector>

#include "coderack/rack/prefetch.hpp"

namespace cr::detail {

struct FreeBlock {
  void operator()(std::byte* block) const {
    ::operator delete (block, std::align_val_t{cache_line});
  }
};
using Block = std::unique_ptr<std::byte, FreeBlock>;

/// Spare blocks of one size, which a crowd's agents borrow on any thread. It goes to the heap only
/// when it runs out, and gives back what it has no room for.
class Shelf {
 public:
  explicit Shelf(std::size_t block_bytes) : block_bytes_(block_bytes) {}

  [[nodiscard]] Block make() const {
    return Block{
        static_cast<std::byte*>(::operator new (block_bytes_, std::align_val_t{cache_line}))};
  }
  /// Between ticks.
  void make_room(std::size_t blocks) {
    if (blocks > spare_.capacity()) spare_.reserve(2 * blocks);
  }
  void stock_one() { put_back(make()); }

  Block take() {
    const std::scoped_lock lock{mutex_};
    if (spare_.empty()) return make();
    Block block = std::move(spare_.back());
    spare_.pop_back();
    return block;
  }
  void put_back(Block block) {
    const std::scoped_lock lock{mutex_};
    if (spare_.size() < spare_.capacity()) spare_.push_back(std::move(block));
  }

 private:
  std::size_t block_bytes_;
  std::vector<Block> spare_;
  std::mutex mutex_;
};

}  // namespace cr::detail
