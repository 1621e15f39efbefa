#pragma once

#include <array>
#include <cstdint>

#include "coderack/codelet.hpp"
#include "coderack/rack/prefetch.hpp"
#include "coderack/rack/rack.hpp"
#include "coderack/rack/random.hpp"

namespace bench {

inline constexpr int draws_per_tick = 16;

/// An agent whose codelets do next to nothing but post `FollowUps` more. The scheduler starts
/// full, so every follow-up but the first evicts.
template <class Scheduler, int FollowUps>
class Thinker {
 public:
  Thinker(unsigned size, std::uint64_t stream)
      : scheduler_(cr::RackDef{.size = size}),
        random_(1, stream),
        temperature_(static_cast<int>(random_.below(cr::max_temperature + 1))) {
    for (unsigned posted = 0; posted < size; ++posted) post(random_.bits(), cr::Codelet{});
  }

  /// One tick, at a new temperature. Returns how many codelets ran.
  int think() {
    static constexpr std::array kinds{&run<0>, &run<1>, &run<2>, &run<3>};
    temperature_ = (temperature_ + 37) % (cr::max_temperature + 1);
    scheduler_.set_temperature(temperature_);
    return scheduler_.run(random_, ++now_, draws_per_tick, [this](const cr::Codelet& codelet) {
      kinds[codelet.kind](*this, codelet);
    });
  }

  void prefetch_head() const { cr::prefetch_bytes(this, sizeof(*this)); }
  void prefetch() const { scheduler_.prefetch(); }

 private:
  template <unsigned Kind>
  static void run(Thinker& thinker, const cr::Codelet& codelet) {
    thinker.result_ += codelet.payload.words[Kind];
    const std::uint32_t bits = thinker.random_.bits();
    thinker.post(bits, codelet);
    if constexpr (FollowUps == 2) {
      thinker.scheduler_.evict(thinker.random_, thinker.now_);
      thinker.post(bits >> 16U, codelet);
    }
  }

  /// The low 16 of `bits` give the kind and the urgency, both uniform.
  [[gnu::always_inline]] void post(std::uint32_t bits, const cr::Codelet& parent) {
    scheduler_.post(
        {.kind = static_cast<std::uint16_t>(bits & 3U),
         .urgency = static_cast<std::uint8_t>((bits & 0xffffU) * (cr::max_urgency + 1) >> 16U),
         .birth = now_,
         .serial = ++serial_,
         .parent = parent.serial,
         .payload = parent.payload});
  }

  Scheduler scheduler_;
  cr::Random random_;
  int temperature_;
  std::uint32_t now_ = 0;
  std::uint32_t serial_ = 0;
  std::uint32_t result_ = 0;
};

}  // namespace bench
