#include "coderack/trace/tape.hpp"

#include <algorithm>

namespace cr::detail {
namespace {

constexpr std::size_t blocks_in_a_tape = 64;

}  // namespace

Tape::Tape(std::size_t bytes, std::uint32_t ticks)
    : ticks_kept(ticks), block_bytes_(bytes / blocks_in_a_tape), memory_(new std::byte[bytes]) {
  for (std::size_t index = blocks_in_a_tape; index-- > 0;)
    spare_.push_back(&memory_[index * block_bytes_]);
}

void Tape::begin_block(std::uint32_t tick) {
  // Using one again as soon as it is out of date keeps a small game's tape in the cache.
  while (!blocks_.empty() &&
         (spare_.empty() || std::uint64_t{blocks_.front().last_tick} + ticks_kept <= tick)) {
    whole_from_ = blocks_.front().last_tick + 1;
    spare_.push_back(blocks_.front().bytes);
    blocks_.pop_front();
  }
  blocks_.push_back({spare_.back(), 0, tick});
  spare_.pop_back();
}

void Tape::clear() {
  for (const Block& block : blocks_) spare_.push_back(block.bytes);
  blocks_.clear();
  whole_from_ = 0;
}

std::uint32_t Tape::first_tick() const {
  if (blocks_.empty()) return 0;
  const std::uint32_t last = blocks_.back().last_tick;
  const std::uint32_t oldest = Unpacker{blocks_.front().bytes}.take<RecordHead>().tick;
  return std::min(last, std::max({oldest, whole_from_, last - std::min(last, ticks_kept - 1)}));
}

}  // namespace cr::detail
