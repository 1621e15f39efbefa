#pragma once

#include <deque>

#include "codelets/host.hpp"

/// A game that is not the simulation: boxes on a plain, hosted by the kit. Scenes are written in
/// strides.
namespace yard {

namespace stock = cr::stock;
using cr::Vec3;

struct Box {
  [[nodiscard]] bool cuts(Vec3 a, Vec3 b) const {
    float enter = 0;
    float leave = 1;
    const auto clip = [&](float from, float way, float least, float most) {
      if (way == 0) return from > least && from < most;
      enter = std::max(enter, std::min((least - from) / way, (most - from) / way));
      leave = std::min(leave, std::max((least - from) / way, (most - from) / way));
      return enter < leave;
    };
    return clip(a.x, b.x - a.x, low.x, high.x) && clip(a.y, b.y - a.y, low.y, high.y);
  }

  Vec3 low;
  Vec3 high;
  bool is_water = false;
};

struct Soldier : cr::host::Actor {
  float damage = 0.25F;
  float ready_at = 0;
  float reloaded_at = 0;  ///< 0 unless it is reloading
  int blows = 0;
  bool is_rooted = false;
  bool moves_fail = false;
};

struct YardDef {
  std::vector<Box> boxes;
  std::uint64_t seed = 1;
  float stride = 1;
  std::vector<cr::Set> more;
  bool is_y_up = false;
  bool sleeps = true;
};

class Yard {
  YardDef def_;

 public:
  static constexpr float dt = 0.05F;
  static constexpr Vec3 far_corner{40, 24};

  explicit Yard(YardDef def) : def_(std::move(def)) {}
  Yard(const Yard&) = delete;

  [[nodiscard]] Vec3 units(Vec3 spot) const {
    return (def_.is_y_up ? Vec3{spot.x, 0, -spot.y} : spot) * def_.stride;
  }
  [[nodiscard]] Vec3 strides(Vec3 spot) const {
    return (def_.is_y_up ? Vec3{spot.x, -spot.z, 0} : spot) * (1 / def_.stride);
  }
  [[nodiscard]] float now() const { return static_cast<float>(crowd.ticks()) * dt; }
  [[nodiscard]] float range(const Soldier& one, Vec3 spot) const {
    return distance(strides(one.body.position), spot);
  }

  /// Of side 0, and an agent, if it has a squad. It shoots if its reach is over 2.
  Soldier& add(Vec3 at, std::optional<cr::Squad> squad, float reach = 1.2F) {
    const cr::Entity entity{static_cast<std::uint32_t>(men.size() + 1)};
    if (squad) crowd.add({entity, *squad});
    return men.emplace_back(Soldier{{.entity = entity,
                                     .side = squad ? 0 : 1,
                                     .body = {.position = units(at), .speed = 3 * def_.stride},
                                     .weapon = {reach * def_.stride, reach > 2}}});
  }
  void order(cr::Squad squad, stock::Order kind, Vec3 goal) {
    crowd.pin(squad, stock::order, stock::percept(stock::SquadOrder{kind, units(goal)}));
  }
  void patrol(cr::Squad squad, const std::vector<Vec3>& corners) {
    for (std::uint32_t index = 0; index < corners.size(); ++index)
      crowd.pin(squad, stock::waypoint,
                stock::percept(stock::PatrolCorner{index + 1, units(corners[index])}));
    order(squad, stock::Order::patrol, corners[0]);
  }

  void strike(Soldier& self, cr::host::Actor& foe) {
    constexpr float one_round = 0.125F;
    if (now() < self.ready_at || self.body.health <= 0 || !kit.can_hit(self, foe) ||
        (self.magazine && self.magazine->left <= 0))
      return;
    self.ready_at = now() + 1;
    ++self.blows;
    if (self.magazine) self.magazine->left -= one_round;
    kit.hurt(foe, self, self.damage);
  }

  void step() {
    kit.sense(men);
    crowd.tick();
    const std::deque<Soldier> before = men;
    for (const cr::Command& command : kit.act(dt)) {
      Soldier& self = men[command.agent.id - 1];
      if (command.action == stock::attack) strike(self, *kit.find(command.aim.target));
      if (command.action == stock::reload) reload(self, command);
    }
    for (Soldier& man : men) {
      if (man.is_rooted) man.body.position = before[man.entity.id - 1].body.position;
      if (man.is_rooted) man.body.velocity = {};
    }
    for (const cr::Command& command : crowd.commands()) {
      if (men[command.agent.id - 1].moves_fail && command.action == stock::move_to)
        crowd.report(command.agent, command.id, cr::Status::failed);
    }
  }
  template <class Each>
  void run(float seconds, Each each_tick) {
    for (const float end = now() + seconds; now() < end;) {
      step();
      each_tick();
    }
  }
  void run(float seconds) {
    run(seconds, [] {});
  }

  const cr::host::Level level{.is_clear = [this](Vec3 a, Vec3 b) { return is_open(a, b, false); },
                              .is_passable = [this](Vec3 a, Vec3 b) { return is_open(a, b, true); },
                              .stride = def_.stride,
                              .up = def_.is_y_up ? Vec3{0, 1, 0} : Vec3{0, 0, 1}};
  cr::Crowd crowd{{.seed = def_.seed, .up = level.up, .stride = def_.stride, .sleeps = def_.sleeps},
                  sets()};
  cr::host::Kit kit{crowd, level};
  std::deque<Soldier> men;

 private:
  [[nodiscard]] bool is_open(Vec3 from, Vec3 to, bool for_feet) const {
    const Vec3 a = strides(from);
    const Vec3 b = strides(to);
    const auto is_inside = [](Vec3 spot) {
      return spot.x > 0 && spot.y > 0 && spot.x < far_corner.x && spot.y < far_corner.y;
    };
    return (!for_feet || (is_inside(a) && is_inside(b))) &&
           std::ranges::none_of(def_.boxes, [&](const Box& box) {
             return (for_feet || !box.is_water) && box.cuts(a, b);
           });
  }

  [[nodiscard]] std::vector<cr::Set> sets() const {
    std::vector<cr::Set> all{stock::assessment(), stock::combat(), stock::communication(),
                             stock::formation(),
                             stock::navigation({.terrain = level.survey({}, units(far_corner))})};
    all.insert(all.end(), def_.more.begin(), def_.more.end());
    return all;
  }

  void reload(Soldier& self, const cr::Command& command) {
    constexpr float seconds = 1.5F;
    if (self.reloaded_at == 0) self.reloaded_at = now() + seconds;
    const bool is_done = now() >= self.reloaded_at;
    crowd.report(self.entity, command.id, is_done ? cr::Status::done : cr::Status::committed);
    if (!is_done) return;
    self.magazine = stock::Magazine{};
    self.reloaded_at = 0;
  }
};

}  // namespace yard
