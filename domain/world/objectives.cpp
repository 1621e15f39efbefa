#include "codelets/objectives.hpp"

#include "domain/world/world.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr float touch = 0.9F;
constexpr float seconds_until_flag_returns = 15;
constexpr float seconds_to_take_point = 2;
constexpr float seconds_per_score = 1;

/// Calls `visit` on each fighter within `range`. Minions and buildings take no part.
template <class Visit>
void for_each_player(World& world, Vec3 centre, float range, Visit visit) {
  world.bodies.around(centre, range + world.longest_stride, [&](std::uint32_t index) {
    const Fighter& man = world.fighters[index];
    if (man.is_present() && man.kind->role == Role::fighter &&
        distance(man.position, centre) < range)
      visit(man);
  });
}

void score(World& world, int team) {
  if (++world.scores[team] != world.winning_score || world.is_decided()) return;
  for (int other = 0; other < std::ssize(world.standing); ++other) {
    if (other != team) world.standing[other] = 0;
  }
}

void send_home(TeamFlag& flag) { flag = {flag.team, flag.stand, flag.stand}; }

void carry(World& world, TeamFlag& flag, const Fighter& carrier) {
  flag.position = carrier.position;
  const auto own = std::ranges::find(world.flags, carrier.team, &TeamFlag::team);
  if (own == world.flags.end() || distance(carrier.position, own->stand) >= touch) return;
  send_home(flag);
  score(world, carrier.team);
  world.happenings.push_back({Happening::Type::captured_flag, carrier.id});
}

void follow(World& world, TeamFlag& flag) {
  if (const Fighter* carrier = world.present(flag.carrier)) return carry(world, flag, *carrier);
  flag.carrier = {};
  flag.lying_for = flag.is_away() ? flag.lying_for + world.tick_seconds : 0;
  if (flag.lying_for > seconds_until_flag_returns) send_home(flag);
  const Fighter* finder = nullptr;
  for_each_player(world, flag.position, touch, [&](const Fighter& man) {
    if (man.team != flag.team || flag.is_away()) finder = &man;
  });
  if (finder == nullptr) return;
  const bool is_his = finder->team == flag.team;
  if (is_his) send_home(flag);
  if (!is_his) flag = {flag.team, flag.stand, flag.position, finder->id};
  world.happenings.push_back(
      {is_his ? Happening::Type::returned_flag : Happening::Type::took_flag, finder->id});
}

void follow(World& world, Point& point) {
  const Fighter* holder = nullptr;
  bool is_contested = false;
  for_each_player(world, point.position, point.radius, [&](const Fighter& man) {
    is_contested |= holder != nullptr && holder->team != man.team;
    holder = &man;
  });
  if (is_contested) return;
  const int taker = holder != nullptr ? holder->team : point.owner;
  if (std::exchange(point.taker, taker) != taker) point.progress = 0;
  if (taker < 0) return;
  point.progress += world.tick_seconds;
  if (point.progress < (taker == point.owner ? seconds_per_score : seconds_to_take_point) - 1e-3F)
    return;
  point.progress = 0;
  if (std::exchange(point.owner, taker) == taker) return score(world, taker);
  world.happenings.push_back({Happening::Type::took_point, holder->id});
}

}  // namespace

void keep_score(World& world) {
  for (TeamFlag& flag : world.flags) follow(world, flag);
  for (Point& point : world.points) follow(world, point);
}

void sense_objectives(const World& world, const Fighter& fighter,
                      std::vector<cr::Percept>& percepts) {
  cr::Entity subject;
  for (const TeamFlag& flag : world.flags) {
    ++subject.id;
    const std::uint32_t side = flag.team == fighter.team ? stock::tag::friendly : 0;
    percepts.push_back({.fact = stock::flag,
                        .subject = subject,
                        .position = flag.stand,
                        .object = flag.carrier == fighter.id ? fighter.id : cr::Entity{},
                        .tags = side | (flag.is_away() ? stock::tag::lost : 0)});
    if (flag.is_away() && flag.carrier != fighter.id &&
        can_see_spot(world, fighter, flag.position)) {
      percepts.push_back({.fact = stock::stray_flag,
                          .subject = subject,
                          .position = flag.position,
                          .object = flag.carrier,
                          .tags = side});
    }
  }
  for (const Point& point : world.points) {
    ++subject.id;
    const std::uint32_t side =
        point.owner == fighter.team ? stock::tag::friendly : stock::tag::lost;
    percepts.push_back({.fact = stock::control_point,
                        .subject = subject,
                        .position = point.position,
                        .value = point.radius,
                        .tags = point.owner < 0 ? 0 : side});
  }
}

}  // namespace sim
