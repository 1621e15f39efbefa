#include "domain/world/world.hpp"

#include <algorithm>
#include <cmath>

#include "codelets/vocabulary.hpp"
#include "domain/world/movement.hpp"
#include "domain/world/sight.hpp"
#include "domain/world/sound.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// No entity has this id, so no agent shares the world's stream.
constexpr std::uint64_t world_stream = std::uint64_t{1} << 32U;
/// Room for a tick's happenings and reports, so that a tick does not allocate.
constexpr std::size_t news_per_fighter = 4;

float longest_sight_of(const std::vector<Fighter>& fighters) {
  float longest = 0;
  for (const Fighter& one : fighters) longest = std::max(longest, one.kind->sight);
  return longest;
}

std::size_t sides_among(const std::vector<Fighter>& fighters, std::size_t teams) {
  for (const Fighter& one : fighters)
    teams = std::max(teams, static_cast<std::size_t>(one.side) + 1);
  return teams;
}

}  // namespace

World::World(Land ground, std::vector<Fighter> starters, std::size_t teams, int tick_rate,
             std::uint64_t seed)
    : land(std::move(ground)),
      tick_seconds(1 / static_cast<float>(tick_rate)),
      longest_sight(longest_sight_of(starters)),
      random(seed, world_stream),
      fighters(std::move(starters)),
      last_looks(fighters.size()),
      standing(sides_among(fighters, teams)),
      scores(standing.size()),
      presence(map, longest_sight) {
  for (Fighter& one : fighters) {
    if (!one.is_neutral && standing[one.side]++ == 0) ++contenders;
    has_neutrals |= one.is_neutral;
    one.events.reserve(max_events);

    allow_speed(one.kind->speed);
  }
  happenings.reserve(news_per_fighter * fighters.size());
  reports.reserve(news_per_fighter * fighters.size());
  index_fighters();
}

const Commands& World::listen_for(std::initializer_list<cr::Word> actions) {
  Commands& commands = commands_.emplace_back(fighters);
  for (const cr::Word action : actions) listeners_.emplace_back(action, &commands);
  return commands;
}

void World::allow_speed(float speed) {
  longest_stride = std::max(longest_stride, best_going * speed * tick_seconds + body_radius);
}

bool World::move_door(CellAt door, bool open) {
  bool is_occupied = false;
  bodies.around(door.centre(), 1, [&](std::uint32_t index) {
    const Vec3 offset = fighters[index].position - door.centre();
    is_occupied |= fighters[index].is_present() &&
                   std::max(std::abs(offset.x), std::abs(offset.y)) < 0.5F + body_radius;
  });
  if (!open && is_occupied) return false;
  if (map.walkable(door.x, door.y) != open) changed_cells.push_back(door);
  land.set_door(door, open);
  return true;
}

void World::cue() {
  changed_cells.clear();
  for (const auto& one : features) one->cue();
}

void World::obey(std::span<const cr::Command> commands) {
  for (const cr::Command& command : commands) {
    Fighter* actor = present(command.agent);
    if (actor == nullptr) continue;
    const cr::Word action = command.action;
    if (action == stock::move_to || action == stock::hide || action == stock::flee) {
      actor->controls.move = &command;
    } else if (action == stock::look_at) {
      actor->controls.look = &command;
    } else if (action == stock::say) {
      actor->controls.voice = &command;
    } else if (const auto listener =
                   std::ranges::find(listeners_, action, &std::pair<cr::Word, Commands*>::first);
               listener != listeners_.end()) {
      (*listener->second)[*actor] = &command;
    } else {
      unknown_commands.push_back(command);
    }
  }
}

void World::step() {
  happenings.clear();
  reports.clear();
  for (const auto& one : features) one->prepare();
  each_present([&](Fighter& one) { turn(*this, one); });
  each_present([&](Fighter& one) { walk(*this, one); });
  each_present([&](Fighter& one) { speak(*this, one); });
  for (const auto phase : {&Feature::act, &Feature::strike, &Feature::score, &Feature::finish}) {
    for (const auto& one : features) (*one.*phase)();
  }
  for (Fighter& one : fighters) {
    one.controls = {};
    one.shoved = false;
  }
  for (Commands& commands : commands_) commands.reset();
  ++tick;
  index_fighters();
}

