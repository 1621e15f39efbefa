#include <array>

#include "codelets/carrying/parts.hpp"

/// With a load: getting it to a depot in time, and keeping it from the others until then.
namespace cr::stock::carriers {
namespace {

constexpr Tunable careful_at{"careful_at", 16,
                             "tokens at which it would sooner keep away than fight", 1};
constexpr Tunable spare_seconds{"spare_seconds", 2,
                                "seconds before a depot opens that it means to be there"};
constexpr Tunable detour{"detour", 1.3F, "how much longer than straight it expects a way to be", 1};

constexpr Motive deliver{"deliver", band::reflex};
constexpr Motive keep_away{"keep_away", band::reflex, category::survival};

constexpr float threat_range = 14;

/// 0-1: how much it has to lose by a fight.
float care_of(const Mind& m) {
  const Load own = load_of(m);
  if (own.pays) return 1;
  return own.count == 0 ? 0 : std::min(own.count / m[careful_at] * (2 - m.body().health), 1.0F);
}

float weigh_delivery(const Mind& m, const Aim& aim) {
  const auto goal = read<Depot>(m, {aim.variant});
  const Load own = load_of(m);
  if (!goal || goal->is_full || own.count == 0 || !is_time_to_go(m, *goal) ||
      is_out_of_reach(m, aim))
    return 0;
  // While a depot is always open, a small load is worth adding to.
  return own.is_full || goal->changes_in > 0
             ? strength::reflex
             : strength::duty + (strength::reflex - strength::duty) * care_of(m);
}

void think_of_delivering(Mind& m) {
  const auto goal = depot_with_room(m);
  if (goal && load_of(m).count > 0)
    m.propose(deliver, {.position = goal->position, .variant = goal->id});
}

struct Threats {
  std::array<Vec3, 6> places;
  std::size_t count = 0;
};

/// Whom it has seen, and what it has felt or heard behind it.
Threats threats_to_load(const Mind& m) {
  Threats all;
  for (const Fact* sign : {&wound, &noise, &enemy}) {
    for (const Belief& threat : m.beliefs(*sign)) {
      if (all.count < all.places.size() && range_to(m, threat.position) < threat_range)
        all.places[all.count++] = threat.position;
    }
  }
  return all;
}

/// The share of the ways on from there that are clear, so 0 in a dead end.
float room_beyond(const Mind& m, Vec3 spot, Vec3 direction) {
  constexpr std::array fan{0.0F, 0.125F, -0.125F, 0.25F, -0.25F};
  constexpr float stride = 5;
  float clear = 0;
  for (const float turns : fan)
    clear += m.ask(clear_walk, spot, spot + turned(direction, m.up(), turns) * stride) ? 1 : 0;
  return clear / fan.size();
}

void look_for_room(Mind& m) {
  constexpr int ways = 12;
  constexpr float stride = 4;
  constexpr float for_room = 0.5F;
  constexpr float for_keeping_on = 0.15F;
  constexpr float for_being_hidden = 0.25F;
  const Threats threats = threats_to_load(m);
  if (care_of(m) < 1) return;
  // With nobody about, and nothing that shows where it is, it looks for a nook and stays there.
  const bool hides = threats.count == 0 && !load_of(m).pays;
  if (hides && intends(m, move, keep_away)) return;
  const Vec3 onward = heading_of(m.body().velocity, m.up(), m.body().facing);
  std::optional<Vec3> best;
  float most = -forever;
  for (int way = 0; way < ways; ++way) {
    const Vec3 direction = turned(onward, m.up(), static_cast<float>(way) / ways);
    const Vec3 spot = m.position() + direction * stride;
    float merit = for_keeping_on * dot(direction, onward);
    for (const Vec3 threat : std::span{threats.places}.first(threats.count))
      merit -= dot(direction, heading_to(m, threat)) * nearness(range_to(m, threat));
    if (merit + for_room + for_being_hidden <= most || !m.ask(clear_walk, m.position(), spot))
      continue;
    const float room = m.holds(muddled) ? 0 : room_beyond(m, spot, direction);
    merit += for_room * (hides ? 1 - room : room);
    if (threats.count > 0 && !m.ask(line_of_sight, threats.places[0], spot))
      merit += for_being_hidden;
    if (merit > most) {
      most = merit;
      best = spot;
    }
  }
  if (best) m.propose(keep_away, {.position = *best});
}

/// Turning its back on a shooter who has it in range only gives that one free shots.
bool is_caught(const Mind& m) {
  const Belief* foe =
      nearest_that(m, enemy, [&](const Belief& one) { return target_of(one) == m.self(); });
  return foe != nullptr && has_tag(*foe, tag::ranged) && can_hit(m, *foe);
}

float weigh_keeping_away(const Mind& m, const Aim& /*aim*/) {
  const auto goal = depot_with_room(m);
  const bool applies =
      care_of(m) >= 1 && (load_of(m).pays || !is_caught(m)) && !(goal && is_time_to_go(m, *goal));
  return applies ? strength::reflex : 0;
}

bool slows_its_run(const Mind& m, const Option& option) {
  constexpr float ahead = 0.3F;
  const Intention* going = m.intention(move);
  if (going == nullptr || (going->motive != deliver && going->motive != keep_away) ||
      range_to(m, going->aim.position) < 1 ||
      (!load_of(m).pays && !load_of(m).is_full && is_caught(m)) || m.world_has(backs_at_full_speed))
    return false;
  return dot(heading_to(m, option.aim.position), heading_to(m, going->aim.position)) < ahead;
}

}  // namespace

std::optional<Depot> depot_with_room(const Mind& m) {
  std::optional<Depot> best;
  float soonest = forever;
  for (const Belief& seen : m.beliefs(depot)) {
    const auto one = as<Depot>(seen);
    if (one.is_full || (one.is_shut && one.changes_in == 0) ||
        is_out_of_reach(m, {.position = one.position}))
      continue;
    const float seconds =
        std::max(seconds_to_walk(m, range_to(m, one.position)), one.is_shut ? one.changes_in : 0);
    if (seconds < soonest) best = one;
    soonest = std::min(soonest, seconds);
  }
  return best;
}

bool is_time_to_go(const Mind& m, const Depot& goal) {
  if (goal.changes_in == 0) return !goal.is_shut;
  const float trip = seconds_to_walk(m, std::max(range_to(m, goal.position) - goal.radius, 0.0F));
  if (!goal.is_shut) return trip < goal.changes_in;
  return !m.holds(muddled) && trip * m[detour] + m[spare_seconds] >= goal.changes_in;
}

void add_bearing(Set& set) {
  set.tunables(careful_at, spare_seconds, detour);
  set.motive(deliver, move_to, weigh_delivery);
  set.motive(keep_away, move_to, weigh_keeping_away);
  set.scale(move_to, "careful_of_its_load", [](const Mind& m, const Option& option) {
    return m.belief(enemy, option.aim.target) != nullptr ? 1 - 0.5F * care_of(m) : 1;
  });
  for (const Action& action : {attack, look_at})
    set.veto(action, "bearing", "turning would slow its run with the load", slows_its_run);
  set.scout("think_of_delivering",
            when(load, depot).urgency(urgency::prompt).every(0.5F).leads_to(deliver),
            think_of_delivering);
  set.scout("look_for_room", when(load).urgency(urgency::prompt).every(0.3F).leads_to(keep_away),
            look_for_room);
}

}  // namespace cr::stock::carriers
