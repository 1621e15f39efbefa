#include "domain/inspect/replay/page.hpp"

#include <boost/json/serialize.hpp>
#include <ostream>

#include "domain/formats/base64.hpp"
#include "domain/inspect/viewer_files.hpp"

namespace sim {
namespace {

/// An import map lets the modules import one another without a bundler.
void write_scripts(std::ostream& out) {
  boost::json::object imports;
  for (const auto& [name, text] : viewer_scripts()) {
    const std::string module = "viewer/" + std::string(name) + ".js";
    imports[module] =
        "data:text/javascript;base64," + to_base64(std::string(text) + "//# sourceURL=" + module);
  }
  out << R"(<script type="importmap">{"imports":)" << serialize(imports) << "}</script>\n"
      << R"(<script type="module">import "viewer/main.js";</script>)"
      << "\n";
}

void write_viewer(std::ostream& out, const Replay* replay) {
  const std::string_view markup = viewer_markup().front().text;
  const std::size_t head_end = markup.find("</head>");
  const std::size_t body_end = markup.find("</body>");
  out << markup.substr(0, head_end);
  for (const EmbeddedFile& style : viewer_styles())
    out << "<style>\n" << style.text << "</style>\n";
  out << markup.substr(head_end, body_end - head_end);
  // All that comes from the trace is in base64, so no name can end an element.
  for (const std::string& owner :
       replay != nullptr ? replay->owners() : std::vector<std::string>{}) {
    out << R"(<script type="text/plain" data-owner=")" << to_base64(owner) << '"'
        << (replay->is_cut_short() && owner == "bodies" ? " data-cut-short" : "") << ">\n"
        << replay->chunk(owner)->packed() << "</script>\n";
  }
  write_scripts(out);
  out << markup.substr(body_end);
}

}  // namespace

void write_replay_page(std::ostream& out, const Replay& replay) { write_viewer(out, &replay); }

void write_live_page(std::ostream& out) { write_viewer(out, nullptr); }

}  // namespace sim
