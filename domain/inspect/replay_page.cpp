#include "domain/inspect/replay_page.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <boost/json/serialize.hpp>
#include <new>
#include <ostream>

#include "domain/formats/base64.hpp"
#include "domain/inspect/viewer_files.hpp"

namespace sim {
namespace {

/// Several times zlib's window, so that starting afresh costs little.
constexpr std::size_t piece_bytes = std::size_t{128} << 10U;
/// A middling level, as packing holds up the run.
constexpr int compression_level = 5;

constexpr std::array scene_events{"state", "shapes", "say",   "mark", "cell",
                                  "agent", "map",    "trace", "score"};
constexpr std::array mind_events{"codelet", "post",      "merge", "evict", "percept",
                                 "contest", "intention", "mind",  "data"};

std::string packed(std::string_view lines) {
  if (lines.empty()) return {};
  const auto length = static_cast<uLong>(lines.size());
  uLongf size = compressBound(length);
  std::string bytes(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                reinterpret_cast<const Bytef*>(lines.data()), length, compression_level) != Z_OK) {
    throw std::bad_alloc();  // its only failure, given a buffer of compressBound
  }
  bytes.resize(size);
  return to_base64(bytes) + "\n";
}

/// Empty for a line that the viewer has no use for.
std::string owner_of(const TraceLine& line) {
  const auto is_event = [event = line.word("event")](const char* name) { return event == name; };
  if (std::ranges::any_of(scene_events, is_event)) return "scene";
  if (std::ranges::none_of(mind_events, is_event)) return {};
  for (const std::string key : {"agent", "board"}) {
    if (const boost::json::value* id = line.object.if_contains(key)) {
      return key + " " + (id->is_string() ? std::string(line.word(key)) : serialize(*id));
    }
  }
  return {};
}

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

}  // namespace

void ReplayPage::add(const TraceLine& line) {
  const std::string owner = owner_of(line);
  if (owner.empty()) return;
  has_states_ = has_states_ || line.word("event") == "state";
  Chunk& chunk = chunks_[owner];
  chunk.pending.append(line.text) += '\n';
  if (chunk.pending.size() < piece_bytes) return;
  chunk.packed += packed(chunk.pending);
  chunk.pending.clear();
}

void ReplayPage::write(std::ostream& out, bool cut_short) const {
  const std::string_view markup = viewer_markup().front().text;
  const std::size_t head_end = markup.find("</head>");
  const std::size_t body_end = markup.find("</body>");
  out << markup.substr(0, head_end);
  for (const EmbeddedFile& style : viewer_styles())
    out << "<style>\n" << style.text << "</style>\n";
  out << markup.substr(head_end, body_end - head_end);
  // All that comes from the trace is in base64, so no name can end an element.
  for (const auto& [owner, chunk] : chunks_) {
    out << R"(<script type="text/plain" data-owner=")" << to_base64(owner) << '"'
        << (cut_short && owner == "scene" ? " data-cut-short" : "") << ">\n"
        << chunk.packed << packed(chunk.pending) << "</script>\n";
  }
  write_scripts(out);
  out << markup.substr(body_end);
}

}  // namespace sim
