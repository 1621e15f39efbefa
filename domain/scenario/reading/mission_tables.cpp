#include "domain/scenario/reading/mission_tables.hpp"

#include "domain/features/ground/ground.hpp"
#include "domain/features/places/places.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/reading/teams_reader.hpp"

namespace sim {
namespace {

using Deed = EventSpec::Deed;
using Sign = EventSpec::Sign;

/// Each is tested in every tick.
constexpr std::size_t most_signs = 256;
constexpr std::size_t most_goals = 64;

template <class Spec>
Keys<Spec> with_subject(Keys<Spec> keys) {
  const Keys<Spec> more = keys_within<Spec>(
      Keys<Subject>{
          key("who", &Subject::who, optional_name(), "a team, a squad, TEAM.SQUAD or a kind"),
          key("place", &Subject::place, optional_name(), "a [[place]] or a [[zone]], by name"),
          key("radius", &Subject::radius, number(0.5F, 256), "cells about that place")},
      [](auto& spec) -> auto& { return spec.subject; });
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

/// Fails unless the key has a value exactly if `cause`, such as "go", takes one.
void check_given(const Node& table, const std::string& key, bool is_given, bool is_taken,
                 const std::string& cause) {
  if (is_given && !is_taken)
    table.find(key)->fail(in_quotes(cause) + " takes no `" + key + "`; remove it");
  if (is_taken && !is_given) table.fail("expected `" + key + "` with " + in_quotes(cause));
}

void check_subject(const Node& table, Subject& subject, const Scenario& scenario, bool is_used) {
  Names known;
  for (const TeamSpec& team : scenario.teams) {
    known.push_back(team.name);
    for (const SquadSpec& squad : subject.who.empty() ? std::span<const SquadSpec>{} : team.squads)
      known.insert(known.end(), {squad.name, team.name + "." + squad.name, squad.kind});
  }
  std::ranges::sort(known);
  known.erase(std::unique(known.begin(), known.end()), known.end());
  check_name(table, "who", subject.who, known, "team, squad or kind");
  Names places = names_of(scenario.parts.all<PlaceSpec>());
  if (!is_used)
    std::ranges::copy(names_of(scenario.parts.all<ZoneSpec>()), std::back_inserter(places));
  check_name(table, "place", subject.place, places);
}

void check_sign(const Node& table, EventSpec& event, const Scenario& scenario) {
  const std::string sign = enum_name(event.on);
  if (event.on == Sign::time && table.find("seconds") == nullptr)
    table.fail("\"seconds\" is missing; expected a time, or a sign in `on`");
  check_given(table, "who", !event.subject.who.empty(), event.on != Sign::time, sign);
  check_given(table, "place", !event.subject.place.empty(),
              event.on == Sign::enters || event.on == Sign::uses, sign);
  if (event.on == Sign::time) return;
  check_subject(table, event.subject, scenario, event.on == Sign::uses);
  const auto timed = std::ranges::count(scenario.events, Sign::time, &EventSpec::on);
  check_room(table, scenario.events.size() - timed, most_signs, "events with a sign");
}

void check_deed(const Node& table, EventSpec& event, const TeamSpec& team) {
  const Node& deed = *table.find("do");
  // Listing thousands of squads for each of thousands of events is slow.
  if (std::ranges::find(team.squads, event.squad, &SquadSpec::name) == team.squads.end())
    check_name(table, "squad", event.squad, names_of(team.squads));
  if ((event.deed == Deed::hold_fire || event.deed == Deed::open_fire) &&
      team.brain != BrainKind::script)
    deed.fail(in_quotes(deed.text) + " is for a team whose brain is \"script\"");
  if (event.deed == Deed::set_health && event.amount > 1)
    table.find("amount")->reject("a share, up to 1");
  if (event.deed == Deed::scale)
    check_given(table, "amount", table.find("amount") != nullptr, true, "scale");
  if (event.deed == Deed::scale && event.amount > most_factor)
    table.find("amount")->reject("a factor, up to 100");
  if ((event.deed == Deed::kill || event.deed == Deed::leave) && table.find("amount") != nullptr)
    whole_number(1, max_agents).read(*table.find("amount"));
  const auto is_spawned = [&](const SquadSpec& squad) {
    return (event.squad.empty() || squad.name == event.squad) && squad.trigger == Trigger::event;
  };
  if (event.deed == Deed::spawn && std::ranges::none_of(team.squads, is_spawned))
    deed.fail("nobody waits to be spawned; expected trigger = \"event\" in the squad");
}

void check_event(const Node& table, EventSpec& event, const Scenario& scenario) {
  const std::string deed = enum_name(event.deed);
  check_sign(table, event, scenario);
  check_given(table, "team", !event.team.empty(), !event.moves_a_door(), deed);
  check_name(table, "team", event.team, names_of(scenario.teams));
  if ((event.deed == Deed::go) != event.to.has_value())
    table.find("do")->fail(event.to ? "only \"go\" takes a `to`; remove it"
                                    : "expected `to` with \"go\"");
  if (event.to) check_walkable(*table.find("to"), *event.to, scenario.map);
  if (event.order) check_given(table, "order", true, event.deed == Deed::go, deed);
  if (event.order == Order::none) table.find("order")->reject("an order");
  check_given(table, "figure", event.figure.has_value(), event.deed == Deed::scale, deed);
  check_given(table, "at", event.at.has_value(), event.moves_a_door(), deed);
  if (!event.at) return check_deed(table, event, scenario.teams[scenario.number_of(event.team)]);
  if (!is_door(scenario.map.at(event.at->x, event.at->y)))
    table.find("at")->fail("that cell is no door; expected one marked / or D in map.rows");
}

void check_members(const Node& table, const GoalSpec& goal, const TeamSpec& own,
                   const Scenario& scenario) {
  int members = 0;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) {
      if (!(goal.subject.who.empty() ? &team == &own : is_named(goal.subject.who, team, squad)))
        continue;
      members += squad.count;
      if (goal.sort == GoalSpec::Sort::kill && (team.neutral || team.banner() == own.banner()))
        table.find("who")->fail("the squad " + in_quotes(squad.name) + " is no enemy of " +
                                in_quotes(own.name) + "; expected only enemies");
    }
  }
  if (goal.count > members)
    table.find("count")->reject("at most " + std::to_string(members) + ", as there are no more");
}

void check_goal(const Node& table, GoalSpec& goal, const Scenario& scenario) {
  using Sort = GoalSpec::Sort;
  const std::string sort = enum_name(goal.sort);
  check_room(table, scenario.goals.size(), most_goals, "goals");
  check_name(table, "team", goal.team, names_of(scenario.teams));
  const TeamSpec& team = scenario.teams[scenario.number_of(goal.team)];
  if (team.neutral || team.free_for_all)
    table.find("team")->fail("a neutral or free-for-all team has no goals; expected another");
  if (goal.sort == Sort::kill || goal.sort == Sort::protect)
    check_given(table, "who", !goal.subject.who.empty(), true, sort);
  check_given(table, "place", !goal.subject.place.empty(),
              goal.sort == Sort::reach || goal.sort == Sort::use || goal.sort == Sort::hold, sort);
  if (goal.sort != Sort::survive)
    check_given(table, "seconds", goal.seconds > 0, goal.sort == Sort::hold, sort);
  if (goal.count != 1) check_given(table, "count", true, goal.sort == Sort::reach, sort);
  check_subject(table, goal.subject, scenario, goal.sort == Sort::use);

  check_members(table, goal, team, scenario);

  Names earlier;
  for (const GoalSpec& other : scenario.goals) {
    if (other.team == goal.team) earlier.push_back(other.name);
    if (other.team == goal.team && other.name == goal.after && other.is_kept_up())
      table.find("after")->fail(
          in_quotes(goal.after) +
          " lasts until the end; expected a goal that can be met before that");
  }
  check_name(table, "after", goal.after, earlier, "earlier goal");
  const std::string& object = goal.subject.place.empty() ? goal.subject.who : goal.subject.place;
  if (goal.name.empty()) goal.name = sort + (object.empty() ? "" : "_" + object);
  if (contains(earlier, goal.name))
    table.fail("the team has another goal named " + in_quotes(goal.name) +
               "; expected a `name` of its own");
}

}  // namespace

