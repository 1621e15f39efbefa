#include <array>

#include "codelets/navigation/pool.hpp"

/// Held up behind a fight in a narrow place, it looks for another way in.
namespace cr::stock::routes {
namespace {

constexpr float jam_radius = 2.5F;

bool is_open(const Mind& m, Vec3 from, Vec3 to) {
  int steps = steps_per_codelet;
  Sweep sweep{from, to};
  return m.service<Pool>().sweep(m, sweep, steps) == Progress::done;
}

/// A spot near that one, with walls close on both sides.
std::optional<Vec3> narrows_near(const Mind& m, Vec3 fight) {
  constexpr std::array offsets{0.0F, 1.0F, -1.0F, 2.0F, -2.0F};
  constexpr float half_width = 2;
  const Vec3 east = any_heading(m.up());
  for (const float offset : offsets) {
    for (const Vec3 along : {east, cross(m.up(), east)}) {
      const Vec3 spot = fight + along * offset;
      const Vec3 across = cross(m.up(), along) * half_width;
      if (is_open(m, spot, spot) && !is_open(m, spot, spot + across) &&
          !is_open(m, spot, spot - across))
        return spot;
    }
  }
  return std::nullopt;
}

/// Whether it can walk straight there, and knows of no comrade who is there first on its side.
bool is_getting_through(const Mind& m, Vec3 gate) {
  const float range = range_to(m, gate);
  const auto is_ahead = [&](const Belief& comrade) {
    return distance(comrade.position, gate) < std::min(range, 2 * jam_radius) &&
           dot(comrade.position - gate, m.position() - gate) > 0;
  };
  return range < 4 * jam_radius && nearest_that(m, ally, is_ahead) == nullptr &&
         is_open(m, m.position(), gate);
}

bool is_in_a_jam(const Mind& m, Vec3 spot) {
  return m.holds(no_go) && nearest_that(m, no_go, [&](const Belief& place) {
                             return as<NoGo>(place).radius == jam_radius &&
                                    distance(place.position, spot) < jam_radius &&
                                    !is_getting_through(m, place.position);
                           }) != nullptr;
}

void look_for_the_jam(Mind& m) {
  if (!m.holds(ally) || stance_of(m) != Stance::hunt || shoots(m) || m.belief(posture) != nullptr)
    return;
  const Belief* fight = m.nearest(enemy);
  for (const Fact& sign : {noise, help}) fight = fight != nullptr ? fight : m.latest(sign);
  if (fight == nullptr) return;
  const std::optional<Vec3> gate = narrows_near(m, fight->position);
  if (!gate || is_in_a_jam(m, *gate)) return;
  const auto last = read<NoGo>(m);
  believe(m, NoGo{last && last->number == 1 ? 2U : 1U, *gate, jam_radius});
}

void plan_afresh(Mind& m) {
  if (m.service<Pool>().host_finds_routes()) return;
  end_search(m);
  m[journey].course = Course::waiting;
}

}  // namespace

void add_detours(Set& set) {
  constexpr float into_a_jam = 0.1F;
  set.scale(move_to, "jammed", [](const Mind& m, const Option& option) {
    return is_in_a_jam(m, option.aim.position) && option.aim.target && !is_striking(m) ? into_a_jam
                                                                                       : 1;
  });
  set.scout("look_for_the_jam", when(impasse).urgency(urgency::normal), look_for_the_jam);
  set.scout("plan_afresh", when(no_go).urgency(urgency::prompt), plan_afresh);
}

}  // namespace cr::stock::routes
