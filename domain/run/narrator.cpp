#include "domain/run/narrator.hpp"

#include "codelets/facts.hpp"

#include <array>
#include <map>

#include "codelets/vocabulary.hpp"
#include "domain/formats/enum_names.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/design.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// A larger team's losses are told in tenths and not by name.
constexpr int most_named = 16;

const char* task_of(Order order) {
  switch (order) {
    case Order::move:
      return "march to ";
    case Order::assault:
      return "assault ";
    case Order::ambush:
      return "set out to ambush ";
    case Order::guard:
      return "guard ";
    case Order::patrol:
      return "patrol to ";
    case Order::none:
      break;
  }
  return "start near ";
}

std::string introduce(const TeamSpec& team, const SquadSpec& squad) {
  const std::string task = squad.joins.empty() ? task_of(squad.order) + place(squad.goal().centre())
                                               : "go with " + squad.joins;
  return team.name + ": " + squad.name + " (" + std::to_string(squad.count) + " x " + squad.kind +
         ") " + (squad.comes_later() ? "wait in reserve" : task);
}

std::string account_of(const EventSpec& event) {
  if (event.at)
    return "the door at " + place(event.at->centre()) +
           (event.deed == EventSpec::Deed::open ? " opens" : " shuts");
  const std::string& whom = event.squad.empty() ? event.team : event.squad;
  if (event.to) return whom + ": new orders, for " + place(event.to->centre());
  if (event.figure)
    return whom + ": " + enum_name(*event.figure) + " times " + decimal(event.amount);
  return whom + ": " + enum_name(event.deed);
}

}  // namespace

Narrator::Narrator(const Fight& fight)
    : fight_(fight),
      names_(fighter_names(fight.scenario())),
      losses_(fight.scenario().teams.size()) {
  const stock::BehavioursDef design = behaviours_of(fight.scenario());
  for (const stock::Behaviour& behaviour : fight.scenario().behaviours) {
    behaviours_[cr::Motive{first_motive_of(design, behaviour)}.id] = &behaviour;
    for (const char* suffix : {".hide", ".go"})
      behaviours_[cr::Motive{behaviour.name + suffix}.id] = &behaviour;
  }
  for (const auto& feature : fight.world().features) feature->introduce(*this);
  for (const TeamSpec& team : fight.scenario().teams) {
    if (team.squads.size() > most_named / 2) {
      tell(team.name + ": " + std::to_string(team.headcount()) + " men in " +
           std::to_string(team.squads.size()) + " squads");
      continue;
    }
    for (const SquadSpec& squad : team.squads) tell(introduce(team, squad));
  }
}

void Narrator::tell(std::string text) {
  // By the tick that has just run, as a trace times it.
  const std::uint32_t tick = std::max(fight_.world().tick, 1U) - 1;
  timeline_.push_back(
      {static_cast<double>(tick) / fight_.scenario().tick_rate, std::move(text), subject_});
}

void Narrator::tell_once(const std::string& key, std::string text) {
  if (told_.insert(key).second) tell(std::move(text));
}

const TeamSpec& Narrator::team_spec_of(cr::Entity fighter) const {
  return fight_.scenario().teams[fight_.world().fighter(fighter).team];
}

const std::string& Narrator::name_or_team_of(cr::Entity fighter) const {
  return team_spec_of(fighter).headcount() > most_named ? team_of(fighter) : name_of(fighter);
}

std::string Narrator::score_of(cr::Entity fighter) const {
  const int side = fight_.world().fighter(fighter).side;
  return " (" + (team_spec_of(fighter).free_for_all ? name_of(fighter) : team_of(fighter)) + " " +
         std::to_string(fight_.world().scores[side]) + ")";
}

std::string Narrator::strength_of(cr::Entity member) const {
  const int all = team_spec_of(member).headcount();
  return team_of(member) + " " +
         std::to_string(all - losses_[fight_.world().fighter(member).team]) + " of " +
         std::to_string(all);
}

void Narrator::watch() {
  watch_squads();
  for (const Happening& happening : fight_.world().happenings) watch(happening);
}

void Narrator::watch_squads() {
  const std::vector<Fighter>& fighters = fight_.world().fighters;
  for (std::size_t first = 0; first < fighters.size();) {
    const TeamSpec& team = fight_.scenario().teams[fighters[first].team];
    const SquadSpec& squad = team.squads[fighters[first].squad];
    const std::span members{&fighters[first], static_cast<std::size_t>(squad.count)};
    subject_ = members[0].id;
    if (std::ranges::all_of(members, [](const Fighter& man) {
          return man.keeping_low && man.velocity == Vec3{};
        })) {
      tell_once("hidden " + std::to_string(first),
                squad.name + (squad.count > 1 ? " lie" : " lies") + " hidden near " +
                    place(members[0].position));
    }
    for (const Fighter& man : members) watch_mind(man, squad);
    first += members.size();
  }
}

