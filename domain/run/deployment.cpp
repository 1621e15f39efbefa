#include "domain/run/deployment.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <queue>
#include <set>
#include <stdexcept>
#include <tuple>

namespace sim {
namespace {

int squared_gap(CellAt a, CellAt b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

CellAt nearest_walkable(const Map& map, CellAt at) {
  if (map.walkable(at.x, at.y)) return at;
  CellAt best = at;
  int least = std::numeric_limits<int>::max();
  // In squares that double, so that a squad just inside a wall does not search the whole map.
  for (int reach = 1; least > reach * reach / 4 && reach < 4 * std::max(map.width, map.height);
       reach *= 2) {
    least = std::numeric_limits<int>::max();
    for (int y = std::max(at.y - reach, 0); y <= std::min(at.y + reach, map.height - 1); ++y) {
      for (int x = std::max(at.x - reach, 0); x <= std::min(at.x + reach, map.width - 1); ++x) {
        if (!map.walkable(x, y) || squared_gap({x, y}, at) >= least) continue;
        best = {x, y};
        least = squared_gap(best, at);
      }
    }
  }
  return best;
}

/// Hands out the free cells nearest a spot that can be walked to from it, so that no wall splits a
/// squad.
class FreeCells {
 public:
  explicit FreeCells(const Scenario& scenario) : map_(scenario.map) {
    for (const TeamSpec& team : scenario.teams) {
      for (const SquadSpec& squad : team.squads) ++searches_[{squad.at.x, squad.at.y}].uses_left;
    }
  }

  /// A squad that starts where another did goes on with that one's search.
  std::vector<CellAt> take(CellAt at, int count) {
    Search& search = searches_[{at.x, at.y}];
    const auto reach = [&](CellAt cell) {
      if (map_.walkable(cell.x, cell.y) && search.reached.emplace(cell.x, cell.y).second)
        search.open.emplace(squared_gap(cell, at), cell.y, cell.x);
    };
    if (search.reached.empty()) reach(nearest_walkable(map_, at));
    std::vector<CellAt> cells;
    while (!search.open.empty() && std::ssize(cells) < count) {
      const auto [gap, y, x] = search.open.top();
      search.open.pop();
      if (taken_.emplace(x, y).second) cells.push_back({x, y});
      for (const CellAt next : {CellAt{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) reach(next);
    }
    if (--search.uses_left == 0) search = {};
    return cells;
  }

 private:
  using Candidate = std::tuple<int, int, int>;
  struct Search {
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    std::set<std::pair<int, int>> reached;
    int uses_left = 0;  ///< as a squad's `at`; a spawn's search is kept to the end
  };

  const Map& map_;
  std::map<std::pair<int, int>, Search> searches_;
  std::set<std::pair<int, int>> taken_;
};

/// Spawns are dealt out in turn, and `earlier` fighters have had theirs.
std::vector<CellAt> starts_of(const SquadSpec& squad, std::size_t earlier, FreeCells& free_cells) {
  if (squad.spawns.empty()) return free_cells.take(squad.at, squad.count);
  std::vector<CellAt> cells;
  for (int member = 0; member < squad.count; ++member)
    std::ranges::copy(free_cells.take(squad.spawns[(earlier + member) % squad.spawns.size()], 1),
                      std::back_inserter(cells));
  return cells;
}

}  // namespace

std::vector<Fighter> deploy(const Scenario& scenario) {
  const Map& map = scenario.map;
  std::vector<Fighter> fighters;
  FreeCells free_cells{scenario};
  std::size_t squads_placed = 0;
  const std::vector<int> sides = sides_of_fighters(scenario);
  for (int team_index = 0; team_index < std::ssize(scenario.teams); ++team_index) {
    const TeamSpec& team = scenario.teams[team_index];
    for (int squad_index = 0; squad_index < std::ssize(team.squads); ++squad_index) {
      const SquadSpec& squad = team.squads[squad_index];
      const std::string name = "squad " + team.name + "." + squad.name;
      const auto kind = std::ranges::find(scenario.kinds, squad.kind, &FighterKind::name);
      if (kind == scenario.kinds.end()) throw std::invalid_argument(name + " is of no known kind");
      const std::vector<CellAt> cells = starts_of(squad, fighters.size(), free_cells);
      if (std::ssize(cells) < squad.count) {
        throw NoRoom(name + " has a count of " + std::to_string(squad.count) + ", but only " +
                         std::to_string(cells.size()) + " free cells can be reached from its `at`",
                     squads_placed);
      }
      ++squads_placed;
      const CellAt ahead = squad.facing.value_or(
          squad.route.empty() ? squad.to.value_or(CellAt{map.width / 2, map.height / 2})
                              : squad.route[0]);
      for (const CellAt cell : cells) {
        fighters.push_back({.id = {static_cast<std::uint32_t>(fighters.size() + 1)},
                            .team = team_index,
                            .side = sides[fighters.size()],
                            .squad = squad_index,
                            .kind = &*kind,
                            .squad_parts = &squad.parts,
                            .comes_back = squad.respawn > 0,
                            .is_neutral = team.neutral,
                            .skill = team.skill * scenario.profile_of(squad).skill,
                            .position = cell.centre(),
                            .facing = unit(ahead.centre() - squad.at.centre(), {1, 0, 0}),
                            .hit_points = kind->health * squad.health,

                            .fate = squad.comes_later() ? Fate::awaited : Fate::fighting});
      }
    }
  }
  return fighters;
}

}  // namespace sim
