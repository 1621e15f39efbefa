#include "domain/brains/plugins/world_view.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace plugin = cr::plugin;

plugin::Fate fate_of(const Fighter& man) {
  if (man.is_present()) return plugin::Fate::fighting;
  return man.fate == Fate::dead ? plugin::Fate::dead : plugin::Fate::fled;
}

void check_share(float health) {
  if (health > 0 && health <= 1) return;
  throw std::invalid_argument("health is " + std::to_string(health) +
                              "; expected above 0, up to 1");
}

/// The living walk over the dead, so his own spot may be taken. A cell's centre is clear of walls.
std::optional<Vec3> room_to_stand(const World& world, Vec3 body) {
  const auto is_free = [&](Vec3 spot) {
    return std::ranges::none_of(world.fighters, [&](const Fighter& other) {
      return other.is_present() && distance(other.position, spot) < 2 * body_radius;
    });
  };
  if (is_free(body)) return body;
  const Vec3 centre = CellAt{static_cast<int>(body.x), static_cast<int>(body.y)}.centre();
  for (const Vec3 step : {Vec3{}, Vec3{1, 0}, Vec3{-1, 0}, Vec3{0, 1}, Vec3{0, -1}}) {
    const Vec3 spot = centre + step;
    if (spot.x > 0 && spot.y > 0 && world.map.at(spot) == world.map.at(body) && is_free(spot))
      return spot;
  }
  return std::nullopt;
}

}  // namespace

Fighter* WorldView::find(cr::Entity id) const {
  if (!id || id.id > world_.fighters.size()) return nullptr;
  Fighter& man = world_.fighters[id.id - 1];
  return man.fate == Fate::awaited ? nullptr : &man;
}

plugin::Fighter WorldView::copy_of(const Fighter& man) const {
  const std::uint32_t ticks_out = man.is_present() ? 0 : world_.tick - man.left_at;
  return {man.id, man.team, man.body(), fate_of(man),
          static_cast<float>(ticks_out) * world_.tick_seconds};
}

std::optional<plugin::Fighter> WorldView::fighter(cr::Entity id) const {
  const Fighter* man = find(id);
  return man != nullptr ? std::optional{copy_of(*man)} : std::nullopt;
}

std::vector<plugin::Fighter> WorldView::seen_by(cr::Entity viewer, plugin::Fate fate) const {
  std::vector<plugin::Fighter> seen;
  const Fighter* self = world_.present(viewer);
  if (self == nullptr || fate == plugin::Fate::fled) return seen;
  for (const Fighter& other : world_.fighters) {
    if (&other != self && fate_of(other) == fate && can_see(world_, *self, other))
      seen.push_back(copy_of(other));
  }
  return seen;
}

bool WorldView::heal(cr::Entity id, float health) {
  check_share(health);
  Fighter* man = world_.present(id);
  if (man == nullptr) return false;
  man->hit_points = std::min(man->kind->health, man->hit_points + health * man->kind->health);
  return true;
}

bool WorldView::revive(cr::Entity id, float health) {
  check_share(health);
  Fighter* man = find(id);
  if (man == nullptr || man->fate != Fate::dead) return false;
  const std::optional<Vec3> spot = room_to_stand(world_, man->position);
  if (!spot) return false;
  man->position = *spot;
  man->hit_points = health * man->kind->health;

  world_.bring_back(*man, actor_);
  return true;
}

}  // namespace sim
