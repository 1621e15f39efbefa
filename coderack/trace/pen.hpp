#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "coderack/trace.hpp"
#include "coderack/trace/json_line.hpp"

namespace cr::detail {

struct Agent;

/// What the parts of the trace writer share.
struct Pen {
  [[nodiscard]] JsonLine begin(std::string_view event) { return {buffer, event}; }
  [[nodiscard]] JsonLine begin(std::string_view event, std::uint32_t tick, Entity agent) {
    JsonLine line{buffer, event};
    line.add("tick", tick).add("agent", agent.id);
    return line;
  }
  JsonLine& add_place(JsonLine& line, Vec3 place) const {
    return line.add("x", dot(place, def.right)).add("y", dot(place, def.down));
  }
  JsonLine& add_pair(JsonLine& line, Vec3 place) const {
    return line.value(dot(place, def.right)).value(dot(place, def.down));
  }
  JsonLine& add_option(JsonLine& line, const Crowd& crowd, const Intention& option) const;

  /// Its place and value.
  JsonLine& add_content(JsonLine& line, const Crowd& crowd, const Percept& content) const;

  std::ostream& out;
  TraceDef def;
  std::string buffer;
};

void write_event(Pen& pen, const Crowd& crowd, const Event& event);

/// Writes what is in each mind. Of state and shapes, only what has changed.
class MindWriter {
 public:
  void write(Pen& pen, const Crowd& crowd, const Mind& mind);
  void write_shapes(Pen& pen, std::uint32_t tick, Entity agent, const std::string& source,
                    const std::function<void(Canvas&)>& draw);

 private:
  void write_motives(Pen& pen, const Agent& agent);
  void write_data(Pen& pen, const Crowd& crowd, const Agent& agent, bool on_board);

  std::set<std::pair<std::string, std::string>> motives_written_;
  std::set<std::pair<const void*, std::size_t>> repertoires_seen_;
  std::map<std::pair<std::uint32_t, bool>, std::vector<std::byte>> last_data_;
  std::map<std::pair<std::uint32_t, std::string>, std::string> last_shapes_;
};

}  // namespace cr::detail
