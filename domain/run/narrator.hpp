#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "domain/run/fight.hpp"

namespace sim {

/// Tells a fight in a few lines: the turning points, not every blow.
class Narrator final : private Story {
 public:
  explicit Narrator(const Fight& fight);

  /// Call after each tick.
  void watch();
  [[nodiscard]] const std::vector<TimelineEntry>& timeline() const { return timeline_; }

 private:
  void tell(std::string text) override;
  void tell_once(const std::string& key, std::string text) override;
  bool forget(const std::string& key) override { return told_.erase(key) > 0; }
  [[nodiscard]] const std::string& name_of(cr::Entity fighter) const override {
    return names_[fighter.id - 1];
  }
  [[nodiscard]] const std::string& team_of(cr::Entity fighter) const override {
    return team_spec_of(fighter).name;
  }
  [[nodiscard]] std::string score_of(cr::Entity fighter) const override;
  [[nodiscard]] const std::string& name_or_team_of(cr::Entity fighter) const override;
  [[nodiscard]] const TeamSpec& team_spec_of(cr::Entity fighter) const;

  void watch_squads();
  void watch_mind(const Fighter& man, const SquadSpec& squad);
  void watch_tactics(const cr::Crowd& crowd, const cr::Mind& mind, const std::string& name);
  void watch_cry(const Fighter& captain, cr::Word cry);
  void watch_wariness(const cr::Mind& mind, const std::string& name);
  void watch_behaviours(const cr::Mind& mind, const std::string& name);
  void watch(const Happening& happening);
  void watch_speech(const Happening& said);
  void watch_loss(const Happening& loss);
  void watch_revival(const Happening& revival);
  /// "red 3 of 5"
  [[nodiscard]] std::string strength_of(cr::Entity member) const;

  const Fight& fight_;
  cr::Entity subject_;  ///< of whatever is told next
  std::vector<std::string> names_;
  std::set<std::string> told_;
  std::map<std::uint32_t, const cr::stock::Behaviour*> behaviours_;  ///< by each of their motives
  std::map<std::string, const cr::stock::Behaviour*> doing_;         ///< by fighter
  std::vector<int> losses_;                                          ///< by team
  std::vector<TimelineEntry> timeline_;
};

}  // namespace sim
