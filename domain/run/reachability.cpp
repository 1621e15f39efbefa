#include "domain/run/reachability.hpp"

#include <set>

#include "domain/features/doors/doors.hpp"
#include "domain/features/ground/ground.hpp"
#include "domain/features/places/places.hpp"
#include "domain/formats/text.hpp"
#include "domain/world/story.hpp"

namespace sim {
namespace {

using Regions = std::set<int>;

/// Numbers the parts of a map that are joined, from 1. A cell that nobody can stand on has 0.
class RegionMap {
 public:
  explicit RegionMap(const Scenario& scenario) : map_(scenario.map), numbers_(map_.cells.size()) {
    constexpr int unnumbered = -1;
    std::ranges::transform(map_.cells, numbers_.begin(),
                           [](Cell cell) { return traits(cell).walkable ? unnumbered : 0; });
    for (const DoorSpec& door : scenario.parts.all<DoorSpec>()) {
      if (door.move == DoorSpec::Move::open) numbers_[index_of(door.at)] = unnumbered;
    }
    for (const EventSpec& event : scenario.events) {
      if (event.at && event.deed == EventSpec::Deed::open)
        numbers_[index_of(*event.at)] = unnumbered;
    }
    std::vector<CellAt> open;
    for (int index = 0, number = 1; index < std::ssize(numbers_); ++index, ++number) {
      const auto reach = [&](CellAt cell) {
        if (at(cell) != unnumbered) return;
        numbers_[index_of(cell)] = number;
        open.push_back(cell);
      };
      for (reach({index % map_.width, index / map_.width}); !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        for (const CellAt next : {CellAt{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}})
          reach(next);
      }
    }
  }

  [[nodiscard]] int at(CellAt cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < map_.width && cell.y < map_.height
               ? numbers_[index_of(cell)]
               : 0;
  }

 private:
  [[nodiscard]] std::size_t index_of(CellAt cell) const {
    return static_cast<std::size_t>(cell.y) * map_.width + cell.x;
  }

  const Map& map_;
  std::vector<int> numbers_;
};

class Surveyor {
 public:
  Surveyor(const Scenario& scenario, const std::vector<Fighter>& fighters)
      : scenario_(scenario), regions_(scenario) {
    for (const Fighter& one : fighters) {
      const int region =
          regions_.at({static_cast<int>(one.position.x), static_cast<int>(one.position.y)});
      starts_[&scenario.teams[one.team].squads[one.squad]].insert(region);
      all_starts_.insert(region);
    }
  }

  Names run() {
    for (const TeamSpec& team : scenario_.teams) {
      for (const SquadSpec& squad : team.squads) {
        std::vector<CellAt> cells = squad.route;
        if (squad.to) cells.push_back(*squad.to);
        for (const CellAt cell : cells) {
          if (!starts_[&squad].contains(regions_.at(cell)))
            warnings_.push_back("squad " + in_quotes(squad.name) + " cannot reach its goal at " +
                                place(cell.centre()));
        }
      }
    }
    for (const PlaceSpec& spec : scenario_.parts.all<PlaceSpec>()) {
      if (!all_starts_.contains(regions_.at(spec.at)))
        warnings_.push_back("nobody can reach the place " + in_quotes(spec.name) + " at " +
                            place(spec.at.centre()));
    }
    for (const GoalSpec& goal : scenario_.goals) {
      check("the goal " + in_quotes(goal.name), goal.subject, goal.team);
      const Regions own = starts_of("", goal.team);
      if (goal.sort == GoalSpec::Sort::kill &&
          !std::ranges::includes(own, starts_of(goal.subject.who, "")))
        warnings_.push_back("the goal " + in_quotes(goal.name) +
                            " is to kill some whom its team cannot walk to");
    }
    for (const EventSpec& event : scenario_.events) {
      const std::string name = "event " + std::to_string(&event - scenario_.events.data() + 1);
      check(name, event.subject, "");
      if (event.to &&
          !starts_of(event.squad.empty() ? "" : event.team + "." + event.squad, event.team)
               .contains(regions_.at(*event.to)))
        warnings_.push_back(name + " sends them to " + place(event.to->centre()) +
                            ", which they cannot reach");
    }
    return warnings_;
  }

 private:
  /// Of the whole team, if `who` is empty.
  Regions starts_of(const std::string& who, const std::string& own_team) {
    Regions starts;
    for (const TeamSpec& team : scenario_.teams) {
      for (const SquadSpec& squad : team.squads) {
        if (who.empty() ? team.name == own_team : is_named(who, team, squad))
          starts.merge(Regions{starts_[&squad]});
      }
    }
    return starts;
  }

  void check(const std::string& what, const Subject& subject, const std::string& own_team) {
    if (subject.place.empty()) return;
    const Regions starts = starts_of(subject.who, own_team);
    bool has_a_way = false;
    for (const PlaceSpec& spec : scenario_.parts.all<PlaceSpec>())
      has_a_way |= spec.name == subject.place && starts.contains(regions_.at(spec.at));
    for (const ZoneSpec& zone : scenario_.parts.all<ZoneSpec>())
      has_a_way |= zone.name == subject.place && touches(zone, starts);
    if (!has_a_way)
      warnings_.push_back(what + " needs " +
                          in_quotes(subject.who.empty() ? own_team : subject.who) + " at " +
                          in_quotes(subject.place) + ", which it cannot reach");
  }

  [[nodiscard]] bool touches(const ZoneSpec& zone, const Regions& starts) const {
    for (int y = std::min(zone.from.y, zone.to.y); y <= std::max(zone.from.y, zone.to.y); ++y) {
      for (int x = std::min(zone.from.x, zone.to.x); x <= std::max(zone.from.x, zone.to.x); ++x) {
        if (starts.contains(regions_.at({x, y}))) return true;
      }
    }
    return false;
  }

  const Scenario& scenario_;
  RegionMap regions_;
  std::map<const SquadSpec*, Regions> starts_;
  Regions all_starts_;
  Names warnings_;
};

}  // namespace

Names unreachable_in(const Scenario& scenario, const std::vector<Fighter>& fighters) {
  return Surveyor{scenario, fighters}.run();
}

}  // namespace sim
