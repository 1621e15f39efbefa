#pragma once

#include <cstdint>
#include <functional>

#include "domain/run/simulation.hpp"

namespace sim {

struct BatchOptions {
  std::uint64_t first_seed = 1;
  std::uint64_t runs = 1;
  unsigned jobs = 1;
  /// What a message calls a run, if not "seed N".
  std::function<std::string(std::uint64_t seed)> name_of;
  /// Asked before each result is taken, if it is set.
  std::function<bool()> is_done;
};

using RunSeed = std::function<RunResult(std::uint64_t seed)>;
using TakeResult = std::function<void(std::uint64_t seed, const RunResult&)>;

/// Calls `run` for each seed on `jobs` threads, and `take` on one at a time in order of seed,
/// holding only a few results for each job. An exception from either ends the batch and is
/// rethrown; that of a run, once the results before it have been taken, and with its seed in the
/// message.
void run_batch(const BatchOptions& options, const RunSeed& run, const TakeResult& take);

}  // namespace sim
