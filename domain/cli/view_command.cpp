#include <cerrno>
#include <system_error>

#include "domain/cli/command.hpp"
#include "domain/cli/output_file.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/inspect/replay_page.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

fs::path page_path(const Arguments& arguments, const fs::path& trace) {
  fs::path path =
      arguments.text("out").value_or(fs::path(trace).replace_extension("html").string());
  std::error_code ignored;
  if (fs::equivalent(path, trace, ignored)) {
    throw InputError({path.string()},
                     "the page would overwrite the trace; name another with --out");
  }
  return path;
}

void view(const Arguments& arguments, const Console& console) {
  const std::string source = arguments.operand().value_or("");
  std::ifstream trace{source, std::ios::binary};
  if (!trace) {
    const std::string cause = std::generic_category().message(errno);
    throw InputError({source}, "cannot read it: " + cause);
  }
  const fs::path path = page_path(arguments, source);

  ReplayPage page;
  const TraceSummary summary =
      read_trace(trace, source, [&](const TraceLine& line) { page.add(line); });
  if (!page.has_states()) {
    throw InputError({source}, "it has no \"state\" line, so there is nothing to replay");
  }
  OutputFile file{path};
  page.write(file.stream(), summary.cut_short);
  file.close();

  if (summary.cut_short) {
    console.err << "coderack: " << source << " is cut short; the replay ends at tick "
                << summary.last_tick << "\n";
  }
  console.out << "Wrote " << path.string() << "\n";
}

}  // namespace

Command view_command() {
  return {"view",
          "TRACE",
          "Make a replay page from a trace, to open in a browser",
          {{"out", "FILE", "the page to write (default: the trace's name with .html)"}},
          "fight.jsonl --out fight.html",
          view};
}

}  // namespace sim
