#include <filesystem>

#include "bindings/godot/native/stage.hpp"
#include "codelets/geometry.hpp"
#include "coderack/error.hpp"

/// Looking into minds: for scripts, the overlay, the panel and traces.
namespace cr::godot {

struct BodyView {
  Vec3 position;
  Vec3 facing;
  float health;
};
BOOST_DESCRIBE_STRUCT(BodyView, (), (position, facing, health))

struct MindView {
  int temperature = 0;
  std::vector<Thought> intentions;
};
BOOST_DESCRIBE_STRUCT(MindView, (), (temperature, intentions))

struct Stroke {
  std::string layer;
  std::vector<Vec3> points;
  float radius;  ///< of a circle
};
BOOST_DESCRIBE_STRUCT(Stroke, (), (layer, points, radius))

struct Drawing {
  std::vector<Stroke> strokes;
  std::vector<std::string> readouts;
};
BOOST_DESCRIBE_STRUCT(Drawing, (), (strokes, readouts))

namespace {

struct Sketch final : Canvas {
  void line(std::string_view layer, std::span<const Vec3> points) override {
    drawing.strokes.push_back({std::string(layer), {points.begin(), points.end()}, 0});
  }
  /// Only the library's own path searches draw these, and Godot does the searching.
  void dots(std::string_view /*layer*/, std::span<const Vec3> /*points*/) override {}
  void circle(std::string_view layer, Vec3 centre, float radius) override {
    drawing.strokes.push_back({std::string(layer), {centre}, radius});
  }
  void gauge(std::string_view topic, std::string_view name, float share) override {
    note(topic, name, std::to_string(std::lround(100 * share)) + "%");
  }
  void condition(std::string_view topic, std::string_view name, bool is_met) override {
    note(topic, name, is_met ? "yes" : "no");
  }
  void note(std::string_view topic, std::string_view name, const std::string& value) {
    drawing.readouts.push_back(std::string(topic).append(", ").append(name).append(": ") + value);
  }

  Drawing drawing;
};

Thought thought_of(const Brain& brain, Word action, Word motive, const Aim& aim) {
  const Crowd& crowd = brain.crowd;
  const bool has_word = action == stock::say || action == stock::use;
  return {std::string(crowd.name(action)),
          std::string(crowd.name(motive)),
          has_word ? brain.name_of({aim.variant}) : "",
          aim.target,
          aim.position,
          aim.amount};
}

}  // namespace

template <class Read>
auto Stage::read_mind(Entity agent, Read read) const {
  const Puppet* puppet = find(agent);
  if (!has_mind(puppet)) return std::invoke_result_t<Read, const Brain&, const Mind&>{};
  const Brain& brain = *puppet->brain;
  if (in_hand_.to_read != nullptr && in_hand_.to_read->self() == agent)
    return read(brain, *in_hand_.to_read);
  check_is_between_ticks();
  return read(brain, *brain.crowd.inspect(agent));
}

Variant Stage::describe_command(Entity agent, std::uint32_t command) const {
  const Puppet* puppet = find(agent);
  if (puppet == nullptr) return {};
  for (const Errand& errand : puppet->errands) {
    const Command& one = errand.command;
    if (one.id == command)
      return Variant::of(thought_of(*puppet->brain, one.action, one.motive, one.aim));
  }
  return {};
}

Variant Stage::describe_body(Entity agent) const {
  const Puppet* puppet = find(agent);
  if (puppet == nullptr) return {};
  return Variant::of(BodyView{puppet->body.position, puppet->body.facing, puppet->body.health});
}

Variant Stage::describe_mind(Entity agent) const {
  return Variant::of(read_mind(agent, [](const Brain& brain, const Mind& mind) {
    MindView view{mind.temperature()};
    for (const Channel& channel :
         {stock::move, stock::weapon, stock::ability, stock::look, stock::voice}) {
      const Intention* standing = mind.intention(channel);
      if (standing == nullptr) continue;
      Thought& thought = view.intentions.emplace_back(
          thought_of(brain, standing->action, standing->motive, standing->aim));
      thought.position = thought.position * mind.stride();
      thought.value = standing->strength;
    }
    return view;
  }));
}

Variant Stage::describe_drawing(Entity agent) const {
  Sketch sketch;
  if (const Puppet* puppet = find(agent); has_mind(puppet))
    puppet->brain->crowd.draw(agent, sketch);
  return Variant::of(sketch.drawing);
}

std::vector<Thought> Stage::beliefs(Entity agent, const std::string& fact) const {
  return read_mind(agent, [&](const Brain& brain, const Mind& mind) {
    std::vector<Thought> all;
    for (const Belief& belief : mind.beliefs()) {
      if (!fact.empty() && belief.fact != Fact{fact}) continue;
      all.push_back({.name = std::string(brain.crowd.name(belief.fact)),
                     .about = belief.subject,
                     .position = belief.position * mind.stride(),
                     .value = belief.value});
    }
    return all;
  });
}

bool Stage::holds(Entity agent, const std::string& name) const {
  return read_mind(agent, [&](const Brain& /*brain*/, const Mind& mind) {
    return mind.holds(term_named(name).word);
  });
}

void Stage::propose(const std::string& motive, Entity target, Vec3 position) const {
  if (in_hand_.to_change == nullptr) fail("only a scout can propose, and only while it runs");
  in_hand_.to_change->propose(Motive{motive}, {target, position * (1 / ground_.stride())});
}

void Stage::trace_to(const std::string& path, const std::string& title) {
  check_is_between_ticks();
  for (Brain& brain : brains_) brain.crowd.observe(nullptr);
  trace_.reset();
  trace_file_ = {};
  if (path.empty()) return;
  trace_file_.open(std::filesystem::path{std::u8string{path.begin(), path.end()}},
                   std::ios::binary);
  if (!trace_file_) fail("cannot write the trace " + path);
  TraceWriter& trace =
      trace_.emplace(trace_file_, TraceDef{def_.tick_rate, title, {1, 0, 0}, ground_.south()});
  for (Brain& brain : brains_) brain.crowd.observe(&trace);
  for (const auto& entry : puppets_) trace_look(*entry.second);
}

void Stage::trace_map(Vec3 low, Vec3 high) {
  if (trace_) trace_->map(ground_.look(low, high));
}

void Stage::trace_look(const Puppet& puppet) {
  constexpr float degrees_in_two_turns = 720;
  if (!trace_) return;
  trace_->agent(puppet.entity, {puppet.spec.name, puppet.spec.team, puppet.spec.kind,
                                host::Level{}.radius_strides * ground_.stride(),
                                puppet.is_player ? 0 : puppet.sight_strides * ground_.stride(),
                                stock::sine_of_turns(puppet.view_degrees / degrees_in_two_turns +
                                                     stock::quarter_turn)});
}

void Stage::trace_bodies() {
  if (!trace_) return;
  for (const Puppet& puppet : cast_) {
    if (puppet.is_alive()) trace_->state(last_tick(), puppet.entity, puppet.body);
  }
}

std::array<double, 4> Stage::take_times() {
  watch_.is_on = true;
  return watch_.take();
}

}  // namespace cr::godot
