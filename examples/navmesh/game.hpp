// Six raiders start in the hall, and three guards stand directly above them.
#pragma once

#include <codelets/host.hpp>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "navmesh.hpp"

namespace stock = cr::stock;

inline constexpr float reach = 1.4F;
inline constexpr float body_radius = 0.35F;
inline constexpr float sight = 14;

inline constexpr int raiders = 0;
inline constexpr int guards = 1;
enum class Stage : std::uint8_t { muster, assault, regroup, over };

/// An attack animation, which nothing may cut short.
struct Swing {
  std::uint32_t command = 0;
  cr::Entity target;
  float ends = 0;
};

struct Fighter : cr::host::Actor {
  bool is_out = false;  ///< dead, or has surrendered
  std::optional<Swing> swing;
  float ready_at = 0;  ///< for its next swing

  cr::Entity parrying;
  float fled_for = 0;

  std::vector<std::uint32_t> accepted;  ///< the commands that it was carrying out last frame
};

class Game {
 public:
  /// With `musters`, the raiders first halt on the stairs.
  Game(const Navmesh& navmesh, std::uint64_t seed, bool musters);

  /// Plays one frame, of 1/144 to 1/20 s, and returns how many ticks ran in it.
  int frame();

  Fighter& fighter(cr::Entity entity) { return fighters[entity.id - 1]; }
  [[nodiscard]] const Fighter& fighter(cr::Entity entity) const { return fighters[entity.id - 1]; }

  const Navmesh& mesh;
  cr::Crowd crowd;
  std::vector<Fighter> fighters;
  Stage stage = Stage::muster;
  float now = 0;
  std::vector<cr::Command> refused;  ///< in the last frame
  int swings = 0;

 private:
  /// In [0, 1).
  float random() { return static_cast<float>(random_() >> 8U) / (1U << 24U); }

  // game.cpp
  cr::Squad add_squad(int side, int count, cr::Vec3 around);
  void begin(Stage next);
  void direct();
  [[nodiscard]] bool raiders_are_at(cr::Vec3 spot) const;

  // acting.cpp
  void act(Fighter& self, float seconds);
  bool refuses(const Fighter& self, const cr::Command& command);
  void attack(Fighter& self, const cr::Command& command);
  void finish_swing(Fighter& self);

  void take_out(Fighter& loser);

  cr::host::Kit kit_;
  std::mt19937 random_;
  cr::Squad raiders_;
  float gathered_at_ = 0;
};
