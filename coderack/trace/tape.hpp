#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <vector>

#include "coderack/rack/prefetch.hpp"
#include "coderack/trace/records.hpp"

namespace cr::detail {

/// The latest records, in memory of a fixed size. It gives up the oldest a block at a time.
class Tape {
 public:
  Tape(std::size_t bytes, std::uint32_t ticks);

  /// Null for a record that is larger than a block.
  std::byte* make_room(std::size_t bytes, std::uint32_t tick) {
    if (blocks_.empty() || blocks_.back().used + bytes > block_bytes_) [[unlikely]] {
      if (bytes > block_bytes_) return nullptr;
      begin_block(tick);
    }
    Block& block = blocks_.back();
    block.last_tick = std::max(block.last_tick, tick);
    block.used += bytes;
    // What it writes over has long since left the cache.
    prefetch_bytes(block.bytes + std::min(block.used + 4 * cache_line, block_bytes_), cache_line);
    return block.bytes + block.used - bytes;
  }
  void clear();

  /// The first that is in time and of which nothing has been lost, or else the last.
  [[nodiscard]] std::uint32_t first_tick() const;
  /// Oldest first.
  template <class Visit>
  void each_record(Visit visit) const {
    for (const Block& block : blocks_) {
      for (std::size_t place = 0; place < block.used;) {
        Unpacker record{block.bytes + place};
        const auto head = record.take<RecordHead>();
        visit(head, record);
        place += head.bytes;
      }
    }
  }

  const std::uint32_t ticks_kept;

 private:
  struct Block {
    std::byte* bytes;
    std::size_t used;
    std::uint32_t last_tick;
  };

  void begin_block(std::uint32_t tick);

  std::size_t block_bytes_;
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would touch pages that may never be needed
  std::unique_ptr<std::byte[]> memory_;
  std::deque<Block> blocks_;
  std::vector<std::byte*> spare_;
  std::uint32_t whole_from_ = 0;  ///< tick
};

}  // namespace cr::detail
