#include "codelets/behaviours/plan.hpp"
#include "codelets/toolkit.hpp"

/// What a behaviour can ask of a mind, and the little that he concludes only for that.
namespace cr::stock::acting {
namespace {

constexpr Tunable hurt_below{"hurt_below", 0.6F, "health (0-1) under which he is `hurt`", 0, 1};

/// Finite, so that a strength's curve can be read at it.
constexpr float no_enemy_distance = 1e30F;

struct Muster {
  std::uint32_t squad_size = 0;
};
BOOST_DESCRIBE_STRUCT(Muster, (), (squad_size))
constexpr State<Muster> muster{"muster"};

float count_of(const Mind& m, Word fact) {
  return static_cast<float>(std::ranges::count(m.beliefs(), fact, &Belief::fact));
}

float take(const Mind& m, const Reading& reading) {
  switch (reading.gauge) {
    case Gauge::health:
      return m.body().health;
    case Gauge::fright:
      return fear_of(m);
    case Gauge::peril:
      return last_known<DangerLevel>(m).level;
    case Gauge::enemies:
      return count_of(m, enemy);
    case Gauge::allies:
      return count_of(m, ally);
    case Gauge::enemy_distance:
      return m.nearest(enemy) != nullptr ? range_to(m, m.nearest(enemy)->position)
                                         : no_enemy_distance;
    case Gauge::squad_size:
      return static_cast<float>(m.squad_size());
    case Gauge::seconds:
      return m.now();
    case Gauge::drive:
      break;
  }
  const Belief* level = m.belief(reading.drive);
  return level != nullptr ? level->value : 0;
}

void feel_wounds(Mind& m) {
  if (m.body().health < m[hurt_below]) return m.believe(hurt);
  m.forget(hurt);
}

/// A leader who merely steps down is still in the squad.
void call_the_roll(Mind& m) {
  if (std::exchange(m[muster].squad_size, m.squad_size()) > m.squad_size() &&
      m.holds(ended(leader)))
    m.believe(captain_dead);
}

bool asks_about(const Playbook& book, Word fact) {
  return std::ranges::any_of(book.plans, [&](const Plan& plan) {
    return std::ranges::any_of(
        std::array{&plan.to_begin.all, &plan.to_begin.none, &plan.to_go_on.all,
                   &plan.to_go_on.none},
        [&](const auto* terms) { return std::ranges::count(*terms, fact, &Term::word) > 0; });
  });
}

}  // namespace

bool are_met(const Mind& m, const Conditions& conditions) {
  const auto holds = [&](const Term& term) { return m.holds(term.word); };
  return std::ranges::all_of(conditions.all, holds) &&
         std::ranges::none_of(conditions.none, holds) &&
         std::ranges::all_of(conditions.comparisons, [&](const Comparison& test) {
           const float value = take(m, test.reading);
           return test.is_strict ? value > test.least && value < test.most
                                 : value >= test.least && value <= test.most;
         });
}

bool may_begin(const Mind& m, const Plan& plan) {
  const auto is = [](const auto& told, const std::string& name) {
    return told && told->id == Concept{name}.id;
  };
  return (plan.def.kind.empty() || is(read<OfKind>(m), plan.def.kind)) &&
         (plan.def.squad.empty() || is(read<OfSquad>(m), plan.def.squad)) &&
         m.belief(plan.done) == nullptr && are_met(m, plan.to_begin) && are_met(m, plan.to_go_on);
}

float strength_of(const Mind& m, const Plan& plan) {
  if (!plan.strength_from) return plan.def.strength.value;
  const float reading = take(m, *plan.strength_from);
  const auto& points = plan.def.strength.points;
  std::size_t next = 1;
  while (next + 1 < points.size() && reading > points[next][0]) ++next;
  const auto [from, to] = std::pair{points[next - 1], points[next]};
  return from[1] + (to[1] - from[1]) * ramp(reading, from[0], to[0]);
}

void add_self_knowledge(Set& set, const Playbook& book) {
  set.tunables(hurt_below);
  set.state(muster);
  if (asks_about(book, hurt)) {
    set.scout("feel_wound", when(wound).urgency(urgency::prompt), feel_wounds);
    set.scout("feel_wounds", when().urgency(urgency::routine - urgency::notch).every(1).dozes(),
              feel_wounds);
  }
  if (asks_about(book, captain_dead)) {
    set.scout("call_the_roll", when().urgency(urgency::background).every(1).dozes(), call_the_roll);
    set.scout("miss_the_captain", when(ended(leader)).urgency(urgency::reflex - urgency::notch),
              call_the_roll);
  }
  if (book.drives.empty()) return;
  for (const auto& drive : book.drives) set.declare(drive.first);
  set.scout("feel_needs", when().urgency(urgency::background).every(1), [&book](Mind& m) {
    for (const auto& [fact, drive] : book.drives) {
      const Belief* before = m.belief(fact);
      const float level = before != nullptr ? before->value + m.age(*before) / drive.seconds
                                            : m.random() * drive.start;
      m.believe(fact, {.value = std::min(level, 1.0F)});
    }
  });
}

}  // namespace cr::stock::acting
