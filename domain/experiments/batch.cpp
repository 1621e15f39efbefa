#include "domain/experiments/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <string>

#include "domain/formats/input_error.hpp"
#include "domain/run/workers.hpp"

namespace sim {
namespace {

/// How far the jobs may get ahead of one slow run.
constexpr std::size_t pending_per_job = 32;

/// The seed is what `run` needs to repeat a failure.
RunResult run_naming_seed(const BatchOptions& options, const RunSeed& run, std::uint64_t seed) {
  const auto named = [&](const std::exception& error) {
    return (options.name_of ? options.name_of(seed) : "seed " + std::to_string(seed)) + ": " +
           error.what();
  };
  try {
    return run(seed);
  } catch (const InputError& error) {
    throw InputError(named(error));  // its type decides the exit status
  } catch (const std::exception& error) {
    throw std::runtime_error(named(error));
  }
}

/// Deals seeds out to the threads, and puts their results back in order.
class SeedQueue {
 public:
  SeedQueue(const BatchOptions& options, const RunSeed& run, const TakeResult& take, unsigned jobs)
      : options_(options), run_(run), take_(take), most_pending_(jobs * pending_per_job) {}

  /// Runs seeds until none is left or the batch has stopped.
  void serve() {
    for (std::unique_lock lock{mutex_};;) {
      has_room_.wait(lock, [this] { return is_stopped_ || pending_.size() < most_pending_; });
      const std::uint64_t index = taken_ + pending_.size();
      if (is_stopped_ || index == options_.runs) return;
      Pending& own = pending_.emplace_back();
      lock.unlock();
      try {
        own.result = run_naming_seed(options_, run_, options_.first_seed + index);
      } catch (...) {
        own.failure = std::current_exception();
      }
      lock.lock();
      own.has_ended = true;
      // The waiters wake only once the lock is free, so also if what follows throws.
      has_room_.notify_all();
      take_those_in_order();
    }
  }

 private:
  struct Pending {
    bool has_ended = false;
    RunResult result;
    std::exception_ptr failure;
  };

  void take_those_in_order() {
    while (!is_stopped_ && !pending_.empty() && pending_.front().has_ended) {
      is_stopped_ = true;  // for good, if anything throws
      if (pending_.front().failure) std::rethrow_exception(pending_.front().failure);
      take_(options_.first_seed + taken_++, pending_.front().result);
      pending_.pop_front();
      is_stopped_ = options_.is_done && options_.is_done();
    }
  }

  const BatchOptions& options_;
  const RunSeed& run_;
  const TakeResult& take_;
  std::size_t most_pending_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::deque<Pending> pending_;  ///< from the next to be taken
  std::uint64_t taken_ = 0;
  bool is_stopped_ = false;
};

}  // namespace

void run_batch(const BatchOptions& options, const RunSeed& run, const TakeResult& take) {
  if (options.runs == 0 || (options.is_done && options.is_done())) return;
  const auto jobs = static_cast<unsigned>(std::clamp<std::uint64_t>(options.jobs, 1, options.runs));
  SeedQueue queue{options, run, take, jobs};
  Workers{static_cast<int>(jobs)}.run(jobs, [&](std::size_t, std::size_t) { queue.serve(); });
}

}  // namespace sim
