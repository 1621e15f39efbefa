#pragma once

#include <span>
#include <vector>

#include "domain/scenario/scenario.hpp"
#include "domain/world/world.hpp"

namespace sim {

/// A goal's or an event's place on the map.
class Area {
 public:
  Area(const Scenario& scenario, const Subject& subject);

  [[nodiscard]] bool contains(Vec3 spot) const;
  /// Whether it is the [[place]] of that number.
  [[nodiscard]] bool is_place(std::uint32_t number) const;

 private:
  float radius_;
  std::vector<std::pair<std::uint32_t, Vec3>> places_;
  std::vector<std::pair<Vec3, Vec3>> boxes_;
};

/// Those whom a goal or an event is about. It reads the world, which must outlive it.
class Watch {
 public:
  /// They are all of `team` if the subject names nobody.
  Watch(const Scenario& scenario, const World& world, const Subject& subject,
        const std::string& team = {});

  /// On the field or still to come.
  [[nodiscard]] int left() const;
  /// Some have been lost, and none is on the field or will be back.
  [[nodiscard]] bool is_wiped_out() const;
  [[nodiscard]] int in_area() const;
  /// The share of their hit points that is left, among those who have come on.
  [[nodiscard]] float health() const;

  // In the last tick.
  [[nodiscard]] bool has_lost_one() const;
  [[nodiscard]] bool has_used_place() const;
  /// One of them shouted or rang the alarm.
  [[nodiscard]] bool is_alarmed() const;
  /// An enemy of that side raised the alarm, or hit one of them.
  [[nodiscard]] bool is_found_out(int side) const;

  [[nodiscard]] const Area& area() const { return area_; }

 private:
  [[nodiscard]] bool includes(cr::Entity fighter) const;
  template <class Test>
  [[nodiscard]] int count_that(Test test) const;

  const World* world_;
  Area area_;
  std::vector<std::span<const Fighter>> squads_;
};

}  // namespace sim
