#include <thread>

#include "bindings/c/parallel.hpp"

namespace cr::c {
namespace {

/// Each agent thinks once, whatever ranges the host gives.
void run_untaken(Job& job, std::size_t begin, std::size_t end) {
  while (begin < end) {
    std::size_t last = begin;
    while (last < end && !job.taken[last].exchange(true)) ++last;
    if (last > begin) (*job.think)(begin, last);
    begin = last + 1;
  }
}

/// Keeps the job from ending while it lasts.
class Runner {
 public:
  explicit Runner(Job& job) : job_(job) { ++job_.runners; }
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() { --job_.runners; }

 private:
  Job& job_;
};

/// Lets the host run the job while it lasts.
class Offer {
 public:
  Offer(Job& job, cr_job handle) : job_(job) { job_.handle = handle; }
  Offer(const Offer&) = delete;
  Offer& operator=(const Offer&) = delete;
  ~Offer() {
    job_.handle = 0;
    while (job_.runners > 0) std::this_thread::yield();
  }

 private:
  Job& job_;
};

}  // namespace

ParallelFor parallel_for(cr_context& cr, const CrowdObject& crowd, cr_parallel_for_fn spread,
                         void* user) {
  if (spread == nullptr) return {};
  return [&cr, &crowd, spread, user](std::size_t count,
                                     const std::function<void(std::size_t, std::size_t)>& think) {
    if (crowd.has_serial_set || !crowd.serial_queries.empty()) return think(0, count);
    Job& job = cr.job;
    job.think = &think;
    if (job.taken.size() != count) job.taken = std::vector<std::atomic<bool>>(count);
    for (std::atomic<bool>& taken : job.taken) taken.store(false, std::memory_order_relaxed);
    {
      const Offer offer{job, cr.new_handle(Type::job)};
      spread(&cr, job.handle, static_cast<std::uint32_t>(count), user);
    }
    run_untaken(job, 0, count);
  };
}

}  // namespace cr::c

using namespace cr;
using namespace cr::c;

cr_status cr_job_run(cr_context* cr, cr_job job, uint32_t begin, uint32_t end) {
  return anywhere(cr, [&] {
    const Runner runner{cr->job};
    if (job == 0 || job != cr->job.handle)
      throw Refusal{CR_STALE, "a job can be run only until its parallel-for returns"};
    if (begin > end || end > cr->job.taken.size()) fail("the range is not within the job");
    run_untaken(cr->job, begin, end);
  });
}
