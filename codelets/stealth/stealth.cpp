#include "codelets/stealth/parts.hpp"

namespace cr::stock {
namespace {

/// A ring round it that closes as its suspicion grows, and a line to the place that it suspects.
void draw_suspicion(const Mind& m, Canvas& canvas) {
  constexpr int steps = 16;
  constexpr float radius = 0.8F;
  const suspecting::Wariness& own = m[suspecting::wariness];
  if (!m.holds(suspecting::suspicious)) return;
  std::array<Vec3, steps + 1> ring;
  for (int step = 0; step <= steps; ++step)
    ring[step] = m.position() + turned(any_heading(m.up()), m.up(),
                                       own.suspicion * static_cast<float>(step) / steps) *
                                    radius;
  canvas.line("suspicion", ring);
  if (own.suspicion > m[suspecting::glance_at])
    canvas.line("suspicion", std::array{m.position(), own.place});
}

}  // namespace

void veil_enemies(std::span<Percept> percepts, const Mind& guard) {
  if (guard.belief(alerted) != nullptr) return;
  for (Percept& seen : percepts) {
    if (seen.fact == enemy) seen.fact = glimpse;
  }
}

Set stealth() {
  Set set{"stealth"};
  set.asks(line_of_sight, clear_walk);
  set.tunables(suspecting::glance_at, suspecting::investigate_at);
  set.state(suspecting::wariness);
  set.declare(alerted, suspecting::suspicious);
  suspecting::add_evidence(set);
  suspecting::add_responses(set);
  set.draw(draw_suspicion);
  return set;
}

}  // namespace cr::stock
