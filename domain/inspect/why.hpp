#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "domain/inspect/history.hpp"

namespace sim {

/// How one standing intention came about.
struct Explanation {
  History::Intention intention;
  std::vector<History::Codelet> chain;  ///< earliest first, ending with its builder
  bool chain_is_longer = false;
  std::vector<std::string> rivals;
};

std::vector<Explanation> explain(const History& history);

/// From the least far that a thought can get, to the furthest. `why --json` has these names.
enum class Cause : std::uint8_t {
  unknown,
  never_perceived,
  forgotten,
  ruled_out,
  not_proposed,
  never_processed,
  evicted,
  dismissed,
  ended,
  beaten,
  doing
};
BOOST_DESCRIBE_ENUM(Cause, unknown, never_perceived, forgotten, ruled_out, not_proposed,
                    never_processed, evicted, dismissed, ended, beaten, doing)

std::string_view heading_of(Cause cause);

struct Finding {
  std::string motive;
  Cause cause;
  std::string text;
  std::vector<History::Remark> remarks;
};

/// For each motive that is called `wanted` or leads to that action, why it does not stand; the one
/// that got furthest first. Throws InputError if there is none.
std::vector<Finding> explain_not(const History& history, const std::string& wanted);

}  // namespace sim
