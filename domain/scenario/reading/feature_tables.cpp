#include "domain/scenario/reading/feature_tables.hpp"

#include <algorithm>

#include "domain/formats/text.hpp"
#include "domain/scenario/reading/design_tables.hpp"
#include "domain/scenario/reading/table_makers.hpp"

namespace sim {
namespace {

constexpr std::size_t most_zones = 128;
/// Each takes up a belief in every mind.
constexpr std::size_t most_points = 8;

void check_all_walkable(const Node& table, const char* key, const std::vector<CellAt>& all,
                        const Map& map) {
  for (std::size_t index = 0; index < all.size(); ++index) {
    check_walkable(table.find(key)->children[index], all[index], map);
  }
}

template <class Spec>
Key<Spec> when(const char* doc) {
  return required(key("seconds", &Spec::seconds, number(0, 86'400), doc));
}

template <class Spec>
Key<Spec> for_team() {
  return key("team", &Spec::team, optional_name(), "the one team that it is for");
}

template <class Spec>
void check_place(const Node& table, Spec& spec, const Scenario& scenario) {
  check_walkable(*table.find("at"), spec.at, scenario.map);
  if constexpr (requires { spec.kind; }) {
    check_name(table, "kind", spec.kind, names_of(scenario.kinds));
    check_name(table, "team", spec.team, names_of(scenario.teams));
  }
}

FeatureTable doors() {
  using D = DoorSpec;
  return table_of<D>(
      "door", &Scenario::doors,
      {required(key("at", &D::at, cell(), "a door of the map")), when<D>("when it moves"),
       required(key("move", &D::move, one_of<D::Move>("move"), "which way"))},
      [](const Node& table, D& door, const Scenario& scenario) {
        if (!is_door(scenario.map.at(door.at.x, door.at.y))) {
          table.find("at")->fail("that cell is no door; expected one marked / or D in map.rows");
        }
      });
}

FeatureTable packs() {
  using P = PackSpec;
  return table_of<P>(
      "pack", &Scenario::packs,
      {required(key("at", &P::at, cell(), "where it lies")),
       key("gives", &P::gives, one_of<Supply>("supply"), "what it restores"),
       key("amount", &P::amount, number(0.01F, 1), "share of full health, or of a full load"),
       key("respawn", &P::respawn, number(0, 86'400), "seconds until it is back; 0 for never")},
      check_place<P>);
}

FeatureTable noises() {
  using N = NoiseSpec;
  return table_of<N>("noise", &Scenario::noises,
                     {required(key("at", &N::at, cell(), "where it is made")), when<N>("when"),
                      key("range", &N::range, number(0, 256), "cells that it carries")},
                     [](const Node& table, N& noise, const Scenario& scenario) {
                       check_inside(*table.find("at"), noise.at, scenario.map);
                     });
}

void check_event(const Node& table, EventSpec& event, const Scenario& scenario) {
  using Deed = EventSpec::Deed;
  check_name(table, "team", event.team, names_of(scenario.teams));
  const TeamSpec& team = *std::ranges::find(scenario.teams, event.team, &TeamSpec::name);
  check_name(table, "squad", event.squad, names_of(team.squads));
  const Node& deed = *table.find("do");
  if ((event.deed == Deed::go) != event.to.has_value())
    deed.fail(event.to ? "only \"go\" takes a `to`; remove it" : "expected `to` with \"go\"");
  if (event.to) check_walkable(*table.find("to"), *event.to, scenario.map);
  if ((event.deed == Deed::hold_fire || event.deed == Deed::open_fire) &&
      team.brain != BrainKind::script) {
    deed.fail(in_quotes(deed.text) + " is for a team whose brain is \"script\"");
  }
  if (event.deed == Deed::set_health && event.amount > 1)
    table.find("amount")->reject("a share, up to 1");
  if (event.deed >= Deed::kill && table.find("amount") != nullptr)
    whole_number(1, max_agents).read(*table.find("amount"));
}

FeatureTable events() {
  using E = EventSpec;
  return table_of<E>(
      "event", &Scenario::events,
      {when<E>("when"), required(key("team", &E::team, name_text(), "whom it concerns")),
       key("squad", &E::squad, optional_name(), "one squad of that team"),
       required(key("do", &E::deed, one_of<E::Deed>("deed"), "what happens")),
       key("to", &E::to, optional_cell(), "for go"),
       key("amount", &E::amount, number(0.01F, max_agents), "for set_health, kill and leave")},
      check_event);
}

FeatureTable spots() {
  using S = SpotSpec;
  return table_of<S>(
      "spot", &Scenario::spots,
      {required(key("at", &S::at, cell(), "a place to take cover")),
       key("kind", &S::kind, optional_name(), "the one kind that may use it"), for_team<S>()},
      check_place<S>);
}

void check_zone(const Node& table, ZoneSpec& zone, const Scenario& scenario) {
  if (scenario.zones.size() == most_zones)
    table.fail("expected at most " + std::to_string(most_zones) + " zones");
  check_inside(*table.find("from"), zone.from, scenario.map);
  check_inside(*table.find("to"), zone.to, scenario.map);
  check_all_walkable(table, "cover", zone.cover, scenario.map);
  check_all_walkable(table, "flank", zone.flank, scenario.map);
  check_all_walkable(table, "rush", zone.rush, scenario.map);
  check_name(table, "team", zone.team, names_of(scenario.teams));
}

FeatureTable zones() {
  using Z = ZoneSpec;
  return table_of<Z>("zone", &Scenario::zones,
                     {key("name", &Z::name, optional_name(), "for --set"),
                      required(key("from", &Z::from, cell(), "one corner")),
                      required(key("to", &Z::to, cell(), "the opposite one")),
                      key("advantage", &Z::advantage, number(0, 10),
                          "how hard a squad presses an enemy who is in it"),
                      key("cover", &Z::cover, cells(256), "spots that are hidden from him there"),
                      key("flank", &Z::flank, cells(32), "the way for flankers"),
                      key("rush", &Z::rush, cells(32), "the way for chargers"), for_team<Z>()},
                     check_zone);
}

FeatureTable markers() {
  using M = MarkerSpec;
  return table_of<M>(
      "marker", &Scenario::markers,
      {required(key("at", &M::at, cell(), "where it is")),
       required(key("do", &M::purpose, one_of<M::Purpose>("purpose"),
                    "defend it, or wander there now and then")),
       key("radius", &M::radius, number(1, 256), "cells that a defender may stray"),
       key("count", &M::count, whole_number(1, 64), "agents at once"),
       key("kind", &M::kind, optional_name(), "the one kind that it is for"), for_team<M>()},
      check_place<M>);
}

FeatureTable flags() {
  using F = FlagSpec;
  return table_of<F>("flag", &Scenario::flags,
                     {required(key("at", &F::at, cell(), "its stand")),
                      required(key("team", &F::team, name_text(), "whose it is"))},
                     [](const Node& table, F& flag, const Scenario& scenario) {
                       check_walkable(*table.find("at"), flag.at, scenario.map);
                       check_name(table, "team", flag.team, names_of(scenario.teams));
                       if (std::ranges::count(scenario.flags, flag.team, &F::team) > 0)
                         table.fail("expected one flag for each team");
                     });
}

FeatureTable points() {
  using P = PointSpec;
  return table_of<P>("point", &Scenario::points,
                     {required(key("at", &P::at, cell(), "the middle of a place to hold")),
                      key("radius", &P::radius, number(1, 64), "cells")},
                     [](const Node& table, P& point, const Scenario& scenario) {
                       check_walkable(*table.find("at"), point.at, scenario.map);
                       if (scenario.points.size() == most_points)
                         table.fail("expected at most " + std::to_string(most_points) + " points");
                     });
}

}  // namespace

const std::vector<FeatureTable>& feature_tables() {
  static const std::vector all{
      doors(), packs(),  noises(),      events(),     spots(),      zones(),          markers(),
      flags(), points(), place_table(), need_table(), link_table(), behaviour_table()};
  return all;
}

void check_inside(const Node& entry, CellAt at, const Map& map) {
  if (map.contains(at.x, at.y)) return;
  entry.reject("a cell inside the map, from [0, 0] to " +
               cell().write({map.width - 1, map.height - 1}));
}

void check_walkable(const Node& entry, CellAt at, const Map& map) {
  check_inside(entry, at, map);
  const CellTraits& ground = traits(map.at(at.x, at.y));
  if (!ground.walkable) {
    entry.fail("expected a walkable cell, but " + cell().write(at) + " is " +
               std::string(ground.name));
  }
}

}  // namespace sim
