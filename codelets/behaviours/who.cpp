#include "codelets/behaviours/who.hpp"

#include "codelets/toolkit.hpp"

namespace cr::stock::acting {
namespace {

/// `fact` is what it believes of that one, if anything.
bool is_named(const Mind& m, const Who& who, Entity one, Word fact) {
  switch (who.sort) {
    case Who::Sort::any_enemy:
      return fact == enemy;
    case Who::Sort::any_ally:
      return fact == ally;
    case Who::Sort::any_neutral:
      return fact == neutral;
    case Who::Sort::own_leader:
      return m.claim_on(leader) != nullptr && m.claim_on(leader)->holder == one;
    case Who::Sort::itself:
      return one == m.self();
    case Who::Sort::labelled:
      break;
  }
  return m.ask(goes_by, one, who.label.id);
}

bool is_meant(const Mind& m, const Who& who, const Belief& seen) {
  if ((seen.fact != enemy && seen.fact != ally && seen.fact != neutral) || is_down(m, seen))
    return false;
  if (who.rule != Who::Rule::attacker) return is_named(m, who, seen.subject, seen.fact);
  const Entity victim = target_of(seen);
  if (seen.fact != enemy || !victim) return false;
  if (victim == m.self()) return is_named(m, who, victim, {});
  return std::ranges::any_of(std::array{&ally, &neutral, &enemy}, [&](const Fact* fact) {
    return m.belief(*fact, victim) != nullptr && is_named(m, who, victim, *fact);
  });
}

}  // namespace

const Belief* find_other(const Mind& m, const Who& who, Among among, Entity favoured) {
  constexpr float if_favoured = 0.7F;
  constexpr float health_of_a_stride = 0.002F;
  const Belief* best = nullptr;
  float least = forever;
  for (const Belief& seen : m.beliefs()) {
    if ((among != Among::anyone && seen.fact != (among == Among::enemies ? enemy : ally)) ||
        !is_meant(m, who, seen))
      continue;
    const float range = range_to(m, seen.position);
    const float cost =
        (who.rule == Who::Rule::weakest ? health_of(seen) + health_of_a_stride * range : range) *
        (seen.subject == favoured ? if_favoured : 1);
    if (cost < least) best = &seen;
    least = std::min(least, cost);
  }
  return best;
}

float count_others(const Mind& m, const Who& who, float within) {
  return static_cast<float>(std::ranges::count_if(m.beliefs(), [&](const Belief& seen) {
    return range_to(m, seen.position) <= within && is_meant(m, who, seen);
  }));
}

float count_fallen(const Mind& m, const Who& who, float within) {
  float count = 0;
  for (const Belief& body : m.beliefs(fallen)) {
    const Word side = as<Fallen>(body).is_ally ? ally : enemy;
    count += range_to(m, body.position) <= within && is_named(m, who, body.subject, side) ? 1 : 0;
  }
  return count;
}

}  // namespace cr::stock::acting
