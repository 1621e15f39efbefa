#include "domain/run/mission.hpp"

namespace sim {

Mission::Mission(const Scenario& scenario, World& world)
    : world_(world), tick_rate_(scenario.tick_rate) {
  for (const GoalSpec& spec : scenario.goals) {
    const Fighter& first =
        *std::ranges::find(world.fighters, scenario.number_of(spec.team), &Fighter::team);
    Goal goal{&spec, {scenario, world, spec.subject, spec.team}, first.id, first.side};
    for (std::size_t index = 0; index < goals_.size(); ++index) {
      if (goals_[index].spec->team == spec.team && goals_[index].spec->name == spec.after)
        goal.after = index;
    }
    goals_.push_back(std::move(goal));
  }
  world.has_goals_to_meet = is_anything_owed();
}

bool Mission::is_held(const Goal& goal) const {
  return goal.watch.in_area() > 0 && std::ranges::none_of(world_.fighters, [&](const Fighter& one) {
           return one.side != goal.side && one.is_present() && !one.is_neutral &&
                  goal.watch.area().contains(one.position);
         });
}

Mission::Standing Mission::standing_of(Goal& goal) const {
  using Sort = GoalSpec::Sort;
  const GoalSpec& spec = *goal.spec;
  const Standing before = goal.after ? goals_[*goal.after].standing : Standing::met;
  if (before != Standing::met) return before;
  const auto met_if = [](bool is_so) { return is_so ? Standing::met : Standing::open; };
  const auto failed_if = [](bool is_so) { return is_so ? Standing::failed : Standing::open; };
  const int left = goal.watch.left();
  if (spec.sort == Sort::kill) return met_if(left == 0);
  if (spec.sort == Sort::protect) return failed_if(goal.watch.has_lost_one());
  if (spec.sort == Sort::stay_unseen) return failed_if(goal.watch.is_found_out(goal.side));
  if (left < std::max(spec.count, 1)) return Standing::failed;
  if (spec.sort == Sort::reach)
    return met_if(goal.watch.in_area() >= (spec.count > 0 ? spec.count : left));
  if (spec.sort == Sort::use) return met_if(goal.watch.has_used_place());
  if (spec.sort == Sort::survive || is_held(goal)) ++goal.ticks;
  return met_if(spec.seconds > 0 && goal.ticks + 0.5 >= double{spec.seconds} * tick_rate_);
}

bool Mission::has_done_all(int side) const {
  return world_.standing[side] > 0 && std::ranges::all_of(goals_, [&](const Goal& goal) {
           return goal.side != side || goal.spec->optional || goal.spec->is_kept_up() ||
                  goal.standing == Standing::met;
         });
}

/// There is no need to wait out a time to survive once the enemy is gone.
bool Mission::is_anything_owed() const {
  return std::ranges::any_of(goals_, [&](const Goal& goal) {
    return world_.standing[goal.side] > 0 && goal.standing == Standing::open &&
           !goal.spec->optional && !goal.spec->is_kept_up() &&
           (goal.spec->sort != GoalSpec::Sort::survive || world_.contenders == 1);
  });
}

const Mission::Goal* Mission::goal_kept_to_the_end() const {
  const Goal* kept = nullptr;
  for (const Goal& goal : goals_) {
    if (goal.spec->optional || !has_done_all(goal.side)) continue;
    if (kept != nullptr && kept->side != goal.side) return nullptr;
    kept = &goal;
  }
  return kept;
}

void Mission::judge(bool is_out_of_time) {
  if (goals_.empty()) return;
  const Goal* last_met = nullptr;
  bool has_a_loser = false;
  for (std::uint32_t index = 0; index < goals_.size(); ++index) {
    Goal& goal = goals_[index];
    if (goal.standing != Standing::open) continue;
    goal.standing = standing_of(goal);
    if (goal.standing == Standing::open) continue;
    const bool is_met = goal.standing == Standing::met;
    world_.happenings.push_back({.type = is_met ? happened::goal_met : happened::goal_failed,
                                 .actor = goal.spokesman,
                                 .index = index});
    if (goal.spec->optional || world_.has_verdict) continue;
    if (is_met && has_done_all(goal.side)) last_met = &goal;
    if (is_met || std::exchange(world_.standing[goal.side], 0) == 0) continue;
    decisive_ = goal.spec;
    has_a_loser = true;
  }
  if (last_met == nullptr && is_out_of_time) last_met = goal_kept_to_the_end();
  if (last_met != nullptr && !world_.has_verdict && has_done_all(last_met->side)) {
    world_.declare_winner(last_met->side);
    decisive_ = last_met->spec;
  }
  world_.has_goals_to_meet = is_anything_owed();
  // A side whose last enemy has failed need not go on to meet its own.
  world_.has_verdict |=
      has_a_loser && std::ranges::count(world_.standing, 0) + 1 == std::ssize(world_.standing);
  world_.has_verdict |= std::ranges::count(world_.standing, 0) == std::ssize(world_.standing);
}

std::vector<std::uint8_t> Mission::met(std::optional<int> winner) const {
  std::vector<std::uint8_t> all;
  for (const Goal& goal : goals_) {
    const bool has_lasted = goal.spec->is_kept_up() ||
                            (goal.spec->sort == GoalSpec::Sort::survive && goal.side == winner);
    all.push_back(
        goal.standing == Standing::met || (goal.standing == Standing::open && has_lasted) ? 1 : 0);
  }
  return all;
}

}  // namespace sim
