#pragma once

#include <functional>

#include "domain/experiments/batch.hpp"
#include "domain/experiments/cluster.hpp"
#include "domain/experiments/experiment.hpp"

namespace sim {

/// Runs an experiment's jobs, on this machine or across a cluster, with the same results.
class Runner {
 public:
  /// Makes a variant with those settings, which is like that one.
  using Vary = std::function<Variant(const Settings&, const Variant&)>;

  /// Every process calls `load`. If that fails for any, or they disagree, the first throws and the
  /// others find that they have nothing to do.
  Runner(const std::function<Experiment()>& load, std::optional<unsigned> threads, Vary vary = {});
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  /// Lets the other processes go.
  ~Runner();

  /// Only one process leads. In the others, the constructor has served until there was no more
  /// work.
  [[nodiscard]] bool leads() const { return !cluster_ || cluster_->rank() == 0; }
  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] unsigned threads() const { return threads_; }

  /// From now on, every process runs that one variant. It needs a `vary`.
  void switch_to(const Settings& settings);
  /// Hands `take` the jobs from `first` up to `end`, in order, until `is_done`.
  void run(std::uint64_t first, std::uint64_t end, const TakeResult& take,
           const std::function<bool()>& is_done);

 private:
  void agree(const std::function<Experiment()>& load);
  void serve();
  Share run_share(const Round& round);

  std::unique_ptr<Cluster> cluster_;
  unsigned threads_;
  Vary vary_;
  Experiment experiment_;
};

}  // namespace sim
