#include "coderack/rack/prefetch.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace {

struct Thinker {
  int id = 0;
  mutable bool head_fetched = false;
  mutable bool fetched = false;

  void prefetch_head() const { head_fetched = true; }
  void prefetch() const { fetched = true; }
};

TEST(Prefetch, VisitsEveryThinkerOnceInOrderAfterFetchingHim) {
  for (int count = 0; count < 9; ++count) {
    std::vector<Thinker> thinkers(count);
    for (int id = 0; id < count; ++id) thinkers[id].id = id;
    int visited = 0;
    cr::for_each_prefetched(std::span(thinkers), [&](const Thinker& thinker) {
      EXPECT_EQ(thinker.id, visited++);
      EXPECT_EQ(thinker.head_fetched, thinker.id >= 4);
      EXPECT_EQ(thinker.fetched, thinker.id >= 2);
    });
    EXPECT_EQ(visited, count);
  }
}

}  // namespace
