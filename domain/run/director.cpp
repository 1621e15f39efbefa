#include "domain/run/director.hpp"

#include <algorithm>
#include <boost/range/adaptor/reversed.hpp>
#include <cmath>

#include "codelets/vocabulary.hpp"

namespace sim {
namespace {

using Deed = EventSpec::Deed;

bool has_shown(const EventSpec& event, const Watch& watch) {
  switch (event.on) {
    case EventSpec::Sign::enters:
      return watch.in_area() > 0;
    case EventSpec::Sign::uses:
      return watch.has_used_place();
    case EventSpec::Sign::health:
      return watch.health() < event.below;
    case EventSpec::Sign::alarm:
      return watch.is_alarmed();
    case EventSpec::Sign::death:
      return watch.has_lost_one();
    case EventSpec::Sign::wiped_out:
      return watch.is_wiped_out();
    case EventSpec::Sign::time:
      break;
  }
  return true;
}

}  // namespace

Director::Director(const Scenario& scenario, World& world,
                   const std::vector<std::unique_ptr<Brain>>& brains)
    : scenario_(scenario),

      world_(world),
      brains_(brains),

      tallies_(scenario.teams.size()) {
  events_.reserve(scenario.events.size());
  world.changed_cells.reserve(world.changed_cells.capacity() + scenario.events.size());
  for (const EventSpec& event : scenario.events) {
    if (event.on == EventSpec::Sign::time) {
      events_.push_back({&event, event.seconds});
    } else {
      awaiting_signs_.emplace_back(&event, Watch{scenario, world, event.subject});
    }
  }
  std::ranges::stable_sort(events_, {}, &Due::when);
  reserves_.reserve(world.fighters.size());
  for (Fighter& fighter : world.fighters) {
    starts_.push_back(fighter.body());
    if (fighter.fate == Fate::awaited) {
      reserves_.push_back({&fighter});
    } else {
      tallies_[fighter.team].on_field = ++tallies_[fighter.team].starters;
    }
  }
}

bool Director::Tally::sets_off(Trigger trigger) const {
  switch (trigger) {
    case Trigger::alarm:
      return is_alarmed;
    case Trigger::first_loss:
      return lost > 0;
    case Trigger::half_lost:
      return 2 * lost >= starters;
    case Trigger::event:
      return false;
    case Trigger::none:
      break;
  }
  return true;
}

void Director::follow_up() {
  for (auto due = events_.begin(); due != events_.end() && world_.has_come(due->when);) {
    const EventSpec& event = *due->event;
    // An earlier move of the same door that is still held up goes first.
    const bool must_wait =
        std::any_of(events_.begin(), due,
                    [&](const Due& held) { return held.event->at == event.at; }) ||
        !bring_about(event);
    if (!must_wait && (event.on != EventSpec::Sign::time || event.deed > Deed::spawn))
      world_.happenings.push_back(
          {.type = happened::event,
           .actor = world_.fighters[0].id,
           .index = static_cast<std::uint32_t>(&event - scenario_.events.data())});
    due = must_wait ? due + 1 : events_.erase(due);
  }

  for (const Happening& happening : world_.happenings) take_note(happening);
  send_reserves();
  watch_for_signs();
}

void Director::watch_for_signs() {
  std::erase_if(awaiting_signs_, [&](const auto& waiting) {
    const auto& [event, watch] = waiting;
    if (!has_shown(*event, watch)) return false;
    const Due due{event, world_.seconds() + event->seconds};
    events_.insert(std::ranges::upper_bound(events_, due.when, {}, &Due::when), due);
    return true;
  });
}

bool Director::bring_about(const EventSpec& event) {
  if (event.at) return world_.move_door(*event.at, event.deed == Deed::open);
  const int team = scenario_.number_of(event.team);
  const std::vector<SquadSpec>& squads = scenario_.teams[team].squads;
  const auto is_meant = [&](int squad) {
    return event.squad.empty() || squads[squad].name == event.squad;
  };
  if (event.deed < Deed::set_health) {
    for (int squad = 0; squad < std::ssize(squads); ++squad) {
      if (is_meant(squad)) brains_[team]->direct(squad, event);
    }
  } else if (event.deed == Deed::spawn) {
    for (auto& [man, due] : reserves_) {
      if (man->team == team && is_meant(man->squad) &&
          squads[man->squad].trigger == Trigger::event && due == cr::forever)
        due = world_.seconds() + squads[man->squad].after;
    }
  } else {
    auto to_fall = static_cast<int>(event.amount);
    for (Fighter& man : boost::adaptors::reverse(world_.fighters)) {
      if (man.team == team && is_meant(man.squad)) befall(event, man, to_fall);
    }
  }
  return true;
}

void Director::befall(const EventSpec& event, Fighter& man, int& to_fall) {
  if (event.deed == Deed::leave && man.comes_back && !man.is_present() && to_fall-- > 0) {
    std::erase_if(reserves_, [&](const Reserve& reserve) { return reserve.fighter == &man; });
    man.comes_back = false;
    man.fate = Fate::fled;
    world_.standing[man.side] = std::max(world_.standing[man.side] - 1, 0);
    world_.happenings.push_back({happened::left, man.id});
  }
  if (event.figure) return world_.scale(man, *event.figure, event.amount);
  if (!man.is_present()) return;
  if (event.deed == Deed::set_health) {
    man.hit_points = event.amount * man.kind->health;
  } else if (to_fall-- > 0 && !world_.is_decided()) {
    man.comes_back &= event.deed == Deed::kill;
    world_.take_out(man, event.deed == Deed::kill ? Fate::dead : Fate::fled);
    if (event.deed == Deed::leave) world_.happenings.push_back({happened::left, man.id});
  }
}

void Director::take_note(const Happening& happening) {
  Fighter& man = world_.fighters[happening.actor.id - 1];
  Tally& team = tallies_[man.team];
  const bool is_loss = happening.type == happened::died || happening.type == happened::fled;
  team.is_alarmed |= happening.type == happened::hit || happening.word == cr::stock::alarm;
  team.lost += is_loss ? 1 : 0;
  team.on_field += is_loss ? -1 : (happening.type == happened::revived ? 1 : 0);
  if (happening.type == happened::revived)
    std::erase_if(reserves_, [&](const Reserve& reserve) { return reserve.fighter == &man; });
  if (is_loss && man.comes_back)
    reserves_.push_back(
        {&man, world_.seconds() + scenario_.teams[man.team].squads[man.squad].respawn});
}

/// Of a few spawns taken at random, the one furthest from an enemy.
Vec3 Director::place_to_start(const Fighter& man) {
  constexpr int spawns_tried = 3;
  constexpr float far_enough = 12;
  const std::vector<CellAt>& spawns = scenario_.teams[man.team].squads[man.squad].spawns;
  Vec3 best = starts_[man.id.id - 1].position;
  float most = -1;
  for (int tried = 0; tried < spawns_tried && !spawns.empty(); ++tried) {
    const Vec3 spot =
        spawns[world_.random.below(static_cast<std::uint32_t>(spawns.size()))].centre();
    float room = far_enough;
    world_.each_player_near(spot, far_enough, [&](const Fighter& other) {
      if (other.side != man.side) room = std::min(room, distance(other.position, spot));
    });
    if (room > most) best = spot;
    most = std::max(most, room);
  }
  return best;
}

/// As he started. His body lies where it fell until there is room for him.
bool Director::bring_on(Fighter& man) {
  const cr::Body& start = starts_[man.id.id - 1];
  const Vec3 fell_at = std::exchange(man.position, place_to_start(man));
  if ((world_.standing[man.side] == 0 && !man.is_neutral) || !world_.bring_on(man)) {
    man.position = fell_at;
    return false;
  }

  man.facing = start.facing;
  man.hit_points = start.health * man.kind->health;

  return true;
}

void Director::send_reserves() {
  std::erase_if(reserves_, [&](Reserve& reserve) {
    Fighter& man = *reserve.fighter;
    const SquadSpec& squad = scenario_.teams[man.team].squads[man.squad];
    Tally& team = tallies_[man.team];

    // With nobody left to set it off, a trigger would keep the fight from ever ending.
    if (reserve.due == cr::forever &&
        (team.sets_off(squad.trigger) || (team.on_field == 0 && squad.trigger != Trigger::event))) {
      reserve.due = (squad.trigger == Trigger::none ? 0 : world_.seconds()) + squad.after;
    }
    if (!world_.has_come(reserve.due) || !bring_on(man)) return false;
    ++team.on_field;
    return true;
  });
}

}  // namespace sim
