#include <utility>

#include "codelets/facts.hpp"
#include "domain/features/definition.hpp"
#include "domain/features/points/points.hpp"

namespace sim {
namespace {

constexpr cr::Concept took_point{"took_point"};
/// Each takes up a belief in every mind.
constexpr std::size_t most_points = 8;
constexpr float seconds_to_take_point = 2;
constexpr float seconds_per_score = 1;
constexpr float progress_rounding = 1e-3F;
constexpr int nobody = -1;

/// A team takes a point by standing on it alone, and scores for as long as it owns it.
class Points final : public Feature {
 public:
  Points(World& of_world, const Setting& setting) : Feature(of_world), sides_(setting.sides) {
    for (const PointSpec& spec : setting.parts.all<PointSpec>()) {
      points_.push_back({spec.at.centre(), spec.radius});
      ids_.push_back(world.new_objective());
    }
  }

  [[nodiscard]] float seconds_between_reports(const Fighter& /*fighter*/) const override {
    return 0;
  }
  void sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const override {
    for (std::size_t index = 0; index < points_.size(); ++index) {
      const Point& point = points_[index];
      const bool is_ours = point.owner == fighter.side;
      percepts.push_back(cr::stock::percept(cr::stock::ControlPoint{
          ids_[index], point.position, point.radius, is_ours, !is_ours && point.owner != nobody}));
    }
  }

  void score() override {
    for (Point& point : points_) follow(point);
  }

  void hash(cr::Hasher& hasher) const override {
    for (const Point& point : points_) hasher.add(point);
  }

  void narrate(const Happening& happening, Story& story) const override {
    if (happening.type != took_point) return;
    story.tell(story.name_of(happening.actor) + " takes the point near " +
               place(world.fighter(happening.actor).position));
  }

  void draw(cr::Canvas& canvas) const override {
    for (const Point& point : points_)
      canvas.circle(point.owner == nobody ? "point" : "point of " + sides_[point.owner],
                    point.position, point.radius);
  }

 private:
  struct Point {
    Vec3 position;
    float radius;
    int owner = nobody;
    int taker = nobody;
    float progress = 0;  ///< seconds toward its taking, or its next score
  };

  void follow(Point& point) {
    const Fighter* holder = nullptr;
    bool is_contested = false;
    world.each_player_near(point.position, point.radius, [&](const Fighter& one) {
      is_contested |= holder != nullptr && holder->side != one.side;
      holder = &one;
    });
    if (is_contested) return;
    const int taker = holder != nullptr ? holder->side : point.owner;
    if (std::exchange(point.taker, taker) != taker) point.progress = 0;
    if (taker == nobody) return;
    point.progress += world.tick_seconds;
    if (point.progress <
        (taker == point.owner ? seconds_per_score : seconds_to_take_point) - progress_rounding)
      return;
    point.progress = 0;
    if (std::exchange(point.owner, taker) == taker) return world.add_score(taker);
    world.happenings.push_back({took_point, holder->id});
  }

  Names sides_;
  std::vector<Point> points_;
  std::vector<std::uint32_t> ids_;
};

void check_point(const Node& table, PointSpec& point, const Setting& setting) {
  check_at(table, point, setting);
  check_room(table, setting.parts.all<PointSpec>().size(), most_points, "points");
}

}  // namespace

FeatureDef points_feature() {
  using P = PointSpec;
  const Keys<P> keys{required(key("at", &P::at, cell(), "the middle of a place to hold")),
                     key("radius", &P::radius, number(1, 64), "cells")};
  return {.tables = {drawable(table_of("point", keys, check_point))},
          .keeps_score = true,
          .make = make_feature<Points>};
}

}  // namespace sim
