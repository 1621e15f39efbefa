#include <atomic>
#include <thread>

#include "tests/c/fixture.hpp"

namespace cr::test {
namespace {

class CApiThreads : public CApi {
 public:
  /// Its ranges overlap and leave out the last agent, as a careless host's might.
  static void spread(cr_context* cr, cr_job job, std::uint32_t count, void* user) {
    static_cast<CApiThreads*>(user)->jobs.push_back(job);
    EXPECT_EQ(cr_job_run(cr, job, 0, count + 1), CR_INVALID);
    std::thread other{[=] { EXPECT_EQ(cr_job_run(cr, job, 0, count / 2 + 2), CR_OK); }};
    EXPECT_EQ(cr_job_run(cr, job, count / 2, count - 1), CR_OK);
    other.join();
  }

  cr_crowd dreamers(bool thread_safe, cr_parallel_for_fn parallel_for) {
    const cr_set set = new_set("own", thread_safe);
    every_tick(set, [this](cr_mind mind) {
      float number = 0;
      return cr_mind_random(cr, mind, &number);
    });
    auto def = fresh(cr_crowd_def_init);
    def.parallel_for = parallel_for;
    def.user = this;
    return new_crowd({set, stock("combat")}, 300, def);
  }

  std::vector<cr_job> jobs;
};

TEST_F(CApiThreads, ThreadsChangeNoResultAndAKeptJobIsStale) {
  const cr_crowd serial = dreamers(true, nullptr);
  const cr_crowd parallel = dreamers(true, spread);
  run(serial);
  run(parallel);
  EXPECT_EQ(hash(parallel), hash(serial));
  ASSERT_EQ(jobs.size(), 20) << "Think and Act of ten ticks";
  EXPECT_EQ(cr_job_run(cr, jobs.back(), 0, 1), CR_STALE);
}

TEST_F(CApiThreads, ASetNotMarkedThreadSafeMakesThinkSerial) {
  const cr_crowd crowd = dreamers(false, spread);
  run(crowd);
  cr_tally tally{};
  EXPECT_OK(cr_crowd_tally(cr, crowd, "own", &tally));
  EXPECT_GT(tally.run, 300);
  EXPECT_TRUE(jobs.empty());
}

TEST_F(CApiThreads, AQueryNotMarkedThreadSafeMakesThinkSerial) {
  const cr_crowd crowd = dreamers(true, spread);
  auto query = fresh(cr_query_def_init);
  query.name = "line_of_sight";
  query.answer = [](cr_context*, const void*, void*, void*) -> cr_status { return CR_OK; };
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  run(crowd, 1);
  EXPECT_TRUE(jobs.empty());
  query.thread_safe = 1;
  EXPECT_OK(cr_crowd_provide(cr, crowd, &query));
  run(crowd, 1);
  EXPECT_EQ(jobs.size(), 2);
}

TEST_F(CApiThreads, DifferentAgentsMaySenseAtOnce) {
  const cr_crowd crowd = new_crowd({}, 2);
  std::atomic<int> failures = 0;
  const auto sense = [&](cr_entity agent) {
    cr_body body;
    cr_body_init(&body);
    for (int turn = 0; turn < 20000; ++turn)
      failures += cr_crowd_sense(cr, crowd, agent, &body, nullptr, 0) != CR_OK;
  };
  std::thread other{sense, 1};
  sense(2);
  other.join();
  EXPECT_EQ(failures, 0);
}

}  // namespace
}  // namespace cr::test
