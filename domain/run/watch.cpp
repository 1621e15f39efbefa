#include "domain/run/watch.hpp"

#include "domain/features/ground/ground.hpp"
#include "domain/features/places/places.hpp"

namespace sim {

Area::Area(const Scenario& scenario, const Subject& subject) : radius_(subject.radius) {
  const std::vector<PlaceSpec>& places = scenario.parts.all<PlaceSpec>();
  for (std::uint32_t number = 0; number < places.size(); ++number) {
    if (places[number].name == subject.place)
      places_.emplace_back(number, places[number].at.centre());
  }
  for (const ZoneSpec& zone : scenario.parts.all<ZoneSpec>()) {
    if (zone.name != subject.place) continue;
    const auto [left, right] = std::minmax(zone.from.x, zone.to.x);
    const auto [top, bottom] = std::minmax(zone.from.y, zone.to.y);
    constexpr Vec3 half_a_cell{0.5F, 0.5F};
    boxes_.emplace_back(CellAt{left, top}.centre() - half_a_cell,
                        CellAt{right, bottom}.centre() + half_a_cell);
  }
}

bool Area::contains(Vec3 spot) const {
  return std::ranges::any_of(
             places_, [&](const auto& one) { return distance(one.second, spot) <= radius_; }) ||
         std::ranges::any_of(boxes_, [&](const auto& box) {
           return spot.x >= box.first.x && spot.y >= box.first.y && spot.x < box.second.x &&
                  spot.y < box.second.y;
         });
}

bool Area::is_place(std::uint32_t number) const {
  return std::ranges::any_of(places_, [&](const auto& one) { return one.first == number; });
}

Watch::Watch(const Scenario& scenario, const World& world, const Subject& subject,
             const std::string& team)
    : world_(&world), area_(scenario, subject) {
  std::size_t first = 0;
  for (const TeamSpec& spec : scenario.teams) {
    for (const SquadSpec& squad : spec.squads) {
      if (subject.who.empty() ? spec.name == team : is_named(subject.who, spec, squad))
        squads_.push_back(std::span{world.fighters}.subspan(first, squad.count));
      first += squad.count;
    }
  }
}

template <class Test>
int Watch::count_that(Test test) const {
  int count = 0;
  for (const std::span<const Fighter> squad : squads_)
    count += static_cast<int>(std::ranges::count_if(squad, test));
  return count;
}

bool Watch::includes(cr::Entity fighter) const {
  return std::ranges::any_of(squads_, [&](std::span<const Fighter> squad) {
    return fighter.id >= squad.front().id.id && fighter.id <= squad.back().id.id;
  });
}

int Watch::left() const {
  return count_that([](const Fighter& one) {
    return one.is_present() || one.fate == Fate::awaited || one.comes_back;
  });
}

bool Watch::is_wiped_out() const {
  const int awaited = count_that([](const Fighter& one) { return one.fate == Fate::awaited; });
  return left() == awaited && count_that([](const Fighter&) { return true; }) > awaited;
}

int Watch::in_area() const {
  return count_that(
      [&](const Fighter& one) { return one.is_present() && area_.contains(one.position); });
}

float Watch::health() const {
  float left = 0;
  float full = 0;
  for (const std::span<const Fighter> squad : squads_) {
    for (const Fighter& one : squad) {
      if (one.fate == Fate::awaited) continue;
      left += one.fate == Fate::dead ? 0 : one.hit_points;
      full += one.kind->health;
    }
  }
  return full > 0 ? left / full : 1;
}

bool Watch::has_lost_one() const {
  return std::ranges::any_of(world_->happenings, [&](const Happening& one) {
    return one.type == happened::died && includes(one.actor);
  });
}

bool Watch::has_used_place() const {
  return std::ranges::any_of(world_->happenings, [&](const Happening& one) {
    return one.type == happened::used && area_.is_place(one.index) && includes(one.actor);
  });
}

bool Watch::is_alarmed() const {
  return std::ranges::any_of(world_->happenings, [&](const Happening& one) {
    return one.word == cr::stock::alarm && includes(one.actor);
  });
}

bool Watch::is_found_out(int side) const {
  const auto is_an_enemy = [&](cr::Entity one) {
    return world_->fighter(one).side != side && !world_->fighter(one).is_neutral;
  };
  return std::ranges::any_of(world_->happenings, [&](const Happening& one) {
    return one.type == happened::hit ? includes(one.actor) && is_an_enemy(one.other)
                                     : one.word == cr::stock::alarm && is_an_enemy(one.actor);
  });
}

}  // namespace sim
