#pragma once

#include <stdexcept>
#include <string>

namespace cr {

/// A mistake in setting up or calling the library. The message names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws Error, or prints the message and aborts in a build without exceptions.
[[noreturn]] void fail(const std::string& message);

}  // namespace cr
