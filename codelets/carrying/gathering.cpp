#include "codelets/carrying/parts.hpp"
#include "codelets/toolkit/sides.hpp"

/// Who fetches, who steals and who guards. Each part is a claim, so a squad spreads over the work.
namespace cr::stock::carriers {
namespace {

constexpr Tunable guards{
    "guards", 0.25F, "share of a squad that guards what its depots keep, at a level score", 0, 1};
constexpr Tunable guard_leash{"guard_leash", 7,
                              "distance from its post that a guard goes for an enemy"};
constexpr Tunable snatch_range{"snatch_range", 7,
                               "distance within which a token matters more than a fight"};

constexpr Motive fetch_token{"fetch_token", band::survival};
constexpr Motive steal_token{"steal_token", band::survival, category::attack};
constexpr Motive guard_token{"guard_token", band::fight, category::defence};
constexpr Motive back_up{"back_up", band::teamwork, category::support};

constexpr std::uint32_t most_guards = 4;

bool is_to_be_had(const Token& one) { return !one.carrier && !one.is_ours; }
bool is_our_stock(const Token& one) { return one.is_kept && one.is_ours; }

/// A side that is ahead keeps what it has, and one that is behind sends everyone out. Loose tokens
/// come first, though a guard leaves its post only for a near one.
std::uint32_t guards_wanted(const Mind& m) {
  const auto is_unclaimed = [&](const Token& one) {
    if (m.own_key(keeper) && range_to(m, one.position) > m[snatch_range]) return false;
    const Claim* errand = m.claim_on(fetcher, one.id);
    return !one.carrier && !one.is_kept && (errand == nullptr || errand->holder == m.self());
  };
  if (m.squad_size() < 2 || !nearest_token(m, is_our_stock) || nearest_token(m, is_unclaimed))
    return 0;
  const float lead = std::clamp(value_of(m, lead_in_score, 0), -1.0F, 1.0F);
  const float wanted = m[guards] * (1 + lead) * static_cast<float>(m.squad_size()) + 0.25F;
  return std::min({static_cast<std::uint32_t>(wanted), m.squad_size() - 1, most_guards});
}

bool takes_a_guards_seat(Mind& m) {
  const std::uint32_t seats = guards_wanted(m);
  // A thief sees its errand through.
  if (seats == 0 || intends(m, move, steal_token)) return false;
  const float keenness = value_of(m, defensiveness, 1) *
                         nearness(range_to(m, nearest_token(m, is_our_stock)->position));
  return takes_seat(m, keeper, seats, keenness);
}

/// More for a heap, and for stock that the enemy would lose; less for one that is watched.
float keenness_on(const Mind& m, const Token& one) {
  constexpr float watched_within = 6;
  constexpr float if_watched = 0.75F;
  constexpr float for_its_own_errand = 1.3F;
  constexpr float for_theft = 1.2F;
  float keenness = nearness(range_to(m, one.position)) * std::sqrt(one.count);
  if (m.holds(muddled)) return keenness;
  if (one.is_kept) keenness *= for_theft / std::sqrt(std::max(value_of(m, defensiveness, 1), 1.0F));
  for (const Belief& foe : m.beliefs(enemy))
    keenness *= distance(foe.position, one.position) < watched_within ? if_watched : 1;
  return m.own_key(one.is_kept ? thief : fetcher) == one.id ? keenness * for_its_own_errand
                                                            : keenness;
}

/// Returns the role that it has claimed, or null.
const Role* takes_an_errand(Mind& m) {
  std::optional<Token> best;
  float most = 0;
  for (const Belief& seen : m.beliefs(token)) {
    const auto one = as<Token>(seen);
    const float keenness = is_to_be_had(one) ? keenness_on(m, one) : 0;
    if (keenness > most && is_open_to(m, one.is_kept ? thief : fetcher, one.id, keenness) &&
        !is_out_of_reach(m, {.position = one.position})) {
      most = keenness;
      best = one;
    }
  }
  if (!best) return nullptr;
  const Role& role = best->is_kept ? thief : fetcher;
  m.claim(role, best->id, most);
  return &role;
}

void forget_what_has_gone(Mind& m) {
  constexpr float cannot_miss_within = 8;
  constexpr float seconds_unseen = 0.6F;
  const Belief* gone = nearest_that(m, token, [&](const Belief& seen) {
    return m.age(seen) > seconds_unseen && range_to(m, seen.position) < cannot_miss_within &&
           m.ask(line_of_sight, m.position(), seen.position);
  });
  if (gone != nullptr) m.forget(token, gone->subject);
}

void choose_part(Mind& m) {
  m.believe(detached);
  forget_what_has_gone(m);
  const Role* part = nullptr;
  if (!load_of(m).is_full)
    part = !m.holds(muddled) && takes_a_guards_seat(m) ? &keeper : takes_an_errand(m);
  for (const Role* role : {&keeper, &fetcher, &thief}) {
    if (role != part) give_up(m, *role);
  }
}

float weigh_errand(const Mind& m, const Aim& aim, const Role& role) {
  constexpr float from_afar = strength::teamwork + 0.1F;
  const auto one = read<Token>(m, {aim.variant});
  if (!one || !is_to_be_had(*one) || m.own_key(role) != aim.variant || load_of(m).is_full ||
      is_out_of_reach(m, aim))
    return 0;

  return range_to(m, aim.position) < m[snatch_range] * std::sqrt(one->count) || one->pays
             ? strength::survival
             : from_afar;
}

void play_part(Mind& m) {
  constexpr float post_radius = 2;
  if (m.own_key(keeper)) {
    if (const auto stock = nearest_token(m, is_our_stock))
      m.propose(guard_token, {.position = post_about(m, stock->position, post_radius)});
    return;
  }
  for (const auto& [role, motive] : {std::pair{&fetcher, &fetch_token}, {&thief, &steal_token}}) {
    const auto id = m.own_key(*role);
    if (const auto one = id ? read<Token>(m, {*id}) : std::nullopt)
      return m.propose(*motive, {.position = one->position, .variant = one->id});
  }
  // With no part of its own, it goes where there will be a fight.
  auto scene = nearest_token(m, is_to_be_had);
  if (!scene) scene = nearest_token(m, [](const Token& one) { return one.carrier && one.is_ours; });
  if (scene) m.propose(back_up, {.position = post_about(m, scene->position, post_radius)});
}

float weigh_backing_up(const Mind& m, const Aim& aim) {
  const bool has_part = m.own_key(keeper) || m.own_key(fetcher) || m.own_key(thief);
  const bool has_cause =
      nearest_token(m, [](const Token& one) { return !is_our_stock(one); }).has_value();
  return has_part || !has_cause || m.squad_size() < 2 || is_out_of_reach(m, aim)
             ? 0
             : strength::teamwork;
}

bool leaves_its_post(const Mind& m, const Option& option) {
  const auto stock =
      option.aim.target && m.own_key(keeper) ? nearest_token(m, is_our_stock) : std::nullopt;
  return stock && distance(option.aim.position, stock->position) > m[guard_leash] &&
         range_to(m, option.aim.position) > close_quarters;
}

}  // namespace

void add_gathering(Set& set) {
  set.tunables(guards, guard_leash, snatch_range);
  set.declare(keeper, fetcher, thief);
  set.motive(fetch_token, move_to,
             [](const Mind& m, const Aim& aim) { return weigh_errand(m, aim, fetcher); });
  set.motive(steal_token, move_to,
             [](const Mind& m, const Aim& aim) { return weigh_errand(m, aim, thief); });
  set.motive(guard_token, move_to, [](const Mind& m, const Aim&) {
    return m.own_key(keeper) ? strength::teamwork + 0.1F : 0;
  });
  set.motive(back_up, move_to, weigh_backing_up);
  set.veto(move_to, "guard_leash", "it would be lured from what it guards", leaves_its_post);
  set.scout("choose_part", when(load).urgency(urgency::normal).every(0.5F), choose_part);
  set.scout("see_token", when(token, load).urgency(urgency::prompt), choose_part);
  set.scout("play_part",
            when(token)
                .urgency(urgency::normal)
                .every(0.4F)
                .leads_to(fetch_token, steal_token, guard_token, back_up),
            play_part);
  set.scout("set_out_to_fetch", when(fetcher).urgency(urgency::prompt), play_part);
  set.scout("set_out_to_steal", when(thief).urgency(urgency::prompt), play_part);
}

}  // namespace cr::stock::carriers
