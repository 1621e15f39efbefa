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

struct Man {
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

  void enlist(cr::Entity fighter, int squad) override { men_[fighter] = {fighter, squad}; }
  void remove(cr::Entity fighter) override { men_.erase(fighter); }
  void direct(int squad, const EventSpec& event) override {
    if (!event.to) return;
    squads_[squad].to = event.to;
    squads_[squad].route.clear();
    squads_[squad].order = Order::move;
  }
  void report(const Report& report) override {
    const auto man = men_.find(report.agent);
    if (man != men_.end() && report.command == parry_id && report.status != cr::Status::running)
      man->second.swinger = {};
  }

  void sense(cr::Entity fighter, const cr::Body& body, std::span<const Percept> percepts) override {
    const auto found = men_.find(fighter);
    if (found == men_.end()) return;
    Man& man = found->second;
    man.body = body;
    man.foes.clear();
    man.allies = 0;
    for (const Percept& percept : percepts) take_in(man, percept);
  }

  std::span<const cr::Command> think() override {
    commands_.clear();
    for (auto& [id, man] : men_) {
      const Seen* foe = choose_target(man);
      man.target = foe != nullptr ? foe->who : cr::Entity{};
      man.mode = next_mode(man, foe);
      act(man, foe);
    }
    now_ += tick_seconds_;
    return commands_;
  }

  [[nodiscard]] std::uint64_t hash() const override {
    cr::Hasher hasher;
    for (const auto& [id, man] : men_) hasher.add(id, man.mode, man.target, man.lead);
    return hasher.value();
  }
  [[nodiscard]] const cr::Crowd* crowd() const override { return nullptr; }

 private:
  static constexpr std::uint32_t parry_id = 1;
  static constexpr std::uint32_t other_id = 2;

  static bool shoots(const Seen& someone) { return (someone.tags & stock::tag::ranged) != 0; }
  static float range_to(const Man& man, Vec3 spot) { return distance(man.body.position, spot); }

  void take_in(Man& man, const Percept& percept) const {
    const cr::Word fact = percept.fact;
    if (fact == stock::armed) man.weapon = stock::as<stock::Armed>(percept);
    if (fact == stock::enemy) man.foes.push_back(stock::as<Seen>(percept));
    if (fact == stock::ally) ++man.allies;
    if (fact == stock::swing) {
      man.swinger = stock::as<stock::Swing>(percept).attacker;
      man.swing_at = now_;
    }
    if (fact == stock::wound || fact == stock::alarm ||
        (fact == stock::noise && now_ - man.lead_at > 1)) {
      man.lead = percept.position;
      man.lead_at = now_;
    }
  }

  /// The near, the weak, the one who is on him, and the one he already has.
  static const Seen* choose_target(const Man& man) {
    const auto cost = [&](const Seen& foe) {
      const float range = range_to(man, foe.position);
      const bool is_in_reach = range < man.weapon.reach;
      return (is_in_reach ? 0.2F * range + 2 * foe.health - 3 : range) -
             (foe.attacking == man.id && !shoots(foe) ? 1.5F : 0) -
             (foe.who == man.target ? 0.5F : 0) +
             ((foe.tags & stock::tag::fleeing) != 0 ? 10.0F : 0);
    };
    const auto best = std::ranges::min_element(man.foes, {}, cost);
    return best == man.foes.end() ? nullptr : &*best;
  }

  Mode next_mode(Man& man, const Seen* foe) const {
    if (foe != nullptr) {
      man.lead = foe->position;
      man.lead_at = now_;
    } else if (range_to(man, man.lead) < 1) {
      man.lead_at = -cr::forever;
    }
    const bool is_doomed = man.body.health < 0.2F && man.allies == 0 && man.foes.size() > 2;
    if (is_doomed || (man.mode == Mode::flee && now_ - man.lead_at < 1.5F)) return Mode::flee;
    if (foe != nullptr &&
        range_to(man, foe->position) < man.weapon.reach + (man.weapon.is_ranged ? 0 : 1))
      return Mode::attack;
    const SquadSpec& squad = squads_[man.squad];
    const bool is_leashed =
        squad.order == Order::guard && distance(man.lead, squad.goal().centre()) > guard_leash;
    return now_ - man.lead_at < seconds_of_chase && !is_leashed ? Mode::chase : Mode::patrol;
  }

