#include <array>
#include <exception>
#include <utility>

#include "coderack/mind.hpp"
#include "coderack/trace.hpp"
#include "coderack/trace/mind_writer.hpp"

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
  Impl(std::ostream& out, const TraceDef& def) : pen(out, def), usual(Detail::thoughts) {}
  Impl(const TraceDef& def, const FlightDef& flight) : pen(def, flight), usual(Detail::decisions) {}

  detail::Register::Member& member(Entity agent) {
    const auto found = pen.known.members.find(agent.id);
    return found != pen.known.members.end() ? found->second : pen.known.members[agent.id];
  }
  [[nodiscard]] Detail detail_for(Entity agent) const {
    if (!has_exceptions) return usual;
    const auto found = pen.known.members.find(agent.id);
    return found != pen.known.members.end() ? found->second.detail.value_or(usual) : usual;
  }

  detail::Pen pen;
  detail::MindWriter minds;
  Detail usual;
  bool has_exceptions = false;  ///< to that
  int throws_at_start = std::uncaught_exceptions();
  bool is_finished = false;
};

TraceWriter::TraceWriter(std::ostream& out, const TraceDef& def)
    : impl_(std::make_unique<Impl>(out, def)) {}

TraceWriter::TraceWriter(const TraceDef& def, const FlightDef& flight)
    : impl_(std::make_unique<Impl>(def, flight)) {}

TraceWriter::~TraceWriter() {
  if (std::uncaught_exceptions() > impl_->throws_at_start) return;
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
  if (!std::exchange(impl_->is_finished, true)) impl_->pen.finish();
}

void FlightRecorder::save(std::ostream& out) const { impl_->pen.play_tape(out); }

void TraceWriter::set_detail(Detail detail) { impl_->usual = detail; }

void TraceWriter::set_detail(Entity agent, std::optional<Detail> detail) {
  impl_->member(agent).detail = detail;
  impl_->has_exceptions = true;
}

Detail TraceWriter::detail_for(Entity agent) const { return impl_->detail_for(agent); }

void TraceWriter::observe(const Crowd& crowd, const Event& event) {
  const Detail detail = impl_->detail_for(event.agent);
  if (detail != Detail::bodies) write_event(impl_->pen, crowd, event, detail);
}

void TraceWriter::after_tick(const Crowd& crowd, const Mind& mind) {
  detail::Register::Member& member = impl_->member(mind.self());
  member.temperature = mind.temperature();
  const Detail detail = member.detail.value_or(impl_->usual);
  const bool is_first = !std::exchange(member.is_sampled, detail != Detail::bodies);
  if (detail != Detail::bodies) impl_->minds.write(impl_->pen, crowd, mind, detail, is_first);
}

void TraceWriter::map(const MapLook& map) {
  JsonLine line = impl_->pen.begin("map");
  impl_->pen.known.add_place(line, map.origin).add("cell", map.cell).key("legend").open('{');
  for (const auto& [symbol, name, colour] : map.legend) {
    line.key({&symbol, 1}).open('{').add("name", name).add("colour", css_colour(colour)).close('}');
  }
  line.close('}').key("rows").open('[');
  for (const std::string& row : map.rows) line.value(row);
  impl_->pen.leave_map();
  impl_->pen.write_preface("map", line.close(']').finish());
}

void TraceWriter::setting(std::string_view key, std::string_view value) {
  JsonLine line = impl_->pen.begin("setting");
  impl_->pen.write_preface("setting " + std::string(key),
                           line.add("key", key).add("value", value).finish());
}

void TraceWriter::cell(std::uint32_t tick, int column, int row, char symbol) {
  JsonLine line = impl_->pen.begin("cell", tick);
  line.add("column", column).add("row", row).add("symbol", std::string_view{&symbol, 1});
  impl_->pen.write_standing(tick, {}, "cell " + std::to_string(column) + " " + std::to_string(row),
                            line.finish());
}

void TraceWriter::agent(Entity agent, const AgentLook& look) {
  impl_->member(agent).team = look.team;
  JsonLine line = impl_->pen.begin("agent");
  line.add("agent", agent.id).add("name", look.name).add("team", look.team).add("kind", look.kind);
  line.add("radius", look.radius).add("sight", look.sight).add("cone", look.cone);
  if (look.colour) line.add("colour", css_colour(*look.colour));
  impl_->pen.write_look(agent, line.finish());
}

void TraceWriter::state(std::uint32_t tick, Entity agent, const Body& body) {
  using detail::RecordHead;
  impl_->pen.note_body_at(tick);
  detail::Register::Member& member = impl_->member(agent);
  member.last_body = tick;
  const detail::StateRecord state{body.position, body.facing, body.health, member.temperature};
  impl_->pen.write(
      {sizeof state, tick, agent, RecordHead::Type::state, member.detail.value_or(impl_->usual)},
      [&](detail::Packer& record) { record.put(state); });
}

void TraceWriter::say(std::uint32_t tick, Entity agent, std::string_view text) {
  impl_->pen.write_line(tick, agent,
                        impl_->pen.begin("say", tick, agent).add("text", text).finish());
}

void TraceWriter::mark(std::uint32_t tick, std::string_view text, Entity agent) {
  impl_->pen.write_line(tick, agent,
                        impl_->pen.begin("mark", tick, agent).add("text", text).finish());
}

void TraceWriter::score(std::uint32_t tick, std::string_view side, float score) {
  JsonLine line = impl_->pen.begin("score", tick);
  impl_->pen.write_standing(tick, {}, "score " + std::string(side),
                            line.add("side", side).add("score", score).finish());
}

void TraceWriter::weather(std::uint32_t tick, const WeatherLook& look) {
  JsonLine line = impl_->pen.begin("weather", tick);
  line.add("rain", look.rain).add("wind", look.wind).add("dark", look.dark);
  impl_->pen.write_standing(tick, {}, "weather", line.finish(),
                            !look.rain && !look.wind && !look.dark);
}

void TraceWriter::outcome(std::uint32_t tick, std::string_view text) {
  impl_->pen.write_line(tick, {}, impl_->pen.begin("outcome", tick).add("text", text).finish());
}

void TraceWriter::presence(std::uint32_t tick, Entity agent, Presence change) {
  constexpr std::array<std::string_view, 5> names{"joined", "fell", "returned", "left", "fled"};
  JsonLine line = impl_->pen.begin("presence", tick, agent);
  impl_->pen.write_line(tick, agent,
                        line.add("what", names[static_cast<std::size_t>(change)]).finish());
}

void TraceWriter::shapes(std::uint32_t tick, const std::function<void(Canvas&)>& draw) {
  write_drawing(impl_->pen, tick, {}, "host", draw);
}

}  // namespace cr
