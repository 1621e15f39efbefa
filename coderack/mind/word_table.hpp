#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>

namespace cr::detail {

/// Word ids are hashes already.
struct WordHash {
  using is_avalanching = void;
  std::size_t operator()(std::uint64_t id) const {
    const std::uint64_t spread = id * 0x9e3779b97f4a7c15U;
    return static_cast<std::size_t>(spread ^ (spread >> 32U));
  }
};

/// For look-ups only: nothing may depend on its order.
template <class Value, class Key = std::uint32_t>
using WordTable = boost::unordered_flat_map<Key, Value, WordHash>;

}  // namespace cr::detail
