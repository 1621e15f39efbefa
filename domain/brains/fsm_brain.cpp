#include <algorithm>
#include <map>

#include "codelets/facts.hpp"
#include "codelets/geometry.hpp"
#include "coderack/hasher.hpp"
#include "coderack/rack/random.hpp"
#include "domain/brains/brain.hpp"
#include "domain/brains/pathfinder.hpp"

/// A conventional state machine, to measure the coderack against. It gets the same percepts and the
/// same pathfinder, reads every percept in the tick that it comes, and never misses a parry.
namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Percept;
using stock::Seen;

constexpr float seconds_of_chase = 6;
constexpr float seconds_to_ward = 0.45F;
constexpr float seconds_between_alarms = 5;
constexpr float seconds_between_searches = 0.5F;
constexpr float archer_room = 2.5F;
constexpr float guard_leash = 12;
constexpr float search_radius = 12;

enum class Mode : std::uint32_t { patrol, chase, attack, flee };

struct Member {
  cr::Entity id;
  int squad = 0;
  cr::Body body;
  stock::Armed weapon;
  std::vector<Seen> foes;
  int allies = 0;

  Mode mode = Mode::patrol;
  cr::Entity target;
  Vec3 lead;  ///< where he last had word of the enemy
  float lead_at = -cr::forever;
  cr::Entity swinger;
  float swing_at = -cr::forever;
  float alarm_at = -cr::forever;
  std::uint32_t alarms = 0;

  std::size_t corner = 0;
  std::optional<Vec3> errand;
  std::vector<Vec3> route;  ///< last point first
  float routed_at = -cr::forever;
  float stuck_for = 0;
};

class FsmBrain final : public Brain {
 public:
  explicit FsmBrain(const BrainDef& def)
      : squads_(def.team.squads),
        grid_(def.land.grid),
        random_(def.seed, (std::uint64_t{2} << 32U) + def.scenario.number_of(def.team.name)),
        tick_seconds_(1 / static_cast<float>(def.scenario.tick_rate)) {}

  void enlist(cr::Entity fighter, int squad) override { members_[fighter] = {fighter, squad}; }
  void remove(cr::Entity fighter) override { members_.erase(fighter); }
  void direct(int squad, const EventSpec& event) override {
    if (!event.to) return;
    squads_[squad].to = event.to;
    squads_[squad].route.clear();
    squads_[squad].order = event.order.value_or(Order::move);
  }
  void report(const Report& report) override {
    const auto self = members_.find(report.agent);
    if (self != members_.end() && report.command == parry_id &&
        report.status != cr::Status::running)
      self->second.swinger = {};
  }

  void sense(cr::Entity fighter, const cr::Body& body, std::span<const Percept> percepts) override {
    const auto found = members_.find(fighter);
    if (found == members_.end()) return;
    Member& self = found->second;
    self.body = body;
    self.foes.clear();
    self.allies = 0;
    for (const Percept& percept : percepts) take_in(self, percept);
  }

  std::span<const cr::Command> think() override {
    commands_.clear();
    for (auto& [id, self] : members_) {
      const Seen* foe = choose_target(self);
      self.target = foe != nullptr ? foe->who : cr::Entity{};
      self.mode = next_mode(self, foe);
      act(self, foe);
    }
    now_ += tick_seconds_;
    return commands_;
  }

  [[nodiscard]] std::uint64_t hash() const override {
    cr::Hasher hasher;
    for (const auto& [id, self] : members_) hasher.add(id, self.mode, self.target, self.lead);
    return hasher.value();
  }
  [[nodiscard]] const cr::Crowd* crowd() const override { return nullptr; }

 private:
  static constexpr std::uint32_t parry_id = 1;
  static constexpr std::uint32_t other_id = 2;

  static bool shoots(const Seen& someone) { return (someone.tags & stock::tag::ranged) != 0; }
  static float range_to(const Member& self, Vec3 spot) {
    return distance(self.body.position, spot);
  }

  void take_in(Member& self, const Percept& percept) const {
    const cr::Word fact = percept.fact;
    if (fact == stock::armed) self.weapon = stock::as<stock::Armed>(percept);
    if (fact == stock::enemy) self.foes.push_back(stock::as<Seen>(percept));
    if (fact == stock::ally) ++self.allies;
    if (fact == stock::swing) {
      self.swinger = stock::as<stock::Swing>(percept).attacker;
      self.swing_at = now_;
    }
    if (fact == stock::wound || fact == stock::alarm ||
        (fact == stock::noise && now_ - self.lead_at > 1)) {
      self.lead = percept.position;
      self.lead_at = now_;
    }
  }

  /// The near, the weak, the one who is on him, and the one he already has.
  static const Seen* choose_target(const Member& self) {
    const auto cost = [&](const Seen& foe) {
      const float range = range_to(self, foe.position);
      const bool is_in_reach = range < self.weapon.reach;
      return (is_in_reach ? 0.2F * range + 2 * foe.health - 3 : range) -
             (foe.attacking == self.id && !shoots(foe) ? 1.5F : 0) -
             (foe.who == self.target ? 0.5F : 0) +
             ((foe.tags & stock::tag::fleeing) != 0 ? 10.0F : 0);
    };
    const auto best = std::ranges::min_element(self.foes, {}, cost);
    return best == self.foes.end() ? nullptr : &*best;
  }

