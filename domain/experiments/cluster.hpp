#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "domain/experiments/experiment.hpp"
#include "domain/run/simulation.hpp"

namespace sim {

/// The jobs from `first` up to `end`, of which each process runs every n-th.
struct Round {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
  Settings settings;  ///< of the one variant that is run, in a search
};

/// What one process has to tell the first.
struct Share {
  std::uint64_t fingerprint = 0;   ///< of the experiment that it has loaded
  std::vector<RunResult> results;  ///< without details or timelines
  std::string failure;             ///< what stopped it after those, if anything did
};

/// The processes that a launcher such as mpirun has started together. All must make the same calls.
class Cluster {
 public:
  /// Null for a process that is on its own. Throws InputError if this build has no MPI.
  static std::unique_ptr<Cluster> join();
  /// How many the launcher has started, by its environment; 0 if it does not say; 1 with no
  /// launcher. Throws InputError if it has started several that cannot reach each other.
  static int launched();

  virtual ~Cluster() = default;
  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  /// Gives the first what each has, in order of rank.
  virtual std::vector<Share> gather(const Share& own) = 0;
  /// Gives everyone the first one's.
  virtual Round broadcast(Round round) = 0;
};

}  // namespace sim
