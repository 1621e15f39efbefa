#include "bindings/c/callbacks.hpp"
#include "bindings/c/terrain.hpp"
#include "codelets/host.hpp"

/// The host kit. It points into its actors, and the host's array may move, so it is given copies.
namespace cr::c {

struct KitObject {
  host::Kit kit;
  std::vector<host::Actor> actors;    ///< in the host's order
  std::vector<host::Actor> incoming;  ///< checked here first, so that a mistake changes nothing
  std::vector<Entity> entities;
  std::vector<Command> left_over;
};

namespace {

host::Level level_of(cr_context& cr, const cr_level_def& def) {
  host::Level level{.is_clear = segment_test(cr, def.is_clear, def.user),
                    .is_passable = segment_test(cr, def.is_passable, def.user),
                    .clear_walk = segment_test(cr, def.clear_walk, def.user),
                    .stride = number(def.stride, "the stride"),
                    .up = unit(vector(def.up, "up")),
                    .radius_strides = number(def.radius_strides, "radius_strides")};
  if (level.up == Vec3{}) fail("up has no length");
  return level;
}

host::Actor actor_of(const cr_actor* from, const char* name) {
  const cr_actor in = read_def(&given(from, name));
  try {
    host::Actor actor{
        .entity = {in.entity},
        .side = within(in.side, 0, std::numeric_limits<int>::max(), "the side"),
        .body = {vector(in.body.position, "the position"), vector(in.body.velocity, "the velocity"),
                 vector(in.body.facing, "the facing"), share(in.body.health, "the health"),
                 size_of(in.body.speed, "the speed")},
        .weapon = {size_of(in.reach, "the reach"), flag(in.is_ranged, "is_ranged")},
        .sight_strides = size_of(in.sight_strides, "sight_strides"),
        .view_degrees = size_of(in.view_degrees, "view_degrees"),
        .attacking = {in.attacking},
        .tags = in.tags,
        .bound = vector(in.bound, "bound")};
    if (in.magazine != -1)
      actor.magazine = {share(in.magazine, "the magazine"), flag(in.has_spare, "has_spare")};
    return actor;
  } catch (const Error& error) {
    fail("actor " + std::to_string(in.entity) + ": " + error.what());
  }
}

/// The host's actors are as far apart as its own sizeof, which may not be ours.
template <class Actor>
Actor* nth_actor(Actor* first, std::size_t index) {
  using Byte = std::conditional_t<std::is_const_v<Actor>, const std::byte, std::byte>;
  return reinterpret_cast<Actor*>(reinterpret_cast<Byte*>(first) + index * first->size);
}

void read_actors(KitObject& self, const cr_actor* actors, std::uint32_t count) {
  self.incoming.clear();
  for (std::uint32_t index = 0; index < count; ++index) {
    const cr_actor* one = nth_actor(&given(actors, "actors"), index);
    if (one->size != actors->size)
      fail("actors[" + std::to_string(index) +
           "] differs in size from the first; use cr_actor_init");
    self.incoming.push_back(actor_of(one, "an actor"));
  }
}

void check_entities(KitObject& self) {
  self.entities.clear();
  for (const host::Actor& actor : self.incoming) {
    if (!actor.entity) fail("an actor needs an entity other than 0");
    self.entities.push_back(actor.entity);
  }
  std::ranges::sort(self.entities);
  if (const auto twin = std::ranges::adjacent_find(self.entities); twin != self.entities.end())
    fail("actor " + std::to_string(twin->id) + " is listed twice");
}

template <class Body>
cr_status with_kit(cr_context* cr, cr_crowd crowd, Body body) noexcept {
  return with_crowd(cr, crowd, [&](Crowd& /*self*/) {
    const std::shared_ptr<KitObject>& kit = cr->get<CrowdObject>(crowd).kit;
    if (!kit) fail("this crowd has no kit; call cr_kit_attach");
    return body(*kit);
  });
}

}  // namespace
}  // namespace cr::c

using namespace cr;
using namespace cr::c;

cr_status cr_level_survey(cr_context* cr, const cr_level_def* level, const cr_vec3* low,
                          const cr_vec3* high, cr_terrain* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_level_def in = read_def(level);
    given(out, "out");
    const bool is_thread_safe = flag(in.thread_safe, "thread_safe");
    auto lattice = level_of(*cr, in).survey(vector(given(low, "low"), "low"),
                                            vector(given(high, "high"), "high"));
    *out = cr->keep(
        std::make_shared<TerrainObject>(TerrainObject{std::move(lattice), is_thread_safe}));
  });
}

