#include <string>

#include "codelets/geometry.hpp"
#include "codelets/host.hpp"
#include "coderack/error.hpp"

/// What the kit's actors see, hear and feel.
namespace cr::host {
namespace {

constexpr float strides_in_a_band = 4;
constexpr float strides_of_touch = 1.5F;
constexpr float seconds_newly_fallen = 4;

Level checked(Level level) {
  level.check();
  return level;
}

Entity entity_of(const Actor* actor) { return actor->entity; }

Percept sighting_of(const Actor& seen, bool is_ally, float salience) {
  const Body& body = seen.body;
  if (body.health <= 0)
    return stock::percept(stock::Fallen{seen.entity, body.position, 0, is_ally, salience});
  return stock::percept(
      stock::Seen{.who = seen.entity,
                  .position = body.position,
                  .velocity = body.velocity,
                  .facing = body.facing,
                  .attacking = seen.attacking,
                  .health = body.health,
                  .tags = seen.tags | (seen.weapon.is_ranged ? stock::tag::ranged : 0),
                  .is_ally = is_ally,
                  .salience = salience});
}

}  // namespace

Kit::Kit(Crowd& crowd, Level level, KitDef def)
    : crowd_(&crowd),
      level_(checked(std::move(level))),
      def_(std::move(def)),
      neighbours_(strides_in_a_band * level_.stride, level_.up) {
  level_.answer_for(crowd);
}

void Kit::sense_all() {
  // So that a list that is refused leaves no index into the old one.
  const auto unindex = [&] {
    neighbours_.fill(0, [](std::uint32_t) -> const Vec3* { return nullptr; });
  };
  if (!std::ranges::is_sorted(actors_, {}, entity_of)) std::ranges::sort(actors_, {}, entity_of);
  for (const Actor* const& actor : actors_) {
    const auto refuse = [&](const char* why) {
      unindex();
      fail("actor " + std::to_string(actor->entity.id) + why);
    };
    if (!actor->entity) refuse(" needs an entity other than 0");
    if (&actor != actors_.data() && (&actor)[-1]->entity == actor->entity)
      refuse(" is listed twice");
    if (!is_finite(actor->body.position)) refuse(" has a position that is not finite");
  }
  const float now = crowd_->seconds();
  for (Actor* actor : actors_) {
    if (actor->body.health > 0 || actor->fell_at < 0)
      actor->fell_at = actor->body.health > 0 ? -1 : now;
  }
  neighbours_.fill(
      actors_.size(),
      [&](std::uint32_t index) {
        const Actor& actor = *actors_[index];
        return actor.fell_at < 0 || now - actor.fell_at < seconds_newly_fallen
                   ? &actor.body.position
                   : nullptr;
      },
      [&](std::uint32_t index) { return actors_[index]->side; });

  auto message = messages_.begin();
  for (const Actor* actor : actors_) {
    if (actor->body.health <= 0) crowd_->remove(actor->entity);
    if (!crowd_->contains(actor->entity)) continue;
    percepts_.clear();
    for (; message != messages_.end() && message->listener <= actor->entity; ++message) {
      if (message->listener == actor->entity) percepts_.push_back(message->percept);
    }
    percepts_.push_back(stock::percept(actor->weapon));
    if (actor->magazine) percepts_.push_back(stock::percept(*actor->magazine));
    if (actor->is_looking) look_for(*actor);
    if (def_.sift) def_.sift(actor->entity, percepts_);
    actor->is_looking ? crowd_->sense(actor->entity, actor->body, percepts_)
                      : crowd_->sense_part(actor->entity, actor->body, percepts_);
  }
  messages_.clear();
}

void Kit::look_for(const Actor& viewer) {
  constexpr float degrees_in_two_turns = 720;
  constexpr float strides_at_full_salience = 2;
  const float half_view = viewer.view_degrees / degrees_in_two_turns;
  const Eye eye{.position = viewer.body.position,
                .facing = stock::heading_of(viewer.body.facing, level_.up, {}),
                .range = viewer.sight_strides * level_.stride,
                .cone = half_view >= 0.5F ? Eye::all_round
                                          : stock::sine_of_turns(half_view + stock::quarter_turn),
                .touch = strides_of_touch * level_.stride,
                .side = viewer.side};
  const auto take_in = [&](std::uint32_t index, float range) {
    const Actor& seen = *actors_[index];
    if (&seen == &viewer ||
        distance(eye.position, seen.body.position) > std::max(eye.range, eye.touch) ||
        !is_in_sight(eye.position, seen))
      return false;
    const float salience =
        1 - 0.5F * stock::ramp(range, strides_at_full_salience * level_.stride, eye.range);
    percepts_.push_back(sighting_of(seen, seen.side == viewer.side, salience));
    return true;
  };
  for (const Whom whom : {Whom::enemies, Whom::allies}) look(neighbours_, eye, whom, take_in);
}

void Kit::tell(Entity listener, const Percept& percept) {
  messages_.insert(std::ranges::upper_bound(messages_, listener, {}, &Message::listener),
                   {listener, percept});
}

void Kit::make_noise(Vec3 where, float range, std::optional<int> side) {
  if (!is_finite(where) || !(range >= 0))
    fail("a noise needs a finite place, and a range of 0 or more");
  neighbours_.around(where, range, [&](std::uint32_t index) {
    const Actor& listener = *actors_[index];
    if (listener.side != side && is_heard(where, range, listener.body.position, level_.is_clear))
      tell(listener.entity, {.fact = stock::noise, .position = where});
  });
}

void Kit::relay(const Command& say) {
  if (const Actor* speaker = find(say.agent)) {
    const Vec3 mouth = speaker->body.position;
    const float range = def_.earshot_strides * level_.stride;
    neighbours_.around(mouth, range, [&](std::uint32_t index) {
      const Actor& listener = *actors_[index];
      if (&listener != speaker && listener.side == speaker->side &&
          is_heard(mouth, range, listener.body.position, level_.is_clear))
        tell(listener.entity, speech_of(say));
    });
    make_noise(mouth, range, speaker->side);
  }
  crowd_->report(say.agent, say.id, Status::done);
}

void Kit::hurt(Actor& victim, const Actor& attacker, float share) {
  victim.body.health = std::clamp(victim.body.health - share, 0.0F, 1.0F);
  tell(victim.entity,
       stock::percept(stock::Wound{attacker.body.position, attacker.weapon.is_ranged}));
}

bool Kit::can_hit(const Actor& attacker, const Actor& target) const {
  return target.body.health > 0 &&
         distance(attacker.body.position, target.body.position) <= attacker.weapon.reach &&
         is_in_sight(attacker.body.position, target);
}

bool Kit::is_in_sight(Vec3 from, const Actor& other) const {
  return (other.is_keeping_low && level_.is_clear_to_crouch
              ? level_.is_clear_to_crouch
              : level_.is_clear)(from, other.body.position);
}

Actor* Kit::find(Entity entity) const {
  const auto found = std::ranges::lower_bound(actors_, entity, {}, entity_of);
  return found != actors_.end() && (*found)->entity == entity ? *found : nullptr;
}

}  // namespace cr::host