  Mode next_mode(Member& self, const Seen* foe) const {
    if (foe != nullptr) {
      self.lead = foe->position;
      self.lead_at = now_;
    } else if (range_to(self, self.lead) < 1) {
      self.lead_at = -cr::forever;
    }
    const bool is_doomed = self.body.health < 0.2F && self.allies == 0 && self.foes.size() > 2;
    if (is_doomed || (self.mode == Mode::flee && now_ - self.lead_at < 1.5F)) return Mode::flee;
    if (foe != nullptr &&
        range_to(self, foe->position) < self.weapon.reach + (self.weapon.is_ranged ? 0 : 1))
      return Mode::attack;
    const SquadSpec& squad = squads_[self.squad];
    const bool is_leashed =
        squad.order == Order::guard && distance(self.lead, squad.goal().centre()) > guard_leash;
    return now_ - self.lead_at < seconds_of_chase && !is_leashed ? Mode::chase : Mode::patrol;
  }

  void give(const Member& self, const cr::Action& action, cr::Aim aim,
            std::uint32_t id = other_id) {
    commands_.push_back({self.id, id, action, {}, aim, aim.position});
  }

  void act(Member& self, const Seen* foe) {
    const Vec3 here = self.body.position;
    const Vec3 away = unit(here - self.lead, self.body.facing);
    if (self.mode == Mode::flee) return give(self, stock::flee, {.position = here + away * 3});
    if (foe != nullptr && now_ - self.alarm_at > seconds_between_alarms) {
      self.alarm_at = now_;
      give(self, stock::say, stock::to_aim(stock::Say{stock::alarm, self.lead}),
           other_id + ++self.alarms);
    }
    if (self.swinger && now_ - self.swing_at < seconds_to_ward && !self.weapon.is_ranged) {
      give(self, stock::parry, {self.swinger, self.lead}, parry_id);
    } else if (self.mode == Mode::attack) {
      give(self, stock::attack, {foe->who, foe->position});
    } else if (self.mode == Mode::chase && (foe != nullptr || now_ - self.lead_at < 0.5F)) {
      give(self, stock::look_at, {.position = self.lead});
    }
    if (self.mode == Mode::patrol) return patrol(self);
    if (self.mode == Mode::chase) return walk(self, self.lead);
    const float range = range_to(self, self.lead);
    if (self.weapon.is_ranged && !shoots(*foe) && range < archer_room)
      give(self, stock::move_to, {.position = here + away * 2});
    if (!self.weapon.is_ranged && range > 0.9F * self.weapon.reach) walk(self, self.lead);
  }

  void patrol(Member& self) {
    const SquadSpec& squad = squads_[self.squad];
    const Vec3 goal = self.errand.value_or(squad.corner(self.corner % squad.corners()).centre());
    const bool hunts = squad.order == Order::assault || squad.order == Order::ambush;
    if (range_to(self, goal) > 1.4F && self.stuck_for < 2) return walk(self, goal);
    ++self.corner;
    self.stuck_for = 0;
    const Vec3 way = stock::turned({1, 0, 0}, up, hunts ? random_.unit() : now_ / 6);
    const Vec3 spot = squad.goal().centre() + way * (search_radius * random_.unit());
    if (hunts && grid_->is_clear(spot, spot)) self.errand = spot;
    give(self, stock::look_at,
         {.position = squad.facing ? squad.facing->centre() : self.body.position + way});
  }

  /// Straight there if he can, by a route if he must, and round whoever is in his way.
  void walk(Member& self, Vec3 goal) {
    const Vec3 here = self.body.position;
    self.stuck_for =
        length(self.body.velocity) < 0.2F * self.body.speed ? self.stuck_for + tick_seconds_ : 0;
    const bool is_stale =
        self.route.empty() || distance(self.route[0], goal) > 1.5F || self.stuck_for > 0.5F;
    if (grid_->is_clear(here, goal)) {
      self.route.assign(1, goal);
    } else if ((is_stale || self.route.size() == 1) &&
               now_ - self.routed_at > seconds_between_searches) {
      if (!pathfinder_) pathfinder_.emplace(grid_, random_.bits());
      self.route = pathfinder_->find(here, goal).waypoints;
      std::ranges::reverse(self.route);
      self.routed_at = now_;
    }
    while (self.route.size() > 1 && range_to(self, self.route.back()) < 0.3F) self.route.pop_back();
    Vec3 next = self.route.empty() ? goal : self.route.back();
    if (self.stuck_for > 0.2F)
      next = here + stock::turned(unit(next - here), up, self.id.id % 2 == 0 ? 0.2F : -0.2F);
    give(self, stock::move_to, {.position = next});
  }

  std::vector<SquadSpec> squads_;
  std::shared_ptr<const stock::Grid> grid_;
  std::optional<Pathfinder> pathfinder_;
  cr::Random random_;
  float tick_seconds_;
  float now_ = 0;
  std::map<cr::Entity, Member> members_;
  std::vector<cr::Command> commands_;
};

}  // namespace

std::unique_ptr<Brain> make_fsm_brain(const BrainDef& def) {
  return std::make_unique<FsmBrain>(def);
}

}  // namespace sim
