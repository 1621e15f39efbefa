#pragma once

#include <memory>
#include <string>
#include <vector>

namespace sim {

/// The processes that a launcher such as mpirun has started together. All must make the same calls.
class Cluster {
 public:
  /// Null for a process that is on its own. Throws InputError if this build has no MPI.
  static std::unique_ptr<Cluster> join();
  /// How many the launcher has started, by its environment; 0 if it does not say; 1 with no
  /// launcher.
  static int launched();

  virtual ~Cluster() = default;
  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  /// Gives the first what each has, in order of rank.
  virtual std::vector<std::string> gather(const std::string& own) = 0;
  /// Gives everyone the first one's.
  virtual std::string broadcast(std::string text) = 0;
};

}  // namespace sim
