#include <thread>

#include "bench/claims/claims.hpp"

namespace sim::claims {

MatchResult against_none(const std::vector<std::string>& sets, int pairs) {
  return sim::play({"sets", {"with", "", {.with = sets}}, {"without"}}, first_untuned_seed, pairs,
                   std::max(std::thread::hardware_concurrency(), 1U));
}

}  // namespace sim::claims
