#pragma once

#include <span>
#include <string>
#include <vector>

#include "coderack/crowd.hpp"

namespace sim {

/// What the sets that a team can think with have to offer a scenario.
struct KnownSets {
  /// The stock sets and these. Throws cr::Error if they cannot share a crowd.
  explicit KnownSets(std::span<const cr::Set> more = {});

  std::vector<cr::Set> samples;
  std::vector<std::string> names;
  std::vector<cr::TunableInfo> tunables;
  std::vector<cr::KindInfo> kinds;
};

/// The stock sets, and those of the latest ExtraSets that lives.
const KnownSets& known_sets();

/// While it lives, every scenario in the process can name these sets too. Make and destroy it while
/// no other thread reads a scenario.
class ExtraSets {
 public:
  explicit ExtraSets(std::span<const cr::Set> sets);
  ExtraSets(const ExtraSets&) = delete;
  ExtraSets& operator=(const ExtraSets&) = delete;
  ~ExtraSets();

 private:
  KnownSets known_;
  const KnownSets* outer_;
};

}  // namespace sim
