#include "coderack/error.hpp"

#include <cstdio>
#include <cstdlib>

namespace cr {

void fail(const std::string& message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw Error(message);
#else
  std::fprintf(stderr, "coderack: %s\n", message.c_str());
  std::abort();
#endif
}

}  // namespace cr
