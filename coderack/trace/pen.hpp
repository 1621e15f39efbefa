#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coderack/mind/agent.hpp"
#include "coderack/trace/printer.hpp"
#include "coderack/trace/tape.hpp"

namespace cr::detail {

/// Takes a trace's records, and either prints them at once or keeps the latest on a tape.
class Pen {
 public:
  Pen(std::ostream& out, const TraceDef& def);
  Pen(const TraceDef& def, const FlightDef& flight);

  [[nodiscard]] JsonLine begin(std::string_view event) { return {buffer_, event}; }
  [[nodiscard]] JsonLine begin(std::string_view event, std::uint32_t tick) {
    JsonLine line = begin(event);
    line.add("tick", tick);
    return line;
  }
  [[nodiscard]] JsonLine begin(std::string_view event, std::uint32_t tick, Entity agent) {
    JsonLine line = begin(event, tick);
    line.add("agent", agent.id);
    return line;
  }

  /// `fill` puts `head.bytes` into the Packer that it is given.
  template <class Fill>
  void write(RecordHead head, Fill fill) {
    head.bytes += sizeof head;
    std::byte* room = tape_ ? tape_->make_room(head.bytes, head.tick) : scratch(head.bytes);
    if (room == nullptr) return;
    fill(Packer{room}.put(head));
    if (printer_) print(head);
  }
  void write_line(std::uint32_t tick, Entity agent, std::string_view line);
  /// A line with no tick, which is about the whole trace. It replaces the last on that topic.
  void write_preface(const std::string& topic, std::string_view line);
  void write_look(Entity agent, std::string_view line);
  /// A line whose second key is its tick, and that stands until the next on its topic. It is left
  /// out if it says nothing new, or if it is the first and `is_blank`.
  void write_standing(std::uint32_t tick, Entity agent, const std::string& topic,
                      std::string_view line, bool is_blank = false);

  /// Its place in Register::glossaries.
  std::uint16_t glossary_for(const Commons& commons) {
    if (in_hand_.edition != commons.edition || in_hand_.tick != commons.tick)
      find_glossary(commons);
    return in_hand_.place;
  }
  /// A tape starts again when time goes back, as it does when a game is loaded.
  void note_body_at(std::uint32_t tick) {
    if (tick != last_body_ && tape_) reach(tick);
  }
  /// And when there is a new map, on which the old one's changes mean nothing.
  void leave_map();
  [[nodiscard]] bool has_tape() const { return tape_.has_value(); }
  void finish();
  void play_tape(std::ostream& out) const;

  Register known;

 private:
  using Topic = std::pair<Entity, std::string>;

  void reach(std::uint32_t tick);
  void rewind();
  void find_glossary(const Commons& commons);
  std::byte* scratch(std::size_t bytes);
  void print(const RecordHead& head);

  std::optional<Printer> printer_;
  std::optional<Tape> tape_;
  std::string buffer_;
  std::vector<std::byte> scratch_;
  std::uint32_t flushed_at_ = 0;                   ///< tick
  std::uint32_t last_body_ = 0;                    ///< tick
  std::vector<std::uint32_t> glossaries_used_at_;  ///< by their own crowds' ticks
  struct {
    std::uint64_t edition = 0;
    std::uint32_t tick = 0;
    std::uint16_t place = 0;
  } in_hand_;  ///< the glossary that was last asked for
  std::vector<std::pair<std::string, std::string>> prefaces_;
  std::map<Topic, std::string> standing_;
};

}  // namespace cr::detail
