#include "bindings/c/trace.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "bindings/c/callbacks.hpp"
#include "coderack/trace.hpp"

using namespace cr;
using namespace cr::c;

namespace {

struct TraceObject {
  static constexpr Type type = Type::trace;
  static constexpr const char* noun = "trace";

  TraceObject(std::string_view utf8_path, const TraceDef& def)
      : path(utf8_path),
        file(std::filesystem::path{std::u8string{path.begin(), path.end()}}, std::ios::binary),
        writer(file, def) {}

  void check() const {
    if (!file) throw Refusal{CR_IO, "cannot write " + path};
  }

  std::string path;
  std::ofstream file;
  TraceWriter writer;
};

template <class Write>
cr_status with_trace(cr_context* cr, cr_trace trace, Write write) noexcept {
  return alone(cr, [&] {
    auto& object = cr->get<TraceObject>(trace);
    write(object.writer);
    object.check();
  });
}

char symbol_of(int symbol) { return static_cast<char>(within(symbol, ' ', '~', "a symbol")); }

}  // namespace

void cr::c::close_trace(cr_context& cr, cr_trace trace) {
  const Observer* writer = &cr.get<TraceObject>(trace).writer;
  for (const auto& [handle, object] : cr.objects) {
    if (type_of(handle) != Type::crowd) continue;
    Observers& observers = cr.get<CrowdObject>(handle).observers;
    if (observers.trace != writer) continue;
    observers.trace = nullptr;
    observers.plug_into(cr.crowd(handle));
  }
  const auto closing = std::static_pointer_cast<TraceObject>(cr.objects.extract(trace).mapped());
  closing->writer.finish();
  closing->file.close();
  closing->check();
}

cr_status cr_trace_create(cr_context* cr, const cr_trace_def* def, cr_trace* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_trace_def in = read_def(def);
    given(out, "out");
    auto object = std::make_shared<TraceObject>(
        text(in.path, "the path"),
        TraceDef{within(in.tick_rate, 1, 1000, "tick_rate"), text_or_empty(in.title),
                 vector(in.right, "right"), vector(in.down, "down")});
    object->check();
    *out = cr->keep(std::move(object));
  });
}

cr_status cr_crowd_trace(cr_context* cr, cr_crowd crowd, cr_trace trace) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    Observers& observers = cr->get<CrowdObject>(crowd).observers;
    observers.trace = trace != 0 ? &cr->get<TraceObject>(trace).writer : nullptr;
    observers.plug_into(self);
  });
}

cr_status cr_trace_map(cr_context* cr, cr_trace trace, const cr_map_def* def) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    const cr_map_def in = read_def(def);
    MapLook map{.origin = vector(in.origin, "the origin"), .cell = number(in.cell, "the cell")};
    std::istringstream rows{std::string(text(in.rows, "rows"))};
    for (std::string row; std::getline(rows, row);) {
      for (const char symbol : row) symbol_of(symbol);
      map.rows.push_back(row);
    }
    for (const cr_symbol& entry : given(in.legend, in.legend_count, "the legend")) {
      map.legend.push_back(
          {symbol_of(entry.symbol), std::string(name_of(entry.name)), entry.colour});
    }
    writer.map(map);
  });
}

cr_status cr_trace_cell(cr_context* cr, cr_trace trace, uint32_t tick, int32_t column, int32_t row,
                        int32_t symbol) {
  return with_trace(
      cr, trace, [&](TraceWriter& writer) { writer.cell(tick, column, row, symbol_of(symbol)); });
}

cr_status cr_trace_agent(cr_context* cr, cr_trace trace, cr_entity agent, const cr_look_def* def) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    const cr_look_def in = read_def(def);
    writer.agent({agent}, {text_or_empty(in.name), text_or_empty(in.team), text_or_empty(in.kind),
                           number(in.radius, "the radius"), number(in.sight, "the sight"),
                           number(in.cone, "the cone")});
  });
}

cr_status cr_trace_state(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                         const cr_body* body) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    const cr_body& in = given(body, "the body");
    writer.state(tick, {agent},
                 {vector(in.position, "the position"), vector(in.velocity, "the velocity"),
                  vector(in.facing, "the facing"), share(in.health, "the health"),
                  number(in.speed, "the speed")});
  });
}

cr_status cr_trace_say(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                       const char* text) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    writer.say(tick, {agent}, c::text(text, "the text"));
  });
}

cr_status cr_trace_mark(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                        const char* text) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    writer.mark(tick, c::text(text, "the text"), {agent});
  });
}

cr_status cr_trace_score(cr_context* cr, cr_trace trace, uint32_t tick, const char* side,
                         float score) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    writer.score(tick, c::text(side, "the side"), score);
  });
}

cr_status cr_trace_presence(cr_context* cr, cr_trace trace, uint32_t tick, cr_entity agent,
                            int32_t change) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    writer.presence(tick, {agent}, choice(change, TraceWriter::Presence::left, "the change"));
  });
}

cr_status cr_trace_shapes(cr_context* cr, cr_trace trace, uint32_t tick, const cr_shape* shapes,
                          uint32_t count) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    const auto draw_all = [all = given(shapes, count, "shapes")](Canvas* canvas) {
      for (const cr_shape& shape : all) draw_shape(shape, canvas);
    };
    // Checked first, so that a bad shape leaves no half-written line.
    draw_all(nullptr);
    writer.shapes(tick, [&](Canvas& canvas) { draw_all(&canvas); });
  });
}