cr_status cr_kit_attach(cr_context* cr, cr_crowd crowd, const cr_level_def* level) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    const cr_level_def in = read_def(level);
    const bool is_thread_safe = flag(in.thread_safe, "thread_safe");
    host::KitDef def{.earshot_strides = size_of(in.earshot_strides, "earshot_strides")};
    if (in.slide != nullptr) {
      def.slide = [cr, slide = in.slide, user = in.user](Vec3 from, Vec3 step) {
        return vector(ask_about(*cr, slide, user, from, from + step).as<cr_vec3>(),
                      "the end of a slide");
      };
    }
    auto& object = cr->get<CrowdObject>(crowd);
    object.kit = std::make_shared<KitObject>(KitObject{{self, level_of(*cr, in), std::move(def)}});
    for (const Word query :
         std::array<Word, 3>{stock::line_of_sight, stock::clear_walk, stock::hiding_place})
      object.note_query(query, is_thread_safe);
  });
}

cr_status cr_kit_sense(cr_context* cr, cr_crowd crowd, const cr_actor* actors, uint32_t count) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    read_actors(self, actors, count);
    check_entities(self);
    self.actors.swap(self.incoming);
    self.kit.sense(self.actors);
  });
}

cr_status cr_kit_act(cr_context* cr, cr_crowd crowd, cr_actor* actors, uint32_t count,
                     float seconds) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    size_of(seconds, "the time");
    read_actors(self, actors, count);
    if (!std::ranges::equal(self.incoming, self.actors, {}, &host::Actor::entity,
                            &host::Actor::entity))
      fail("these are not the actors of the last cr_kit_sense, in the same order");
    std::ranges::copy(self.incoming, self.actors.begin());
    self.left_over.clear();
    const std::span<const Command> left_over = self.kit.act(seconds);
    self.left_over.assign(left_over.begin(), left_over.end());
    for (std::uint32_t index = 0; index < count; ++index) {
      const host::Actor& now = self.actors[index];
      cr_actor& out = *nth_actor(actors, index);
      out.body = std::bit_cast<cr_body>(now.body);
      out.attacking = now.attacking.id;
      out.tags = now.tags;
      out.bound = std::bit_cast<cr_vec3>(now.bound);
    }
  });
}

cr_status cr_kit_commands(cr_context* cr, cr_crowd crowd, cr_command* out, uint32_t capacity,
                          uint32_t* count) {
  return with_kit(cr, crowd,
                  [&](KitObject& self) { copy_out(self.left_over, out, capacity, count); });
}

cr_status cr_kit_tell(cr_context* cr, cr_crowd crowd, cr_entity listener,
                      const cr_percept* percept) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    const Percept content = percept_of(percept);
    std::ignore = cr->words.at(percept->fact, Sort::fact);
    // The engine would refuse these only at the next sense, and at every one after it.
    for (const cr_vec3 part : {percept->position, percept->velocity, percept->facing})
      vector(part, "the percept");
    number(percept->value, "the percept's value");
    self.kit.tell({listener}, content);
  });
}

cr_status cr_kit_noise(cr_context* cr, cr_crowd crowd, const cr_vec3* position, float range,
                       int32_t side) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    within(side, -1, std::numeric_limits<int>::max(), "the side");
    self.kit.make_noise(vector(given(position, "the position"), "the position"),
                        size_of(range, "the range"),
                        side == -1 ? std::nullopt : std::optional{side});
  });
}

cr_status cr_kit_hurt(cr_context* cr, cr_crowd crowd, cr_actor* victim, const cr_actor* attacker,
                      float share) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    host::Actor hit = actor_of(victim, "the victim");
    self.kit.hurt(hit, actor_of(attacker, "the attacker"), size_of(share, "the share"));
    victim->body.health = hit.body.health;
  });
}

cr_status cr_kit_can_hit(cr_context* cr, cr_crowd crowd, const cr_actor* attacker,
                         const cr_actor* target, int32_t* out) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    given(out, "out") =
        self.kit.can_hit(actor_of(attacker, "the attacker"), actor_of(target, "the target"));
  });
}

cr_status cr_kit_steer(cr_context* cr, cr_crowd crowd, cr_actor* actor, const cr_command* move,
                       float seconds, cr_vec3* out) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    const host::Actor now = actor_of(actor, "the actor");
    const Command command = move != nullptr ? command_of(move) : Command{};
    size_of(seconds, "the time");
    given(out, "out");
    host::Actor* kept = self.kit.find(now.entity);
    if (kept == nullptr) return cr->note(CR_ABSENT, "that actor was not in the last cr_kit_sense");
    *kept = now;
    *out =
        std::bit_cast<cr_vec3>(self.kit.steer(*kept, command.action ? &command : nullptr, seconds));
    actor->bound = std::bit_cast<cr_vec3>(kept->bound);
    return cr_status{CR_OK};
  });
}

cr_status cr_kit_relay(cr_context* cr, cr_crowd crowd, const cr_command* say) {
  return with_kit(cr, crowd, [&](KitObject& self) {
    const Command command = command_of(say);
    if (command.action != stock::say) fail("only a `say` command can be relayed");
    self.kit.relay(command);
  });
}
