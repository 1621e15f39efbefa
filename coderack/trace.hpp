#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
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
  float sight = 0;  ///< range; 0 draws no cone
  float cone = 0;   ///< the cosine of half its field of view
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

/// Writes what happens in any number of crowds as JSON Lines. docs/trace.md gives the format.
class TraceWriter final : public Observer {
 public:
  /// The stream must outlive the writer. Check its state for a failed write.
  TraceWriter(std::ostream& out, const TraceDef& def);
  /// Calls finish(), unless an exception is on its way through: then the trace is cut short.
  ~TraceWriter() override;

  /// Marks the trace as complete, once, and flushes the stream. Call it before closing the stream,
  /// if the writer is to outlast that.
  void finish();

  void observe(const Crowd& crowd, const Event& event) override;
  void after_tick(const Crowd& crowd, const Mind& mind) override;

  // What only the host knows.

  void map(const MapLook& map);
  void cell(std::uint32_t tick, int column, int row, char symbol);
  void agent(Entity agent, const AgentLook& look);
  /// The truth about one living agent. Call it for each, after the host has moved them.
  void state(std::uint32_t tick, Entity agent, const Body& body);
  void say(std::uint32_t tick, Entity agent, std::string_view text);
  /// Puts a mark on the replay's timeline.
  void mark(std::uint32_t tick, std::string_view text, Entity agent = {});
  /// Whenever it changes. `side` is a team's name, or a lone player's.
  void score(std::uint32_t tick, std::string_view side, float score);
  enum class Presence : std::uint8_t { joined, fell, returned, left };
  /// An agent comes or goes in mid-match.
  void presence(std::uint32_t tick, Entity agent, Presence change);
  /// Replaces the host's own shapes with those that `draw` draws.
  void shapes(std::uint32_t tick, const std::function<void(Canvas&)>& draw);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace cr
