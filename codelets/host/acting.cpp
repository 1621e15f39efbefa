#include <array>

#include "codelets/geometry.hpp"
#include "codelets/host.hpp"
#include "coderack/error.hpp"

/// How the kit's actors move, turn and speak.
namespace cr::host {
namespace {

bool is_move(const Command& command) {
  return command.action == stock::move_to || command.action == stock::hide ||
         command.action == stock::flee;
}

Walker walker_of(const Actor& actor, float per_unit) {
  return {actor.entity, actor.side, actor.body.position * per_unit, actor.body.velocity * per_unit,
          actor.bound};
}

/// The step that takes it half way out of each body that it overlaps.
Vec3 separation(const Walker& self, std::span<const Walker> nearby, const Level& level) {
  Vec3 step;
  for (const Walker& other : nearby) {
    const float overlap = 2 * level.radius_strides - distance(self.position, other.position);
    if (overlap <= 0) continue;
    const Vec3 apart = stock::any_heading(level.up) * (self.entity < other.entity ? -1.0F : 1.0F);
    step =
        step + stock::heading_of(self.position - other.position, level.up, apart) * (overlap / 2);
  }
  return step;
}

}  // namespace

Vec3 Kit::steer(Actor& actor, const Command* move, float seconds) {
  constexpr float radii_minded = 6;
  if (!(seconds > 0)) return {};
  const float per_unit = 1 / level_.stride;
  const float minded = radii_minded * level_.radius_strides * level_.stride;
  nearby_.clear();
  neighbours_.around(actor.body.position, minded, [&](std::uint32_t index) {
    const Actor& other = *actors_[index];
    if (&other != &actor && other.body.health > 0 &&
        distance(other.body.position, actor.body.position) < minded)
      nearby_.push_back(walker_of(other, per_unit));
  });

  const Walker self = walker_of(actor, per_unit);
  const float top_speed = actor.body.speed * per_unit;
  Vec3 step = separation(self, nearby_, level_);
  actor.bound = {};
  if (move != nullptr) {
    const Vec3 offset = move->via * per_unit - self.position;
    const Vec3 way = offset - level_.up * dot(offset, level_.up);
    const float pace = std::clamp(stock::as<stock::Move>(move->aim).pace, 0.0F, 1.0F);
    const Course course{unit(way),        length(way),           top_speed,
                        move->aim.target, level_.radius_strides, level_.up};
    if (pace > 0 && course.way_to_go > course.radius) actor.bound = course.direction;
    const Vec3 direction = steer_round(self, course, nearby_, std::identity{}, [&](Vec3 spot) {
      return level_.can_walk(spot * level_.stride, spot * level_.stride);
    });
    // One who is in its place gives a little to a friend who is pushing past.
    const bool gives = course.way_to_go < 2 * course.radius &&
                       std::ranges::any_of(nearby_, [&](const Walker& other) {
                         return other.side == self.side &&
                                dot(other.bound, self.position - other.position) > 0 &&
                                distance(other.position, self.position) < 2 * course.radius;
                       });
    if (!gives) step = step + direction * std::min(course.way_to_go, pace * top_speed * seconds);
  }
  return unit(step) * (std::min(length(step) / seconds, top_speed) * level_.stride);
}

Vec3 Kit::slide(Vec3 from, Vec3 step) const {
  constexpr std::array fan{0.0F, 0.06F, -0.06F, 0.13F, -0.13F, 0.21F, -0.21F};
  if (def_.slide) return def_.slide(from, step);
  for (const float turns : fan) {
    const Vec3 to = from + stock::turned(step, level_.up, turns) *
                               stock::sine_of_turns(turns + stock::quarter_turn);
    if (level_.can_walk(from, to) && level_.can_walk(to, to)) return to;
  }
  // One that the host has put against a wall may leave it.
  return level_.can_walk(from, from + step) && !level_.can_walk(from, from) ? from + step : from;
}

void Kit::walk(Actor& actor, const Command* move, float seconds) {
  if (!(seconds > 0)) return;
  Body& body = actor.body;
  const Vec3 from = body.position;
  if (const Vec3 step = steer(actor, move, seconds) * seconds; step != Vec3{})
    body.position = slide(from, step);
  body.velocity = (body.position - from) * (1 / seconds);
}

void Kit::obey(Actor& actor, std::span<const Command> commands, float seconds) {
  const Command* move = nullptr;
  std::optional<Vec3> gaze;
  actor.attacking = {};
  for (const Command& command : commands) {
    const Actor* target = command.action == stock::attack ? find(command.aim.target) : nullptr;
    if (is_move(command)) {
      move = &command;
    } else if (command.action == stock::look_at) {
      gaze = gaze.value_or(command.aim.position);
    } else if (command.action == stock::say) {
      relay(command);
    } else if (command.action == stock::attack && (target == nullptr || target->body.health <= 0)) {
      crowd_->report(command.agent, command.id, Status::refused);
    } else {
      left_over_.push_back(command);
      if (target == nullptr) continue;
      actor.attacking = target->entity;
      gaze =
          is_in_sight(actor.body.position, *target) ? target->body.position : command.aim.position;
    }
  }
  walk(actor, move, seconds);
  Body& body = actor.body;
  body.facing = stock::heading_of(
      gaze ? (*gaze - body.position) * (1 / level_.stride) : actor.bound, level_.up, body.facing);
  actor.is_keeping_low = move != nullptr && move->action == stock::hide && !actor.attacking;
  const bool flees = move != nullptr && move->action == stock::flee;
  actor.tags = flees ? actor.tags | stock::tag::fleeing : actor.tags & ~stock::tag::fleeing;
}

std::span<const Command> Kit::act(float seconds) {
  if (!(seconds >= 0) || std::isinf(seconds)) fail("act() needs a time of 0 seconds or more");
  left_over_.clear();
  const std::span<const Command> commands = crowd_->commands();
  for (Actor* actor : actors_) {
    if (actor->body.health > 0 && crowd_->contains(actor->entity) &&
        !crowd_->inspect(actor->entity)->holds(taken_over)) {
      // Clang 14 cannot compile the subrange that equal_range returns.
      const auto first = std::ranges::lower_bound(commands, actor->entity, {}, &Command::agent);
      const auto end = std::ranges::upper_bound(commands, actor->entity, {}, &Command::agent);
      obey(*actor, {first, end}, seconds);
    }
  }
  return left_over_;
}

}  // namespace cr::host
