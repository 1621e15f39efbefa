#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace cr {

/// A 64-bit digest that is the same on every little-endian platform. Not cryptographic.
class Hasher {
 public:
  void add_bytes(const void* bytes, std::size_t size) {
    for (std::size_t offset = 0; offset < size; offset += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const char*>(bytes) + offset,
                  size - offset < 8 ? size - offset : 8);
      value_ = (value_ ^ word) * 0x9e3779b97f4a7c15U + size;
      value_ ^= value_ >> 29U;
    }
  }

  /// Each value is hashed as bytes, so it must have no padding and a fixed width.
  template <class... Values>
  void add(const Values&... values) {
    static_assert((std::is_trivially_copyable_v<Values> && ...));
    (add_bytes(&values, sizeof(Values)), ...);
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325U;
};

}  // namespace cr
