#include "domain/brains/pathfinder.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include "codelets/facts.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr cr::Fact destination{"destination", {.memory = cr::forever}};

/// At pace 0, since he has no body to move and must not take that for a stall.
cr::Set errand() {
  cr::Set set{"errand"};
  const cr::Motive run = set.motive(cr::Motive{"run_errand"}, stock::move_to, cr::forever);
  set.scout("take_errand", cr::when(destination), [run](cr::Mind& m) {
    m.propose(run, stock::to_aim(stock::Move{.goal = m.belief(destination)->position, .pace = 0}),
              stock::strength::duty);
  });
  return set;
}

double length_of(const std::vector<cr::Vec3>& points) {
  double sum = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const cr::Vec3 leg = points[index] - points[index - 1];
    sum += std::sqrt(double{leg.x} * leg.x + double{leg.y} * leg.y);
  }
  return sum;
}

}  // namespace

Pathfinder::Pathfinder(std::shared_ptr<const stock::Terrain> terrain, std::uint64_t seed)
    : crowd_({.seed = seed}, errand(),
             stock::navigation({.terrain = std::move(terrain),
                                .searches = 1,
                                .cached_routes = 0,
                                .on_route = [this](const stock::RouteReport& report) {
                                  answer_ = {.status = report.status,
                                             .waypoints = {report.waypoints.begin(),
                                                           report.waypoints.end()},
                                             .nodes = report.nodes,
                                             .bytes = report.bytes};
                                }})) {}

PathAnswer Pathfinder::find(cr::Vec3 start, cr::Vec3 goal) {
  const cr::Entity agent{++asked_};
  const std::uint64_t codelets_before = crowd_.tally("navigation").run;
  const std::uint32_t first_tick = crowd_.ticks();
  crowd_.add({agent});
  answer_.reset();

  const auto began = std::chrono::steady_clock::now();
  crowd_.sense(agent, {.position = start},
               std::array{cr::Percept{.fact = destination, .position = goal}});
  while (!answer_) crowd_.tick();
  const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - began;

  crowd_.remove(agent);
  answer_->length = length_of(answer_->waypoints);
  answer_->codelets = crowd_.tally("navigation").run - codelets_before;
  answer_->ticks = crowd_.ticks() - first_tick;
  answer_->microseconds = taken.count();
  return std::move(*answer_);
}

}  // namespace sim
