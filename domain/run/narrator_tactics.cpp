#include "codelets/facts.hpp"
#include "codelets/stealth.hpp"
#include "domain/run/narrator.hpp"

namespace sim {

namespace stock = cr::stock;
using stock::Duty;

void Narrator::watch_tactics(const cr::Crowd& crowd, const cr::Mind& mind,
                             const std::string& name) {
  const cr::Intention* going = mind.intention(stock::move);
  const std::string_view motive = going != nullptr ? crowd.name(going->motive) : "";
  const auto errand = stock::as<stock::DutyOrder>(mind.note(order_to(Duty::inspect)));
  if (motive == "inspect" && errand && errand->wanted > 0) {
    tell_once("inspect " + name + place(errand->where),
              name + " goes to look at " + place(errand->where));
  }
  if (const cr::Belief* edge = mind.note(stock::advantage);
      edge != nullptr && mind.own_key(stock::leader) && mind.age(*edge) < 0.5F) {
    tell_once("edge " + name + " " + std::to_string(edge->confirmed),
              name + " presses with an advantage of " +
                  std::to_string(static_cast<int>(edge->value)) + " in 10");
  }
  if (motive == "flank") tell_once("flank " + name, name + " works round the flank");
  for (const auto& [flourish, told] : {std::pair{"kite", " kites"},
                                       {"dive_tower", " dives under a tower"},
                                       {"lurk", " lurks in the brush"},
                                       {"defend_base", " runs back to the base"}}) {
    if (motive == flourish) tell_once(flourish + name, name + told);
  }
  if (motive.starts_with("withdraw_to_"))
    tell_once("withdraw " + name, name + " withdraws to " + std::string(motive.substr(12)));
  if (motive == "cower") tell_once("cower " + name, name + " cowers");
  if (motive == "defend")
    tell_once("defend " + name, name + " goes to defend " + place(going->aim.position));
}

void Narrator::watch_wariness(const cr::Mind& mind, const std::string& name) {
  const bool is_alerted = mind.belief(stock::alerted) != nullptr;
  const auto body = stock::read<stock::Fallen>(mind);
  if (is_alerted && body && body->is_ally && !mind.holds(stock::enemy))
    tell_once("body " + name_of(body->who), name + " finds the body of " + name_of(body->who));
  const cr::Intention* going = mind.intention(stock::move);
  for (const auto& [motive, told] : {std::pair{cr::Motive{"stop_to_look"}, " stops to look"},
                                     {cr::Motive{"investigate"}, " goes to investigate"},
                                     {cr::Motive{"search_for_intruder"}, " joins the search"}}) {
    if (going != nullptr && going->motive == motive &&
        is_alerted == (motive == cr::Motive{"search_for_intruder"}))
      tell_once(name + told, name + told);
  }
  if (mind.belief(cr::Fact{"suspicious"}) == nullptr) {
    for (const char* told : {" stops to look", " goes to investigate"}) forget(name + told);
  }
  if (!is_alerted && forget(name + " joins the search")) tell(name + " stands down");
}

void Narrator::watch_cry(const Fighter& captain, cr::Word cry) {
  const cr::Crowd* crowd = fight_.brain(captain.team).crowd_of(captain.id);
  if (crowd == nullptr || !crowd->contains(captain.id)) return;
  const cr::Inspection mind = crowd->inspect(captain.id);
  const std::string& name = names_[captain.id.id - 1];
  const std::string squad = std::to_string(mind->squad_size());
  if (cry == stock::cry_beaten)
    return tell(name + " orders the " + squad + " who are left to fall back");
  if (cry != stock::cry_wary && cry != stock::cry_bold) return;
  const auto wanted = [&](Duty duty) {
    const auto order = stock::as<stock::DutyOrder>(mind->note(order_to(duty)));
    return order ? static_cast<int>(order->wanted) : 0;
  };
  const int flankers = wanted(Duty::flank);
  tell(name + (cry == stock::cry_bold ? " turns bold: of " : " is wary: of ") + squad + ", " +
       std::to_string(wanted(Duty::charge) + flankers) + " to charge" +
       (flankers > 0 ? " (" + std::to_string(flankers) + " by a flank)" : "") + ", " +
       std::to_string(wanted(Duty::shoot)) + " to shoot from cover");
}

}  // namespace sim
