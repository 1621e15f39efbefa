#include <boost/json/serialize.hpp>
#include <filesystem>
#include <fstream>

#include "domain/cli/command.hpp"
#include "domain/cli/outputs.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/inspect/replay_page.hpp"

namespace sim {
namespace {

void view(const Arguments& arguments, const Console& console) {
  const std::string source = arguments.operand().value_or("");
  std::ifstream trace = open_to_read(source);
  const std::string path = arguments.text("out").value_or(
      std::filesystem::path(source).replace_extension("html").string());
  Outputs outputs{arguments};
  OutputFile& file = outputs.claim("out", FileKind::page, path);

  ReplayPage page;
  const TraceSummary summary =
      read_trace(trace, source, [&](const TraceLine& line) { page.add(line); });
  if (!page.has_states()) {
    throw InputError({source}, "it has no \"state\" line, so there is nothing to replay");
  }
  file.replace([&](std::ostream& out) { page.write(out, summary.cut_short); });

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
  return {
      "view",
      "TRACE",
      "Make a replay page from a trace, to open in a browser",
      {{"out", "FILE", "the page to write (default: the trace's name with .html)"}, json_flag()},
      "fight.jsonl --out fight.html",
      view};
}

}  // namespace sim
