#include "codelets/combat/parts.hpp"

/// Reloading in a lull or out of sight, a few of the squad at a time.
namespace cr::stock::fighting {
namespace {

constexpr Tunable reload_below{
    "reload_below", 0.4F,
    "share of a magazine under which it breaks off to reload, if its turn has come", 0, 1};
constexpr Tunable lull_seconds{"lull_seconds", 2.5F,
                               "seconds with no sign of an enemy before it tops up its magazine"};
constexpr Tunable reloaders{
    "reloaders", 0.34F, "share of a squad that may reload at once with rounds left; one at least",
    0, 1};

constexpr Motive fill_magazine{"fill_magazine", band::survival};
constexpr Motive duck_to_reload{"duck_to_reload", band::survival, category::survival};
/// Its keys are the turns.
constexpr Role reloader{"has_reload_turn"};
/// Its magazine has room, and there is something to put in it.
constexpr Fact could_reload{"could_reload", {.memory = forever}};

constexpr std::uint32_t turns_tried = 8;

bool is_empty(const Mind& m) { return last_known<Magazine>(m).left <= 0; }

bool has_room(const Mind& m) {
  const auto gun = read<Magazine>(m);
  return gun && gun->has_spare && gun->left < 1;
}

bool is_free_to_reload(const Mind& m) { return !is_fleeing(m) && !m.holds(taken_over); }

/// Where the latest danger lies, unless there is a lull.
std::optional<Vec3> source_of_fire(const Mind& m) {
  const auto is_fresh = [&](const Belief& sign) { return m.age(sign) < m[lull_seconds]; };
  const Belief* sign =
      nearest_that(m, enemy, [&](const Belief& foe) { return is_fresh(foe) && !is_down(m, foe); });
  if (sign == nullptr) sign = nearest_that(m, wound, is_fresh);
  return sign != nullptr ? std::optional{sign->position} : std::nullopt;
}

bool is_in_view_of(const Mind& m, Vec3 threat) {
  const Intention* going = m.intention(move);
  return going != nullptr && going->action == hide ? sees_one_keeping_low(m, threat, m.position())
                                                   : m.ask(line_of_sight, threat, m.position());
}

/// An empty gun is no use to anyone, so it waits only if nobody would be left to shoot.
void take_a_turn(Mind& m) {
  const auto size = static_cast<float>(m.squad_size());
  const auto turns =
      static_cast<std::uint32_t>(std::max(1.0F, is_empty(m) ? size - 1 : m[reloaders] * size));
  if (m.claims(reloader).size() >= turns) return;
  const auto first = static_cast<std::uint32_t>(m.random() * static_cast<float>(turns));
  for (std::uint32_t step = 0; step < std::min(turns, turns_tried); ++step) {
    if (m.claim_on(reloader, (first + step) % turns) != nullptr) continue;
    m.claim(reloader, (first + step) % turns, 1);
    return;
  }
}

void think_of_reloading(Mind& m) {
  if (!has_room(m)) return m.forget(could_reload);
  const auto threat = source_of_fire(m);
  const bool is_low = last_known<Magazine>(m).left <= m[reload_below];
  if (is_free_to_reload(m) && !m.holds(failed(reload)) &&
      (!threat || is_empty(m) || (is_low && !has_enemy_within(m, close_quarters))))
    take_a_turn(m);
}

void use_its_turn(Mind& m) {
  constexpr float seconds_to_duck = 4;
  constexpr float there = 0.5F;
  if (!has_room(m) || !is_free_to_reload(m) || m.holds(failed(reload))) {
    m.release(reloader);
    return;
  }
  if (intends(m, weapon, fill_magazine)) return;
  const auto threat = source_of_fire(m);
  const bool is_ducking = intends(m, move, duck_to_reload);
  const bool is_on_the_way = is_ducking && range_to(m, m.intention(move)->aim.position) > there;
  const bool has_time = m.seconds_since(reloader) < seconds_to_duck;
  if (is_on_the_way && has_time) return;
  if (!threat || !is_in_view_of(m, *threat)) {
    m.propose(fill_magazine);
    if (threat && !is_ducking) m.propose(duck_to_reload, {.position = m.position()});
  } else if (const auto spot =
                 has_time ? spot_out_of_sight(m, *threat, Approach::short_walk) : std::nullopt) {
    m.propose(duck_to_reload, {.position = *spot});
  } else {
    m.propose(fill_magazine);
  }
}

bool would_show_an_empty_gun(const Mind& m, const Option& option) {
  if (!m.holds(could_reload) || option.band > band::survival ||
      !(is_empty(m) || intends(m, weapon, fill_magazine)))
    return false;
  const Belief* threat = threat_to(m);
  return threat != nullptr && !is_in_view_of(m, threat->position) &&
         m.ask(line_of_sight, threat->position, option.aim.position);
}

float weigh_reloading(const Mind& m, const Aim& /*aim*/) {
  return m.holds(reloader) && has_room(m) ? strength::survival : 0;
}

}  // namespace

void add_reloading(Set& set) {
  set.tunables(reload_below, lull_seconds, reloaders);

  set.declare(taken_over, failed(reload));
  set.motive(fill_magazine, reload, weigh_reloading);
  set.motive(duck_to_reload, hide, [](const Mind& m, const Aim& aim) {
    return weigh_reloading(m, aim) > 0 && !is_out_of_reach(m, aim) ? band::survival : 0;
  });
  set.veto(move_to, "reload_first", "it would step into view with no shot ready",
           would_show_an_empty_gun);
  set.veto(attack, "empty_magazine", "its magazine is empty",
           [](const Mind& m, const Option&) { return is_empty(m) && shoots(m); });
  set.scout("check_magazine", when(magazine).urgency(urgency::prompt), [](Mind& m) {
    if (!has_room(m)) return m.forget(could_reload);
    m.believe(could_reload);
    think_of_reloading(m);
  });
  set.scout("think_of_reloading",
            when(could_reload).unless(reloader).urgency(urgency::normal).every(0.3F),
            think_of_reloading);
  set.scout(
      "use_its_turn",
      when(reloader).urgency(urgency::prompt).every(0.2F).leads_to(fill_magazine, duck_to_reload),
      use_its_turn);
}

}  // namespace cr::stock::fighting
