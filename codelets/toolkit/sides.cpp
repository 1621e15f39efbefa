#include "codelets/toolkit/sides.hpp"

#include "codelets/tactics.hpp"

namespace cr::stock {
namespace {

constexpr Tunable defenders{"defenders", 0.4F,
                            "share of a squad that defends; one of each side at least", 0, 1};

constexpr std::uint32_t seats_tried = 8;
/// A seat changes hands only for someone this much keener.
constexpr float clearly_keener = 1.3F;

std::uint32_t seats_of(const Mind& m, float caution) {
  const std::uint32_t size = m.squad_size();
  const auto share =
      static_cast<std::uint32_t>(caution * m[defenders] * static_cast<float>(size) + 0.5F);
  return size < 2 || caution * m[defenders] == 0 ? 0 : std::clamp(share, 1U, size - 1);
}

// The defenders' seats are claims, so the keenest have them and a vacant one is seen by all.
void choose_side(Mind& m, float caution) {
  m.believe(detached);
  const std::uint32_t seats = seats_of(m, caution);
  if (const auto own = m.own_key(defender); own && *own < seats) {
    if (m.own_key(attacker)) m.release(attacker);
    return;
  }
  const float keenness = value_of(m, defensiveness, 1);
  const auto first = static_cast<std::uint32_t>(m.random() * static_cast<float>(seats));
  for (std::uint32_t step = 0; step < std::min(seats, seats_tried); ++step) {
    const Claim* holder = m.claim_on(defender, (first + step) % seats);
    if (holder != nullptr && holder->strength * clearly_keener > keenness) continue;
    m.claim(defender, (first + step) % seats, keenness);
    return;
  }
  if (is_defender(m)) m.release(defender);
  if (!m.own_key(attacker)) m.claim(attacker, m.self().id, 1);
}

}  // namespace

void add_sides(Set& set, const Fact& cue, float (*caution)(const Mind&)) {
  set.asks(clear_walk);
  set.tunables(defenders);
  set.declare(attacker, detached);
  const auto choose = [caution](Mind& m) { choose_side(m, caution(m)); };
  set.scout("choose_side", when(cue).urgency(urgency::normal).every(1), choose);
  set.scout("take_up_defence", when(defender).urgency(urgency::prompt - urgency::notch), choose);
  set.scout("replace_defender", when(ended(defender)).urgency(urgency::prompt - urgency::notch),
            choose);
  set.scout("replace_attacker", when(ended(attacker)).urgency(urgency::normal - urgency::notch),
            choose);
  set.scout("lose_seat", when(failed(defender)).urgency(urgency::prompt - urgency::notch), choose);
}

}  // namespace cr::stock
