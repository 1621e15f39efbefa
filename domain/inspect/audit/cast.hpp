#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coderack/vec3.hpp"
#include "domain/inspect/trace_reader.hpp"

namespace sim::auditing {

/// What a trace has said of one agent so far. Lengths are the host's.
struct Actor {
  struct Deed {
    std::int64_t id = 0;
    std::string action;
    std::string motive;
    std::int64_t target = 0;
    cr::Vec3 aim;
    double amount = 1;
  };

  /// In strides, which are reckoned from the size of its body.
  [[nodiscard]] float strides_to(cr::Vec3 spot) const { return distance(position, spot) / stride; }
  [[nodiscard]] const Deed* deed_on(const std::string& channel) const {
    const auto found = deeds.find(channel);
    return found != deeds.end() ? &found->second : nullptr;
  }

  std::int64_t id = 0;
  std::string name;
  std::string team;
  float stride = 1;

  // From its body.
  double seen_at = -1;  ///< seconds
  double step = 0;      ///< seconds since the state before; 0 for the first of a life
  cr::Vec3 position;
  cr::Vec3 moved;  ///< in that time
  double health = 1;
  bool was_hit = false;

  // From its mind.
  bool has_own_will = false;  ///< it thinks, can move, and is no stand-in for a player
  bool is_scripted = false;
  std::int64_t board = 0;
  std::map<std::string, Deed> deeds;  ///< by channel
  std::vector<std::int64_t> enemies_in_view;
  std::optional<cr::Vec3> objective;
  std::optional<float> reach;
};

/// Everyone in a trace, kept up to date line by line.
class Cast {
 public:
  /// Returns the agent whose body that line gave, if it gave one.
  const Actor* take(const TraceLine& line);

  [[nodiscard]] double tick_rate() const { return tick_rate_; }
  /// Null if it is not on the field at that one's time.
  [[nodiscard]] const Actor* find(std::int64_t id, const Actor& for_whom) const;
  /// Of those that it sees.
  [[nodiscard]] const Actor* nearest_in_view(const Actor& actor) const;
  /// Seen or not.
  [[nodiscard]] const Actor* nearest_enemy(const Actor& actor) const;

 private:
  double tick_rate_ = 20;
  std::map<std::int64_t, Actor> actors_;
};

}  // namespace sim::auditing
