#include "domain/run/narrator.hpp"

#include <array>
#include <map>

#include "codelets/vocabulary.hpp"
#include "domain/scenario/design.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// A larger team's losses are told in tenths and not by name.
constexpr int most_named = 16;

std::string introduce(const TeamSpec& team, const SquadSpec& squad) {
  constexpr std::array tasks{"march to ", "assault ",   "set out to ambush ",
                             "guard ",    "patrol to ", "are at ease near "};
  const std::string task = squad.joins.empty() ? tasks[static_cast<std::size_t>(squad.order)] +
                                                     place(squad.goal().centre())
                                               : "go with " + squad.joins;
  return team.name + ": " + squad.name + " (" + std::to_string(squad.count) + " x " + squad.kind +
         ") " + (squad.comes_later() ? "wait in reserve" : task);
}

}  // namespace

std::string place(Vec3 spot) {
  return "(" + std::to_string(static_cast<int>(spot.x)) + ", " +
         std::to_string(static_cast<int>(spot.y)) + ")";
}

std::vector<std::string> fighter_names(const Scenario& scenario) {
  std::map<std::string, int> uses;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) ++uses[squad.name];
  }
  std::vector<std::string> names;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) {
      for (int number = 1; number <= squad.count; ++number) {
        names.push_back((uses[squad.name] > 1 ? team.name + " " : "") + squad.name +
                        (squad.count > 1 ? " " + std::to_string(number) : ""));
      }
    }
  }
  return names;
}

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
  const Weather& weather = fight.scenario().weather;
  if (weather.dark) tell("it is dark");
  if (weather.rain) tell("it is raining");
  if (weather.wind) tell("a wind is blowing");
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
  timeline_.push_back({static_cast<double>(fight_.world().tick) / fight_.scenario().tick_rate,
                       std::move(text), subject_});
}

void Narrator::tell_once(const std::string& key, std::string text) {
  if (told_.insert(key).second) tell(std::move(text));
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
                squad.name + " lie hidden near " + place(members[0].position));
    }
    for (const Fighter& man : members) watch_mind(man, squad);
    first += members.size();
  }
}

void Narrator::watch_mind(const Fighter& man, const SquadSpec& squad) {
  const cr::Crowd* crowd = fight_.brain(man.team).crowd();
  if (crowd == nullptr || !crowd->contains(man.id)) return;
  subject_ = man.id;
  const std::string& name = names_[man.id.id - 1];
  if (man.fleeing_for == 0 && told_.erase("broke " + name) > 0)
    tell(name + " turns to fight again");
  const cr::Inspection mind = crowd->inspect(man.id);
  watch_tactics(*crowd, *mind, name);
  watch_behaviours(*mind, name);
  const cr::Belief* failure = mind->belief(stock::no_route);
  if (failure != nullptr && failure->position == squad.goal().centre()) {
    tell_once("no route " + squad.name, name + " finds no route to " + place(failure->position));
  }
}

void Narrator::watch(const Happening& happening) {
  const World& world = fight_.world();
  const Fighter& actor = world.fighters[happening.actor.id - 1];
  const TeamSpec& team = fight_.scenario().teams[actor.team];
  const std::string& name = names_[happening.actor.id - 1];
  const std::string other = happening.other ? names_[happening.other.id - 1] : "";
  const int men = team.headcount();
  subject_ = actor.id;
  switch (happening.type) {
    case Happening::Type::said:
      watch_cry(actor, happening.word);
      if (happening.word == stock::signal)
        tell_once("signal " + team.name, name + " gives the signal to strike");
      if (happening.word == stock::alarm)
        tell_once("alarm " + team.name, name + " raises the alarm");
      if (happening.word == stock::help) tell_once("help " + team.name, name + " calls for help");
      if (happening.word == stock::answer)
        tell_once("answer " + team.name, name + " answers " + other + "'s call");
      return;
    case Happening::Type::hit: {
      const Fighter& attacker = world.fighters[happening.other.id - 1];
      const bool from_roof = world.map.at(attacker.position) == Cell::roof;
      if (attacker.shoots() || distance(attacker.position, actor.position) > attacker.reach() + 1) {
        return tell_once("shot " + team.name,
                         other + " shoots " + name + (from_roof ? " from a roof" : ""));
      }
      return tell_once(
          "blow", other + " lands the first blow, on " + name + " at " + place(actor.position));
    }
    case Happening::Type::broke:
      return tell_once("broke " + (men > most_named ? team.name : name), name + " breaks and runs");
    case Happening::Type::died:
    case Happening::Type::fled: {
      if (actor.kind->role == Role::minion) return;
      if (actor.comes_back || actor.is_building() || fight_.scenario().score > 0)
        return tell(other.empty()
                        ? name + " is out"
                        : other + (actor.is_building() ? " destroys " : " kills ") + name);
      const int lost = ++losses_[actor.team];
      const std::string score =
          team.name + " " + std::to_string(men - lost) + " of " + std::to_string(men);
      if (men <= most_named) {
        const std::string alone = actor.fate == Fate::dead ? " falls" : " gets away";
        return tell((other.empty() ? name + alone : other + " kills " + name) + " (" + score + ")");
      }
      if (lost * 10 / men != (lost - 1) * 10 / men) tell(score + " are left");
      return;
    }
    case Happening::Type::revived: {
      const int lost = --losses_[actor.team];
      if (men > most_named) return tell_once("revived " + team.name, other + " revives " + name);
      return tell(other + " revives " + name + " (" + team.name + " " + std::to_string(men - lost) +
                  " of " + std::to_string(men) + ")");
    }
    case Happening::Type::arrived:
      if (!team.squads[actor.squad].comes_later()) return;
      return tell_once("arrived " + std::to_string(actor.team) + " " + std::to_string(actor.squad),
                       team.squads[actor.squad].name + " arrive at " + place(actor.position));
    case Happening::Type::healed:
      return tell(other.empty() ? name + " takes a health pack" : other + " heals " + name);
    case Happening::Type::buffed:
      return tell(name + " takes a buff");
    case Happening::Type::took_flag:
      return tell(name + " takes the flag");
    case Happening::Type::returned_flag:
      return tell(name + " returns the flag");
    case Happening::Type::captured_flag:
      return tell(name + " captures the flag (" + team.name + " " +
                  std::to_string(world.scores[actor.team]) + ")");
    case Happening::Type::took_point:
      return tell(name + " takes the point near " + place(actor.position));
    case Happening::Type::used:
      if (happening.word)
        tell(name + " rings the " + fight_.scenario().places[happening.place].name);
      return;
    case Happening::Type::rearmed:
      return tell(name + " picks up arrows");
    case Happening::Type::ran_out:
      return tell_once("ran out " + (men > most_named ? team.name : name),
                       name + " is out of arrows");
    case Happening::Type::parried:
      return;
  }
}

}  // namespace sim
