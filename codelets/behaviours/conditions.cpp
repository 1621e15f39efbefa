#include <set>

#include "codelets/behaviours/plan.hpp"
#include "codelets/toolkit.hpp"

/// What a behaviour can ask of a mind, and the little that he concludes only for that.
namespace cr::stock::acting {
namespace {

constexpr Tunable hurt_below{"hurt_below", 0.6F, "health (0-1) under which it is `hurt`", 0, 1};

/// Finite, so that a strength's curve can be read at it.
constexpr float no_enemy_distance = 1e30F;

struct Muster {
  std::uint32_t squad_size = 0;
};
BOOST_DESCRIBE_STRUCT(Muster, (), (squad_size))
constexpr State<Muster> muster{"muster"};

float count_of(const Mind& m, Word fact, float within) {
  return static_cast<float>(std::ranges::count_if(m.beliefs(), [&](const Belief& one) {
    return one.fact == fact && range_to(m, one.position) <= within;
  }));
}

/// Nothing if it does not know.
std::optional<float> take(const Mind& m, const Reading& reading) {
  switch (reading.gauge) {
    case Gauge::health:
      return m.body().health;
    case Gauge::fright:
      return fear_of(m);
    case Gauge::peril:
      return last_known<DangerLevel>(m).level;
    case Gauge::enemies:
      return count_of(m, enemy, reading.within);
    case Gauge::allies:
      return count_of(m, ally, reading.within);
    case Gauge::enemy_distance:
      return m.nearest(enemy) != nullptr ? range_to(m, m.nearest(enemy)->position)
                                         : no_enemy_distance;
    case Gauge::squad_size:
      return static_cast<float>(m.squad_size());
    case Gauge::seconds:
      return m.now();
    case Gauge::phase: {
      const Belief* phase = m.belief(in_phase);
      return (phase != nullptr ? phase->tags : first_phase.id) == reading.word.id ? 1 : 0;
    }
    case Gauge::count_of_others:
      return count_others(m, reading.who, reading.within);
    case Gauge::count_of_fallen:
      return count_fallen(m, reading.who, reading.within);
    case Gauge::health_of_other: {
      const Belief* other = find_other(m, reading.who);
      return other != nullptr ? std::optional{health_of(*other)} : std::nullopt;
    }
    case Gauge::distance_of_other: {
      const Belief* other = find_other(m, reading.who);
      return other != nullptr ? range_to(m, other->position) : no_enemy_distance;
    }
    case Gauge::drive:
      break;
  }
  const Belief* level = m.belief(reading.word);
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

/// Visits each word that a condition of the plan asks about, and says whether it is one of a
/// choice.
template <class Visit>
void each_term(const Plan& plan, Visit visit) {
  const auto visit_all = [&](const Tests& tests, bool is_a_choice) {
    for (const auto* terms : {&tests.all, &tests.none}) {
      for (const Term& term : *terms) visit(term, is_a_choice);
    }
  };
  for (const Conditions* conditions : {&plan.to_begin, &plan.to_go_on}) {
    visit_all(*conditions, false);
    for (const std::vector<Tests>& choice : conditions->choices) {
      for (const Tests& tests : choice) visit_all(tests, true);
    }
  }
}

bool are_passed(const Mind& m, const Tests& tests) {
  const auto holds = [&](const Term& term) { return m.holds(term.word); };
  return std::ranges::all_of(tests.all, holds) && std::ranges::none_of(tests.none, holds) &&
         std::ranges::all_of(tests.comparisons, [&](const Comparison& test) {
           const std::optional<float> value = take(m, test.reading);
           return value && (test.is_strict ? *value > test.least && *value < test.most
                                           : *value >= test.least && *value <= test.most);
         });
}

bool is_meant_for(const Mind& m, const Plan& plan) {
  const auto is = [](const auto& told, const std::string& name) {
    return told && told->id == Concept{name}.id;
  };
  return (plan.def.kind.empty() || is(read<OfKind>(m), plan.def.kind)) &&
         (plan.def.squad.empty() || is(read<OfSquad>(m), plan.def.squad));
}

}  // namespace

bool are_met(const Mind& m, const Conditions& conditions) {
  const auto is_passed = [&](const Tests& tests) { return are_passed(m, tests); };
  return is_passed(conditions) && std::ranges::all_of(conditions.choices, [&](const auto& choice) {
           return std::ranges::any_of(choice, is_passed);
         });
}

bool may_begin(const Mind& m, const Plan& plan) {
  return is_meant_for(m, plan) && m.belief(plan.done) == nullptr && are_met(m, plan.to_begin) &&
         are_met(m, plan.to_go_on);
}

void show_plans(const Mind& m, const Playbook& book, Canvas& canvas) {
  constexpr std::size_t most_shown_at_rest = 32;
  for (const auto& [fact, drive] : book.drives)
    canvas.gauge("needs", drive.name, take(m, {Gauge::drive, fact}).value_or(0));
  std::size_t shown = 0;
  for (const Plan& plan : book.plans) {
    const Belief* progress = progress_with(m, plan);
    if (progress == nullptr && (!is_meant_for(m, plan) || ++shown > most_shown_at_rest)) continue;
    if (progress != nullptr) {
      const std::size_t step = as<Headway>(*progress).step;
      canvas.gauge(plan.def.name,
                   "step " + std::to_string(step + 1) + " of " + std::to_string(plan.steps.size()) +
                       ": " + plan.def.steps[step],
                   static_cast<float>(step + 1) / static_cast<float>(plan.steps.size()));
    }
    for (const auto& [text, clause] : plan.clauses)
      canvas.condition(plan.def.name, text, are_met(m, clause));
    if (m.belief(plan.done) != nullptr) canvas.condition(plan.def.name, "cooled down", false);
  }
}

float strength_of(const Mind& m, const Plan& plan) {
  if (!plan.strength_from) return plan.def.strength.value;
  const std::optional<float> known = take(m, *plan.strength_from);
  if (!known) return 0;
  const float reading = *known;
  const auto& points = plan.def.strength.points;
  std::size_t next = 1;
  while (next + 1 < points.size() && reading > points[next][0]) ++next;
  const auto [from, to] = std::pair{points[next - 1], points[next]};
  return from[1] + (to[1] - from[1]) * ramp(reading, from[0], to[0]);
}

void add_self_knowledge(Set& set, const Playbook& book) {
  set.tunables(hurt_below);
  set.state(muster);
  std::set<std::uint32_t> asked;
  for (const Plan& plan : book.plans) {
    each_term(plan, [&](const Term& term, bool is_a_choice) {
      asked.insert(term.word.id);
      // No rule names it.
      if (is_a_choice) term.sort == Sort::fact ? set.notices(term) : set.declare(term);
    });
  }
  if (asked.contains(hurt.id)) {
    set.scout("feel_wound", when(wound).urgency(urgency::prompt), feel_wounds);
    set.scout("feel_wounds", when().urgency(urgency::routine - urgency::notch).every(1).dozes(),
              feel_wounds);
  }
  if (asked.contains(captain_dead.id)) {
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
