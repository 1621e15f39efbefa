#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace cr {

inline constexpr int max_urgency = 100;
inline constexpr int max_temperature = 100;

/// How a rack chooses its next codelet.
enum class Policy : std::uint8_t {
  weighted,  ///< at random, by urgency and temperature
  greedy,    ///< the most urgent, oldest first
  ageing,    ///< as greedy, but a codelet gains urgency while it waits
  uniform,   ///< at random, ignoring urgency
};

/// How sharply the weighted draw favours urgent codelets as a mind cools.
enum class Curve : std::uint8_t {
  game,     ///< bin b (1-7) weighs 16 b^e, with e from 1 when hot to 4 when cold
  copycat,  ///< bin b weighs b^((110 - T) / 15)
  sharp,    ///< each bin outweighs the one below, 2 times when hot to 16 when cold
};

/// How many codelets it takes for an option to become an intention.
enum class Chain : std::uint8_t {
  direct,      ///< the one that proposes it also weighs it and contests for it
  three_step,  ///< a scout, an evaluator and a builder, as in Copycat
};

/// Up to 16 bytes of plain data. Payloads are compared and hashed as bytes, so a struct put in
/// one must have no padding.
struct Payload {
  std::array<std::uint32_t, 4> words{};

  template <class T>
  static Payload of(const T& value) {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(words));
    Payload payload;
    std::memcpy(payload.words.data(), &value, sizeof(T));
    return payload;
  }

  template <class T>
  [[nodiscard]] T as() const {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= sizeof(words));
    T value;
    std::memcpy(static_cast<void*>(&value), words.data(), sizeof(T));
    return value;
  }

  // Spelled out, because comparing the arrays calls memcmp.
  bool operator==(const Payload& other) const {
    return ((words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) |
            (words[2] ^ other.words[2]) | (words[3] ^ other.words[3])) == 0;
  }
};

/// One small piece of pending thought. Its function belongs to its kind.
struct Codelet {
  std::uint16_t kind = 0;
  std::uint8_t urgency = 0;  ///< 0-100
  std::uint8_t flags = 0;
  std::uint32_t birth = 0;   ///< the tick it was posted in
  std::uint32_t serial = 0;  ///< unique within its agent, from 1
  std::uint32_t parent = 0;  ///< serial of the codelet that posted it, or 0
  Payload payload;
};
static_assert(sizeof(Codelet) == 32);

}  // namespace cr
