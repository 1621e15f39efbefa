#include "bindings/c/trace.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "bindings/c/callbacks.hpp"
#include "coderack/trace.hpp"

using namespace cr;
using namespace cr::c;

namespace {

/// A file that a trace is written to.
struct TraceFile {
  explicit TraceFile(std::string_view utf8_path)
      : path(utf8_path),
        stream(std::filesystem::path{std::u8string{path.begin(), path.end()}}, std::ios::binary) {}

  void check() const {
    if (!stream) throw Refusal{CR_IO, "cannot write " + path};
  }
  void close() {
    stream.close();
    check();
  }

  std::string path;
  std::ofstream stream;
};

struct TraceObject {
  static constexpr Type type = Type::trace;
  static constexpr const char* noun = "trace";

  std::optional<TraceFile> file;  ///< none for a flight recorder
  std::unique_ptr<TraceWriter> writer;
};

template <class Write>
cr_status with_trace(cr_context* cr, cr_trace trace, Write write) noexcept {
  return alone(cr, [&] {
    auto& object = cr->get<TraceObject>(trace);
    write(*object.writer);
    if (object.file) object.file->check();
  });
}

char symbol_of(int symbol) { return static_cast<char>(within(symbol, ' ', '~', "a symbol")); }

}  // namespace

void cr::c::close_trace(cr_context& cr, cr_trace trace) {
  const Observer* writer = cr.get<TraceObject>(trace).writer.get();
  for (const auto& [handle, object] : cr.objects) {
    if (type_of(handle) != Type::crowd) continue;
    Observers& observers = cr.get<CrowdObject>(handle).observers;
    if (observers.trace != writer) continue;
    observers.trace = nullptr;
    observers.plug_into(cr.crowd(handle));
  }
  const auto closing = std::static_pointer_cast<TraceObject>(cr.objects.extract(trace).mapped());
  closing->writer->finish();
  if (closing->file) closing->file->close();
}

cr_status cr_trace_create(cr_context* cr, const cr_trace_def* def, cr_trace* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_trace_def in = read_def(def);
    given(out, "out");
    const TraceDef look{within(in.tick_rate, 1, 1000, "tick_rate"), text_or_empty(in.title),
                        vector(in.right, "right"), vector(in.down, "down")};
    auto object = std::make_shared<TraceObject>();
    if (in.keep_seconds != 0) {
      if (in.path != nullptr) fail("a flight recorder has no path; give one to cr_trace_save");
      object->writer =
          std::make_unique<FlightRecorder>(look, FlightDef{in.keep_seconds, in.keep_bytes});
    } else {
      TraceFile& file = object->file.emplace(text(in.path, "the path"));
      object->writer = std::make_unique<TraceWriter>(file.stream, look);
      file.check();
    }
    *out = cr->keep(std::move(object));
  });
}

cr_status cr_crowd_trace(cr_context* cr, cr_crowd crowd, cr_trace trace) {
  return with_crowd(cr, crowd, [&](Crowd& self) {
    Observers& observers = cr->get<CrowdObject>(crowd).observers;
    observers.trace = trace != 0 ? cr->get<TraceObject>(trace).writer.get() : nullptr;
    observers.plug_into(self);
  });
}

cr_status cr_trace_detail(cr_context* cr, cr_trace trace, cr_entity agent, int32_t detail) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    if (agent != 0 && detail == CR_DETAIL_USUAL) return writer.set_detail({agent}, std::nullopt);
    const Detail level = choice(detail, Detail::thoughts, "the detail");
    agent != 0 ? writer.set_detail({agent}, level) : writer.set_detail(level);
  });
}

cr_status cr_trace_save(cr_context* cr, cr_trace trace, const char* path) {
  return with_trace(cr, trace, [&](const TraceWriter& writer) {
    const auto* recorder = dynamic_cast<const FlightRecorder*>(&writer);
    if (recorder == nullptr) fail("that trace is no flight recorder: it has no keep_seconds");
    TraceFile file{text(path, "the path")};
    recorder->save(file.stream);
    file.close();
  });
}

cr_status cr_trace_setting(cr_context* cr, cr_trace trace, const char* key, const char* value) {
  return with_trace(cr, trace, [&](TraceWriter& writer) {
    writer.setting(text(key, "the key"), text(value, "the value"));
  });
}

cr_status cr_trace_outcome(cr_context* cr, cr_trace trace, uint32_t tick, const char* text) {
  return with_trace(cr, trace,
                    [&](TraceWriter& writer) { writer.outcome(tick, c::text(text, "the text")); });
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
    writer.presence(tick, {agent}, choice(change, TraceWriter::Presence::fled, "the change"));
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
