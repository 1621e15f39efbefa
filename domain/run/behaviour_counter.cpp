#include "domain/run/behaviour_counter.hpp"

#include "codelets/facts.hpp"
#include "domain/scenario/design.hpp"

namespace sim {

BehaviourCounter::BehaviourCounter(const Scenario& scenario, cr::Observer* next)
    : next_(next), counts_(scenario.behaviours.size()) {
  const cr::stock::BehavioursDef design = behaviours_of(scenario);
  for (std::size_t index = 0; index < counts_.size(); ++index) {
    const std::string& name = scenario.behaviours[index].name;
    const std::string motive = first_motive_of(design, design.behaviours[index]);
    for (const std::uint32_t id : {cr::Kind{"consider_" + name}.id, cr::Kind{"weigh_" + motive}.id,
                                   cr::Motive{motive}.id, cr::Fact{name + ".done"}.id}) {
      places_[id] = index;
    }
  }
}

void BehaviourCounter::observe(const cr::Crowd& crowd, const cr::Event& event) {
  if (next_ != nullptr) next_->observe(crowd, event);
  const auto count = [&](cr::Word word, std::uint64_t BehaviourCounts::*stage) {
    if (const auto found = places_.find(word.id); found != places_.end())
      ++(counts_[found->second].*stage);
  };
  if (const auto* codelet = std::get_if<cr::CodeletEvent>(&event.detail)) {
    if (codelet->concern != "behaviours") return;
    using What = cr::CodeletEvent::What;
    if (codelet->what == What::ran && codelet->kind.starts_with("consider_"))
      count(cr::Kind{codelet->kind}, &BehaviourCounts::noticed);
    if (codelet->what == What::posted && codelet->kind.starts_with("weigh_"))
      count(cr::Kind{codelet->kind}, &BehaviourCounts::proposed);
  } else if (const auto* change = std::get_if<cr::IntentionEvent>(&event.detail)) {
    if (change->began) count(change->intention.motive, &BehaviourCounts::won);
  } else if (const auto* news = std::get_if<cr::PerceptEvent>(&event.detail)) {
    if (news->what == cr::PerceptEvent::What::concluded &&
        !cr::stock::as<cr::stock::BehaviourEnd>(news->percept).gave_up)
      count(news->percept.fact, &BehaviourCounts::completed);
  }
}

void BehaviourCounter::after_tick(const cr::Crowd& crowd, const cr::Mind& mind) {
  if (next_ != nullptr) next_->after_tick(crowd, mind);
}

}  // namespace sim
