#include "domain/brains/briefing.hpp"

#include <algorithm>
#include <array>

#include "domain/formats/enum_names.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Vec3;

std::uint32_t number_of(const std::string& kind) { return kind.empty() ? 0 : cr::Concept{kind}.id; }

/// Its base, or else where its first squad starts.
Vec3 seat_of(const Scenario& scenario, const TeamSpec& team) {
  const auto base = std::ranges::find_if(team.squads, [&](const SquadSpec& squad) {
    return scenario.kind_of(squad).role == Role::base;
  });
  return (base != team.squads.end() ? *base : team.squads[0]).at.centre();
}

/// The enemy's numbers are not told. Where he lives is, since that is part of the map.
cr::Percept home_of(const Scenario& scenario, const TeamSpec& team) {
  const TeamSpec& rival =
      scenario.teams[&team == scenario.teams.data() ? scenario.teams.size() - 1 : 0];
  const Vec3 seat = seat_of(scenario, team);
  const Vec3 way = seat_of(scenario, rival) - seat;
  return {.position = seat + unit(way), .facing = way};
}

std::vector<Vec3> centres_of(const std::vector<CellAt>& cells) {
  std::vector<Vec3> centres(cells.size());
  std::ranges::transform(cells, centres.begin(), &CellAt::centre);
  return centres;
}

}  // namespace

stock::CoverDef::Zone zone_of(const ZoneSpec& spec) {
  const auto [left, right] = std::minmax(spec.from.x, spec.to.x);
  const auto [top, bottom] = std::minmax(spec.from.y, spec.to.y);
  const Vec3 half{0.5F, 0.5F, 0};
  stock::CoverDef::Zone zone{.low = CellAt{left, top}.centre() - half,
                             .high = CellAt{right, bottom}.centre() + half,
                             .advantage = spec.advantage,
                             .flank = centres_of(spec.flank),
                             .rush = centres_of(spec.rush)};
  for (const CellAt spot : spec.cover) zone.spots.push_back({spot.centre()});
  return zone;
}

void give_orders(cr::Crowd& crowd, cr::Squad squad, const SquadSpec& spec) {
  if (spec.order == Order::none) return;
  constexpr std::array orders{stock::Order::go, stock::Order::assault, stock::Order::ambush,
                              stock::Order::guard, stock::Order::patrol};
  constexpr std::array shapes{stock::Formation::line, stock::Formation::column,
                              stock::Formation::wedge, stock::Formation::ring};
  const Vec3 goal = spec.goal().centre();
  crowd.pin(squad, stock::shape,
            {.tags = static_cast<std::uint32_t>(shapes[static_cast<std::size_t>(spec.formation)])});
  crowd.pin(squad, stock::order,
            {.position = goal,
             .facing = spec.facing ? unit(spec.facing->centre() - goal) : Vec3{},
             .tags = static_cast<std::uint32_t>(orders[static_cast<std::size_t>(spec.order)])});
  for (std::uint32_t index = 0; index < spec.route.size(); ++index) {
    crowd.pin(squad, stock::waypoint,
              {.subject = {index + 1}, .position = spec.route[index].centre()});
  }
  for (const auto& [duty, share] : {std::pair{stock::Duty::charge, spec.charge},
                                    {stock::Duty::flank, spec.flank},
                                    {stock::Duty::shoot, spec.shoot}}) {
    if (share) crowd.pin(squad, stock::quota, {.subject = subject_of(duty), .value = *share});
  }
}

stock::Profile profile_of(const ProfileSpec& spec) {
  stock::Profile made{spec.name,
                      spec.skill,
                      spec.reaction,
                      {{"attack", spec.attack},
                       {"defence", spec.defence},
                       {"support", spec.support},
                       {"survival", spec.survival}},
                      {{"alarm", spec.on_alarm},
                       {"help", spec.on_help},
                       {"answer", spec.on_answer},
                       {"taunt", spec.on_kill}}};
  std::erase_if(made.lines, [](const auto& entry) { return entry.second.empty(); });
  return made;
}

void brief(cr::Crowd& crowd, cr::Entity fighter, const Scenario& scenario, const TeamSpec& team,
           const SquadSpec& spec) {
  crowd.tell(fighter, stock::profile, {.value = team.skill, .tags = stock::id_of(spec.profile)});
  crowd.tell(fighter, stock::home, home_of(scenario, team));
  crowd.tell(fighter, stock::of_kind, {.tags = number_of(spec.kind)});
  crowd.tell(fighter, stock::of_squad, {.tags = number_of(spec.name)});
  std::uint32_t waived = 0;
  for (const stock::Duty duty : enum_values<stock::Duty>()) {
    if (std::ranges::count(spec.exempt, enum_name(duty)) > 0) waived |= bit_of(duty);
  }
  if (waived != 0) crowd.tell(fighter, stock::exempt, {.tags = waived});
}

stock::CoverDef ground_for(const Scenario& scenario, const TeamSpec& team) {
  using Purpose = stock::CoverDef::Marker::Purpose;
  const auto is_ours = [&](const auto& spec) {
    return spec.team.empty() || spec.team == team.name;
  };
  stock::CoverDef def;
  for (const SpotSpec& spot : scenario.spots) {
    if (is_ours(spot)) def.spots.push_back({spot.at.centre(), number_of(spot.kind)});
  }
  for (const ZoneSpec& zone : scenario.zones) {
    if (is_ours(zone)) def.zones.push_back(zone_of(zone));
  }
  for (const MarkerSpec& marker : scenario.markers) {
    if (!is_ours(marker)) continue;
    def.markers.push_back(
        {marker.purpose == MarkerSpec::Purpose::defend ? Purpose::defend : Purpose::wander,
         marker.at.centre(), marker.radius, static_cast<std::uint32_t>(marker.count),
         number_of(marker.kind)});
  }
  return def;
}

}  // namespace sim
