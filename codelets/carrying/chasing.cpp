#include "codelets/carrying/parts.hpp"

/// Going after an enemy who has tokens.
namespace cr::stock::carriers {
namespace {

constexpr Tunable chase_range{"chase_range", 12,
                              "distance that it goes after one token; further for more"};
constexpr Tunable flank_width{"flank_width", 5,
                              "distance to one side at which a second hunter runs; 0, in line"};

constexpr Tunable rivalry_range{
    "rivalry_range", 8, "distance from a holder within which it fights its fellow hunters too"};

constexpr Motive cut_off{"cut_off", band::survival, category::attack};
constexpr Motive shadow{"shadow", band::survival, category::defence};
constexpr Motive strike_bearer{"strike_bearer", band::fight};

/// 0-1. Whoever scores by holding is worth any walk.
float worth_of_chasing(const Mind& m, const Token& prey) {
  if (!prey.carrier || prey.is_ours || load_of(m).is_full) return 0;
  if (prey.pays) return 1;

  const float richer_by = prey.count - 0.5F * load_of(m).count;
  return richer_by <= 0
             ? 0
             : ramp(range_to(m, prey.position), m[chase_range] * std::sqrt(richer_by) * 1.5F, 0);
}

/// Ahead of it, and to one side if somebody is already on its heels.
Vec3 where_to_meet(const Mind& m, const Token& prey) {
  constexpr float most_seconds_ahead = 2.5F;
  constexpr float on_its_heels = 0.7F;
  const float range = range_to(m, prey.position);
  if (m.holds(muddled)) return prey.position;
  Vec3 offset = prey.velocity * std::min(seconds_to_walk(m, range), most_seconds_ahead);
  const Vec3 back = -heading_to(m, prey.position);
  const auto is_ahead_in_line = [&](const Belief& other) {
    return other.subject != prey.carrier && distance(other.position, prey.position) < range &&
           dot(unit(other.position - prey.position), back) > on_its_heels;
  };
  const Belief* ahead = nearest_that(m, ally, is_ahead_in_line);
  if (ahead == nullptr) ahead = nearest_that(m, enemy, is_ahead_in_line);
  if (ahead != nullptr && range < m[chase_range]) {
    const Vec3 across = cross(m.up(), back);
    offset = offset + across * (dot(m.position() - ahead->position, across) < 0 ? -m[flank_width]
                                                                                : m[flank_width]);
  }
  // One who runs straight at it is met where it is.
  if (dot(prey.position + offset - m.position(), back) > 0) return prey.position;
  return as_far_as_clear(m, prey.position, offset);
}

float weigh_cutting_off(const Mind& m, const Aim& aim) {
  constexpr float near_enough_to_shoot = 0.5F;
  const auto prey = read<Token>(m, {aim.variant});
  const float worth = prey && !is_out_of_reach(m, aim) ? worth_of_chasing(m, *prey) : 0;
  if (worth <= 0) return 0;
  // Up close, the fight itself decides where to stand.
  if (!prey->pays && is_striking(m) &&
      range_to(m, prey->position) < near_enough_to_shoot * reach_of(m))
    return strength::duty;
  return strength::duty + (strength::survival - strength::duty) * worth;
}

void pick_prey(Mind& m) {
  std::optional<Token> best;
  float most = 0;
  for (const Belief& seen : m.beliefs(token)) {
    if (const float worth = worth_of_chasing(m, as<Token>(seen)); worth > most) {
      most = worth;
      best = as<Token>(seen);
    }
  }
  if (!best) return;
  // One who likes defence leaves the fight to others, and keeps just near enough for the spoils.
  const float stand_off = std::min(range_to(m, best->position), reach_of(m));
  if (value_of(m, defensiveness, 1) > 1)
    return m.propose(shadow, {.position = as_far_as_clear(
                                  m, best->position, heading_to(m, best->position) * -stand_off),
                              .variant = best->id});
  m.propose(cut_off, {.position = where_to_meet(m, *best), .variant = best->id});
}

float weigh_striking(const Mind& m, const Aim& aim) {
  constexpr float for_riches = 0.3F;
  constexpr float rich = 4;
  const Belief* foe = m.belief(enemy, aim.target);
  const auto prey = nearest_token(m, [&](const Token& one) { return one.carrier == aim.target; });
  return foe != nullptr && prey && !m.holds(muddled) && can_hit(m, *foe)
             ? strength::fight + for_riches * (prey->pays ? 1 : ramp(prey->count, 0, rich))
             : 0;
}

void pick_bearer(Mind& m) {
  const auto prey = nearest_token(m, [&](const Token& one) {
    const Belief* foe = one.carrier ? m.belief(enemy, one.carrier) : nullptr;
    return foe != nullptr && can_hit(m, *foe);
  });
  if (prey) m.propose(strike_bearer, {prey->carrier, prey->position});
}

/// While another scores by the second, a fight with a fellow hunter only helps that one.
bool wastes_time(const Mind& m, const Option& option) {
  const auto holder =
      nearest_token(m, [](const Token& one) { return one.pays && one.carrier && !one.is_ours; });
  const Belief* foe = holder ? m.belief(enemy, option.aim.target) : nullptr;
  return foe != nullptr && foe->subject != holder->carrier &&
         range_to(m, holder->position) > m[rivalry_range] && m.world_has(free_for_all) &&
         !m.holds(muddled);
}

}  // namespace

void add_chasing(Set& set) {
  set.tunables(chase_range, flank_width, rivalry_range);
  set.motive(cut_off, move_to, weigh_cutting_off);
  set.motive(shadow, move_to, weigh_cutting_off);
  set.motive(strike_bearer, attack, weigh_striking);
  for (const Action& action : {move_to, attack, look_at})
    set.veto(action, "after_the_holder", "the holder would go on scoring", wastes_time);
  set.scout("pick_prey", when(token).urgency(urgency::normal).every(0.3F).leads_to(cut_off, shadow),
            pick_prey);
  set.scout("pick_bearer",
            when(enemy, token).urgency(urgency::prompt).every(0.3F).leads_to(strike_bearer),
            pick_bearer);
}

}  // namespace cr::stock::carriers
