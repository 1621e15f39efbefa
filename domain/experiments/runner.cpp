#include "domain/experiments/runner.hpp"

#include <sstream>
#include <thread>

#include "domain/experiments/csv.hpp"
#include "domain/formats/input_error.hpp"

// In a cluster the leader announces a round of jobs, each process runs every n-th, and the leader
// gathers their rows. An empty announcement is the end.

namespace sim {
namespace {

/// Enough that waiting for the slowest costs little, and few enough that little is lost to a kill.
constexpr std::uint64_t jobs_per_thread = 32;
constexpr char error_mark = '!';

}  // namespace

Runner::Runner(const std::function<Experiment()>& load, std::optional<unsigned> threads)
    : cluster_(Cluster::join()),
      threads_(threads.value_or(cluster_ ? 1 : std::max(1U, std::thread::hardware_concurrency()))) {
  if (!cluster_) {
    experiment_ = load();
    return;
  }
  agree(load);
  if (!leads()) serve();
}

Runner::~Runner() {
  if (cluster_ && leads()) cluster_->broadcast("");
}

void Runner::agree(const std::function<Experiment()>& load) {
  std::string own;
  try {
    experiment_ = load();
    own = std::to_string(experiment_.fingerprint);
  } catch (const std::exception& error) {
    own = error_mark + std::string(error.what());
  }
  const std::vector<std::string> all = cluster_->gather(own);
  for (std::size_t rank = 0; rank < all.size(); ++rank) {
    if (all[rank][0] != error_mark && all[rank] == all[0]) continue;
    cluster_->broadcast("");
    throw InputError((rank > 0 ? "rank " + std::to_string(rank) + ": " : "") +
                     (all[rank][0] == error_mark
                          ? all[rank].substr(1)
                          : "its scenario, plug-ins or version differ from rank 0's"));
  }
}

void Runner::serve() {
  for (std::string round; !(round = cluster_->broadcast("")).empty();) {
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    std::istringstream{round} >> first >> end;
    cluster_->gather(run_share(first, end));
  }
}

std::string Runner::run_share(std::uint64_t first, std::uint64_t end) const {
  const auto size = static_cast<std::uint64_t>(cluster_->size());
  const std::uint64_t own_first = first + cluster_->rank();
  const auto job_of = [&](std::uint64_t index) { return own_first + index * size; };
  std::string rows;
  try {
    run_batch(
        {0, own_first < end ? (end - own_first + size - 1) / size : 0, threads_,
         [&](std::uint64_t index) { return experiment_.name_of(job_of(index)); }},
        [&](std::uint64_t index) { return experiment_.run(job_of(index)); },
        [&](std::uint64_t index, const RunResult& result) {
          rows += csv_row(experiment_, job_of(index), result);
        });
  } catch (const std::exception& error) {
    rows += error_mark + std::string(error.what());
  }
  return rows;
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
    cluster_->broadcast(std::to_string(first) + " " + std::to_string(stop));
    std::vector<std::string> shares = cluster_->gather(run_share(first, stop));
    for (std::uint64_t job = first; job < stop && !is_done(); ++job) {
      std::string& rows = shares[(job - first) % shares.size()];
      const std::size_t size = rows.find('\n') + 1;
      const std::optional<RunResult> result = parse_csv_row(experiment_, job, rows.substr(0, size));
      if (!result) throw std::runtime_error(rows.substr(std::min<std::size_t>(1, rows.size())));
      rows.erase(0, size);
      take(job, *result);
    }
    first = stop;
  }
}

}  // namespace sim
