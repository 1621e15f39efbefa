#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "domain/experiments/experiment.hpp"

/// SearchResult the settings that give a win rate, from noisy runs.
namespace sim {

struct Range {
  /// At that share of the way from `low` to `high`, rounded as someone would type it.
  [[nodiscard]] std::string value_at(double share) const;

  std::string key;
  double low = 0;
  double high = 1;
  bool is_whole = false;
};

/// Wins among the runs from `first` up to `end`, with those settings.
using CountWins =
    std::function<std::uint64_t(const Settings&, std::uint64_t first, std::uint64_t end)>;

struct Trial {
  [[nodiscard]] double rate() const {
    return static_cast<double>(wins) / static_cast<double>(runs);
  }

  Settings settings;
  std::uint64_t wins = 0;
  std::uint64_t runs = 0;
};

struct SearchResult {
  Settings best;
  bool is_bracketed = false;  ///< some settings were found above the target, and some below
  std::vector<Trial> trials;  ///< in the order first tried
  std::uint64_t runs = 0;
};

/// The least `budget` that a search over that many keys can do with.
std::uint64_t least_budget(std::size_t keys);

/// Several keys move together, each in the way that helps the team. It uses runs from 0, and at
/// most `budget` in all.
SearchResult search_for(double target, std::vector<Range> ranges, std::uint64_t budget,
                        const CountWins& count_wins);

}  // namespace sim
