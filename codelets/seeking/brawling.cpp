#include "codelets/seeking/parts.hpp"

/// A fight with several opponents at once: whom to finish, and where not to stand.
namespace cr::stock::seekers {
namespace {

constexpr Tunable crossfire_range{"crossfire_range", 11,
                                  "distance within which shooters make a crossfire; 0, never"};

constexpr Motive finish_off{"finish_off", band::fight};
constexpr Motive leave_crossfire{"leave_crossfire", band::survival, category::survival};

/// Whether shooters who are not busy with others have that spot in view from well apart.
bool is_in_crossfire(const Mind& m, Vec3 spot) {
  constexpr float well_apart = 0.3F;
  constexpr float seconds_remembered = 3;
  constexpr int most_checked = 4;
  std::optional<Vec3> first;
  int checked = 0;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (!has_tag(foe, tag::ranged) || m.age(foe) > seconds_remembered ||
        distance(foe.position, spot) > m[crossfire_range] || ++checked > most_checked ||
        !m.ask(line_of_sight, foe.position, spot))
      continue;
    const Vec3 bearing_of_foe = unit(foe.position - spot);
    if (first && dot(*first, bearing_of_foe) < well_apart) return true;
    if (!first) first = bearing_of_foe;
  }
  return false;
}

float factor_for_crossfire(const Mind& m, const Option& option) {
  constexpr float if_walking_into_it = 0.4F;
  constexpr float a_few_steps = 3;
  if (option.band > band::fight || m.holds(muddled)) return 1;
  const Vec3 ahead = m.position() + heading_to(m, option.aim.position) *
                                        std::min(a_few_steps, range_to(m, option.aim.position));
  return is_in_crossfire(m, ahead) && !is_in_crossfire(m, m.position()) ? if_walking_into_it : 1;
}

void look_for_a_way_out(Mind& m) {
  constexpr int ways = 8;
  constexpr float stride = 3;
  if (m.holds(muddled) || intends(m, move, leave_crossfire) || !is_in_crossfire(m, m.position()))
    return;
  // The ways ahead come first, since it can shoot as it goes.
  for (int tried = 0; tried < ways; ++tried) {
    const int steps = (tried + 1) / 2 * (tried % 2 == 0 ? 1 : -1);
    const Vec3 spot =
        m.position() + turned(m.body().facing, m.up(), static_cast<float>(steps) / ways) * stride;
    if (m.ask(clear_walk, m.position(), spot) && !is_in_crossfire(m, spot))
      return m.propose(leave_crossfire, {.position = spot});
  }
}

float weigh_leaving(const Mind& m, const Aim& aim) {
  constexpr float arrived = 0.5F;
  return range_to(m, aim.position) > arrived && is_in_crossfire(m, m.position())
             ? strength::survival
             : 0;
}

/// Only the last blow scores.
float weigh_finishing(const Mind& m, const Aim& aim) {
  constexpr float for_wounds = 0.45F;
  const Belief* foe = m.belief(enemy, aim.target);
  return foe != nullptr && !m.holds(muddled) && can_hit(m, *foe)
             ? strength::duty + strength::idle + for_wounds * (1 - health_of(*foe))
             : 0;
}

void pick_the_weakest(Mind& m) {
  const Belief* weakest = nullptr;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (health_of(foe) < (weakest != nullptr ? health_of(*weakest) : 1) && can_hit(m, foe))
      weakest = &foe;
  }
  if (weakest != nullptr) m.propose(finish_off, {weakest->subject, weakest->position});
}

}  // namespace

void add_brawling(Set& set) {
  set.tunables(crossfire_range);
  set.motive(finish_off, attack, weigh_finishing);
  set.motive(leave_crossfire, move_to, weigh_leaving);
  set.scale(move_to, "crossfire", factor_for_crossfire);
  set.veto(
      hide, "crossfire", "that cover is in a crossfire",
      [](const Mind& m, const Option& option) { return is_in_crossfire(m, option.aim.position); });
  set.scout("pick_the_weakest",
            when(enemy).urgency(urgency::prompt).every(0.3F).leads_to(finish_off),
            pick_the_weakest);
  set.scout("mind_the_crossfire",
            when(enemy).urgency(urgency::normal).every(0.5F).leads_to(leave_crossfire),
            look_for_a_way_out);
}

}  // namespace cr::stock::seekers
