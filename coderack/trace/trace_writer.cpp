#include <array>
#include <variant>

#include "coderack/crowd.hpp"
#include "coderack/trace.hpp"
#include "coderack/trace/json_line.hpp"

namespace cr {
namespace {

using detail::JsonLine;

constexpr int trace_format = 1;

template <class Enum, std::size_t Count>
const char* name_of(Enum value, const std::array<const char*, Count>& names) {
  return names[static_cast<std::size_t>(value)];
}

/// Writes one event's line.
struct EventWriter {
  [[nodiscard]] JsonLine begin(std::string_view name) const {
    JsonLine line{buffer, name};
    line.add("tick", event.tick).add("agent", event.agent.id);
    return line;
  }

  void add_option(JsonLine& line, const Intention& option) const {
    line.add("id", option.id).add("action", crowd.name(option.action));
    line.add("reason", crowd.name(option.motive)).add("strength", option.strength);
    if (option.aim.target) line.add("target", option.aim.target.id);
    line.add("x", option.aim.position.x).add("y", option.aim.position.y);
  }

  void operator()(const CodeletEvent& what) const {
    JsonLine line =
        begin(name_of(what.what, std::array{"post", "merge", "codelet", "codelet", "evict"}));
    line.add("kind", what.kind).add("concern", what.concern).add("urgency", what.codelet.urgency);
    line.add("serial", what.codelet.serial).add("parent", what.codelet.parent);
    if (what.what == CodeletEvent::What::fizzled) line.add("fizzled", true);
    line.write_to(out);
  }

  void operator()(const PerceptEvent& what) const {
    JsonLine line = begin("percept");
    line.add("what", name_of(what.what, std::array{"perceived", "noticed", "concluded", "missed"}));
    line.add("fact", crowd.name(what.percept.fact)).add("subject", what.percept.subject.id);
    line.add("x", what.percept.position.x).add("y", what.percept.position.y);
    line.add("value", what.percept.value).add("serial", what.serial).write_to(out);
  }

  void operator()(const ContestEvent& what) const {
    JsonLine line = begin("contest");
    line.add("what", name_of(what.what, std::array{"dismissed", "won", "lost", "blocked"}));
    add_option(line, what.challenger);
    if (what.incumbent.action) {
      add_option(line.add("margin", what.margin).key("incumbent").open('{'), what.incumbent);
      line.close('}');
    }
    line.write_to(out);
  }

  void operator()(const IntentionEvent& what) const {
    JsonLine line = begin("intention");
    line.add("channel", crowd.name(what.channel));
    if (what.began) {
      add_option(line, what.intention);
    } else {
      line.add("id", what.intention.id).add("action", "none");
      line.add("reason",
               name_of(what.outcome, std::array{"done", "failed", "refused", "lapsed", "beaten"}));
    }
    line.write_to(out);
  }

  const Crowd& crowd;
  const Event& event;
  std::string& buffer;
  std::ostream& out;
};

}  // namespace

TraceWriter::TraceWriter(std::ostream& out, int tick_rate) : out_(&out) {
  JsonLine{buffer_, "trace"}.add("format", trace_format).add("tick_rate", tick_rate).write_to(out);
}

void TraceWriter::observe(const Crowd& crowd, const Event& event) {
  std::visit(EventWriter{crowd, event, buffer_, *out_}, event.detail);
}

void TraceWriter::state(std::uint32_t tick, Entity agent, std::string_view team, const Body& body,
                        int temperature) {
  JsonLine line{buffer_, "state"};
  line.add("tick", tick).add("agent", agent.id).add("team", team);
  line.add("x", body.position.x).add("y", body.position.y);
  line.add("fx", body.facing.x).add("fy", body.facing.y);
  line.add("health", body.health).add("temperature", temperature).write_to(*out_);
}

}  // namespace cr
