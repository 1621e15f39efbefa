#include <boost/json/serialize.hpp>
#include <filesystem>
#include <limits>

#include "domain/cli/command.hpp"
#include "domain/cli/outputs.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/cli/trace_flags.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/inspect/live/server.hpp"
#include "domain/inspect/replay/page.hpp"
#include "domain/inspect/trace_file.hpp"

namespace sim {
namespace {

void check_can_be_followed(const std::string& source, const Console& console) {
  const bool exists = std::filesystem::exists(source);
  if (exists && !is_stored_file(source)) throw InputError({source}, "expected a file to follow");
  if (exists ? TraceFile{source}.is_compressed() : is_named_as_compressed(source))
    throw InputError({source},
                     "it is compressed, so it cannot be followed; view it without --follow");
  if (!exists) {
    console.err << "coderack: waiting for " << source << ", which does not exist yet\n";
    return;
  }
  const FileKind kind = kind_of_file(source);
  if (kind != FileKind::trace && kind != FileKind::unknown)
    throw InputError({source}, "it holds " + std::string(noun_for(kind)) + "; expected a trace");
}

void follow(const std::string& source, const Arguments& arguments, const Console& console) {
  if (arguments.has("out")) throw InputError({"--out"}, "--follow writes no page; give only one");
  const auto port = arguments.whole_number("port", 0, std::numeric_limits<std::uint16_t>::max());
  check_can_be_followed(source, console);
  // Only the mind that is open goes to the browser, so there is room for all.
  Follower follower{source, arguments.has("minds") ? minds_from(arguments) : MindChoice{{"all"}}};
  serve_live(follower, static_cast<std::uint16_t>(port.value_or(0)), [&](const std::string& page) {
    const boost::json::object all{{"format", result_format}, {"address", page}};
    console.out << (arguments.has("json") ? serialize(all) : page) << "\n" << std::flush;
    console.err << "Open that in a browser. Ctrl+C stops following.\n";
  });
}

std::string page_beside(std::filesystem::path trace) {
  if (is_named_as_compressed(trace)) trace.replace_extension();
  return trace.replace_extension("html").string();
}

void view(const Arguments& arguments, const Console& console) {
  const std::string source = arguments.operand().value_or("");
  if (arguments.has("follow")) return follow(source, arguments, console);
  if (arguments.has("port")) throw InputError({"--port"}, "it is for --follow");
  TraceFile trace{source};
  const std::string path = arguments.text("out").value_or(page_beside(source));
  Outputs outputs{arguments};
  OutputFile& file = outputs.claim("out", FileKind::page, path);

  Replay replay{minds_from(arguments)};
  const TraceSummary summary =
      read_trace(trace, source, [&](const TraceLine& line) { replay.add(line); });
  if (!replay.has_states()) {
    throw InputError({source}, "it has no \"state\" line, so there is nothing to replay");
  }
  replay.choice().check_all_were_found(source);
  replay.finish(summary.cut_short);
  file.replace([&](std::ostream& out) { write_replay_page(out, replay); });

  if (replay.has_dropped_minds()) console.err << note_on_dropped_minds();
  if (summary.cut_short) {
    console.err << "coderack: " << source << " is cut short; the replay ends at tick "
                << summary.last_tick << "\n";
  }
  const boost::json::object all{{"format", result_format},
                                {"page", valid_utf8(path)},
                                {"last_tick", summary.last_tick},
                                {"cut_short", summary.cut_short}};
  console.out << (arguments.has("json") ? serialize(all) : "Wrote " + path) << "\n";
}

}  // namespace

Command view_command() {
  return {"view",
          "TRACE",
          "Make a replay page from a trace, or follow a running game in a browser",
          {{"out", "FILE", "the page to write (default: the trace's name with .html)"},
           minds_flag(),
           {"follow", "", "serve the page on 127.0.0.1, and follow the trace as it is written"},
           {"port", "N", "for --follow (default: any free one)"},
           json_flag()},
          "fight.jsonl --out fight.html",
          view};
}

}  // namespace sim
