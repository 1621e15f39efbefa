#pragma once

#include <filesystem>

#include "domain/experiments/batch.hpp"
#include "domain/experiments/experiment.hpp"

namespace sim {

struct Resumption {
  std::uint64_t jobs = 0;    ///< that have their rows
  std::uintmax_t bytes = 0;  ///< that those and the header take; what follows is a row cut short
};

/// Hands each whole row of an interrupted batch's file to `take`, and changes nothing. Throws
/// InputError if it has more than `most_jobs`, or any that this experiment would not have written.
Resumption read_rows(const std::filesystem::path& path, const Experiment& experiment,
                     std::uint64_t most_jobs, const TakeResult& take);

}  // namespace sim
