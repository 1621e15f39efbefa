#include <array>

#include "codelets/formation/march.hpp"

/// Walking to his slot, and not being drawn out of it.
namespace cr::stock::ranks {
namespace {

constexpr Tunable hold_leash{"hold_leash", 0.1F,
                             "distance that it leaves a held slot to meet an enemy"};
constexpr Tunable fight_leash{"fight_leash", 7,
                              "distance that it leaves its slot once the fight is on"};

constexpr Tunable jostle_seconds{"jostle_seconds", 6,
                                 "seconds that it tries for a crowded slot at a halt"};

constexpr Motive keep_slot{"keep_slot", band::teamwork};

/// He aims where his slot will be by the time he next thinks of it.
constexpr float foresight_seconds = 0.5F;
/// For this long after a blow was aimed at him, the fight is on.
constexpr float seconds_roused = 3.6F;

/// His attempt to reach one slot at a halt.
struct Attempt {
  Vec3 place;
  float since = 0;
};
BOOST_DESCRIBE_STRUCT(Attempt, (), (place, since))
constexpr State<Attempt> attempt{"attempt"};

float squad_radius(const Mind& m) {
  return 2 * m[spacing] * std::sqrt(static_cast<float>(m.squad_size()));
}

/// With his squad, and still kept from his place after a while, he makes do with where he is.
bool makes_do(Mind& m, Vec3 place) {
  constexpr float in_place = 0.1F;
  Attempt& trying = m[attempt];
  const Intention* going = m.intention(move);
  const bool is_busy = going == nullptr || m.belief(enemy, going->aim.target) != nullptr;
  const bool has_given_up = m.now() - trying.since > m[jostle_seconds];
  const bool is_at_rest =
      !has_given_up && m.body().velocity == Vec3{} && range_to(m, place) < in_place * m[spacing];
  if (trying.place != place || is_busy || is_at_rest ||
      range_to(m, m[march].anchor) > squad_radius(m))
    trying = {place, m.now()};
  return m.now() - trying.since > m[jostle_seconds];
}

/// A man for whose slot there is no room comes up behind the others, and stands.
void queue_up(Mind& m) {
  constexpr float just_ahead = 1.2F;
  constexpr float queueing_pace = 0.6F;
  const March& plan = m[march];
  const float gap = m[spacing];
  const float own_range = range_to(m, plan.anchor);
  const auto is_just_ahead = [&](Vec3 other) {
    return range_to(m, other) < just_ahead * gap && distance(other, plan.anchor) < own_range &&
           m.ask(clear_walk, m.position(), other);
  };
  bool has_come_up = makes_do(m, plan.anchor) || is_just_ahead(plan.anchor);
  if (own_range < squad_radius(m)) {
    // In a large squad the sample may miss the man whom he stopped behind.
    const Intention* going = m.intention(move);
    has_come_up |=
        m.squad_size() > slots_considered && going != nullptr && as<Move>(going->aim).pace == 0;
    sample_keys(m, [&](std::uint32_t key) {
      const Claim* other = m.claim_on(slot, key);
      has_come_up = has_come_up || (other != nullptr && other->holder != m.self() &&
                                    is_just_ahead(other->position));
    });
  }
  m.believe(station, {.position = m.position(), .facing = plan.heading});
  m.propose(keep_slot, to_aim(Move{plan.anchor, has_come_up ? 0 : queueing_pace * top_pace(m)}));
}

/// A file that stands waiting in mid-passage may be what blocks the other squad, and so its own
/// leader.
Vec3 to_the_right(const Mind& m, const Bearing& place) {
  constexpr std::array shares{0.9F, 0.7F, 0.55F, 0.4F, 0.25F, 0.1F};
  for (const float share : shares) {
    const Vec3 spot = place.position + cross(m.up(), place.heading) * (share * m[spacing]);
    if (m.ask(clear_walk, place.position, spot)) return spot;
  }
  return place.position;
}

void walk_to_slot(Mind& m) {
  constexpr float can_wait_within = 3;
  constexpr float well_behind = 0.7F;
  constexpr float least_speed = 0.01F;
  constexpr float lags_beyond = 2;
  constexpr float least_pace = 0.3F;
  if (!has_ranks_to_keep(m)) {
    if (is_abandoned(m)) m.forget(station);
    m.release(slot);
    return;
  }
  const March& plan = m[march];
  if (plan.halted && !has_room(m, *m.own_key(slot))) return queue_up(m);
  Bearing place = place_of(m, *m.own_key(slot), foresight_seconds);
  if (!plan.halted && m.now() < plan.keep_right_until) place.position = to_the_right(m, place);
  m.believe(station, {.position = place.position, .facing = place.heading});

  if (plan.halted && makes_do(m, place.position))
    return m.propose(keep_slot, to_aim(Move{place.position, 0}));

  // A man who is ahead of his slot lets it come to him.
  const Vec3 offset = place.position - m.position();
  const float range = length(offset);
  const bool is_early = !plan.halted && range < can_wait_within * m[spacing] &&
                        dot(offset, place.heading) < -well_behind * range;
  const float pace =
      plan.halted ? 1 : range / (foresight_seconds * std::max(m.body().speed, least_speed));
  if (intends(m, move, keep_slot) && !is_early && range > lags_beyond * m[spacing] &&
      !is_stranded(m))
    m.pin(lagging, {.value = range}, range);
  m.propose(keep_slot,
            to_aim(Move{place.position,
                        is_early ? 0 : std::min(std::max(pace, least_pace), top_pace(m))}));
}

enum class Leash : std::uint8_t { slack, taut, no_fight };

/// Whether going for that enemy would take it too far from the ranks.
Leash leash_on(const Mind& m, const Option& option) {
  const Belief* foe = option.aim.target ? m.belief(enemy, option.aim.target) : nullptr;
  const Belief* post = foe != nullptr ? m.belief(station) : nullptr;
  if (post == nullptr || m.holds(detached)) return Leash::slack;
  const bool hunting = stance_of(m) == Stance::hunt;
  // Ranks that are going nowhere are no reason to let an enemy be.
  if (hunting && (is_leader(m) || m[march].halted)) return Leash::slack;

  const bool fight_is_on =
      hunting || (!has_tag(*foe, tag::ranged) &&
                  (target_of(*foe) || m.holds(wound) || m.seconds_since(swing) < seconds_roused));
  const bool at_close_quarters = fight_is_on && range_to(m, foe->position) < 2 * m[spacing];
  if (at_close_quarters ||
      distance(option.aim.position, post->position) <= m[fight_is_on ? fight_leash : hold_leash])
    return Leash::slack;
  return fight_is_on ? Leash::taut : Leash::no_fight;
}

}  // namespace

void add_keeping(Set& set) {
  set.tunables(hold_leash, fight_leash, jostle_seconds);
  set.state(attempt);
  set.motive(keep_slot, move_to, [](const Mind& m, const Aim& aim) {
    return m.own_key(slot) && !is_leader(m) && !is_out_of_reach(m, aim) ? strength_of_ranks(m) : 0;
  });
  set.dozes(keep_slot);
  set.cap(move_to, "fight_leash", [](const Mind& m, const Option& option) {
    return leash_on(m, option) == Leash::taut ? band::idle : band::reflex;
  });
  set.veto(
      move_to, "hold_leash", "it would leave its place in the ranks",
      [](const Mind& m, const Option& option) { return leash_on(m, option) == Leash::no_fight; });
  set.scout("walk_to_slot",
            when(slot)
                .unless(leader)
                .urgency(urgency::low)
                .every(0.25F)
                .dozes(seconds_to_keep_station)
                .leads_to(keep_slot),
            walk_to_slot);
}

}  // namespace cr::stock::ranks
