#pragma once

#include <string>

#include "domain/world/fighter.hpp"

namespace sim {

/// A fight's timeline, as a feature adds to it.
class Story {
 public:
  virtual ~Story() = default;

  virtual void tell(std::string text) = 0;
  /// Tells it unless something under that key has been told.
  virtual void tell_once(const std::string& key, std::string text) = 0;
  /// Lets that key be told again. Returns whether it had been.
  virtual bool forget(const std::string& key) = 0;

  [[nodiscard]] virtual const std::string& name_of(cr::Entity fighter) const = 0;
  [[nodiscard]] virtual const std::string& team_of(cr::Entity fighter) const = 0;
  /// Its side and that side's score, as " (west 2)".
  [[nodiscard]] virtual std::string score_of(cr::Entity fighter) const = 0;
  /// For a key: its name, or its team's if that is too large to follow one by one.
  [[nodiscard]] virtual const std::string& name_or_team_of(cr::Entity fighter) const = 0;
};

/// Its cell, as "(x, y)".
inline std::string place(Vec3 spot) {
  return "(" + std::to_string(static_cast<int>(spot.x)) + ", " +
         std::to_string(static_cast<int>(spot.y)) + ")";
}

}  // namespace sim
