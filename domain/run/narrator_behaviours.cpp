#include "codelets/facts.hpp"
#include "domain/run/narrator.hpp"

namespace sim {

void Narrator::watch_behaviours(const cr::Mind& mind, const std::string& name) {
  if (behaviours_.empty()) return;
  const cr::Intention* going = mind.intention(cr::stock::move);
  if (going != nullptr && going->motive == cr::Motive{"give_way"}) return;
  const auto found = behaviours_.find(going != nullptr ? going->motive.id : 0);
  const cr::stock::Behaviour* now = found != behaviours_.end() ? found->second : nullptr;
  const cr::stock::Behaviour* before = std::exchange(doing_[name], now);
  if (now == before) return;
  const auto is_under_way = [&](const cr::stock::Behaviour* behaviour) {
    return mind.holds(cr::Fact{behaviour->name + ".under_way"});
  };
  // What he does for want of anything better is no news.
  const auto matters = [](const cr::stock::Behaviour* behaviour) {
    return behaviour != nullptr &&
           (!behaviour->when.empty() || behaviour->strength.value > cr::stock::strength::idle);
  };
  // Only the first interruption of each go is told, or a fight would be full of them.
  const auto key = [&](const cr::stock::Behaviour* behaviour, const char* turn) {
    return name + turn + behaviour->name;
  };
  const cr::Belief* end =
      before != nullptr ? mind.belief(cr::Fact{before->name + ".done"}) : nullptr;
  if (matters(before) && end == nullptr) {
    tell_once(key(before, " breaks off "), key(before, " breaks off "));
  } else if (matters(before)) {
    tell(key(before,
             cr::stock::as<cr::stock::BehaviourEnd>(*end).gave_up ? " gives up " : " finishes "));
    for (const char* turn : {" breaks off ", " goes back to "}) told_.erase(key(before, turn));
  }
  if (!matters(now)) return;
  if (told_.contains(key(now, " breaks off ")) && is_under_way(now)) {
    return tell_once(key(now, " goes back to "), key(now, " goes back to "));
  }
  tell(key(now, " begins "));
}

}  // namespace sim
