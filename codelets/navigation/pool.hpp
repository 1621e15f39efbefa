#pragma once

#include <vector>

#include "codelets/navigation/journey.hpp"

namespace cr::stock::routes {

/// How far he will walk to get onto someone else's route.
inline constexpr float joining_range = 4;

struct PoolRequest {
  enum class Type : std::uint32_t { borrow, give_back, report_straight };

  Type type;
  std::int32_t search = no_search;
};

/// A crowd's search memory and its cache of routes.
class Pool final : public Service {
 public:
  explicit Pool(NavigationDef def);

  [[nodiscard]] const Terrain& terrain() const { return *def_.terrain; }
  [[nodiscard]] bool reports() const { return static_cast<bool>(def_.on_route); }
  [[nodiscard]] std::span<const Route> cache() const { return cache_; }
  /// The search that this agent has on loan, or null.
  [[nodiscard]] const Search* loan_of(const Mind& m) const;
  /// The same, to work on.
  Search* use_loan(const Mind& m);

  bool serve(Mind& asker, const Payload& request) override;
  void leave(Entity agent) override;
  [[nodiscard]] std::uint64_t hash() const override;
  void save(Archive& archive) const override;
  void load(Archive& archive) override;

 private:
  struct Loan {
    Search search;
    Entity holder;
    float last_used = 0;
  };

  /// Whether a neighbour is searching for the route that he wants.
  [[nodiscard]] bool is_being_searched(const Mind& asker) const;
  bool lend(Mind& asker);
  void take_back(Loan& loan);

  NavigationDef def_;
  std::vector<Loan> loans_;
  std::vector<Route> cache_;
  std::uint32_t oldest_cached_ = 0;
};

/// The first legs of a search's result.
Route route_from(const Search& search);

}  // namespace cr::stock::routes
