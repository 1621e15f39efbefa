#pragma once

#include <algorithm>
#include <atomic>
#include <barrier>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace sim {

/// Threads that share each job with the caller, piece by piece. If it throws on any, run() does.
class Workers {
 public:
  using Job = std::function<void(std::size_t, std::size_t)>;

  explicit Workers(int threads) : shares_(threads), barrier_(threads) {
    for (std::size_t share = 1; share < shares_; ++share) {
      threads_.emplace_back([this] {
        for (barrier_.arrive_and_wait(); job_ != nullptr; barrier_.arrive_and_wait()) work();
      });
    }
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() {
    job_ = nullptr;
    barrier_.arrive_and_wait();
  }

  void run(std::size_t count, const Job& job) {
    count_ = count;
    next_ = 0;
    job_ = &job;
    barrier_.arrive_and_wait();
    work();
    if (failure_) std::rethrow_exception(std::exchange(failure_, {}));
  }

 private:
  static constexpr std::size_t pieces_per_share = 16;

  void work() {
    const std::size_t piece = count_ / (shares_ * pieces_per_share) + 1;
    try {
      for (std::size_t begin = next_.fetch_add(piece); begin < count_;
           begin = next_.fetch_add(piece))
        (*job_)(begin, std::min(begin + piece, count_));
    } catch (...) {
      const std::lock_guard lock{mutex_};
      failure_ = std::current_exception();
    }
    barrier_.arrive_and_wait();
  }

  std::size_t shares_;
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_ = 0;
  const Job* job_ = nullptr;
  std::mutex mutex_;
  std::exception_ptr failure_;
  std::barrier<> barrier_;
  std::vector<std::jthread> threads_;  ///< last, so that they are joined first
};

}  // namespace sim
