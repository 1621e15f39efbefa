#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "domain/cli/cli.hpp"

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  // A file that outgrows its quota is then a failed write, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  constexpr int stderr_descriptor = 2;
  return sim::run_cli({argv + 1, argv + argc},
                      {std::cout, std::cerr, isatty(stderr_descriptor) != 0});
}
