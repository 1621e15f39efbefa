#include <cmath>

#include "codelets/tactics.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

constexpr float arms_length = 0.8F;

/// Returns whether he had need of it.
bool take(World& world, Fighter& fighter, const Pack& pack) {
  const FighterKind& kind = *fighter.kind;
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
