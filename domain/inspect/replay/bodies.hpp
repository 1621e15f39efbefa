#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "domain/inspect/replay/chunk.hpp"
#include "domain/inspect/trace_reader.hpp"

namespace sim {

/// Packs `state` lines for viewer/bodies.js, since a browser cannot parse millions of them quickly.
///
/// A record is a run of varints. The first is its Sort, plus 4 times its body's number. Ticks and
/// a pose's values are given as zigzag differences from that body's last.
class BodyPacker {
 public:
  /// `agent` is the id as text. In a crowd, only a body that `is_watched` keeps every state.
  void add(const std::string& agent, const TraceLine& state, bool is_watched);
  /// Call it for every line that has a tick, before add().
  void reach(std::int64_t tick);
  /// If the last tick was cut short, those who are missing from it have not gone.
  void finish(bool is_whole);

  [[nodiscard]] bool is_empty() const { return bodies_.empty(); }
  [[nodiscard]] const Chunk& chunk() const { return chunk_; }

 private:
  enum class Sort : std::uint8_t {
    pose,       ///< tick, x, y and health in 1000ths, facing in 100ths, temperature
    gone,       ///< the first tick without it
    newcomer,   ///< its id and its team, each as a length and UTF-8
    roll_call,  ///< a tick whose states have all been given
  };
  using Pose = std::array<std::int64_t, 7>;

  struct Body {
    Pose latest{};
    Pose written{};
    bool is_present = false;
  };

  void begin(Sort sort, std::size_t number);
  void write_pose(std::size_t number);
  void call_roll(bool is_whole);

  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<Body> bodies_;
  std::int64_t tick_ = 0;
  std::size_t states_in_tick_ = 0;
  std::size_t roll_calls_ = 0;
  std::size_t keep_one_in_ = 1;
  std::string records_;  ///< of the tick in hand
  Chunk chunk_;
};

}  // namespace sim
