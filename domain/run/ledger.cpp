#include "domain/run/ledger.hpp"

#include <cmath>
#include <map>

namespace sim {
namespace {

void keep_earlier(std::int64_t& tick, std::int64_t other) {
  if (other != Ledger::never && (tick == Ledger::never || other < tick)) tick = other;
}

}  // namespace

void Ledger::add(const Ledger& other) {
  damage_dealt += other.damage_dealt;
  damage_taken += other.damage_taken;
  deaths += other.deaths;
  hit_points_left += other.hit_points_left;
  keep_earlier(contact_tick, other.contact_tick);
  keep_earlier(alarm_tick, other.alarm_tick);
}

Ledger Group::sum_of(std::span<const Ledger> ledgers) const {
  Ledger sum;
  for (const std::size_t squad : squads) sum.add(ledgers[squad]);
  return sum;
}

std::vector<Group> groups_of(const Scenario& scenario) {
  std::vector<Group> groups;
  std::size_t place = 0;
  for (const TeamSpec& team : scenario.teams) {
    const std::size_t whole = groups.size();
    groups.push_back({Group::Sort::team, team.name, team.name});
    std::map<std::string, Group> kinds;
    for (const SquadSpec& squad : team.squads) {
      groups.push_back({Group::Sort::squad, team.name, squad.name});
      Group& kind = kinds.try_emplace(squad.kind, Group{Group::Sort::kind, team.name, squad.kind})
                        .first->second;
      for (Group* group : {&groups[whole], &groups.back(), &kind}) {
        group->squads.push_back(place);
        group->full_hit_points += double{scenario.kind_of(squad).health} * squad.count;
      }
      ++place;
    }
    for (auto& [name, kind] : kinds) groups.push_back(std::move(kind));
  }
  return groups;
}

Bookkeeper::Bookkeeper(const Scenario& scenario, const World& world) : world_(world) {
  for (const TeamSpec& team : scenario.teams) {
    first_squads_.push_back(accounts_.size());
    accounts_.resize(accounts_.size() + team.squads.size());
  }
}

void Bookkeeper::take_note(const Happening& happening) {
  Account& own = accounts_[place_of(world_.fighter(happening.actor))];
  if (happening.type == happened::died) ++own.ledger.deaths;
  if (happening.word == cr::stock::alarm) keep_earlier(own.ledger.alarm_tick, world_.tick);
  if (happening.type != happened::hit) return;
  Account& attackers = accounts_[place_of(world_.fighter(happening.other))];
  own.taken += happening.harm;
  attackers.dealt += happening.harm;
  for (Account* account : {&own, &attackers})
    keep_earlier(account->ledger.contact_tick, world_.tick);
}

std::vector<Ledger> Bookkeeper::ledgers() const {
  std::vector<Ledger> all;
  for (const auto& [ledger, dealt, taken] : accounts_) {
    all.push_back(ledger);
    all.back().damage_dealt = std::llround(dealt);
    all.back().damage_taken = std::llround(taken);
  }
  for (const Fighter& one : world_.fighters) {
    Ledger& ledger = all[place_of(one)];
    if (one.fate != Fate::dead) ledger.hit_points_left += std::llround(one.hit_points);
    if (one.first_saw_enemy) keep_earlier(ledger.contact_tick, *one.first_saw_enemy);
  }
  return all;
}

}  // namespace sim
