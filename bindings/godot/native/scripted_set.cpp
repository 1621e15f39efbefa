#include "bindings/godot/native/scripted_set.hpp"

#include <map>
#include <utility>

#include "codelets/catalogue/catalogue.hpp"

namespace cr::godot {
namespace {

struct StockWords {
  StockWords() {
    for (const Set& set : stock::sample_sets()) {
      const detail::SetDef& def = detail::def_of(set);
      for (const Term& term : def.noticed) learn(term);
      for (const Term& term : def.declared) learn(term);
      for (const auto& kind : def.kinds) {
        for (const Term& term : kind.condition.value_or(detail::Condition{}).all) learn(term);
      }
      for (const auto& motive : def.motives) {
        learn(motive.action);
        learn(motive.name);
        channels.try_emplace(motive.action.text, motive.channels.front().text);
      }
    }
  }

  /// Where a word is of several sorts, a script most likely means the fact.
  void learn(const Term& term) {
    if (term.sort == Sort::fact) terms.erase(term.text);
    terms.try_emplace(term.label(), term);
  }

  std::map<std::string, Term> terms;
  std::map<std::string, std::string> channels;  ///< by action
};

const StockWords& stock_words() {
  static const StockWords words;
  return words;
}

/// A game's own action takes the hands.
Action action_named(const std::string& name) {
  const auto found = stock_words().channels.find(name);
  return {name, found != stock_words().channels.end() ? Channel{found->second} : stock::weapon};
}

template <class... Args>
Variant ask_script(MindInHand& in_hand, MindInHand mind, const Variant& function,
                   const Args&... args) {
  const MindInHand before = std::exchange(in_hand, mind);
  const Variant answer = function.call("call", mind.to_read->self(), args...);
  in_hand = before;
  return answer;
}

When when_of(const ScoutSpec& scout) {
  constexpr std::string_view denial = "not ";
  std::vector<Term> all;
  for (const std::string& name : scout.conditions) {
    if (!name.starts_with(denial)) all.push_back(term_named(name));
  }
  When made{When{all}.urgency(scout.urgency).every(scout.every)};
  for (const std::string& name : scout.conditions) {
    if (name.starts_with(denial))
      made = When{std::move(made).unless(term_named(name.substr(denial.size())))};
  }
  for (const std::string& motive : scout.leads_to)
    made = When{std::move(made).leads_to(Motive{motive})};
  return made;
}

}  // namespace

Term term_named(const std::string& name) {
  const auto found = stock_words().terms.find(name);
  return found != stock_words().terms.end() ? found->second : Term{Fact{name}};
}

Set scripted_set(const SetSpec& spec, MindInHand& in_hand) {
  Set set{spec.name};
  set.defer_on_facts();
  for (const MotiveSpec& motive : spec.motives) {
    set.motive(Motive{motive.name}, action_named(motive.action),
               [&in_hand, weigh = motive.weigh](const Mind& m, const Aim& aim) {
                 return ask_script(in_hand, {&m}, weigh, aim.target, aim.position * m.stride())
                     .as<float>();
               });
  }
  for (const ScoutSpec& scout : spec.scouts) {
    set.scout(scout.name, when_of(scout), [&in_hand, run = scout.run](Mind& m) {
      ask_script(in_hand, {&m, &m}, run);
    });
  }
  for (const EvaluatorSpec& evaluator : spec.evaluators) {
    set.evaluate(action_named(evaluator.action),
                 [&in_hand, evaluate = evaluator.evaluate](const Mind& m, const Intention& option) {
                   return ask_script(in_hand, {&m}, evaluate, option.aim.target,
                                     option.aim.position * m.stride(), option.strength)
                       .as<float>();
                 });
  }
  return set;
}

}  // namespace cr::godot