  void give(const Man& man, const cr::Action& action, cr::Aim aim, std::uint32_t id = other_id) {
    commands_.push_back({man.id, id, action, {}, aim, aim.position});
  }

  void act(Man& man, const Seen* foe) {
    const Vec3 here = man.body.position;
    const Vec3 away = unit(here - man.lead, man.body.facing);
    if (man.mode == Mode::flee) return give(man, stock::flee, {.position = here + away * 3});
    if (foe != nullptr && now_ - man.alarm_at > seconds_between_alarms) {
      man.alarm_at = now_;
      give(man, stock::say, stock::to_aim(stock::Say{stock::alarm, man.lead}),
           other_id + ++man.alarms);
    }
    if (man.swinger && now_ - man.swing_at < seconds_to_ward && !man.weapon.is_ranged) {
      give(man, stock::parry, {man.swinger, man.lead}, parry_id);
    } else if (man.mode == Mode::attack) {
      give(man, stock::attack, {foe->who, foe->position});
    } else if (man.mode == Mode::chase && (foe != nullptr || now_ - man.lead_at < 0.5F)) {
      give(man, stock::look_at, {.position = man.lead});
    }
    if (man.mode == Mode::patrol) return patrol(man);
    if (man.mode == Mode::chase) return walk(man, man.lead);
    const float range = range_to(man, man.lead);
    if (man.weapon.is_ranged && !shoots(*foe) && range < archer_room)
      give(man, stock::move_to, {.position = here + away * 2});
    if (!man.weapon.is_ranged && range > 0.9F * man.weapon.reach) walk(man, man.lead);
  }

  void patrol(Man& man) {
    const SquadSpec& squad = squads_[man.squad];
    const Vec3 goal = man.errand.value_or(squad.corner(man.corner % squad.corners()).centre());
    const bool hunts = squad.order == Order::assault || squad.order == Order::ambush;
    if (range_to(man, goal) > 1.4F && man.stuck_for < 2) return walk(man, goal);
    ++man.corner;
    man.stuck_for = 0;
    const Vec3 way = stock::turned({1, 0, 0}, up, hunts ? random_.unit() : now_ / 6);
    const Vec3 spot = squad.goal().centre() + way * (search_radius * random_.unit());
    if (hunts && grid_->is_clear(spot, spot)) man.errand = spot;
    give(man, stock::look_at,
         {.position = squad.facing ? squad.facing->centre() : man.body.position + way});
  }

  /// Straight there if he can, by a route if he must, and round whoever is in his way.
  void walk(Man& man, Vec3 goal) {
    const Vec3 here = man.body.position;
    man.stuck_for =
        length(man.body.velocity) < 0.2F * man.body.speed ? man.stuck_for + tick_seconds_ : 0;
    const bool is_stale =
        man.route.empty() || distance(man.route[0], goal) > 1.5F || man.stuck_for > 0.5F;
    if (grid_->is_clear(here, goal)) {
      man.route.assign(1, goal);
    } else if ((is_stale || man.route.size() == 1) &&
               now_ - man.routed_at > seconds_between_searches) {
      if (!pathfinder_) pathfinder_.emplace(grid_, random_.bits());
      man.route = pathfinder_->find(here, goal).waypoints;
      std::ranges::reverse(man.route);
      man.routed_at = now_;
    }
    while (man.route.size() > 1 && range_to(man, man.route.back()) < 0.3F) man.route.pop_back();
    Vec3 next = man.route.empty() ? goal : man.route.back();
    if (man.stuck_for > 0.2F)
      next = here + stock::turned(unit(next - here), up, man.id.id % 2 == 0 ? 0.2F : -0.2F);
    give(man, stock::move_to, {.position = next});
  }

  std::vector<SquadSpec> squads_;
  std::shared_ptr<const stock::Grid> grid_;
  std::optional<Pathfinder> pathfinder_;
  cr::Random random_;
  float tick_seconds_;
  float now_ = 0;
  std::map<cr::Entity, Man> men_;
  std::vector<cr::Command> commands_;
};

}  // namespace

std::unique_ptr<Brain> make_fsm_brain(const BrainDef& def) {
  return std::make_unique<FsmBrain>(def);
}

}  // namespace sim
