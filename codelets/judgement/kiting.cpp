#include "codelets/judgement/parts.hpp"

/// An archer who is the faster runs until he has room for a shot, turns, shoots, and runs again.
namespace cr::stock::judging {
namespace {

constexpr Tunable kite_from{"kite_from", 4.5F,
                            "distance of a slower swordsman at which he runs; 0, never"};
constexpr Tunable kite_gap{"kite_gap", 3, "distance that he then gains before he turns"};

constexpr Motive kite{"kite"};

/// The fastest that he has seen one swordsman go.
struct Pace {
  Entity of;
  float fastest = 0;
};
BOOST_DESCRIBE_STRUCT(Pace, (), (of, fastest))
constexpr State<Pace> pace{"pace"};

const Belief* swordsman(const Mind& m) {
  return nearest_that(m, enemy, [](const Belief& foe) {
    return !is_building(foe) && !has_tag(foe, tag::ranged | tag::fleeing);
  });
}

/// With his back turned he sees nothing, so he reckons how far the other can have come.
float gap_to(const Mind& m, const Belief& foe) {
  return range_to(m, foe.position) - m[pace].fastest * m.age(foe);
}

float weigh_kiting(const Mind& m, const Aim& /*aim*/) {
  const Belief* foe = swordsman(m);
  if (foe == nullptr || !shoots(m) || m[pace].fastest > 0.9F * m.body().speed || m[kite_from] <= 0)
    return 0;
  const float wanted = m[kite_from] + (intends(m, move, kite) ? m[kite_gap] : 0);
  // Far ahead in strength, he has no need to run.
  return gap_to(m, *foe) < wanted && m.age(*foe) < 4 && danger_of(m) > 0.25F ? 1 : 0;
}

void mind_the_swordsman(Mind& m) {
  const Belief* foe = swordsman(m);
  if (foe == nullptr || !shoots(m)) return;
  Pace& known = m[pace];
  if (known.of != foe->subject) known = {foe->subject};
  known.fastest = std::max(known.fastest, length(foe->velocity));
  if (weigh_kiting(m, {}) <= 0) return;
  if (const auto spot = open_way_from(m, foe->position, 3)) m.propose(kite, {.position = *spot});
}

float unless_kiting(const Mind& m, const Intention& option) {
  return intends(m, move, kite) ? 0 : option.strength;
}

}  // namespace

void add_kiting(Set& set) {
  set.tunables(kite_from, kite_gap);
  set.state(pace);
  set.motive(kite, move_to, weigh_kiting);
  set.evaluate(attack, unless_kiting);
  set.evaluate(look_at, unless_kiting);
  set.scout("mind_the_swordsman", when(enemy).urgency(60).every(0.3F).leads_to(kite),
            mind_the_swordsman);
}

}  // namespace cr::stock::judging
