#include "codelets/stealth/parts.hpp"

/// What a guard does about its suspicion: it stops and looks, goes to see, or joins the search.
namespace cr::stock::suspecting {
namespace {

constexpr Tunable wary_pace{"wary_pace", 0.55F, "share of its speed at which it goes to see", 0.05F,
                            1};
constexpr Tunable search_range{"search_range", 9,
                               "distance from the last sign within which it searches", 1};

constexpr Motive glance{"glance_at_sign", band::fight};
constexpr Motive stop_to_look{"stop_to_look", band::fight};
constexpr Motive investigate{"investigate", band::fight};
constexpr Motive search{"search_for_intruder", band::fight};

constexpr float arrived = 1.5F;
constexpr float seconds_staring = 2.5F;
/// Enough to take it out of the ranks, and less than a fight.
constexpr float keenness = strength::fight;

/// Out of its sight, ahead of it, and where no comrade is looking.
float promise_of(const Mind& m, Vec3 spot) {
  constexpr float for_being_hidden = 0.6F;
  constexpr float for_being_ahead = 0.5F;
  constexpr float comrades_beat = 5;
  float promise = (m.ask(line_of_sight, m.position(), spot) ? 0 : for_being_hidden) +
                  for_being_ahead * dot(heading_to(m, spot), m.body().facing);
  for (const Belief& comrade : m.beliefs(ally))
    promise -= ramp(distance(comrade.position, spot), comrades_beat, 0);
  return promise;
}

void search_on(Mind& m) {
  constexpr int spots_tried = 6;
  constexpr float least_share = 0.4F;
  const Vec3 sign = m[wariness].place;
  const Intention* going = m.intention(move);
  const bool is_on_its_way =
      intends(m, move, search) && range_to(m, going->aim.position) > arrived && !m.holds(stalled);
  const bool is_far = range_to(m, sign) > m[search_range] + arrived;
  if ((is_far || quiet_for(m) < seconds_staring) && !is_out_of_reach(m, {.position = sign}))
    return m.propose(search, {.position = sign});
  if (is_on_its_way) return;
  std::optional<Vec3> best;
  float most = -forever;
  for (int tried = 0; tried < spots_tried; ++tried) {
    const Vec3 direction = turned(any_heading(m.up()), m.up(), m.random());
    const Vec3 spot =
        sign + direction * (m[search_range] * (least_share + (1 - least_share) * m.random()));
    if (!m.ask(clear_walk, spot, spot)) continue;
    if (const float promise = promise_of(m, spot); promise > most) {
      most = promise;
      best = spot;
    }
  }
  if (best) m.propose(search, to_aim(Move{*best, m[wary_pace]}));
}

float weigh_glancing(const Mind& m, const Aim& /*aim*/) {
  return !m.holds(alerted) && m[wariness].suspicion > m[glance_at] && quiet_for(m) < seconds_staring
             ? keenness
             : 0;
}

float weigh_investigating(const Mind& m, const Aim& aim) {
  // Having set out, it goes on until it has all but forgotten why.
  const float least = m[intends(m, move, investigate) ? glance_at : investigate_at];
  return !m.holds(alerted) && m[wariness].suspicion > least && !is_out_of_reach(m, aim) ? keenness
                                                                                        : 0;
}

float weigh_searching(const Mind& m, const Aim& aim) {
  return m.holds(alerted) && !has_enemy_within(m, forever) && !is_out_of_reach(m, aim) ? keenness
                                                                                       : 0;
}

void respond(Mind& m) {
  const Aim sign = to_aim(Move{m[wariness].place, m[wary_pace]});
  if (weigh_glancing(m, sign) > 0) m.propose(glance, sign);
  if (weigh_searching(m, {}) > 0) {
    search_on(m);
  } else if (weigh_investigating(m, sign) > 0) {
    m.propose(investigate,
              range_to(m, sign.position) > arrived ? sign : Aim{.position = m.position()});
  } else {
    if (weigh_glancing(m, sign) > 0) m.propose(stop_to_look, {.position = m.position()});
    return;
  }
  // It leaves the ranks, and looks all round it.
  m.believe(detached);
  m.activate(danger);
}

}  // namespace

void add_responses(Set& set) {
  set.tunables(wary_pace, search_range);
  set.declare(detached, danger, stalled);
  set.motive(glance, look_at, weigh_glancing);
  set.motive(stop_to_look, move_to, [](const Mind& m, const Aim& aim) {
    return m[wariness].suspicion > m[investigate_at] ? 0 : weigh_glancing(m, aim);
  });
  set.motive(investigate, move_to, weigh_investigating);
  set.motive(search, move_to, weigh_searching);
  set.scout("respond",
            when(suspicious)
                .urgency(urgency::normal)
                .every(0.3F)
                .leads_to(glance, stop_to_look, investigate, search),
            respond);
}

}  // namespace cr::stock::suspecting
