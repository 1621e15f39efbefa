#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "domain/scenario/scenario.hpp"
#include "domain/world/world.hpp"

/// What designers balance by.
namespace sim {

/// Of one squad in one run, or of several added up.
struct Ledger {
  static constexpr std::int64_t never = -1;

  void add(const Ledger& other);

  // Hit points are rounded, so that a CSV holds them exactly.
  std::int64_t damage_dealt = 0;
  std::int64_t damage_taken = 0;
  std::int64_t deaths = 0;
  std::int64_t hit_points_left = 0;
  std::int64_t contact_tick = never;  ///< in which one first saw an enemy, or hit or was hit
  std::int64_t alarm_tick = never;    ///< in which one first raised the alarm
};

inline constexpr std::array ledger_columns{std::pair{"damage_dealt", &Ledger::damage_dealt},
                                           std::pair{"damage_taken", &Ledger::damage_taken},
                                           std::pair{"deaths", &Ledger::deaths},
                                           std::pair{"hit_points_left", &Ledger::hit_points_left},
                                           std::pair{"contact_tick", &Ledger::contact_tick},
                                           std::pair{"alarm_tick", &Ledger::alarm_tick}};

/// A team, or one of its squads or kinds.
struct Group {
  enum class Sort : std::uint8_t { team, squad, kind };

  [[nodiscard]] Ledger sum_of(std::span<const Ledger> ledgers) const;

  Sort sort;
  std::string team;
  std::string name;
  std::vector<std::size_t> squads;  ///< counted through all the teams
  double full_hit_points = 0;
};
std::vector<Group> groups_of(const Scenario& scenario);

/// Keeps a ledger for each squad of a fight.
class Bookkeeper {
 public:
  /// The world must outlive it.
  Bookkeeper(const Scenario& scenario, const World& world);

  void take_note(const Happening& happening);
  [[nodiscard]] std::vector<Ledger> ledgers() const;

 private:
  struct Account {
    Ledger ledger;
    double dealt = 0;
    double taken = 0;
  };

  [[nodiscard]] std::size_t place_of(const Fighter& fighter) const {
    return first_squads_[fighter.team] + fighter.squad;
  }

  const World& world_;
  std::vector<std::size_t> first_squads_;  ///< by team
  std::vector<Account> accounts_;
};

}  // namespace sim
