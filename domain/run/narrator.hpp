#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "domain/run/fight.hpp"

namespace sim {

/// "blades 3", and with his team's name if another team has a squad of that name.
std::vector<std::string> fighter_names(const Scenario& scenario);
/// Its cell, as "(x, y)".
std::string place(Vec3 spot);

/// Tells a fight in a few lines: the turning points, not every blow.
class Narrator {
 public:
  explicit Narrator(const Fight& fight);

  /// Call after each tick.
  void watch();
  [[nodiscard]] const std::vector<TimelineEntry>& timeline() const { return timeline_; }

 private:
  void tell(std::string text);
  /// Tells it unless something under that key has been told.
  void tell_once(const std::string& key, std::string text);
  void watch_squads();
  void watch_mind(const Fighter& man, const SquadSpec& squad);
  void watch_tactics(const cr::Crowd& crowd, const cr::Mind& mind, const std::string& name);
  void watch_cry(const Fighter& captain, cr::Word cry);
  void watch_behaviours(const cr::Mind& mind, const std::string& name);
  void watch(const Happening& happening);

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
