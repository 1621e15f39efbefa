#include "domain/scenario/reading/idle_keys.hpp"

#include <algorithm>

#include "codelets/catalogue/catalogue.hpp"
#include "domain/features/abilities/abilities.hpp"
#include "domain/features/loadout/loadout.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

bool thinks_with_sets(const TeamSpec& team) {
  return team.brain == BrainKind::coderack || team.brain == BrainKind::utility;
}

bool has_set(const TeamSpec& team, const std::string& set) {
  const cr::stock::CatalogueEntry* entry = cr::stock::find_in_catalogue(set);
  const bool is_given = entry == nullptr || entry->is_default || contains(team.with, set);
  return thinks_with_sets(team) && is_given && !contains(team.without, set);
}

bool any_squad_has(const TeamSpec& team, const std::string& set) {
  return has_set(team, set) ||
         (thinks_with_sets(team) && std::ranges::any_of(team.squads, [&](const SquadSpec& squad) {
            return contains(squad.with, set);
          }));
}

std::string set_of_tunable(const std::string& key) { return key.substr(0, key.find('.')); }

/// Keys of one place that need one set.
struct Wanting {
  std::string place;
  std::string set;
  std::vector<std::pair<const char*, bool>> keys;  ///< each with whether it is in use
};

bool has_step(const Scenario& scenario, std::string_view verb) {
  return std::ranges::any_of(scenario.behaviours, [&](const cr::stock::Behaviour& behaviour) {
    return std::ranges::any_of(behaviour.steps, [&](const std::string& step) {
      return lower_case(trimmed(step)).starts_with(verb);
    });
  });
}

std::vector<Wanting> wants_of(const Scenario& scenario, const SquadSpec& squad) {
  const ProfileSpec& who = scenario.profile_of(squad);
  const ProfileSpec plain;
  const FighterKind& kind = scenario.kind_of(squad);
  const auto& able = kind.parts.get<AbilitySpec>();
  const std::string of_squad = "squad " + in_quotes(squad.name);
  const std::string of_kind = "kind " + in_quotes(kind.name);
  return {{"profile " + in_quotes(who.name),
           "personality",
           {{"reaction", who.reaction != plain.reaction},
            {"attack", who.attack != plain.attack},
            {"defence", who.defence != plain.defence},
            {"support", who.support != plain.support},
            {"survival", who.survival != plain.survival},
            {"on_kill", !who.on_kill.empty()}}},
          {of_squad,
           "command",
           {{"charge", squad.charge.has_value()},
            {"flank", squad.flank.has_value()},
            {"shoot", squad.shoot.has_value()},
            {"exempt", !squad.exempt.empty()}}},
          {of_squad, "cover", {{"flank", squad.flank.value_or(0) > 0}}},
          {of_squad, "formation", {{"formation", squad.formation != SquadSpec{}.formation}}},
          {of_kind, "judgement", {{"dash", able.dash > 0 && !has_step(scenario, "dash")}}},
          {of_kind,
           "arms",
           {{"power", able.power > 0 && !has_step(scenario, "cast")},
            {"heal", able.heal > 0 && !has_step(scenario, "heal")},
            {"shield", able.shield > 0 && !has_step(scenario, "shield")},
            {"weapons", !kind.parts.get<WeaponSpec>().weapons.empty()}}}};
}

class Warnings {
 public:
  void add(const std::string& key, const std::string& set, const TeamSpec* team) {
    const std::string whom = team != nullptr ? "team " + in_quotes(team->name) : "a team";
    const std::string text = key + " does nothing until " + whom + " has the " + set + " set";
    if (!contains(all, text)) all.push_back(text);
  }

  Names all;
};

void check_team(const Scenario& scenario, const TeamSpec& team, Warnings& warnings) {
  for (const auto& [key, value] : team.tuning) {
    if (!any_squad_has(team, set_of_tunable(key))) warnings.add(key, set_of_tunable(key), &team);
  }
  // Another brain takes a squad's keys in its own way, as when one scenario is tried with each.
  if (!thinks_with_sets(team)) return;
  for (const SquadSpec& squad : team.squads) {
    if (scenario.kind_of(squad).role != Role::fighter) continue;
    const TeamSpec own = as_it_applies_to(squad, {.without = team.without, .with = team.with});
    for (const auto& [key, value] : squad.tuning) {
      if (!has_set(own, set_of_tunable(key))) warnings.add(key, set_of_tunable(key), &team);
    }
    for (const auto& [place, set, keys] : wants_of(scenario, squad)) {
      for (const auto& [key, is_used] : keys) {
        if (is_used && !has_set(own, set))
          warnings.add(in_quotes(key) + " of " + place, set, &team);
      }
    }
  }
}

}  // namespace

Names idle_keys(const Scenario& scenario) {
  Warnings warnings;
  const auto anyone_has = [&](const std::string& set, const std::string& of_team = {}) {
    return std::ranges::any_of(scenario.teams, [&](const TeamSpec& team) {
      return (of_team.empty() || team.name == of_team) && any_squad_has(team, set);
    });
  };
  for (const TeamSpec& team : scenario.teams) check_team(scenario, team, warnings);
  for (const auto& [key, value] : scenario.tuning) {
    if (!anyone_has(set_of_tunable(key))) warnings.add(key, set_of_tunable(key), nullptr);
  }
  const bool awaits_a_use =
      std::ranges::count(scenario.goals, GoalSpec::Sort::use, &GoalSpec::sort) +
          std::ranges::count(scenario.events, EventSpec::Sign::uses, &EventSpec::on) >
      0;
  if (awaits_a_use && !has_step(scenario, "use"))
    warnings.all.emplace_back(
        "a goal or an event waits for a place to be used, but no behaviour has a \"use\" step");
  if (!scenario.links.empty() && !anyone_has("needs")) warnings.add("[[link]]", "needs", nullptr);
  for (const cr::stock::Behaviour& behaviour : scenario.behaviours) {
    const std::string place = "behaviour " + in_quotes(behaviour.name);
    const TeamSpec* team =
        behaviour.team.empty() ? nullptr : &scenario.teams[scenario.number_of(behaviour.team)];
    if (!anyone_has("behaviours", behaviour.team)) warnings.add(place, "behaviours", team);
    if (!behaviour.category.empty() && !anyone_has("personality", behaviour.team))
      warnings.add("\"category\" of " + place, "personality", team);
  }
  return warnings.all;
}

}  // namespace sim
