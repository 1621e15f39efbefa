#include "codelets/combat/parts.hpp"

/// Whom to go for, and where to stand while fighting him.
namespace cr::stock::fighting {
namespace {

constexpr Tunable flanking{"flanking", 0.45F, "strength added to a spot at an enemy's back", 0, 1};
constexpr Tunable exposure{"exposure", 0.2F,
                           "strength taken from a spot for each other enemy beside it", 0, 1};
constexpr Tunable cornering{"cornering", 0.06F, "strength taken from a spot with a wall behind it",
                            0, 1};

constexpr Tunable most_gain{"most_gain", 0.15F,
                            "the most strength that a better spot adds, so that life matters more",
                            0, 1};

constexpr Motive footwork{"footwork", band::fight, category::attack};
constexpr Kind try_footwork{"try_footwork"};

constexpr float fighting_distance = 0.8F;  ///< as a share of his reach
constexpr float melee_range = 2.5F;        ///< in reaches
constexpr std::uint32_t spots_around = 8;
constexpr std::size_t foes_circled = 2;
/// How long what he last saw of the fight is taken to last.
constexpr float seconds_close = 0.6F;
constexpr float seconds_beset = 0.8F;
constexpr int footwork_urgency = urgency::least_normal;

/// A swordsman who is coming anyway is better met in the ranks than alone.
bool is_coming(const Mind& m, const Belief& foe) {
  constexpr float charging_speed = 1;
  return range_to(m, foe.position) > close_quarters && !has_tag(foe, tag::ranged) &&
         !target_of(foe) &&
         dot(as<Seen>(foe).velocity, heading_to(m, foe.position)) < -charging_speed;
}

/// How much it wants to go for each enemy, with what they have in common read once.
class Appetite {
 public:
  explicit Appetite(const Mind& m) : m_(m) {
    constexpr float if_beset = 0.7F;
    if (reach_of(m) > 0) will_ = (1 - lost_to_fear * fear_of(m)) * (m.holds(beset) ? if_beset : 1);
    for (const Belief& comrade : m.beliefs(ally)) {
      if (target_of(comrade) && taken_count_ < taken_.size())
        taken_[taken_count_++] = target_of(comrade);
    }
  }

  [[nodiscard]] float toward(const Belief& foe) const {
    constexpr float for_closeness = 0.15F;
    constexpr float far_off = 10;
    constexpr float for_attacking_it = 0.03F;
    constexpr float for_a_crowd = 0.05F;
    constexpr float a_crowd = 3;
    constexpr float for_doubt = 0.1F;
    constexpr float if_fleeing = 0.4F;
    constexpr float if_coming = 0.7F;

    if (will_ <= 0 || m_.belief(no_route, foe.subject) != nullptr || is_down(m_, foe)) return 0;
    const auto comrades_on_it =
        static_cast<float>(std::count(taken_.begin(), taken_.begin() + taken_count_, foe.subject));
    const float appetite =
        strength::fight - 0.04F + for_closeness * ramp(range_to(m_, foe.position), far_off, 1) +
        (target_of(foe) == m_.self() ? for_attacking_it : 0) -
        for_a_crowd * ramp(comrades_on_it, 1, a_crowd) - for_doubt * (1 - m_.confidence(foe));
    return appetite * will_ * (has_tag(foe, tag::fleeing) ? if_fleeing : 1) *
           (is_coming(m_, foe) ? if_coming : 1);
  }