ScenarioTable event_table() {
  using E = EventSpec;
  return table_of<E>(
      "event", &Scenario::events,
      with_subject<E>(
          {key("seconds", &E::seconds, duration(), "when; with `on`, how long after that"),
           key("team", &E::team, optional_name(), "whom it concerns"),
           key("squad", &E::squad, optional_name(), "one squad of that team"),
           required(key("do", &E::deed, one_of<Deed>("deed"), "what happens")),
           key("to", &E::to, optional_cell(), "for go"),
           key("order", &E::order, perhaps_one_of<Order>("order"), "for go: a new one"),
           key("amount", &E::amount, number(least_factor, max_agents),
               "for set_health, kill, leave and scale"),
           key("figure", &E::figure, perhaps_one_of<Figure>("figure"), "for scale"),
           key("at", &E::at, optional_cell(), "for open and shut: a door"),
           key("on", &E::on, one_of<Sign>("sign"), "what `who` must do or suffer first"),
           key("below", &E::below, number(0, 1), "for health: the share of their hit points")}),
      check_event);
}

ScenarioTable goal_table() {
  using G = GoalSpec;
  return table_of<G>(
      "goal", &Scenario::goals,
      with_subject<G>(
          {key("name", &G::name, optional_name(), "in results; by default, such as reach_gate"),
           required(key("team", &G::team, name_text(), "whose it is")),
           required(key("do", &G::sort, one_of<G::Sort>("goal"), "what it must do")),
           key("count", &G::count, whole_number(0, max_agents),
               "for reach: how many at once; 0 for all who are left"),
           key("seconds", &G::seconds, duration(), "for hold and survive: how long"),
           key("after", &G::after, optional_name(),
               "an earlier goal, until which it does not count"),
           key("optional", &G::optional, yes_or_no(), "whether it is only reported")}),
      check_goal);
}

void check_spawns(const Node& document, const Scenario& scenario) {
  for (std::size_t team = 0; team < scenario.teams.size(); ++team) {
    const TeamSpec& spec = scenario.teams[team];
    for (std::size_t squad = 0; squad < spec.squads.size(); ++squad) {
      const auto spawns_it = [&](const EventSpec& event) {
        return event.deed == Deed::spawn && event.team == spec.name &&
               (event.squad.empty() || event.squad == spec.squads[squad].name);
      };
      if (spec.squads[squad].trigger == Trigger::event &&
          std::ranges::none_of(scenario.events, spawns_it))
        tables_of(*tables_of(*document.find("team"))[team].find("squad"))[squad].fail(
            "no event spawns it; expected an [[event]] with do = \"spawn\"");
    }
  }
}

}  // namespace sim
