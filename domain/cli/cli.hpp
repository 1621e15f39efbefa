#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace sim {

struct Console {
  std::ostream& out;                 ///< results
  std::ostream& err;                 ///< messages
  std::ostream* terminal = nullptr;  ///< where progress is drawn, if anywhere
};

/// The whole program. `words` are its arguments, without its own name. Returns the exit status:
/// 0 done, 2 bad usage or input, 1 anything else.
int run_cli(const std::vector<std::string>& words, const Console& console);

}  // namespace sim
