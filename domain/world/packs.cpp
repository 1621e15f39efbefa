#include <cmath>

#include "codelets/fighters.hpp"
#include "codelets/tactics.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

constexpr float arms_length = 0.8F;
constexpr float buff_seconds = 15;
constexpr int packs_in_view = 4;  ///< the nearest

/// Returns whether he had need of it.
bool take(World& world, Fighter& fighter, const Pack& pack) {
  const FighterKind& kind = *fighter.kind;
  if (kind.role != Role::fighter) return false;
  if (pack.gives == Supply::buff) {
    fighter.gifts.buff = buff_seconds;
    world.happenings.push_back({Happening::Type::buffed, fighter.id});
    return true;
  }
  if (pack.gives == Supply::health) {
    if (fighter.hit_points >= kind.health) return false;
    fighter.hit_points = std::min(kind.health, fighter.hit_points + pack.amount * kind.health);
    world.happenings.push_back({Happening::Type::healed, fighter.id});
    return true;
  }
  if (fighter.arrows >= kind.ammunition) return false;
  const auto arrows =
      static_cast<int>(std::ceil(pack.amount * static_cast<float>(kind.ammunition)));
  fighter.arrows = std::min(kind.ammunition, fighter.arrows + arrows);
  show_enemies(world, fighter,
               {.fact = cr::stock::rearmed, .value = pack.amount, .tags = world.tick});
  world.happenings.push_back({Happening::Type::rearmed, fighter.id});
  return true;
}

}  // namespace

void sense_packs(const World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts) {
  const auto first = std::ssize(percepts);
  for (std::uint32_t index = 0; index < world.packs.size(); ++index) {
    const Pack& pack = world.packs[index];
    if (pack.gone_for > 0 || !can_see_spot(world, fighter, pack.position)) continue;
    percepts.push_back({.fact = cr::stock::pack,
                        .subject = {index + 1},
                        .position = pack.position,
                        .tags = static_cast<std::uint32_t>(pack.gives)});
    if (std::ssize(percepts) - first <= packs_in_view) continue;
    percepts.erase(std::ranges::max_element(
        percepts.begin() + first, percepts.end(), {},
        [&](const cr::Percept& seen) { return distance(seen.position, fighter.position); }));
  }
}

void hand_out_packs(World& world) {
  for (Pack& pack : world.packs) {
    pack.gone_for = std::max(0.0F, pack.gone_for - world.tick_seconds);
    if (pack.gone_for > 0) continue;
    world.bodies.around(pack.position, arms_length + world.longest_stride,
                        [&](std::uint32_t index) {
                          Fighter& fighter = world.fighters[index];
                          if (pack.gone_for == 0 && fighter.is_present() &&
                              distance(fighter.position, pack.position) < arms_length &&
                              take(world, fighter, pack)) {
                            pack.gone_for = pack.respawn > 0 ? pack.respawn : cr::forever;
                          }
                        });
  }
}

}  // namespace sim
