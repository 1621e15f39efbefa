#include "domain/experiments/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>

#include "domain/formats/input_error.hpp"

namespace sim {
namespace {

/// How far the jobs may get ahead of one slow run.
constexpr std::size_t pending_per_job = 32;

class Workers {
 public:
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// Drops the runs that have not begun, and waits for the others.
  ~Workers() {
    {
      const std::lock_guard lock(mutex_);
      closed_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void hire() {
    threads_.emplace_back([this] { work(); });
  }

  std::future<RunResult> submit(std::packaged_task<RunResult()> task) {
    std::future<RunResult> result = task.get_future();
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    changed_.notify_one();
    return result;
  }

 private:
  void work() {
    while (true) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return closed_ || !tasks_.empty(); });
      if (closed_) return;
      std::packaged_task<RunResult()> task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::packaged_task<RunResult()>> tasks_;
  bool closed_ = false;
  std::vector<std::thread> threads_;
};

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

}  // namespace

void run_batch(const BatchOptions& options, const RunSeed& run, const TakeResult& take) {
  const std::uint64_t jobs = std::min<std::uint64_t>(std::max(options.jobs, 1U), options.runs);
  Workers workers;
  for (std::uint64_t i = 0; i < jobs; ++i) workers.hire();

  std::deque<std::future<RunResult>> pending;
  for (std::uint64_t taken = 0; taken < options.runs; ++taken) {
    if (options.is_done && options.is_done()) return;
    while (pending.size() < std::min(jobs * pending_per_job, options.runs - taken)) {
      const std::uint64_t seed = options.first_seed + taken + pending.size();
      pending.push_back(workers.submit(std::packaged_task<RunResult()>(
          [&, seed] { return run_naming_seed(options, run, seed); })));
    }
    take(options.first_seed + taken, pending.front().get());
    pending.pop_front();
  }
}

}  // namespace sim
