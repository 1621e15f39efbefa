#pragma once

#include <stdexcept>
#include <string>

namespace sim {

/// Where a piece of input was written.
struct Origin {
  std::string source;  ///< a file's name, or a flag as it was typed
  int line = 0;        ///< from 1; 0 for a flag or a whole file

  [[nodiscard]] Origin lines_on(int count) const { return {source, line == 0 ? 0 : line + count}; }
  [[nodiscard]] std::string text() const {
    return line == 0 ? source : source + ":" + std::to_string(line);
  }
};

/// A mistake in a file or a flag, which the user can put right.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(const Origin& origin, const std::string& problem)
      : std::runtime_error(origin.text() + ": " + problem) {}
};

}  // namespace sim
