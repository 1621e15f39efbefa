#pragma once

#include <barrier>
#include <cstddef>
#include <functional>
#include <thread>
#include <vector>

namespace sim {

/// Threads that split each job evenly with the caller. The job must not throw.
class Workers {
 public:
  using Job = std::function<void(std::size_t, std::size_t)>;

  explicit Workers(int threads) : shares_(threads), barrier_(threads) {
    for (std::size_t share = 1; share < shares_; ++share) {
      threads_.emplace_back([this, share] {
        for (barrier_.arrive_and_wait(); job_ != nullptr; barrier_.arrive_and_wait()) work(share);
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
    job_ = &job;
    barrier_.arrive_and_wait();
    work(0);
  }

 private:
  void work(std::size_t share) {
    (*job_)(count_ * share / shares_, count_ * (share + 1) / shares_);
    barrier_.arrive_and_wait();
  }

  std::size_t shares_;
  std::size_t count_ = 0;
  const Job* job_ = nullptr;
  std::barrier<> barrier_;
  std::vector<std::jthread> threads_;  ///< last, so that they are joined first
};

}  // namespace sim
