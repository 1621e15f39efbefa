#include "domain/scenario/reading/teams_reader.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "codelets/catalogue/catalogue.hpp"
#include "domain/formats/checks.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/value_types.hpp"
#include "domain/scenario/known_sets.hpp"
#include "domain/scenario/reading/keys.hpp"

namespace sim {
namespace {

/// The entry to blame, or its table if it was left at its default.
const Node& entry_or_table(const Node& table, std::string_view key) {
  const Node* entry = table.find(key);
  return *(entry != nullptr ? entry : &table);
}

class UniqueNames {
 public:
  void add(const std::string& name, const Node& table) {
    const Node& entry = entry_or_table(table, "name");
    const auto [first, added] = seen_.emplace(name, std::pair{entry.origin, std::ssize(seen_)});
    if (!added) {
      entry.fail(in_quotes(name) + " is already used at " + first->second.first.text() +
                 "; expected a name of its own");
    }
  }

  /// In the order of adding, or their number if that is none of them.
  [[nodiscard]] std::ptrdiff_t place_of(const std::string& name) const {
    const auto found = seen_.find(name);
    return found != seen_.end() ? found->second.second : std::ssize(seen_);
  }

 private:
  std::map<std::string, std::pair<Origin, std::ptrdiff_t>> seen_;
};

void check_cells(const Node& table, const SquadSpec& squad, const Map& map) {
  check_inside(entry_or_table(table, "at"), squad.at, map);
  if (squad.facing) check_inside(entry_or_table(table, "facing"), *squad.facing, map);
  for (const CellAt corner : squad.route) check_walkable(*table.find("route"), corner, map);
  for (const CellAt spawn : squad.spawns) check_walkable(*table.find("spawns"), spawn, map);
  if (squad.to) return check_walkable(*table.find("to"), *squad.to, map);
  if (squad.order == Order::guard || squad.order == Order::none || !squad.route.empty() ||
      !squad.joins.empty())
    return;
  const Node& order = entry_or_table(table, "order");
  order.fail(in_quotes(order.text) + " needs a goal; expected to = [x, y] in the squad " +
             in_quotes(squad.name));
}

/// `team` has the squads before it.
void check_against_team(const Node& table, SquadSpec& squad, const TeamSpec& team,
                        const UniqueNames& names) {
  if (!squad.route.empty() && squad.order != Order::patrol && team.brain != BrainKind::script) {
    table.find("route")->fail("a route is for order = \"patrol\", or for a script");
  }
  if (squad.joins.empty()) return;
  const Node& joins = *table.find("joins");
  const auto host = team.squads.begin() + names.place_of(squad.joins);
  if (host == team.squads.end())
    joins.fail(unknown("earlier squad", squad.joins, names_of(team.squads)));
  if (squad.has_own_sets() && std::tie(squad.with, squad.without, squad.tuning) !=
                                  std::tie(host->with, host->without, host->tuning))
    joins.fail("it shares a board with that squad; expected no sets or tuning of its own");
  squad.with = host->with;
  squad.without = host->without;
  squad.tuning = host->tuning;
  // It goes where its host goes, and `show` then says so.
  squad.order = host->order;
  squad.to = host->to;
  squad.route = host->route;
  squad.formation = host->formation;
  squad.charge = host->charge;
  squad.flank = host->flank;
  squad.shoot = host->shoot;
}

void check_sets_go_together(const Node& table, const TeamSpec& team) {
  for (const std::string& name : team.with) {
    const cr::stock::CatalogueEntry* entry = cr::stock::find_in_catalogue(name);
    if (entry == nullptr) continue;
    for (const std::string_view other : entry->excludes) {
      if (contains(team.with, other))
        table.find("with")->fail(name + " and " + std::string(other) +
                                 " do not go together; expected one of them");
    }
  }
}

TeamSpec read_team(const Node& table, const Scenario& scenario, int& agents) {
  TeamSpec team;
  Names tables = known_sets().names;
  tables.insert(tables.begin(), "squad");
  read_keys(table, team_keys(), team, tables);
  const Node* formation = table.find("formation");
  if (formation != nullptr && formation->type == Node::Type::text) {
    formation->fail("a shape belongs in [[team.squad]]; here, expected a table of tunables");
  }
  team.tuning = read_tuning(table);
  check_sets_go_together(table, team);
  if (team.curve == cr::Curve::copycat && team.rack_size > max_copycat_rack_size) {
    entry_or_table(table, "rack_size")
        .reject("at most " + std::to_string(max_copycat_rack_size) + " with the copycat curve");
  }

  const Node* squads = table.find("squad");
  if (squads == nullptr) {
    table.fail(in_quotes(team.name) + " has no squads; expected a [[team.squad]] after it");
  }
  UniqueNames names;
  std::set<std::tuple<Names, Names, Tuning>> mixes;
  for (const Node& squad : tables_of(*squads)) {
    SquadSpec spec = read_squad(squad, team.squads.size(), scenario);
    check_against_team(squad, spec, team, names);
    if (!spec.with.empty())
      check_sets_go_together(squad, as_it_applies_to(spec, {.with = team.with}));
    if (team.free_for_all && !spec.joins.empty())
      squad.find("joins")->fail("in a free-for-all nobody has a squad to join; remove it");
    constexpr std::size_t most_mixes = 16;  // each is a crowd
    mixes.emplace(spec.with, spec.without, spec.tuning);
    if (mixes.size() > most_mixes)
      squad.fail("expected at most 16 mixes of sets and tuning among a team's squads");
    team.squads.push_back(spec);
    names.add(team.squads.back().name, squad);
    if (team.free_for_all && team.headcount() > max_lone_players)
      entry_or_table(squad, "count")
          .fail("expected at most " + std::to_string(max_lone_players) + " in a free-for-all team");
    agents += team.squads.back().count;
    if (agents > max_agents) {
      entry_or_table(squad, "count")
          .fail("expected at most " + std::to_string(max_agents) +
                " agents in all, but this squad makes " + std::to_string(agents));
    }
  }
  return team;
}

void check_sides(const Node& table, TeamSpec& team, std::span<const TeamSpec> earlier) {
  if ((team.ally.empty() ? 0 : 1) + (team.neutral ? 1 : 0) + (team.free_for_all ? 1 : 0) > 1)
    table.fail("expected at most one of `ally`, `neutral` and `free_for_all`");
  Names sides;
  for (const TeamSpec& other : earlier) {
    if (other.ally.empty() && !other.neutral && !other.free_for_all) sides.push_back(other.name);
  }
  check_name(table, "ally", team.ally, sides, "earlier team that is a side of its own");
}

}  // namespace

SquadSpec read_squad(const Node& table, std::size_t index, const Scenario& scenario) {
  SquadSpec squad{.name = default_squad_name(index)};
  if (const Node* shape = table.find("formation");
      shape != nullptr && shape->type == Node::Type::table)
    shape->fail("the formation set is tuned in [team.formation]; here, expected a shape");
  Names sets = known_sets().names;
  std::erase_if(sets, std::not_fn(is_tunable_by_squad));
  read_keys(table, squad_keys(), squad, sets);
  for (const std::string& set : sets) {
    if (const Node* tunables = table.find(set))
      read_keys(*tunables, tunable_keys(set), squad.tuning);
  }
  if (const Node* kind = table.find("kind")) {
    squad.kind = scenario.kinds[read_choice(*kind, "kind", names_of(scenario.kinds))].name;
  }
  if (const Node* profile = table.find("profile")) {
    squad.profile =
        scenario.profiles[read_choice(*profile, "profile", names_of(scenario.profiles))].name;
  }
  check_cells(table, squad, scenario.map);
  return squad;
}

std::vector<TeamSpec> read_teams(const Node& teams, const Scenario& scenario) {
  std::vector<TeamSpec> specs;
  UniqueNames names;
  int agents = 0;
  for (const Node& table : tables_of(teams)) {
    if (specs.size() == max_teams) {
      table.fail("expected at most " + std::to_string(max_teams) + " teams");
    }
    specs.push_back(read_team(table, scenario, agents));
    names.add(specs.back().name, table);
    check_sides(table, specs.back(), std::span{specs}.first(specs.size() - 1));
  }
  return specs;
}

Tuning read_tuning(const Node& owner) {
  Tuning tuning;
  for (const std::string& set : known_sets().names) {
    if (const Node* table = owner.find(set)) read_keys(*table, tunable_keys(set), tuning);
  }
  return tuning;
}

std::string default_squad_name(std::size_t index) { return "squad" + std::to_string(index + 1); }

}  // namespace sim
