#include "domain/brains/briefing.hpp"

#include <algorithm>
#include <array>

#include "codelets/facts.hpp"
#include "domain/formats/enum_names.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Vec3;

stock::Order stock_order(Order order) {
  switch (order) {
    case Order::assault:
      return stock::Order::assault;
    case Order::ambush:
      return stock::Order::ambush;
    case Order::guard:
      return stock::Order::guard;
    case Order::patrol:
      return stock::Order::patrol;
    case Order::move:
    case Order::none:
      break;
  }
  return stock::Order::go;
}

/// Its base, or else where its first squad starts.
Vec3 seat_of(const Scenario& scenario, const TeamSpec& team) {
  const auto base = std::ranges::find_if(team.squads, [&](const SquadSpec& squad) {
    return scenario.kind_of(squad).role == Role::base;
  });
  return (base != team.squads.end() ? *base : team.squads[0]).at.centre();
}

/// The first team's is the last of its enemies, and any other's the first. Null if it has none.
const TeamSpec* rival_of(const Scenario& scenario, const TeamSpec& team) {
  const TeamSpec* rival = nullptr;
  for (const TeamSpec& other : scenario.teams) {
    if (other.banner() != team.banner() && !other.neutral &&
        (rival == nullptr || team.banner() == scenario.teams[0].name))
      rival = &other;
  }
  return rival;
}

}  // namespace

stock::Home home_of(const Scenario& scenario, const TeamSpec& team) {
  const TeamSpec* found = rival_of(scenario, team);
  const TeamSpec& rival = found != nullptr ? *found : team;
  const Vec3 seat = seat_of(scenario, team);
  const Vec3 way = seat_of(scenario, rival) - seat;
  return {.position = seat + unit(way), .to_enemy = way};
}

void give_orders(cr::Crowd& crowd, cr::Squad squad, const SquadSpec& spec) {
  if (spec.order == Order::none) return;
  const auto pin = [&](const auto& view) { crowd.pin(squad, view.fact, stock::percept(view)); };
  const Vec3 goal = spec.goal().centre();
  pin(stock::SquadShape{spec.formation});
  pin(stock::SquadOrder{stock_order(spec.order), goal,
                        spec.facing ? unit(spec.facing->centre() - goal) : Vec3{}});
  for (std::uint32_t index = 0; index < spec.route.size(); ++index)
    pin(stock::PatrolCorner{index + 1, spec.route[index].centre()});
  for (const auto& [duty, share] : {std::pair{stock::Duty::charge, spec.charge},
                                    {stock::Duty::flank, spec.flank},
                                    {stock::Duty::shoot, spec.shoot}}) {
    if (share) pin(stock::Quota{duty, *share});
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

void provide_labels(cr::Crowd& crowd, const Scenario& scenario) {
  std::vector<std::array<std::uint32_t, 5>> by_fighter;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) {
      const auto labels = labels_of(scenario, team, squad);
      for (int number = 1; number <= squad.count; ++number) {
        auto& ids = by_fighter.emplace_back();
        std::ranges::transform(labels, ids.begin(),
                               [](const std::string& label) { return cr::Concept{label}.id; });
        ids.back() = cr::Concept{label_of(squad.name) + "_" + std::to_string(number)}.id;
      }
    }
  }
  crowd.provide(stock::goes_by, [all = std::move(by_fighter)](cr::Entity who, std::uint32_t label) {
    return who && who.id <= all.size() && std::ranges::count(all[who.id - 1], label) > 0;
  });
}

void brief(cr::Crowd& crowd, cr::Entity fighter, const stock::Home& home, const TeamSpec& team,
           const SquadSpec& spec) {
  const auto tell = [&](const auto& view) { crowd.tell(fighter, view.fact, stock::percept(view)); };
  tell(stock::OfProfile{stock::id_of(spec.profile), team.skill});
  tell(home);
  tell(stock::OfKind{cr::Concept{spec.kind}.id});
  tell(stock::OfSquad{cr::Concept{spec.name}.id});
  std::uint32_t waived = 0;
  for (const stock::Duty duty : enum_values<stock::Duty>()) {
    if (std::ranges::count(spec.exempt, enum_name(duty)) > 0) waived |= bit_of(duty);
  }
  if (waived != 0) tell(stock::Exempt{waived});
}

}  // namespace sim