 private:
  const Mind& m_;
  float will_ = 0;
  std::array<Entity, 12> taken_;  ///< whom its comrades are attacking
  std::uint32_t taken_count_ = 0;
};

/// Where to stand to get at that enemy.
Vec3 spot_to_engage(const Mind& m, const Belief& foe) {
  constexpr float shooting_range = 0.9F;
  const float reach = reach_of(m);
  const float range = range_to(m, foe.position);
  if (m.age(foe) >= seconds_in_view ||
      range >= (shoots(m) ? shooting_range : melee_range) * reach ||
      !m.ask(line_of_sight, m.position(), foe.position))
    return foe.position;
  return shoots(m) ? m.position()
                   : foe.position -
                         heading_to(m, foe.position) * std::min(range, fighting_distance * reach);
}

void go_for(Mind& m, const Belief& foe) {
  constexpr float on_the_spot = 1;
  if (m.age(foe) >= seconds_in_view && range_to(m, foe.position) < on_the_spot)
    return m.forget(enemy, foe.subject);
  m.propose(engage, {foe.subject, spot_to_engage(m, foe)});
}

void choose_opponent(Mind& m) {
  std::optional<Belief> best;
  float most = 0;
  const Appetite urge{m};
  for (const Belief& foe : m.beliefs(enemy)) {
    constexpr float most_leaning = 0.04F;
    float appetite = urge.toward(foe);
    if (appetite + most_leaning <= most) continue;
    appetite *= share_unbarred(m, engage, {foe.subject});
    if (const float liking = appetite + m.leaning(engage, {foe.subject});
        appetite > 0 && liking > most) {
      most = liking;
      best = foe;
    }
  }
  if (!best) return;

  const float range = range_to(m, best->position);
  if (!shoots(m) && range < melee_range * reach_of(m)) m.activate_for(melee, seconds_close);
  if (is_beset(m)) m.activate_for(beset, seconds_beset);
  if (shoots(m) && range < m[archer_room]) m.activate_for(crowded, seconds_close);

  // The one whom it is going for may keep its place, so that aim must not go stale either.
  const Intention* going = m.intention(move);
  if (intends(m, move, engage) && going->aim.target != best->subject) {
    if (const Belief* chosen = m.belief(enemy, going->aim.target)) go_for(m, *chosen);
  }
  // While its footwork is doing better, walking straight up is not worth weighing.
  if (!intends(m, move, footwork) || m.intention(move)->strength < most) go_for(m, *best);
}

float weigh_engaging(const Mind& m, const Aim& aim) {
  const Belief* foe = m.belief(enemy, aim.target);
  return foe == nullptr ? 0 : appetite_for(m, *foe);
}

Vec3 spot_beside(const Mind& m, const Belief& foe, std::uint32_t side) {
  const Vec3 outward = turned(any_heading(m.up()), m.up(), static_cast<float>(side) / spots_around);
  return foe.position + outward * (fighting_distance * reach_of(m));
}

/// What standing there is worth: at his back, away from his friends, with room to give ground.
float merit_of_spot(const Mind& m, const Belief& foe, Vec3 spot) {
  constexpr float enemy_room = 2;
  constexpr float ally_room = 0.9F;
  constexpr float touching = 0.4F;
  const Vec3 outward = unit(spot - foe.position);
  float merit = m[flanking] * 0.5F * (1 - dot(outward, foe.facing));
  const float per_man = m[exposure];
  const auto crowding = [&](Word fact, float room, float least) {
    float sum = 0;
    for (const Belief& other : m.beliefs(fact)) {
      if (distance_squared(other.position, spot) < room * room && other.subject != foe.subject)
        sum += ramp(distance(other.position, spot), room, least);
    }
    return sum;
  };
  merit -= per_man * (crowding(enemy, enemy_room, 1) + crowding(ally, ally_room, touching));
  return m.ask(clear_walk, spot, spot + outward) ? merit : merit - m[cornering];
}

float strength_of_step(const Mind& m, const Belief& foe, float appetite, Vec3 spot) {
  constexpr float for_a_bad_spot = 0.7F;
  constexpr float for_moving_well = 0.06F;
  constexpr float per_stride = 0.02F;
  const float step = range_to(m, spot);
  const float reach = reach_of(m);
  // A spot gone bad still counts for something, or anything at all could take its place.
  if (distance(foe.position, spot) > reach || step > 2 * reach ||
      !m.ask(clear_walk, m.position(), spot))
    return for_a_bad_spot * appetite;
  const float gain = merit_of_spot(m, foe, spot) - merit_of_spot(m, foe, m.position());
  return appetite + for_moving_well + std::min(gain, m[most_gain]) - per_stride * step;
}

float weigh_footwork(const Mind& m, const Aim& aim) {
  const Belief* foe = m.belief(enemy, aim.target);
  return foe == nullptr ? 0 : strength_of_step(m, *foe, appetite_for(m, *foe), aim.position);
}

struct Spot {
  Entity foe;
  std::uint32_t side;
};

/// Every enemy within a step or two is worth circling, so each adds to what he has to think about.
void look_for_footing(Mind& m) {
  // The spot that it has chosen moves with the enemy.
  if (intends(m, move, footwork)) {
    Aim chosen = m.intention(move)->aim;
    if (const Belief* foe = m.belief(enemy, chosen.target))
      chosen.position = spot_beside(m, *foe, chosen.variant);
    m.propose(footwork, chosen);
  }
  std::array<Entity, foes_circled> near{};
  std::size_t count = 0;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (count < near.size() && range_to(m, foe.position) < melee_range * reach_of(m))
      near[count++] = foe.subject;
  }
  const auto first = static_cast<std::uint32_t>(m.random() * spots_around);

  for (const Entity foe : std::span{near}.first(count)) {
    for (std::uint32_t side = first; side < first + spots_around; side += 2) {
      m.post(try_footwork, footwork_urgency, Payload::of(Spot{foe, side % spots_around}));
    }
  }
}

/// The more spots he has time to try, the better he stands.
void try_spot(Mind& m) {
  constexpr float clearly_better = 0.05F;
  constexpr float least_share = 0.8F;

  const auto [target, side] = m.payload().as<Spot>();
  const Belief* foe = m.belief(enemy, target);
  if (foe == nullptr) return m.fizzle();
  const Aim aim{target, spot_beside(m, *foe, side), 1, side};
  const Intention* going = m.intention(move);
  const float appetite = appetite_for(m, *foe);
  const float to_beat =
      std::max(going == nullptr ? 0 : going->strength + clearly_better, least_share * appetite);
  if (strength_of_step(m, *foe, appetite, aim.position) > to_beat) m.propose(footwork, aim);
}

}  // namespace

float appetite_for(const Mind& m, const Belief& foe) { return Appetite{m}.toward(foe); }

void add_closing_in(Set& set) {
  set.tunables(most_gain, flanking, exposure, cornering);

  set.motive(engage, move_to, weigh_engaging);
  set.motive(footwork, move_to, weigh_footwork);
  set.scout("choose_opponent",
            when(enemy).urgency(urgency::prompt - urgency::notch).every(0.25F).leads_to(engage),
            choose_opponent);
  set.scout(
      "look_for_footing",
      when(melee).urgency(urgency::normal + urgency::notch).every(every_tick).leads_to(footwork),
      look_for_footing);
  set.codelet(try_footwork, try_spot);
}

}  // namespace cr::stock::fighting
