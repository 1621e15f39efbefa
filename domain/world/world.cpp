#include "domain/world/world.hpp"

#include "codelets/behaviours.hpp"
#include "codelets/fighters.hpp"
#include "coderack/hasher.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// No entity has this id, so no agent shares the world's stream.
constexpr std::uint64_t world_stream = std::uint64_t{1} << 32U;

constexpr float seconds_to_get_away = 3;
constexpr float seconds_to_get_away_pursued = 10;
constexpr float pursuit_range = 6;

bool is_pursued(const World& world, const Fighter& fighter) {
  bool pursued = false;
  world.bodies.around(fighter.position, pursuit_range, [&](std::uint32_t index) {
    const Fighter& other = world.fighters[index];
    pursued |= other.team != fighter.team && other.is_present() &&
               distance(other.position, fighter.position) < pursuit_range;
  });
  return pursued;
}

void follow_flight(World& world, Fighter& fighter) {
  const cr::Command* move = fighter.controls.move;
  if (move == nullptr || move->action != stock::flee) {
    fighter.fleeing_for = 0;
    return;
  }
  if (fighter.fleeing_for == 0) world.happenings.push_back({Happening::Type::broke, fighter.id});
  fighter.fleeing_for += world.tick_seconds;
  if (fighter.fleeing_for > seconds_to_get_away_pursued ||
      (fighter.fleeing_for > seconds_to_get_away && !is_pursued(world, fighter))) {
    world.take_out(fighter, Fate::fled);
  }
}

void index_fighters(World& world) {
  world.bodies.fill(world.fighters, [](const Fighter& fighter) { return fighter.is_present(); });
  world.in_sight.fill(world.fighters,
                      [&](const Fighter& fighter) { return is_visible(world, fighter); });
}

}  // namespace

World::World(const Map& ground, std::vector<Fighter> starters, std::size_t teams, int tick_rate,
             std::uint64_t seed)
    : map(ground),
      tick_seconds(1 / static_cast<float>(tick_rate)),
      random(seed, world_stream),
      fighters(std::move(starters)),
      standing(teams),
      scores(teams) {
  for (Fighter& fighter : fighters) {
    ++standing[fighter.team];
    fighter.events.reserve(max_events);
    longest_sight = std::max(longest_sight, fighter.kind->sight);
    longest_stride =
        std::max(longest_stride,
                 best_going * std::max(fighter.kind->speed, fighter.kind->dash / dash_seconds) *
                         tick_seconds +
                     body_radius);
  }
  arrows.reserve(2 * fighters.size());
  happenings.reserve(4 * fighters.size());
  reports.reserve(4 * fighters.size());
  index_fighters(*this);
}

void World::obey(std::span<const cr::Command> commands) {
  for (const cr::Command& command : commands) {
    Fighter* fighter = present(command.agent);
    if (fighter == nullptr) continue;
    Controls& controls = fighter->controls;
    const cr::Word action = command.action;
    if (action == stock::move_to || action == stock::hide || action == stock::flee) {
      controls.move = &command;
    } else if (action == stock::attack || action == stock::parry) {
      controls.weapon = &command;
    } else if (action == stock::look_at) {
      controls.look = &command;
    } else if (action == stock::use) {
      controls.use = &command;
    } else if (action == stock::say) {
      controls.voice = &command;
    } else if (action == stock::dash || action == stock::cast || action == stock::heal ||
               action == stock::raise_shield || action == stock::wield) {
      controls.ability = &command;
    } else {
      unknown_commands.push_back(command);
    }
  }
}

void World::take_out(Fighter& fighter, Fate fate, cr::Entity by) {
  fighter.fate = fate;
  fighter.left_at = tick;
  int& left = standing[fighter.team];
  if (!fighter.comes_back) left = std::max(left - 1, 0);
  const auto is_another_base = [&](const Fighter& other) {
    return other.team == fighter.team && other.kind->role == Role::base && other.is_present();
  };
  if (fighter.kind->role == Role::base && !fighter.comes_back &&
      std::ranges::none_of(fighters, is_another_base))
    left = 0;
  happenings.push_back(
      {fate == Fate::dead ? Happening::Type::died : Happening::Type::fled, fighter.id, by});
}

void World::bring_back(Fighter& fighter, cr::Entity by) {
  fighter.fate = Fate::fighting;
  if (!fighter.comes_back) ++standing[fighter.team];
  happenings.push_back({Happening::Type::revived, fighter.id, by});
  index_fighters(*this);
}

bool World::bring_on(Fighter& fighter) {
  bool has_room = traits(map.at(fighter.position)).walkable;
  bodies.around(fighter.position, 1, [&](std::uint32_t index) {
    has_room &= distance(fighters[index].position, fighter.position) >= 2 * body_radius;
  });
  if (!has_room) return false;
  fighter.fate = Fate::fighting;
  happenings.push_back({Happening::Type::arrived, fighter.id});
  index_fighters(*this);
  return true;
}

bool World::is_decided() const {
  return standing.size() > 1 && std::ranges::count(standing, 0) + 1 >= std::ssize(standing);
}

void World::step() {
  happenings.clear();
  reports.clear();
  // Acting first is an advantage, so the order is reversed every other tick.
  const auto each_present = [&](void (*act)(World&, Fighter&)) {
    for (std::size_t count = 0; count < fighters.size(); ++count) {
      Fighter& fighter = fighters[tick % 2 == 0 ? count : fighters.size() - 1 - count];
      if (fighter.is_present() && !is_decided()) act(*this, fighter);
    }
  };
  each_present(use_ability);
  each_present(turn);
  each_present(walk);
  each_present(feel_weather);
  each_present(speak);
  if (!places.empty()) each_present(use_place);
  each_present(use_weapon);
  fly_arrows(*this);
  hand_out_packs(*this);
  keep_score(*this);
  each_present(follow_flight);
  for (Fighter& fighter : fighters) {
    fighter.controls = {};
    fighter.shoved = false;
  }
  ++tick;
  index_fighters(*this);
}

std::uint64_t World::hash() const {
  cr::Hasher hasher;
  cr::Random stream = random;
  hasher.add(tick, stream.bits());
  for (const Fighter& fighter : fighters) {
    hasher.add(fighter.body(), fighter.fate, fighter.windup, fighter.recovery, fighter.fleeing_for,
               fighter.torch_exposed, fighter.arrows, fighter.in_hand, fighter.gifts);
  }
  for (const Arrow& arrow : arrows) hasher.add(arrow.position, arrow.velocity);
  for (const Pack& pack : packs) hasher.add(pack.gone_for);
  for (const TeamFlag& flag : flags) hasher.add(flag);
  for (const Point& point : points) hasher.add(point);
  for (const int score : scores) hasher.add(score);
  return hasher.value();
}

}  // namespace sim
