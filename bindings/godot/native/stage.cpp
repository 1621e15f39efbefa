#include "bindings/godot/native/stage.hpp"

#include <algorithm>
#include <cmath>

#include "codelets/geometry.hpp"
#include "codelets/stealth.hpp"
#include "coderack/error.hpp"

/// Who is on the stage, and the frame's loop.
namespace cr::godot {
namespace {

constexpr int most_ticks_a_frame = 4;
constexpr std::uint32_t most_corners = 16;
// An eye's rays are most of the cost, so agents take turns to look.
constexpr float seconds_between_looks = 0.1F;
constexpr float most_seconds_between_looks = 0.3F;
constexpr float least_effort = 0.2F;

}  // namespace

Stage::Stage(const StageDef& def)
    : def_(def), ground_(def.ground, watch_), limbs_(def.ground.is_3d), ticks_(def.tick) {}

void Stage::check_is_between_ticks() const {
  if (is_ticking_)
    fail("that cannot be done from a scout, a motive or an evaluator; use call_deferred");
}

Puppet* Stage::find(Entity agent) const {
  const auto found = puppets_.find(agent);
  return found != puppets_.end() && found->second->node != nullptr ? found->second.get() : nullptr;
}

int Stage::add_brain(const BrainSpec& spec) {
  check_is_between_ticks();
  const CrowdDef crowd_def{.seed = def_.seed,
                           .tick_rate = def_.tick_rate,
                           .up = ground_.up(),
                           .world = {stock::missiles_pass_friends, stock::backs_at_full_speed},
                           .stride = ground_.stride()};
  Crowd& crowd = brains_.emplace_back(crowd_def, spec, ground_, in_hand_).crowd;
  crowd.provide(stock::goes_by, [this](Entity who, std::uint32_t label) {
    const Puppet* known = find(who);
    const auto is_label = [&](const std::string& name) { return Concept{name}.id == label; };
    return known != nullptr && (is_label(known->spec.team) || is_label(known->spec.kind) ||
                                is_label(known->spec.squad));
  });
  // So that all the crowds count the same ticks.
  while (crowd.ticks() < ticks_) crowd.tick();
  if (trace_) crowd.observe(&*trace_);
  return static_cast<int>(brains_.size()) - 1;
}

std::string Stage::give_design(int brain, const DesignSpec& spec) {
  check_is_between_ticks();
  return brains_.at(brain).take_design(spec);
}

std::uint32_t Stage::add_board(int brain) { return brains_.at(brain).crowd.add_squad().id; }

void Stage::remove_board(int brain, std::uint32_t board) {
  spare_boards_.emplace_back(&brains_.at(brain), Squad{board});
}

void Stage::give_order(int brain, std::uint32_t board, const OrderSpec& spec) {
  Crowd& crowd = brains_.at(brain).crowd;
  const auto pin = [&](const auto& view) { crowd.pin({board}, view.fact, stock::percept(view)); };
  for (std::uint32_t number = 1; number <= most_corners; ++number) {
    if (number <= spec.corners.size()) {
      pin(stock::PatrolCorner{number, spec.corners[number - 1]});
    } else {
      crowd.unpin({board}, stock::waypoint, {number});
    }
  }
  pin(stock::SquadShape{spec.formation});
  if (spec.order < 0) {
    crowd.unpin({board}, stock::order);
  } else {
    pin(stock::SquadOrder{static_cast<stock::Order>(spec.order), spec.goal, spec.facing});
  }
}

void Stage::add_agent(const PuppetSpec& spec) {
  check_is_between_ticks();
  if (puppets_.contains(spec.entity)) fail("two agents have one number");
  auto made = std::make_unique<Puppet>(Puppet{{.entity = spec.entity, .side = spec.side},
                                              spec.body.as<Object>(),
                                              spec.brain >= 0 ? &brains_.at(spec.brain) : nullptr,
                                              spec.is_player});
  made->feet_below = spec.feet_below;
  made->spec = spec;
  made->body.health = spec.health;
  made->body.position = limbs_.position(made->node) - ground_.up() * spec.feet_below;
  made->body.facing = stock::heading_of(spec.facing, ground_.up(), made->body.facing);
  const Puppet& puppet = *(puppets_[spec.entity] = std::move(made));
  has_cast_changed_ = true;
  if (puppet.brain != nullptr &&
      std::erase(unclaimed_, std::pair{puppet.brain, spec.entity}) == 0) {
    Crowd& crowd = puppet.brain->crowd;
    crowd.add({spec.entity, {spec.board}});
    crowd.tell(spec.entity, stock::of_kind, stock::percept(stock::OfKind{Concept{spec.kind}.id}));
    crowd.tell(spec.entity, stock::of_squad,
               stock::percept(stock::OfSquad{Concept{spec.squad}.id}));
    if (spec.is_player) {
      crowd.take_over(spec.entity);
      crowd.appoint(spec.entity, stock::leader);
    }
  }
  set_traits(spec.entity, spec.traits);
  trace_look(puppet);
}

void Stage::remove_agent(Entity agent) {
  Puppet* puppet = find(agent);
  if (puppet == nullptr) return;
  if (trace_ && puppet->is_alive())
    trace_->presence(last_tick(), agent, TraceWriter::Presence::left);
  puppet->node = nullptr;
  puppet->body.health = 0;
  has_cast_changed_ = true;
}

void Stage::set_traits(Entity agent, const Traits& traits) {
  Puppet* puppet = find(agent);
  if (puppet == nullptr) return;
  puppet->traits = traits;
  puppet->body.speed = traits.speed * ground_.stride();
  puppet->weapon = {traits.reach * ground_.stride(), traits.is_ranged};
  puppet->sight_strides = traits.sight;
  puppet->view_degrees = traits.view_degrees;
  puppet->tags =
      traits.is_in_dark ? puppet->tags | stock::tag::unlit : puppet->tags & ~stock::tag::unlit;
}

void Stage::set_health(Entity agent, float share) {
  Puppet* puppet = find(agent);
  if (puppet == nullptr) return;
  if (trace_ && puppet->is_alive() && share <= 0)
    trace_->presence(last_tick(), agent, TraceWriter::Presence::fell);
  puppet->body.health = std::clamp(share, 0.0F, 1.0F);
}

float Stage::health(Entity agent) const {
  const Puppet* puppet = find(agent);
  return puppet != nullptr ? puppet->body.health : 0;
}

Variant Stage::step(float seconds, Object space, const Variant& map) {
  check_is_between_ticks();
  ground_.begin_frame(space, map);
  clock_ += seconds;
  read_bodies(seconds);
  spread_sounds();
  ticks_owed_ =
      std::min<double>(ticks_owed_ + double{seconds} * def_.tick_rate, most_ticks_a_frame);
  // The allowance keeps three frames of a sixtieth from falling just short of a tick.
  constexpr double allowance = 1e-6;
  while (ticks_owed_ >= 1 - allowance) {
    ticks_owed_ -= 1;
    const auto began = std::chrono::steady_clock::now();
    tick();
    keep_to_budget(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
  }
  for (Brain& brain : brains_) act(brain, seconds);
  return notices_.empty() ? Variant{} : Variant::of(std::exchange(notices_, {}));
}

void Stage::read_bodies(float seconds) {
  for (Puppet& puppet : cast_) {
    if (puppet.node == nullptr) continue;
    const Vec3 position = limbs_.position(puppet.node) - ground_.up() * puppet.feet_below;
    if (!is_finite(position) || !(seconds > 0)) continue;
    puppet.body.velocity =
        (position - std::exchange(puppet.body.position, position)) * (1 / seconds);
    if (puppet.is_player)
      puppet.body.facing =
          stock::heading_of(puppet.body.velocity, ground_.up(), puppet.body.facing);
  }
}

/// Only just before the kits are given the cast again, since they point into it.
void Stage::clear_away() {
  for (const auto& [brain, agent] : std::exchange(unclaimed_, {})) brain->crowd.remove(agent);
  if (!std::exchange(has_cast_changed_, false)) return;
  cast_.clear();
  std::erase_if(puppets_, [&](const auto& entry) {
    Puppet& puppet = *entry.second;
    if (puppet.node != nullptr) cast_.emplace_back(puppet);
    if (puppet.node == nullptr && puppet.brain != nullptr)
      puppet.brain->crowd.remove(puppet.entity);
    return puppet.node == nullptr;
  });
}

void Stage::tick() {
  clear_away();
  for (const auto& [brain, board] : std::exchange(spare_boards_, {}))
    brain->crowd.remove_squad(board);
  const float look_seconds = std::min(seconds_between_looks / effort_, most_seconds_between_looks);
  const auto ticks_between_looks = static_cast<std::uint32_t>(
      std::max(1L, std::lround(look_seconds * static_cast<float>(def_.tick_rate))));
  for (Brain& brain : brains_) brain.capacity = 0;
  for (Puppet& puppet : cast_) {
    puppet.is_looking = (puppet.entity.id + ticks_) % ticks_between_looks == 0;
    if (puppet.brain == nullptr || !puppet.is_alive()) continue;
    puppet.brain->capacity += puppet.traits.capacity;
    if (std::exchange(puppet.capacity, puppet.traits.capacity) != puppet.traits.capacity)
      puppet.brain->crowd.set_capacity(puppet.entity, puppet.capacity);
  }
  is_ticking_ = true;
  for (Brain& brain : brains_) {
    const Turn turn{watch_, Party::library};
    const int codelets =
        std::max(1, static_cast<int>(effort_ * static_cast<float>(brain.capacity)));
    try {
      brain.crowd.set_budget(effort_ < 1 ? std::optional{codelets} : std::nullopt);
      brain.kit.sense(cast_);
      brain.crowd.tick();
    } catch (const std::exception& fault) {
      // The crowd has finished its tick without the codelet at fault.
      api.print_error(fault.what(), "tick", "coderack", 0, 1);
    }
  }
  is_ticking_ = false;
  ++ticks_;
  trace_bodies();
}

void Stage::keep_to_budget(double seconds) {
  constexpr double quickest_cut = 0.8;
  constexpr double quickest_rise = 1.05;
  const double change = budget_seconds_ > 0
                            ? std::clamp(budget_seconds_ / seconds, quickest_cut, quickest_rise)
                            : 1 / least_effort;
  effort_ = std::clamp(effort_ * static_cast<float>(change), least_effort, 1.0F);
}

Bytes Stage::save(int brain) { return brains_.at(brain).crowd.save(); }

std::string Stage::restore(int brain, const Bytes& snapshot, const std::vector<Entity>& agents) {
  Brain& restored = brains_.at(brain);
  const LoadResult result = restored.crowd.restore(snapshot);
  for (const Entity agent : agents) {
    if (restored.crowd.contains(agent)) unclaimed_.emplace_back(&restored, agent);
  }
  return result.error;
}

}  // namespace cr::godot
