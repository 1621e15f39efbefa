#include "coderack/set.hpp"

#include <algorithm>
#include "coderack/error.hpp"

namespace cr {

const detail::SetDef& detail::def_of(const Set& set) { return set.def_; }

Set::Set(std::string name) { def_.name = std::move(name); }
Set::Set(const Set& other) = default;
Set::Set(Set&& other) noexcept = default;
Set& Set::operator=(const Set& other) = default;
Set& Set::operator=(Set&& other) noexcept = default;
Set::~Set() = default;

void Set::scout(std::string_view name, When when, Run run) {
  const detail::Condition& condition = when.condition_;
  const std::string subject = "scout " + def_.name + "." + std::string(name);
  if (condition.all.empty() && !(condition.period > 0)) {
    fail(subject + " would never be posted: give it a concept or every()");
  }
  if (condition.urgency < 0 || condition.urgency > max_urgency) {
    fail(subject + " has urgency " + std::to_string(condition.urgency) + "; expected 0 to 100");
  }
  def_.kinds.push_back({Kind{name}, std::move(run), std::move(when.condition_)});
}

Kind Set::codelet(const Kind& kind, Run run) {
  def_.kinds.push_back({kind, std::move(run), std::nullopt});
  return kind;
}

Motive Set::motive(const Motive& motive, const Action& action, Weigh weigh) {
  add_motive(motive, action, std::move(weigh), forever);
  return motive;
}

Motive Set::motive(const Motive& motive, const Action& action, float lasts) {
  add_motive(motive, action, nullptr, lasts);
  return motive;
}

void Set::service(std::function<std::unique_ptr<Service>()> make) {
  def_.make_service = nullptr;
  if (make) def_.make_service = [make = std::move(make)](float /*stride*/) { return make(); };
}

namespace {

detail::SetDef::MotiveDef& motive_in(detail::SetDef& set, const Motive& motive) {
  const auto found =
      std::ranges::find(set.motives, Word{motive}, [](const auto& def) { return def.name.word; });
  if (found == set.motives.end())
    fail("set " + set.name + " has no motive " + std::string(motive.text));
  return *found;
}

}  // namespace

void Set::deliberate(const Motive& motive) { motive_in(def_, motive).is_costly = true; }
void Set::dozes(const Motive& motive) { motive_in(def_, motive).dozes = true; }

using Form = detail::SetDef::OpinionDef::Form;

void Set::scale(const Action& action, std::string_view rule, Rate factor) {
  def_.opinions.push_back({Form::scale, action, std::string(rule), {}, std::move(factor)});
}

void Set::cap(const Action& action, std::string_view rule, Rate ceiling) {
  def_.opinions.push_back({Form::cap, action, std::string(rule), {}, std::move(ceiling)});
}

void Set::veto(const Action& action, std::string_view rule, std::string_view reason,
               Forbid applies) {
  def_.opinions.push_back(
      {Form::veto, action, std::string(rule), std::string(reason), {}, std::move(applies)});
}

void Set::evaluate(const Action& action, Evaluate evaluate) {
  def_.evaluators.emplace_back(action, std::move(evaluate));
}

void Set::motor(const Channel& channel, Motor motor) {
  def_.motors.push_back({channel, std::move(motor), false});
}

void Set::steady_motor(const Channel& channel, Motor motor) {
  def_.motors.push_back({channel, std::move(motor), true});
}

void Set::link(Term from, Term to, float weight) {
  if (!(weight > 0 && weight <= 1)) {
    fail("the link from " + from.text + " to " + to.text + " needs a weight above 0, up to 1");
  }
  def_.links.push_back({std::move(from), std::move(to), weight});
}

void Set::add_tunable(const Tunable& tunable) {
  def_.tunables.push_back(
      {tunable, tunable.value, tunable.low, tunable.high, std::string(tunable.doc)});
}

void Set::add_motive(const Motive& motive, const Action& action, Weigh weigh, float lasts) {
  if (!(motive.band > 0 && motive.band <= 1))
    fail("motive " + def_.name + "." + std::string(motive.text) + " needs a band above 0, up to 1");
  const std::span channels{action.channels.data(), action.channel_count};
  def_.motives.push_back({motive,
                          action,
                          {channels.begin(), channels.end()},
                          std::move(weigh),
                          lasts,
                          false,
                          motive.band,
                          std::string(motive.category)});
}

}  // namespace cr
