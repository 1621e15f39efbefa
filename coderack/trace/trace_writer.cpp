#include <array>
#include <exception>
#include <map>
#include <ostream>
#include <utility>

#include "coderack/mind.hpp"
#include "coderack/trace.hpp"
#include "coderack/trace/pen.hpp"

namespace cr {
namespace {

using detail::JsonLine;

std::string css_colour(std::uint32_t colour) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[colour >> shift & 15U];
  return text;
}

}  // namespace

struct TraceWriter::Impl {
  struct Known {
    std::string team;
    int temperature = 0;
  };

  detail::Pen pen;
  detail::MindWriter minds;
  std::map<Entity, Known> agents;
  int exceptions_at_start = std::uncaught_exceptions();
  bool is_finished = false;
};

TraceWriter::TraceWriter(std::ostream& out, const TraceDef& def)
    : impl_(std::make_unique<Impl>(Impl{{out, def}})) {
  JsonLine line = impl_->pen.begin("trace");
  line.add("format", trace_format)
      .add("tick_rate", def.tick_rate)
      .add("title", def.title)
      .add("has_end", true)
      .write_to(out);
}

TraceWriter::~TraceWriter() {
  if (std::uncaught_exceptions() > impl_->exceptions_at_start) return;
#ifdef __cpp_exceptions
  try {
    finish();
  } catch (...) {
    // A stream that throws has the failure in its state.
    return;
  }
#else
  finish();
#endif
}

void TraceWriter::finish() {
  if (std::exchange(impl_->is_finished, true)) return;
  impl_->pen.begin("end").write_to(impl_->pen.out);
  impl_->pen.out.flush();
}

void TraceWriter::observe(const Crowd& crowd, const Event& event) {
  write_event(impl_->pen, crowd, event);
}

void TraceWriter::after_tick(const Crowd& crowd, const Mind& mind) {
  impl_->agents[mind.self()].temperature = mind.temperature();
  impl_->minds.write(impl_->pen, crowd, mind);
}

void TraceWriter::map(const MapLook& map) {
  JsonLine line = impl_->pen.begin("map");
  impl_->pen.add_place(line, map.origin).add("cell", map.cell).key("legend").open('{');
  for (const auto& [symbol, name, colour] : map.legend) {
    line.key({&symbol, 1}).open('{').add("name", name).add("colour", css_colour(colour)).close('}');
  }
  line.close('}').key("rows").open('[');
  for (const std::string& row : map.rows) line.value(row);
  line.close(']').write_to(impl_->pen.out);
}

void TraceWriter::cell(std::uint32_t tick, int column, int row, char symbol) {
  JsonLine line = impl_->pen.begin("cell");
  line.add("tick", tick).add("column", column).add("row", row);
  line.add("symbol", std::string_view{&symbol, 1}).write_to(impl_->pen.out);
}

void TraceWriter::agent(Entity agent, const AgentLook& look) {
  impl_->agents[agent].team = look.team;
  JsonLine line = impl_->pen.begin("agent");
  line.add("agent", agent.id).add("name", look.name).add("team", look.team).add("kind", look.kind);
  line.add("radius", look.radius)
      .add("sight", look.sight)
      .add("cone", look.cone)
      .write_to(impl_->pen.out);
}

void TraceWriter::state(std::uint32_t tick, Entity agent, const Body& body) {
  detail::Pen& pen = impl_->pen;
  const Impl::Known& known = impl_->agents[agent];
  JsonLine line = pen.begin("state", tick, agent);
  pen.add_place(line.add("team", known.team), body.position);
  line.add("fx", dot(body.facing, pen.def.right)).add("fy", dot(body.facing, pen.def.down));
  line.add("health", body.health).add("temperature", known.temperature).write_to(pen.out);
}

void TraceWriter::say(std::uint32_t tick, Entity agent, std::string_view text) {
  impl_->pen.begin("say", tick, agent).add("text", text).write_to(impl_->pen.out);
}

void TraceWriter::mark(std::uint32_t tick, std::string_view text, Entity agent) {
  impl_->pen.begin("mark", tick, agent).add("text", text).write_to(impl_->pen.out);
}

void TraceWriter::score(std::uint32_t tick, std::string_view side, float score) {
  impl_->pen.begin("score")
      .add("tick", tick)
      .add("side", side)
      .add("score", score)
      .write_to(impl_->pen.out);
}

void TraceWriter::presence(std::uint32_t tick, Entity agent, Presence change) {
  constexpr std::array<std::string_view, 4> names{"joined", "fell", "returned", "left"};
  impl_->pen.begin("presence", tick, agent)
      .add("what", names[static_cast<std::size_t>(change)])
      .write_to(impl_->pen.out);
}

void TraceWriter::shapes(std::uint32_t tick, const std::function<void(Canvas&)>& draw) {
  impl_->minds.write_shapes(impl_->pen, tick, {}, "host", draw);
}

}  // namespace cr
