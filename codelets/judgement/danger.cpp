#include "codelets/judgement/parts.hpp"

/// One number: the enemy's share of the strength that he knows to be about.
namespace cr::stock::judging {
namespace {

constexpr Tunable near_range{"near_range", 12, "distance beyond which a fighter counts for little",
                             1};
constexpr Tunable missing_worth{"missing_worth", 0.15F,
                                "worth of a fighter who is alive and out of sight"};
constexpr Tunable minion_worth{"minion_worth", 0.2F, "worth of a minion, against 1 for a fighter"};
constexpr Tunable tower_worth{"tower_worth", 2, "worth of a tower to whoever is in its reach"};
constexpr Tunable buff_worth{"buff_worth", 0.5F, "worth that a buff adds"};
constexpr Tunable ability_worth{"ability_worth", 0.12F,
                                "worth that each ability it has ready adds"};
constexpr Tunable shot_worth{"shot_worth", 0.25F, "worth that a clear shot at it adds to an enemy"};
constexpr Tunable front_worth{"front_worth", 0.2F,
                              "danger (0-1) that comes of the front being at its own door", 0, 1};
constexpr Tunable wound_worth{
    "wound_worth", 0.4F, "danger (0-1) that comes of being near death with an enemy about", 0, 1};
constexpr Tunable dead_seconds{"dead_seconds", 15,
                               "seconds that it expects a fallen enemy to stay out"};

/// Whatever he is weighing, a rise of this much has him think again at once.
constexpr float jump = 0.12F;
constexpr int shots_checked = 3;
/// Of those out of sight. More would make a man of a large squad fearless when quite alone.
constexpr float comrades_counted_on = 2;

struct Reckoning {
  float most_seen = 0;  ///< enemy fighters at once
  float fallen = 0;     ///< lately; it wears off
  float front = 0.5F;   ///< share of the way from his home to theirs
  float ours = 1;
  float theirs = 0;
  float towers = 0;  ///< their part of that
  float last_weighed = 0;
};
BOOST_DESCRIBE_STRUCT(Reckoning, (), (most_seen, fallen, front, ours, theirs, towers, last_weighed))
constexpr State<Reckoning> reckoning{"reckoning"};

struct Use {
  Entity by;
  float worth = 0;
  float back_at = 0;
};
BOOST_DESCRIBE_STRUCT(Use, (), (by, worth, back_at))

/// He has one belief for each enemy, in which a dash would blot out the power before it.
struct Spending {
  std::array<Use, 4> uses;
};
BOOST_DESCRIBE_STRUCT(Spending, (), (uses))
constexpr State<Spending> spending{"spending"};

float vigour(float health) {
  constexpr float near_death = 0.2F;
  constexpr float for_health = 0.8F;
  return near_death + for_health * health;
}

float worth_of(const Mind& m, const Belief& someone) {
  constexpr float margin = 1.5F;
  constexpr float from_afar = 0.15F;
  constexpr float for_being_near = 0.85F;
  constexpr float far_share = 1.3F;
  constexpr float near_share = 0.5F;
  const float range = range_to(m, someone.position);
  if (has_tag(someone, tag::base | tag::fleeing) || is_down(m, someone)) return 0;
  if (has_tag(someone, tag::tower))
    return m[tower_worth] * ramp(range, m[tower_reach] + margin, m[tower_reach]);
  const float nearness = from_afar + for_being_near * ramp(range, far_share * m[near_range],
                                                           near_share * m[near_range]);
  return vigour(health_of(someone)) * nearness *
         (has_tag(someone, tag::minion) ? m[minion_worth] : 1) *
         (has_tag(someone, tag::buffed) ? 1 + m[buff_worth] : 1);
}

/// What is left of an enemy's strength while an ability that he was seen to use is coming back.
float share_unspent(const Mind& m, Entity foe) {
  constexpr float least_left = 0.2F;
  const auto& uses = m[spending].uses;
  float left = 1;
  for (const Use& use : uses) left -= use.by == foe && m.now() < use.back_at ? use.worth : 0;
  return std::max(left, least_left);
}

float own_worth(const Mind& m) {
  constexpr float usable_shield = 0.4F;
  float extras = m.holds(buffed) ? m[buff_worth] : 0;
  for (const bool is_ready :
       {m.holds(can_dash), m.holds(can_cast), last_known<ShieldEnergy>(m).left > usable_shield}) {
    extras += is_ready ? m[ability_worth] : 0;
  }
  return vigour(m.body().health) * (1 + extras);
}

float progress_of(const Home& ground, Vec3 spot) {
  constexpr float least_span = 1e-3F;
  return std::clamp(dot(spot - ground.position, ground.to_enemy) /
                        std::max(dot(ground.to_enemy, ground.to_enemy), least_span),
                    0.0F, 1.0F);
}

/// The front is where he last saw the enemy furthest forward.
float danger_of_front(const Mind& m, Reckoning& now) {
  const auto ground = read<Home>(m);
  if (!ground || ground->to_enemy == Vec3{}) return 0;
  float foremost = forever;
  for (const Belief& foe : m.beliefs(enemy))
    foremost = std::min(foremost, progress_of(*ground, foe.position));
  if (foremost != forever) now.front = foremost;
  const float beyond_it = std::max(0.0F, progress_of(*ground, m.position()) - now.front);
  return m[front_worth] * (0.5F - now.front + 2 * beyond_it);
}

/// Returns where their strength lies.
Vec3 weigh_enemies(const Mind& m, Reckoning& now) {
  constexpr float if_half_forgotten = 0.4F;
  constexpr float for_being_sure = 0.6F;
  constexpr float if_busy = 0.2F;
  constexpr float if_aimed_elsewhere = 0.4F;
  now.theirs = now.towers = 0;
  float fighters = 0;
  int shots = 0;
  Vec3 sum;
  const bool is_in_the_thick = has_enemy_within(m, close_quarters);
  for (const Belief& foe : m.beliefs(enemy)) {
    float worth = (!is_in_the_thick && is_cut_off(m, foe) ? 0 : worth_of(m, foe)) *
                  share_unspent(m, foe.subject) *
                  (if_half_forgotten + for_being_sure * m.confidence(foe));
    // A tower that is busy with someone else is no present danger.
    if (has_tag(foe, tag::tower) && target_of(foe) && target_of(foe) != m.self()) worth *= if_busy;
    if (is_fighter(foe) && has_tag(foe, tag::ranged) && ++shots <= shots_checked &&
        m.ask(line_of_sight, foe.position, m.position())) {
      worth += m[shot_worth] * (target_of(foe) == m.self() ? 1 : if_aimed_elsewhere);
    }
    fighters += is_fighter(foe) ? 1 : 0;
    now.theirs += worth;
    now.towers += has_tag(foe, tag::tower) ? worth : 0;
    sum = sum + foe.position * worth;
  }
  const Vec3 centre = now.theirs > 0 ? sum * (1 / now.theirs) : m.position() + m.body().facing;
  now.most_seen = std::max({now.most_seen, fighters, last_known<Home>(m).enemy_fighters});
  now.theirs += m[missing_worth] * std::max(0.0F, now.most_seen - fighters - now.fallen);
  return centre;
}

void weigh_danger(Mind& m) {
  constexpr float least_seconds = 0.1F;
  constexpr float comrade_to_foe = 3;
  constexpr float slight_threat = 0.2F;
  constexpr float real_threat = 0.8F;
  Reckoning& now = m[reckoning];
  now.fallen = std::max(
      0.0F, now.fallen - (m.now() - now.last_weighed) / std::max(m[dead_seconds], least_seconds));
  now.last_weighed = m.now();
  const Vec3 threat = weigh_enemies(m, now);
  if (nearest_that(m, enemy, [](const Belief& foe) { return has_tag(foe, tag::tower); }) != nullptr)
    m.activate(tower_about);
  now.ours = own_worth(m);
  float unseen = static_cast<float>(m.squad_size()) - 1;
  for (const Belief& comrade : m.beliefs(ally)) {
    now.ours += worth_of(m, comrade);
    unseen -= is_fighter(comrade) ? 1 : 0;
  }
  // Comrades at his back are out of his sight, but seldom far.
  now.ours += comrade_to_foe * m[missing_worth] * std::clamp(unseen, 0.0F, comrades_counted_on);

  // A fight that his side is winning can still be the death of him.
  const float hurt = 1 - m.body().health;
  const float frailty = m[wound_worth] * hurt * hurt * ramp(now.theirs, slight_threat, real_threat);
  const float level = std::clamp(
      now.theirs / (now.theirs + now.ours) + frailty + danger_of_front(m, now), 0.0F, 1.0F);
  const bool has_jumped = level > danger_of(m) + jump;
  believe(m, DangerLevel{level, threat});
  if (has_jumped) m.activate(danger);
  if (calls_for_withdrawal(m, level)) m.activate_for(in_peril, 1);
}

void note_spending(Mind& m) {
  const Belief* seen = m.belief(spent, m.subject());
  if (seen == nullptr) return m.fizzle();
  const auto power = as<Spent>(*seen);
  const std::span uses{m[spending].uses};
  auto place = std::ranges::find_if(
      uses, [&](const Use& use) { return use.by == power.who && use.worth == power.worth; });
  if (place == uses.end()) place = std::ranges::min_element(uses, {}, &Use::back_at);
  *place = {power.who, power.worth,
            m.now() - m.age(*seen) + static_cast<float>(power.cooldown_seconds)};
  weigh_danger(m);
}

void count_fallen(Mind& m) {
  const Belief* body = m.belief(fallen, m.subject());
  if (body != nullptr && !as<Fallen>(*body).is_ally && is_fighter(*body)) m[reckoning].fallen += 1;
}

}  // namespace

float danger_but_for_towers(const Mind& m) {
  const Reckoning& now = m[reckoning];
  return (now.theirs - now.towers) / (now.theirs - now.towers + now.ours);
}

void add_danger(Set& set) {
  set.tunables(near_range, missing_worth, minion_worth, tower_worth, buff_worth, ability_worth,
               shot_worth, front_worth, wound_worth, dead_seconds);
  set.state(reckoning);
  set.state(spending);
  set.declare(danger);
  set.scout("weigh_danger", when(enemy).urgency(urgency::routine + urgency::notch).every(0.5F),
            weigh_danger);
  set.scout("weigh_the_quiet", when(home).unless(enemy).urgency(urgency::idle).every(1).dozes(),
            weigh_danger);
  set.scout("rethink_wound", when(wound).urgency(urgency::prompt), weigh_danger);
  set.scout("rethink_call", when(help).urgency(urgency::normal), weigh_danger);
  set.scout("rethink_base", when(base_attacked).urgency(urgency::prompt - urgency::notch),
            weigh_danger);
  set.scout("rethink_spent", when(spent).urgency(urgency::prompt - urgency::notch).each(),
            note_spending);
  set.scout("count_fallen", when(fallen).urgency(urgency::routine + urgency::notch).each(),
            count_fallen);
}

}  // namespace cr::stock::judging
