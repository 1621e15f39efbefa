// Checks a game as it is played. A real host needs none of this.
#pragma once

#include <string>
#include <vector>

#include "game.hpp"

struct Totals {
  int swings = 0;
  int refusals = 0;
  float slowest_recovery = 0;  ///< seconds from a refusal to the next command of its sort
  float longest_game = 0;
};

class Referee {
 public:
  Referee(const Game& game, Totals& totals) : game_(game), totals_(totals) {}

  /// Call after each frame. Throws std::runtime_error, naming the fault.
  void check_frame();
  void check_outcome();

 private:
  struct Refusal {
    cr::Command command;
    float at;
  };

  void check_body(const Fighter& man) const;
  void check_mind(const Fighter& man) const;
  void check_halt() const;
  bool is_settled(const Refusal& refusal);

  const Game& game_;
  Totals& totals_;
  std::vector<Refusal> refusals_;
  Stage stage_ = game_.stage;
  bool has_left_the_hall_ = false;
};
