#include "domain/run/director.hpp"

#include <algorithm>
#include <cmath>

#include "codelets/vocabulary.hpp"
#include "domain/scenario/design.hpp"

namespace sim {

Director::Director(const Scenario& scenario, const Land& land, World& world,
                   const std::vector<std::unique_ptr<Brain>>& brains)
    : scenario_(scenario),
      land_(land),
      world_(world),
      brains_(brains),
      doors_(scenario.doors),
      noises_(scenario.noises),
      events_(scenario.events),
      fortunes_(scenario.teams.size()) {
  std::ranges::stable_sort(doors_, {}, &DoorSpec::seconds);
  std::ranges::stable_sort(noises_, {}, &NoiseSpec::seconds);
  std::ranges::stable_sort(events_, {}, &EventSpec::seconds);
  reserves_.reserve(world.fighters.size());
  for (Fighter& fighter : world.fighters) {
    starts_.push_back(fighter.body());
    if (fighter.fate == Fate::awaited) {
      reserves_.push_back({&fighter});
    } else {
      fortunes_[fighter.team].on_field = ++fortunes_[fighter.team].starters;
    }
  }
  for (const PackSpec& pack : scenario.packs) {
    world.packs.push_back({pack.at.centre(), pack.gives, pack.amount, pack.respawn});
  }
  for (const FlagSpec& flag : scenario.flags) {
    world.flags.push_back({scenario.number_of(flag.team), flag.at.centre(), flag.at.centre()});
  }
  for (const PointSpec& point : scenario.points)
    world.points.push_back({point.at.centre(), point.radius});
  for (const PlaceSpec& place : scenario.places) {
    const cr::Word seen_as =
        is_watched_for(scenario, place.name) ? cr::Word{cr::Fact{place.name}} : cr::Word{};
    world.places.push_back({cr::Concept{place.name}, seen_as, place.at.centre(), place.rings});
  }
  world.winning_score = scenario.score;
  world.friendly_fire = scenario.friendly_fire;
}

void Director::cue() {
  move_doors();
  for (; !noises_.empty() && has_come(noises_[0].seconds); noises_.erase(noises_.begin())) {
    make_noise(world_, noises_[0].at.centre(), noises_[0].range);
  }
}

void Director::follow_up() {
  for (; !events_.empty() && has_come(events_[0].seconds); events_.erase(events_.begin())) {
    bring_about(events_[0]);
  }

  for (const Happening& happening : world_.happenings) take_note(happening);
  send_reserves();
}

void Director::move_doors() {
  for (auto door = doors_.begin(); door != doors_.end() && door->seconds <= now();) {
    const bool opens = door->move == DoorSpec::Move::open;
    const auto is_in_it = [&](const Fighter& fighter) {
      const Vec3 offset = fighter.position - door->at.centre();
      return fighter.is_present() &&
             std::max(std::abs(offset.x), std::abs(offset.y)) < 0.5F + body_radius;
    };
    // An earlier move of the same door that is still held up goes first.
    const bool must_wait =
        std::ranges::find(doors_.begin(), door, door->at, &DoorSpec::at) != door ||
        (!opens && std::ranges::any_of(world_.fighters, is_in_it));
    if (!must_wait) land_.set_door(door->at, opens);
    door = must_wait ? door + 1 : doors_.erase(door);
  }
}

void Director::bring_about(const EventSpec& event) {
  using Deed = EventSpec::Deed;
  const int team = scenario_.number_of(event.team);
  const std::vector<SquadSpec>& squads = scenario_.teams[team].squads;
  const auto is_meant = [&](int squad) {
    return event.squad.empty() || squads[squad].name == event.squad;
  };
  if (event.deed < Deed::set_health) {
    for (int squad = 0; squad < std::ssize(squads); ++squad) {
      if (is_meant(squad)) brains_[team]->direct(squad, event);
    }
    return;
  }
  auto to_fall = static_cast<int>(event.amount);
  for (auto man = world_.fighters.rbegin(); man != world_.fighters.rend(); ++man) {
    if (man->team != team || !is_meant(man->squad)) continue;
    if (event.deed == Deed::leave && man->comes_back && !man->is_present() && to_fall-- > 0) {
      std::erase_if(reserves_, [&](const Reserve& reserve) { return reserve.fighter == &*man; });
      man->comes_back = false;
      man->fate = Fate::fled;
      world_.standing[team] = std::max(world_.standing[team] - 1, 0);
    }
    if (!man->is_present()) continue;
    if (event.deed == Deed::set_health) {
      man->hit_points = event.amount * man->kind->health;
    } else if (to_fall-- > 0 && !world_.is_decided()) {
      man->comes_back &= event.deed == Deed::kill;
      world_.take_out(*man, event.deed == Deed::kill ? Fate::dead : Fate::fled);
    }
  }
}

void Director::take_note(const Happening& happening) {
  using Type = Happening::Type;
  Fighter& man = world_.fighters[happening.actor.id - 1];
  Fortunes& team = fortunes_[man.team];
  const bool is_loss = happening.type == Type::died || happening.type == Type::fled;
  team.is_alarmed |= happening.type == Type::hit || happening.word == cr::stock::alarm;
  team.lost += is_loss ? 1 : 0;
  team.on_field += is_loss ? -1 : (happening.type == Type::revived ? 1 : 0);
  if (happening.type == Type::revived)
    std::erase_if(reserves_, [&](const Reserve& reserve) { return reserve.fighter == &man; });
  if (is_loss && man.comes_back)
    reserves_.push_back({&man, now() + scenario_.teams[man.team].squads[man.squad].respawn});
}

/// As he started. His body lies where it fell until there is room for him.
bool Director::bring_on(Fighter& man) {
  const cr::Body& start = starts_[man.id.id - 1];
  const Vec3 fell_at = std::exchange(man.position, start.position);
  if (world_.standing[man.team] == 0 || !world_.bring_on(man)) {
    man.position = fell_at;
    return false;
  }
  man.come_to_rest();
  man.facing = start.facing;
  man.hit_points = start.health * man.kind->health;
  man.arrows = man.kind->ammunition;
  man.in_hand = 0;
  return true;
}

void Director::send_reserves() {
  std::erase_if(reserves_, [&](Reserve& reserve) {
    Fighter& man = *reserve.fighter;
    const SquadSpec& squad = scenario_.teams[man.team].squads[man.squad];
    Fortunes& team = fortunes_[man.team];
    const std::array is_met{true, team.is_alarmed, team.lost > 0, 2 * team.lost >= team.starters};
    // With nobody left to set it off, a trigger would keep the fight from ever ending.
    if (reserve.due == cr::forever &&
        (is_met[static_cast<std::size_t>(squad.trigger)] || team.on_field == 0)) {
      reserve.due = (squad.trigger == Trigger::none ? 0 : now()) + squad.after;
    }
    if (!has_come(reserve.due) || !bring_on(man)) return false;
    ++team.on_field;
    return true;
  });
}

}  // namespace sim
