#include <array>

#include "codelets/toolkit.hpp"

/// Readings of the ground, each by a fixed number of queries.
namespace cr::stock {
namespace {

std::optional<Vec3> room_beside(const Mind& m, Vec3 goal) {
  constexpr std::array ranges{0.75F, 1.5F, 2.25F, 3.0F, 4.0F};
  constexpr std::array fan{0.0F, 0.125F, -0.125F, 0.25F, -0.25F, 0.375F, -0.375F, 0.5F};
  const Vec3 back = -heading_to(m, goal);
  for (const float range : ranges) {
    for (const float turns : fan) {
      const Vec3 spot = goal + turned(back, m.up(), turns) * range;
      if (m.ask(clear_walk, spot, spot)) return spot;
    }
  }
  return std::nullopt;
}

/// Straight, or round one corner.
bool is_a_short_walk(const Mind& m, Vec3 spot, Vec3 axis) {
  const Vec3 along = axis * dot(spot - m.position(), axis);
  return std::ranges::any_of(
      std::array{spot, m.position() + along, spot - along}, [&](Vec3 corner) {
        return m.ask(clear_walk, m.position(), corner) && m.ask(clear_walk, corner, spot);
      });
}

/// The last room to stand on the way from a spot that has it to one that may not.
Vec3 edge_between(const Mind& m, Vec3 good, Vec3 bad) {
  constexpr int most_halvings = 12;
  constexpr float near_enough = 1;
  if (m.ask(clear_walk, bad, bad)) return good;
  for (int halving = 0; halving < most_halvings && distance(good, bad) > near_enough; ++halving) {
    const Vec3 middle = (good + bad) * 0.5F;
    (m.ask(clear_walk, middle, middle) ? good : bad) = middle;
  }
  return good;
}

}  // namespace

std::optional<Vec3> spot_out_of_sight(const Mind& m, Vec3 threat, Approach approach) {
  constexpr std::array ranges{2.0F, 4.0F, 7.0F};
  constexpr std::array fan{0.0F, 0.1F, -0.1F, 0.2F, -0.2F, 0.27F, -0.27F};
  const Vec3 away = -heading_to(m, threat);
  for (const float range : ranges) {
    for (const float turns : fan) {
      const Vec3 spot = m.position() + turned(away, m.up(), turns) * range;
      if (!m.ask(line_of_sight, threat, spot) && m.ask(clear_walk, spot, spot) &&
          (approach == Approach::any || is_a_short_walk(m, spot, away)) &&
          !is_out_of_reach(m, {.position = spot}))
        return spot;
    }
  }
  return std::nullopt;
}

Vec3 short_of(const Mind& m, Vec3 goal, Vec3 tried) {
  constexpr int most_steps = 32;
  constexpr float shortest_step = 0.75F;
  if (tried == goal && !m.ask(clear_walk, goal, goal)) {
    if (const auto spot = room_beside(m, goal)) return *spot;
  }
  // Toward itself, to the near side of the next obstacle.
  const float span = range_to(m, tried);
  const float step = std::max(shortest_step, span / most_steps);
  const Vec3 back = unit(m.position() - tried);
  bool is_past_one = false;
  Vec3 last = tried;
  for (int steps = 1; static_cast<float>(steps) * step < span; ++steps) {
    const Vec3 spot = tried + back * (static_cast<float>(steps) * step);
    is_past_one = is_past_one || !m.ask(clear_walk, spot, last);
    if (is_past_one && m.ask(clear_walk, spot, spot)) return edge_between(m, spot, last);
    last = spot;
  }
  return is_past_one && !m.ask(clear_walk, last, last) ? edge_between(m, m.position(), last)
                                                       : m.position();
}

bool is_cut_off(const Mind& m, const Belief& foe) {
  constexpr float arms_length = 1.5F;
  constexpr std::array lanes{0.0F, 2.0F, -2.0F};
  if (has_tag(foe, tag::ranged | tag::tower) || range_to(m, foe.position) < arms_length)
    return false;
  if (m.belief(no_route, foe.subject) != nullptr) return true;
  if (!m.can_ask(clear_walk) || !m.can_ask(line_of_sight)) return false;
  // Open to the eye and shut to the feet, and too wide to be a corner or a post.
  const Vec3 across = cross(m.up(), heading_to(m, foe.position));
  return std::ranges::all_of(lanes,
                             [&](float aside) {
                               const Vec3 from = foe.position + across * aside;
                               const Vec3 to = m.position() + across * aside;
                               return !m.ask(clear_walk, from, to);
                             }) &&
         m.ask(line_of_sight, foe.position, m.position());
}

}  // namespace cr::stock
