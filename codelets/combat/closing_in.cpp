#include "codelets/combat/parts.hpp"

/// Whom to go for, and where to stand while fighting him.
namespace cr::stock::fighting {
namespace {

constexpr Tunable flanking{"flanking", 0.3F, "strength added to a spot at an enemy's back", 0, 1};
constexpr Tunable exposure{"exposure", 0.12F,
                           "strength taken from a spot for each other enemy beside it", 0, 1};
constexpr Tunable cornering{"cornering", 0.06F, "strength taken from a spot with a wall behind it",
                            0, 1};

constexpr Tunable most_gain{
    "most_gain", 0.15F,
    "the most strength that a better spot adds, so that it matters less than his life", 0, 1};

constexpr Motive engage{"engage"};
constexpr Motive footwork{"footwork"};
constexpr Kind try_footwork{"try_footwork"};
constexpr Concept melee{"melee"};

constexpr float fighting_distance = 0.8F;  ///< as a share of his reach
constexpr float melee_range = 2.5F;        ///< in reaches
constexpr std::uint32_t spots_around = 8;
constexpr std::size_t foes_circled = 2;
/// How long what he last saw of the fight is taken to last.
constexpr float seconds_close = 0.6F;
constexpr float seconds_beset = 0.8F;
constexpr int footwork_urgency = 44;

void choose_opponent(Mind& m) {
  const Belief* best = nullptr;
  float most = 0;
  for (const Belief& foe : m.beliefs(enemy)) {
    const float appetite = appetite_for(m, foe);
    if (const float liking = appetite + m.leaning(engage, {foe.subject});
        appetite > 0 && liking > most) {
      most = liking;
      best = &foe;
    }
  }
  if (best == nullptr) return;

  const float reach = reach_of(m);
  const float range = range_to(m, best->position);
  const bool in_view = m.age(*best) < 1;
  if (!in_view && range < 1) return m.forget(enemy, best->subject);
  if (!shoots(m) && range < melee_range * reach) m.activate_for(melee, seconds_close);
  if (is_beset(m)) m.activate_for(beset, seconds_beset);
  if (shoots(m) && range < m[archer_room]) m.activate_for(crowded, seconds_close);

  // While his footwork is doing better, walking straight up is not worth weighing.
  if (intends(m, move, footwork) && m.intention(move)->strength >= most) return;

  Vec3 spot = best->position;
  if (in_view && range < (shoots(m) ? 0.9F : melee_range) * reach &&
      m.ask(line_of_sight, m.position(), spot)) {
    spot = spot - heading_to(m, spot) * std::min(range, fighting_distance * reach);
    if (shoots(m)) spot = m.position();
  }
  m.propose(engage, {best->subject, spot});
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
  const Vec3 outward = unit(spot - foe.position);
  float merit = m[flanking] * 0.5F * (1 - dot(outward, foe.facing));
  const float per_man = m[exposure];
  for (const Belief& other : m.beliefs()) {
    if (distance_squared(other.position, spot) >= 2 * 2 || other.subject == foe.subject) continue;
    const float gap = distance(other.position, spot);
    if (other.fact == enemy) merit -= per_man * ramp(gap, 2, 1);
    if (other.fact == ally) merit -= per_man * ramp(gap, 0.9F, 0.4F);
  }
  return m.ask(clear_walk, spot, spot + outward) ? merit : merit - m[cornering];
}

float strength_of_step(const Mind& m, const Belief& foe, float appetite, Vec3 spot) {
  const float step = range_to(m, spot);
  const float reach = reach_of(m);
  // A spot gone bad still counts for something, or anything at all could take its place.
  if (distance(foe.position, spot) > reach || step > 2 * reach ||
      !m.ask(clear_walk, m.position(), spot))
    return 0.7F * appetite;
  const float gain = merit_of_spot(m, foe, spot) - merit_of_spot(m, foe, m.position());
  return appetite + 0.06F + std::min(gain, m[most_gain]) - 0.02F * step;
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
  const auto [target, side] = m.payload().as<Spot>();
  const Belief* foe = m.belief(enemy, target);
  if (foe == nullptr) return m.fizzle();
  const Aim aim{target, spot_beside(m, *foe, side), 1, side};
  const Intention* going = m.intention(move);
  const float appetite = appetite_for(m, *foe);
  const float to_beat = std::max(going == nullptr ? 0 : going->strength + 0.05F, 0.8F * appetite);
  if (strength_of_step(m, *foe, appetite, aim.position) > to_beat) m.propose(footwork, aim);
}

}  // namespace

float appetite_for(const Mind& m, const Belief& foe) {
  if (reach_of(m) <= 0 || m.belief(no_route, foe.subject) != nullptr) return 0;
  float comrades_on_him = 0;
  for (const Belief& comrade : m.beliefs(ally))
    comrades_on_him += comrade.object == foe.subject ? 1 : 0;
  const float appetite = strength::fight - 0.04F + 0.15F * ramp(range_to(m, foe.position), 10, 1) +
                         (foe.object == m.self() ? 0.03F : 0) -
                         0.05F * ramp(comrades_on_him, 1, 3) - 0.1F * (1 - m.confidence(foe));
  return appetite * (1 - 0.3F * fear_of(m)) * (has_tag(foe, tag::fleeing) ? 0.4F : 1) *
         (m.holds(beset) ? 0.7F : 1);
}

void add_closing_in(Set& set) {
  set.tunables(most_gain, flanking, exposure, cornering);
  set.motive(engage, move_to, weigh_engaging);
  set.motive(footwork, move_to, weigh_footwork);
  set.scout("choose_opponent", when(enemy).urgency(60).every(0.25F).leads_to(engage),
            choose_opponent);
  set.scout("look_for_footing", when(melee).urgency(55).every(0.1F).leads_to(footwork),
            look_for_footing);
  set.codelet(try_footwork, try_spot);
}

}  // namespace cr::stock::fighting
