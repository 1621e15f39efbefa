#pragma once

#include "domain/run/watch.hpp"

namespace sim {

namespace happened {
// Their `index` is the goal's.
inline constexpr cr::Concept goal_met{"goal_met"};
inline constexpr cr::Concept goal_failed{"goal_failed"};
}  // namespace happened

/// Judges a scenario's goals. A side wins by meeting all that are not optional, and loses by
/// failing one.
class Mission {
 public:
  /// Both must outlive it.
  Mission(const Scenario& scenario, World& world);

  /// After each step.
  void judge(bool is_out_of_time);
  /// In the scenario's order, if the fight were to end now with that winner.
  [[nodiscard]] std::vector<std::uint8_t> met(std::optional<int> winner) const;
  /// The goal that last won or lost the fight for a side, or null.
  [[nodiscard]] const GoalSpec* decisive_goal() const { return decisive_; }

 private:
  enum class Standing : std::uint8_t { open, met, failed };
  struct Goal {
    const GoalSpec* spec;
    Watch watch;
    cr::Entity spokesman;  ///< of its team, for happenings
    int side;
    std::optional<std::size_t> after;
    Standing standing = Standing::open;
    std::uint32_t ticks = 0;  ///< held or survived
  };

  Standing standing_of(Goal& goal) const;
  [[nodiscard]] bool is_held(const Goal& goal) const;
  [[nodiscard]] bool has_done_all(int side) const;
  [[nodiscard]] bool is_anything_owed() const;
  /// Of those that have only goals to keep up, if there is just one such side.
  [[nodiscard]] const Goal* goal_kept_to_the_end() const;

  World& world_;
  int tick_rate_;
  std::vector<Goal> goals_;
  const GoalSpec* decisive_ = nullptr;
};

}  // namespace sim
