#include <array>

#include "codelets/combat/parts.hpp"

/// An enemy whom it cannot walk to: finding a spot to hit it from, or else getting out of its
/// sight.
namespace cr::stock::fighting {
namespace {

constexpr Motive find_a_shot{"find_a_shot", band::fight, category::attack};
constexpr Motive leave_the_fire{"leave_the_fire", band::fight, category::survival};
/// It keeps to `position`, out of the way of shots that it cannot answer.
constexpr Fact pinned_down{"keeps_out_of_fire", {.memory = 12, .tolerance = forever}};

bool can_hit_from(const Mind& m, Vec3 spot, const Belief& foe) {
  constexpr float within_reach = 0.995F;
  return distance(spot, foe.position) <= within_reach * reach_of(m) &&
         m.ask(line_of_sight, spot, foe.position);
}

void look_for_a_shot(Mind& m) {
  constexpr std::array fan{0.0F, 0.06F, -0.06F, 0.13F, -0.13F, 0.25F, -0.25F, 0.5F};
  constexpr std::array shares_of_reach{0.9F, 0.98F, 0.6F};
  if (intends(m, move, find_a_shot) || is_striking(m) || !shoots(m)) return;
  const Belief* foe = nearest_that(
      m, enemy, [&](const Belief& seen) { return m.belief(no_route, seen.subject) != nullptr; });
  if (foe == nullptr) return;
  // The nearest spot comes first, and after one has failed, any.
  const bool has_failed =
      distance(read<NoRoute>(m, foe->subject)->goal, foe->position) > close_quarters;
  const std::size_t first = has_failed ? static_cast<std::size_t>(m.random() * fan.size()) : 0;
  const Vec3 back = -heading_to(m, foe->position);
  for (std::size_t step = 0; step < fan.size(); ++step) {
    for (const float share : shares_of_reach) {
      const Aim aim{foe->subject,
                    foe->position + turned(back, m.up(), fan[(first + step) % fan.size()]) *
                                        (share * reach_of(m))};
      if (!is_out_of_reach(m, aim) && m.ask(clear_walk, aim.position, aim.position) &&
          can_hit_from(m, aim.position, *foe))
        return m.propose(find_a_shot, aim);
    }
  }
}

float weigh_shot(const Mind& m, const Aim& aim) {
  const Belief* foe = m.belief(enemy, aim.target);
  const bool applies = foe != nullptr && !is_down(m, *foe) && !is_out_of_reach(m, aim) &&
                       can_hit_from(m, aim.position, *foe);
  return applies ? strength::fight * (1 - lost_to_fear * fear_of(m)) : 0;
}

void think_of_shelter(Mind& m) {
  constexpr float long_stride = 5;
  const Vec3 source = m.latest(wound)->position;
  const auto is_to_the_shooter = [&](const Belief& failure) {
    return distance(failure.position, source) < close_quarters;
  };
  if (!is_outranged(m) || intends(m, move, find_a_shot) ||
      nearest_that(m, no_route, is_to_the_shooter) == nullptr)
    return;
  auto spot = spot_out_of_sight(m, source, Approach::any);
  if (!spot) spot = way_out(m, source, long_stride);
  if (spot) m.believe(pinned_down, {.position = *spot});
}

}  // namespace

void add_barriers(Set& set) {
  set.motive(find_a_shot, move_to, weigh_shot);
  set.motive(leave_the_fire, move_to, [](const Mind& m, const Aim& aim) {
    return m.holds(pinned_down) && !is_out_of_reach(m, aim) ? strength::fight - 0.02F : 0;
  });
  set.scout("look_for_a_shot",
            when(no_route, enemy).urgency(urgency::normal).every(0.5F).leads_to(find_a_shot),
            look_for_a_shot);
  set.scout("think_of_shelter", when(wound, no_route).urgency(urgency::prompt), think_of_shelter);
  set.scout(
      "keep_out_of_fire",
      when(pinned_down).urgency(urgency::normal).every(0.5F).leads_to(leave_the_fire),
      [](Mind& m) { m.propose(leave_the_fire, {.position = m.latest(pinned_down)->position}); });
}

}  // namespace cr::stock::fighting
