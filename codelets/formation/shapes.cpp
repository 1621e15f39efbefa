#include "codelets/formation/march.hpp"

namespace cr::stock::ranks {
namespace {

/// Men stand closer in a file than abreast.
constexpr float file_spacing = 0.85F;

Offset file_offset(std::uint32_t key) { return {static_cast<float>(key) * file_spacing, 0}; }

/// 0, 1, -1, 2, -2, ...
float from_the_middle(std::uint32_t index) {
  const std::uint32_t step = (index + 1) / 2;
  return static_cast<float>(step) * (index % 2 == 1 ? 1.0F : -1.0F);
}

Offset wedge_offset(std::uint32_t key) {
  constexpr float between_rows = 0.9F;
  constexpr float between_files = 1.1F;
  const auto row = static_cast<std::uint32_t>((std::sqrt(8 * static_cast<float>(key) + 1) - 1) / 2);
  const float side = from_the_middle(key - row * (row + 1) / 2) - (row % 2 == 1 ? 0.5F : 0);
  return {between_rows * static_cast<float>(row), between_files * side};
}

Offset ring_offset(std::uint32_t key, std::uint32_t squad_size) {
  constexpr float least_radius = 1.1F;
  constexpr float men_per_radius = 6;
  if (key == 0) return {};
  const auto around = static_cast<float>(std::max(squad_size, 2U) - 1);
  const float radius = std::max(least_radius, around / men_per_radius);
  const float turns = static_cast<float>(key - 1) / around;
  return {-radius * sine_of_turns(turns + quarter_turn), radius * sine_of_turns(turns)};
}

Offset current_offset(const Mind& m, std::uint32_t key) {
  const March& plan = m[march];
  return plan.file_for > 0 && !plan.halted ? file_offset(key)
                                           : offset_of(shape_of(m), key, m.squad_size());
}

/// A slot beyond a one-way drop would strand him.
bool is_there_and_back(const Mind& m, Vec3 from, Vec3 to) {
  return m.ask(clear_walk, from, to) && m.ask(clear_walk, to, from);
}

Vec3 nearest_trodden(const March& plan, Vec3 spot) {
  Vec3 nearest = plan.anchor;
  for (const Vec3 crumb : std::span{plan.trail}.first(plan.trail_length)) {
    if (distance_squared(crumb, spot) < distance_squared(nearest, spot)) nearest = crumb;
  }
  return nearest;
}

Bearing spine_at(const March& plan, float back) {
  return plan.halted ? Bearing{plan.anchor - plan.heading * back, plan.heading}
                     : along_trail(plan, back);
}

}  // namespace

Formation shape_of(const Mind& m) {
  return as<SquadShape>(m.note(shape)).value_or(SquadShape{}).formation;
}

Offset offset_of(Formation shape, std::uint32_t key, std::uint32_t squad_size) {
  switch (shape) {
    case Formation::column:
      return file_offset(key);
    case Formation::wedge:
      return wedge_offset(key);
    case Formation::ring:
      return ring_offset(key, squad_size);
    case Formation::line:
      break;
  }
  return {0, from_the_middle(key)};
}

Bearing along_trail(const March& plan, float back) {
  Bearing at{plan.anchor, plan.heading};
  for (std::uint32_t index = 0; index < plan.trail_length && back > 0; ++index) {
    const Vec3 crumb = plan.trail[index];
    const float leg = distance(at.position, crumb);
    if (index > 0) at.heading = unit(at.position - crumb, at.heading);
    if (leg >= back) return {at.position + (crumb - at.position) * (back / leg), at.heading};
    at.position = crumb;
    back -= leg;
  }
  return {at.position - at.heading * back, at.heading};
}

Vec3 ideal_place(const Mind& m, std::uint32_t key) {
  const Offset offset = current_offset(m, key);
  const Bearing spine = spine_at(m[march], offset.back * m[spacing]);
  const float squeeze = m[march].halted ? m[march].squeeze : 1;
  return spine.position + cross(spine.heading, m.up()) * (offset.side * m[spacing] * squeeze);
}

bool has_room(const Mind& m, std::uint32_t key) {
  return is_there_and_back(m, m[march].anchor, ideal_place(m, key));
}

Bearing place_of(const Mind& m, std::uint32_t key, float seconds) {
  constexpr float step_behind = 0.7F;
  const March& plan = m[march];
  if (plan.halted) {
    const Vec3 place = ideal_place(m, key);
    return {place, shape_of(m) == Formation::ring ? unit(place - plan.anchor, plan.heading)
                                                  : plan.heading};
  }
  const float gap = m[spacing];
  const float advance = plan.speed * seconds;
  const Offset offset = current_offset(m, key);
  const Bearing spine = along_trail(plan, offset.back * gap - advance);
  const Vec3 across = cross(spine.heading, m.up()) * (offset.side * gap);

  // Ground ahead of the leader, or behind where he started, may be wall or beyond one.
  const Vec3 trodden = nearest_trodden(plan, spine.position);
  if (is_there_and_back(m, trodden, spine.position + across))
    return {spine.position + across, spine.heading};
  const Vec3 squeezed = spine.position + across * 0.5F - spine.heading * (step_behind * gap);
  if (offset.side != 0 && is_there_and_back(m, trodden, squeezed)) return {squeezed, spine.heading};
  const Bearing in_file = along_trail(plan, file_offset(key).back * gap - advance);
  const Vec3 last_sure = nearest_trodden(plan, in_file.position);
  return m.ask(clear_walk, last_sure, in_file.position) ? in_file
                                                        : Bearing{last_sure, in_file.heading};
}

}  // namespace cr::stock::ranks
