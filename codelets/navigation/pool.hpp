#pragma once

#include <vector>

#include "codelets/navigation/journey.hpp"

namespace cr::stock::routes {

/// How far it will walk to get onto someone else's route.
inline constexpr float joining_range = 4;

struct PoolRequest {
  enum class Type : std::uint32_t { borrow, give_back, report_straight, ask_host };

  Type type;
  std::int32_t search = no_search;
};

/// A crowd's search memory and its cache of routes, or its line to the host's pathfinder.
class Pool final : public Service {
 public:
  Pool(NavigationDef def, float stride);

  [[nodiscard]] bool host_finds_routes() const { return !def_.terrain; }
  [[nodiscard]] std::uint32_t revision() const {
    return def_.terrain ? def_.terrain->graph().revision() : 0;
  }
  [[nodiscard]] float fastest() const { return def_.terrain ? def_.terrain->fastest() : 1; }
  /// Terrain::sweep, or the clear_walk query in its place. It cannot be resumed.
  Progress sweep(const Mind& m, Sweep& sweep, int& steps) const {
    if (def_.terrain) {
      Sweep in_units{sweep.from * stride_, sweep.to * stride_};
      const Progress progress = def_.terrain->sweep(in_units, steps);
      sweep.slowest = in_units.slowest;
      return progress;
    }
    steps = std::max(0, steps - steps_per_host_call);
    sweep.slowest = 1;
    return m.ask(clear_walk, sweep.from, sweep.to) ? Progress::done : Progress::blocked;
  }
  [[nodiscard]] bool reports() const { return static_cast<bool>(def_.on_route); }
  [[nodiscard]] std::span<const Route> cache() const { return cache_; }
  /// The search that this agent has on loan, or null.
  [[nodiscard]] const Search* loan_of(const Mind& m) const;
  /// The same, to work on.
  Search* use_loan(const Mind& m);

  bool serve(Mind& asker, const Payload& request) override;
  void leave(Entity agent) noexcept override;
  [[nodiscard]] std::uint64_t hash() const override;
  void save(Archive& archive) const override;
  void load(Archive& archive) override;

 private:
  struct Loan {
    Search search;
    Entity holder;
    float last_used = 0;
  };

  /// Whether a neighbour is searching for the route that it wants.
  [[nodiscard]] bool is_being_searched(const Mind& asker) const;
  bool lend(Mind& asker);
  void take_back(Loan& loan);
  bool call_host(Mind& asker);

  NavigationDef def_;
  float stride_;
  std::vector<Loan> loans_;
  std::vector<Route> cache_;
  std::uint32_t oldest_cached_ = 0;

  // These three matter only within one Merge phase, so no snapshot or hash holds them.
  std::vector<Vec3> answer_;
  float called_at_ = -1;
  unsigned calls_ = 0;
};

/// The first legs of a way to `goal`. The points are in the host's units.
Route route_from(std::span<const Vec3> points, float stride, Vec3 goal, std::uint32_t revision);
Route route_from(const Search& search);

}  // namespace cr::stock::routes
