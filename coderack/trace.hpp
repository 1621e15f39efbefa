#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coderack/canvas.hpp"
#include "coderack/observer.hpp"

namespace cr {

inline constexpr int trace_format = 1;

struct TraceDef {
  int tick_rate = 20;
  std::string title;
  /// The host's directions that are right and down in a replay, each of length 1.
  Vec3 right{1, 0, 0};
  Vec3 down{0, 1, 0};
};

struct AgentLook {
  std::string name;
  std::string team;
  std::string kind;
  float radius = 0.4F;
  float sight = 0;                      ///< range; 0 draws no cone
  float cone = 0;                       ///< the cosine of half its field of view
  std::optional<std::uint32_t> colour;  ///< 0xRRGGBB; without it, its team is given one
};

/// In the dark, a replay lights the circles on the host's layer "light".
struct WeatherLook {
  bool rain = false;
  bool wind = false;
  bool dark = false;
};

/// A flight recorder keeps the last `seconds`, or as much of them as fits in `bytes`.
struct FlightDef {
  float seconds = 30;
  std::size_t bytes = std::size_t{16} << 20U;  ///< at least 1 MB
};

/// A backdrop of square cells.
struct MapLook {
  struct Symbol {
    char symbol;
    std::string name;
    std::uint32_t colour;  ///< 0xRRGGBB
  };

  std::vector<std::string> rows;  ///< one ASCII symbol for each cell
  std::vector<Symbol> legend;
  Vec3 origin;
  float cell = 1;
};

/// Writes what happens as JSON Lines, in any crowds that count the same ticks.
/// docs/reference/trace.md gives the format.
class TraceWriter : public Observer {
 public:
  /// The stream must outlive the writer. It is flushed at each new tick. Check its state for a
  /// failed write.
  TraceWriter(std::ostream& out, const TraceDef& def);
  /// Calls finish(), unless an exception is on its way through: then the trace is cut short.
  ~TraceWriter() override;

  /// Marks the trace as complete, once, and flushes the stream. Call it before closing the stream,
  /// if the writer is to outlast that.
  void finish();

  /// For all but the agents that have their own. It is `thoughts` at first.
  void set_detail(Detail detail);
  /// For one agent; nullopt makes it like the rest again.
  void set_detail(Entity agent, std::optional<Detail> detail);

  [[nodiscard]] Detail detail_for(Entity agent) const override;
  void observe(const Crowd& crowd, const Event& event) override;
  void after_tick(const Crowd& crowd, const Mind& mind) override;

  // What only the host knows.

  void map(const MapLook& map);
  /// Something that was changed for this run.
  void setting(std::string_view key, std::string_view value);
  void cell(std::uint32_t tick, int column, int row, char symbol);
  void agent(Entity agent, const AgentLook& look);
  /// The truth about one living agent. Call it for each, after the host has moved them.
  void state(std::uint32_t tick, Entity agent, const Body& body);
  void say(std::uint32_t tick, Entity agent, std::string_view text);
  /// Puts a mark on the replay's timeline.
  void mark(std::uint32_t tick, std::string_view text, Entity agent = {});
  /// Whenever it changes. `side` is a team's name, or a lone player's.
  void score(std::uint32_t tick, std::string_view side, float score);
  void weather(std::uint32_t tick, const WeatherLook& look);
  /// How it ended, in a few words.
  void outcome(std::uint32_t tick, std::string_view text);
  enum class Presence : std::uint8_t { joined, fell, returned, left, fled };
  /// An agent comes or goes in mid-match.
  void presence(std::uint32_t tick, Entity agent, Presence change);
  /// Replaces the host's own shapes with those that `draw` draws.
  void shapes(std::uint32_t tick, const std::function<void(Canvas&)>& draw);

 private:
  friend class FlightRecorder;
  struct Impl;

  TraceWriter(const TraceDef& def, const FlightDef& flight);

  std::unique_ptr<Impl> impl_;
};

/// Keeps the latest part of a trace in memory, cheaply enough to be left on. Its detail is
/// `decisions` at first.
class FlightRecorder final : public TraceWriter {
 public:
  explicit FlightRecorder(const TraceDef& def, const FlightDef& flight = {})
      : TraceWriter(def, flight) {}

  /// Writes what it has as a complete trace, and goes on recording. Call it between ticks.
  void save(std::ostream& out) const;
};

}  // namespace cr
