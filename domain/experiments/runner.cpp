#include "domain/experiments/runner.hpp"

#include <stdexcept>

#include "domain/formats/input_error.hpp"
#include "domain/run/workers.hpp"

// In a cluster the leader announces a round of jobs, each process runs every n-th, and the leader
// gathers their results. An empty round is the end.

namespace sim {
namespace {

/// Enough that waiting for the slowest costs little, and few enough that little is lost to a kill.
constexpr std::uint64_t jobs_per_thread = 32;

}  // namespace

Runner::Runner(const std::function<Experiment()>& load, std::optional<unsigned> threads, Vary vary)
    : cluster_(Cluster::join()),
      threads_(threads.value_or(cluster_ ? 1 : core_count())),
      vary_(std::move(vary)) {
  if (!cluster_) {
    experiment_ = load();
    return;
  }
  agree(load);
  if (!leads()) serve();
}

Runner::~Runner() {
  if (cluster_ && leads()) cluster_->broadcast({});
}

void Runner::agree(const std::function<Experiment()>& load) {
  Share own;
  try {
    experiment_ = load();
    own.fingerprint = experiment_.fingerprint;
  } catch (const std::exception& error) {
    own.failure = error.what();
  }
  const std::vector<Share> all = cluster_->gather(own);
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    const Share& share = all[rank];
    if (share.failure.empty() && share.fingerprint == own.fingerprint) continue;
    cluster_->broadcast({});
    throw InputError((rank > 0 ? "rank " + std::to_string(rank) + ": " : "") +
                     (share.failure.empty()
                          ? "its scenario, plug-ins or version differ from rank 0's"
                          : share.failure));
  }
}

void Runner::serve() {
  for (Round round = cluster_->broadcast({}); round.first < round.end;
       round = cluster_->broadcast({}))
    cluster_->gather(run_share(round));
}

void Runner::switch_to(const Settings& settings) {
  if (settings != experiment_.variants[0].settings)
    experiment_.variants[0] = vary_(settings, experiment_.variants[0]);
}

Share Runner::run_share(const Round& round) {
  const auto size = static_cast<std::uint64_t>(cluster_->size());
  const std::uint64_t own_first = round.first + cluster_->rank();
  const auto job_of = [&](std::uint64_t index) { return own_first + index * size; };
  Share share;
  try {
    if (vary_) switch_to(round.settings);
    run_batch(
        {0, own_first < round.end ? (round.end - own_first + size - 1) / size : 0, threads_,
         [&](std::uint64_t index) { return experiment_.name_of(job_of(index)); }},
        [&](std::uint64_t index) { return experiment_.run(job_of(index)); },
        [&](std::uint64_t /*index*/, const RunResult& result) { share.results.push_back(result); });
  } catch (const std::exception& error) {
    share.failure = error.what();
  }
  return share;
}

void Runner::run(std::uint64_t first, std::uint64_t end, const TakeResult& take,
                 const std::function<bool()>& is_done) {
  if (!cluster_) {
    return run_batch(
        {first, end - first, threads_, [&](std::uint64_t job) { return experiment_.name_of(job); },
         is_done},
        [&](std::uint64_t job) { return experiment_.run(job); }, take);
  }
  while (first < end && !is_done()) {
    const std::uint64_t stop = std::min(end, first + jobs_per_thread * threads_ * cluster_->size());
    const std::vector<Share> shares = cluster_->gather(
        run_share(cluster_->broadcast({first, stop, experiment_.variants[0].settings})));
    for (std::uint64_t job = first; job < stop && !is_done(); ++job) {
      const Share& share = shares[(job - first) % shares.size()];
      const std::size_t index = (job - first) / shares.size();
      if (index == share.results.size()) throw std::runtime_error(share.failure);
      take(job, share.results[index]);
    }
    first = stop;
  }
}

}  // namespace sim
