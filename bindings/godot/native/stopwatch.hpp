#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <utility>

namespace cr::godot {

/// Splits the time of a frame by whose code is running. It costs nothing unless it `is_on`.
class Stopwatch {
 public:
  enum class Party : std::uint8_t { add_on, library, queries, movement };

  /// Charges a party for as long as it lasts, less what others are charged meanwhile.
  class Turn {
   public:
    Turn(Stopwatch& watch, Party party) : watch_(watch), before_(watch.hand_to(party)) {}
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { watch_.hand_to(before_); }

   private:
    Stopwatch& watch_;
    Party before_;
  };

  /// Seconds since the last call. Only those of the other three mean anything, since the add-on's
  /// include all the time between frames.
  std::array<double, 4> take() { return std::exchange(seconds_, {}); }

  bool is_on = false;

 private:
  Party hand_to(Party party) {
    if (is_on) {
      const auto now = std::chrono::steady_clock::now();
      seconds_[static_cast<std::size_t>(party_)] +=
          std::chrono::duration<double>(now - std::exchange(since_, now)).count();
    }
    return std::exchange(party_, party);
  }

  Party party_ = Party::add_on;
  std::chrono::steady_clock::time_point since_;
  std::array<double, 4> seconds_{};
};

}  // namespace cr::godot
