#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace sim {

inline unsigned core_count() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Threads that share each job with the caller, piece by piece. If it throws on any, run() does.
/// The caller waits only for those who have joined in, so a short job costs no more than a signal.
class Workers {
 public:
  using Job = std::function<void(std::size_t, std::size_t)>;

  /// It delegates so that, if the system refuses a thread, the destructor lets the others go.
  explicit Workers(int threads) : Workers() {
    pieces_ = threads * pieces_per_thread;
    for (int thread = 1; thread < threads; ++thread) threads_.emplace_back([this] { serve(); });
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() {
    std::unique_lock lock{mutex_};
    is_closed_ = true;
    posted_.notify_all();
    lock.unlock();
    for (std::thread& thread : threads_) thread.join();
  }

  void run(std::size_t count, const Job& job) {
    std::unique_lock lock{mutex_};
    count_ = count;
    next_ = 0;
    job_ = &job;
    posted_.notify_all();
    work(lock);
    finished_.wait(lock, [this] { return working_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, {}));
  }

 private:
  static constexpr std::size_t pieces_per_thread = 16;

  Workers() = default;

  void serve() {
    for (std::unique_lock lock{mutex_};; work(lock)) {
      posted_.wait(lock, [this] { return is_closed_ || next_ < count_; });
      if (is_closed_) return;
    }
  }

  void work(std::unique_lock<std::mutex>& lock) {
    ++working_;
    lock.unlock();
    std::exception_ptr failure;
    try {
      const std::size_t piece = count_ / pieces_ + 1;
      for (std::size_t begin = next_.fetch_add(piece); begin < count_;
           begin = next_.fetch_add(piece))
        (*job_)(begin, std::min(begin + piece, count_));
    } catch (...) {
      next_ = count_;
      failure = std::current_exception();
    }
    lock.lock();
    if (failure) failure_ = std::move(failure);
    if (--working_ == 0) finished_.notify_one();
  }

  std::size_t pieces_ = 1;
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_ = 0;
  const Job* job_ = nullptr;
  int working_ = 0;
  bool is_closed_ = false;
  std::exception_ptr failure_;
  // Not std::barrier, which hangs in MinGW 12 under Wine.
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  std::vector<std::thread> threads_;  ///< libc++ before 20 has no jthread
};

}  // namespace sim