void Narrator::watch_mind(const Fighter& man, const SquadSpec& squad) {
  const cr::Crowd* crowd = fight_.brain(man.team).crowd_of(man.id);
  if (crowd == nullptr || !crowd->contains(man.id)) return;
  subject_ = man.id;
  const std::string& name = names_[man.id.id - 1];
  for (const auto& feature : fight_.world().features) feature->watch(man, *this);
  const cr::Inspection mind = crowd->inspect(man.id);
  watch_tactics(*crowd, *mind, name);
  watch_behaviours(*mind, name);
  watch_wariness(*mind, name);
  const cr::Belief* failure = mind->note(stock::order_failed);
  if (failure == nullptr || !mind->own_key(stock::leader)) return;
  const bool is_blocked =
      stock::as<stock::OrderFailed>(*failure).cause == stock::OrderFailed::Cause::blocked;
  tell_once("order failed " + squad.name,
            name + (is_blocked ? " cannot get through to " : " finds no route to ") +
                place(failure->position));
}

void Narrator::watch(const Happening& happening) {
  subject_ = happening.actor;
  const Fighter& actor = fight_.world().fighter(subject_);
  const SquadSpec& squad = team_spec_of(subject_).squads[actor.squad];
  if (happening.type == happened::said) watch_speech(happening);
  if (happening.type == happened::died || happening.type == happened::fled) watch_loss(happening);
  if (happening.type == happened::revived) watch_revival(happening);
  if (happening.type == happened::event) {
    subject_ = {};
    const EventSpec& event = fight_.scenario().events[happening.index];
    if (event.deed != EventSpec::Deed::spawn) tell(account_of(event));
    return;
  }
  if (happening.type == happened::goal_met || happening.type == happened::goal_failed) {
    tell(team_of(subject_) +
         (happening.type == happened::goal_met ? " meet the goal " : " fail the goal ") +
         fight_.scenario().goals[happening.index].name);
  }
  if (happening.type == happened::left) tell(name_of(subject_) + " leaves the match");
  if (happening.type == happened::arrived && squad.comes_later()) {
    tell_once(
        "arrived " + std::to_string(actor.team) + " " + std::to_string(actor.squad),
        squad.name + (squad.count > 1 ? " arrive at " : " arrives at ") + place(actor.position));
  }
  for (const auto& feature : fight_.world().features) feature->narrate(happening, *this);
}

void Narrator::watch_speech(const Happening& said) {
  const std::string& name = name_of(said.actor);
  const std::string& team = team_of(said.actor);
  watch_cry(fight_.world().fighter(said.actor), said.word);
  if (said.word == stock::signal) tell_once("signal " + team, name + " gives the signal to strike");
  if (said.word == stock::alarm) tell_once("alarm " + team, name + " raises the alarm");
  if (said.word == stock::help) tell_once("help " + team, name + " calls for help");
  if (said.word == stock::answer) {
    const bool is_known = said.other && said.other.id <= names_.size();
    tell_once("answer " + team,
              name + " answers " + (is_known ? name_of(said.other) + "'s" : "a") + " call");
  }
}

void Narrator::watch_loss(const Happening& loss) {
  const Fighter& actor = fight_.world().fighter(loss.actor);
  if (actor.kind->role == Role::minion) return;
  const bool keeps_score = fight_.scenario().score > 0 || fight_.scenario().leader_wins;
  const std::string& name = name_of(loss.actor);
  const std::string killing =
      loss.other ? name_of(loss.other) + (actor.is_building() ? " destroys " : " kills ") + name
                 : "";
  if (actor.comes_back || actor.is_building() || keeps_score)
    return tell(loss.other ? killing : name + " is out");

  const int lost = ++losses_[actor.team];
  const int all = team_spec_of(loss.actor).headcount();
  if (all <= most_named) {
    const std::string alone = name + (actor.fate == Fate::dead ? " falls" : " gets away");
    tell((loss.other ? killing : alone) + " (" + strength_of(loss.actor) + ")");
  } else if (lost * 10 / all != (lost - 1) * 10 / all) {
    tell(strength_of(loss.actor) + " are left");
  }
}

void Narrator::watch_revival(const Happening& revival) {
  --losses_[fight_.world().fighter(revival.actor).team];
  const std::string deed =
      (revival.other ? name_of(revival.other) : "") + " revives " + name_of(revival.actor);
  if (team_spec_of(revival.actor).headcount() > most_named)
    return tell_once("revived " + team_of(revival.actor), deed);
  tell(deed + " (" + strength_of(revival.actor) + ")");
}

}  // namespace sim
