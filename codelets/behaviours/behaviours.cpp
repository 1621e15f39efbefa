#include <memory>
#include <set>

#include "codelets/behaviours/plan.hpp"
#include "codelets/toolkit.hpp"
#include "coderack/error.hpp"

/// Each plan's scouts and motives.
namespace cr::stock {
namespace {

using namespace acting;
using Book = std::shared_ptr<const Playbook>;

/// Null if he should not be doing it now.
const Step* current_step(const Mind& m, const Plan& plan) {
  const Belief* progress = progress_with(m, plan);
  if (progress == nullptr) return may_begin(m, plan) ? plan.steps.data() : nullptr;
  return are_met(m, plan.to_go_on) ? &plan.steps[as<Headway>(*progress).step] : nullptr;
}

float weigh(const Mind& m, const Plan& plan, Word motive) {
  const Step* step = current_step(m, plan);
  const bool applies = step != nullptr && (motive == step->body ||
                                           (step->aside == motive && intends(m, move, step->body)));
  return applies ? strength_of(m, plan) : 0;
}

int urgency_of(const Plan& plan) {
  float most = plan.strength_from ? 0 : plan.def.strength.value;
  for (const auto& point : plan.def.strength.points) most = std::max(most, point[1]);
  return std::clamp(static_cast<int>(most * max_urgency), urgency::whim,
                    urgency::reflex - urgency::notch);
}

When when_all(std::vector<Term> all, std::initializer_list<const Conditions*> lists) {
  for (const Conditions* list : lists) all.insert(all.end(), list->all.begin(), list->all.end());
  When made{std::move(all)};
  for (const Conditions* list : lists) {
    for (const Term& term : list->none) made = When{std::move(made).unless(term)};
  }
  return made;
}

void add_motives(Set& set, const Book& book, const Plan& plan) {
  const Run go_on = [book, &plan](Mind& m) { carry_on(m, *book, plan); };
  std::set<std::uint32_t> added;
  const auto add = [&](const Motive& motive, const Action& action) {
    if (!added.insert(motive.id).second) return false;
    set.declare(motive);
    set.motive(motive, action,
               [book, &plan, motive](const Mind& m, const Aim&) { return weigh(m, plan, motive); });
    // Its weighing tests as many conditions as a designer has given it.
    set.deliberate(motive);
    return true;
  };
  for (const Step& step : plan.steps) {
    if (add(step.body, keeps_low(step.verb) ? hide : move_to)) {
      set.scout("pursue_" + std::string(step.body.text),
                when(step.body)
                    .urgency(std::max(urgency_of(plan), urgency::normal - urgency::notch))
                    .every(0.25F),
                go_on);
    }
    if (step.aside) add(*step.aside, step.verb == Verb::utter ? say : use);
    if (step.fact) set.notices(*step.fact);
  }
  set.scout("resume_" + plan.def.name,
            when_all({plan.under_way}, {&plan.to_go_on}).urgency(urgency_of(plan)).every(1), go_on);
}

void add_plan(Set& set, const Book& book, const Plan& plan) {
  add_motives(set, book, plan);
  if (!plan.def.kind.empty()) set.notices(of_kind);
  if (!plan.def.squad.empty()) set.notices(of_squad);
  const int urgency = urgency_of(plan);
  set.scout("consider_" + plan.def.name,
            when_all({}, {&plan.to_begin, &plan.to_go_on})
                .unless(plan.under_way)
                .unless(plan.done)
                .urgency(urgency)
                .every(urgency < urgency::prompt - urgency::notch ? 1 : 0.5F)
                .leads_to(plan.steps[0].body),
            [book, &plan](Mind& m) {
              if (!may_begin(m, plan)) return m.fizzle();
              put_forward(m, plan, plan.steps[0].body, {.position = m.position()});
            });
}

/// Facing an enemy slows him, so a run that matters more leaves no time for it.
Forbid is_running_for_more(const Book& book) {
  std::map<std::uint32_t, const Plan*> plans;
  for (const Plan& plan : book->plans) {
    for (const Step& step : plan.steps) plans[step.body.id] = &plan;
  }
  return [book, plans = std::move(plans)](const Mind& m, const Option& option) {
    const Intention* going = m.intention(move);
    const auto found = going != nullptr ? plans.find(going->motive.id) : plans.end();
    const bool runs = found != plans.end() && as<Move>(going->aim).pace == 1 &&
                      range_to(m, going->aim.position) > 1 && !m.holds(stalled);
    if (!runs || going->strength <= option.strength) return false;
    const Step* step = current_step(m, *found->second);
    return step == nullptr || !concerns_another(step->verb) || step->verb == Verb::avoid;
  };
}

}  // namespace

std::optional<Mistake> find_mistake(const BehavioursDef& def) {
  Playbook book;
  return compile(def, book);
}

Set behaviours(const BehavioursDef& def, std::string_view team) {
  const auto book = std::make_shared<Playbook>();
  if (const std::optional<Mistake> mistake = compile(def, *book)) {
    fail(mistake->table + " " + std::to_string(mistake->index + 1) + ", " + mistake->key + ": " +
         mistake->message);
  }
  std::erase_if(book->plans,
                [&](const Plan& plan) { return !plan.def.team.empty() && plan.def.team != team; });
  if (book->plans.empty()) book->drives.clear();

  Set set{"behaviours"};
  set.defer_on_facts();
  add_steps(set);
  if (book->is_martial) add_martial_steps(set);
  if (book->uses_labels) set.asks(goes_by);
  add_self_knowledge(set, *book);
  for (const Plan& plan : book->plans) add_plan(set, book, plan);
  set.draw([book](const Mind& m, Canvas& canvas) { show_plans(m, *book, canvas); });
  for (const Action& action : {attack, look_at})
    set.veto(action, "running", "a run that matters more leaves no time for it",
             is_running_for_more(book));
  return set;
}

std::map<std::string, std::string> categories_of(const BehavioursDef& def) {
  std::map<std::string, std::string> all;
  for (const Behaviour& behaviour : def.behaviours) {
    if (behaviour.category.empty()) continue;
    all[first_motive_of(def, behaviour)] = behaviour.category;
    for (const char* suffix : {".hide", ".go"}) all[behaviour.name + suffix] = behaviour.category;
  }
  return all;
}

}  // namespace cr::stock