void World::take_out(Fighter& fighter, Fate fate, cr::Entity by) {
  fighter.fate = fate;
  fighter.left_at = tick;
  fighter.factors.fill(1);
  int& left = standing[fighter.side];
  if (!fighter.comes_back) left = std::max(left - 1, 0);
  const auto is_another_base = [&](const Fighter& other) {
    return other.side == fighter.side && other.kind->role == Role::base && other.is_present();
  };
  if (fighter.kind->role == Role::base && !fighter.comes_back &&
      std::ranges::none_of(fighters, is_another_base))
    left = 0;
  happenings.push_back({fate == Fate::dead ? happened::died : happened::fled, fighter.id, by});
}

void World::bring_back(Fighter& fighter, cr::Entity by) {
  come_to_rest(fighter);
  fighter.fate = Fate::fighting;
  if (!fighter.comes_back && !fighter.is_neutral) ++standing[fighter.side];
  happenings.push_back({happened::revived, fighter.id, by});
  index_fighters();
}

bool World::bring_on(Fighter& fighter) {
  bool has_room = traits(map.at(fighter.position)).walkable;
  bodies.around(fighter.position, 1, [&](std::uint32_t index) {
    has_room &= distance(fighters[index].position, fighter.position) >= 2 * body_radius;
  });
  if (!has_room) return false;
  come_to_rest(fighter);
  for (const auto& one : features) one->equip(fighter);
  fighter.fate = Fate::fighting;
  happenings.push_back({happened::arrived, fighter.id});
  index_fighters();
  return true;
}

void World::add_score(int side, int points) {
  constexpr int highest_score = 500'000'000;
  scores[side] = std::min(scores[side] + std::min(points, highest_score), highest_score);
  if (winning_score > 0 && scores[side] >= winning_score && contenders > 1 && !is_decided())
    declare_winner(side);
}

void World::declare_winner(int side) {
  for (int other = 0; other < std::ssize(standing); ++other) {
    if (other != side) standing[other] = 0;
  }
  has_verdict = true;
}

void World::scale(Fighter& fighter, Figure figure, float factor) {
  constexpr float fastest = 4;
  fighter.factors[static_cast<std::size_t>(figure)] =
      std::clamp(factor, least_factor, figure == Figure::speed ? fastest : most_factor);
  allow_speed(fighter.top_speed());
}

int World::lead_of(int side) const {
  int best = 0;
  for (int other = 0; other < std::ssize(scores); ++other) {
    if (other != side && standing[other] > 0) best = std::max(best, scores[other]);
  }
  return scores[side] - best;
}

bool World::is_decided() const {
  return has_verdict || (contenders > 1 && !has_goals_to_meet &&
                         std::ranges::count(standing, 0) + 1 >= std::ssize(standing));
}

std::uint64_t World::hash() const {
  cr::Hasher hasher;
  cr::Random stream = random;
  hasher.add(tick, stream.bits());
  for (const Fighter& each : fighters) {
    hasher.add(each.body(), each.fate);
    for (const auto& one : features) one->hash_fighter(each, hasher);
  }
  for (const auto& one : features) one->hash(hasher);
  for (const int score : scores) hasher.add(score);
  return hasher.value();
}

void World::come_to_rest(Fighter& fighter) {
  fighter.velocity = fighter.bound = {};
  fighter.attacking = {};
  fighter.keeping_low = false;

  fighter.speaking = 0;
  fighter.last_said = 0;
  fighter.events.clear();
  last_looks[fighter.id.id - 1] = {};
  for (const auto& one : features) one->come_to_rest(fighter);
}

void World::index_fighters() {
  bodies.fill(fighters.size(), [&](std::uint32_t index) {
    return fighters[index].is_present() ? &fighters[index].position : nullptr;
  });
  in_sight.fill(
      fighters.size(),
      [&](std::uint32_t index) {
        return is_visible(*this, fighters[index]) ? &fighters[index].position : nullptr;
      },
      [&](std::uint32_t index) { return fighters[index].side; });
  presence.clear();
  for (const Fighter& one : fighters) {
    if (is_visible(*this, one)) presence.add(one.position, one.side);
  }
}

}  // namespace sim
