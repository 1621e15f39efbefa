#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "domain/cli/cli.hpp"

namespace {

/// Otherwise the first file opened would take a closed one's number, and be sent its messages.
void fill_closed_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // Read-only, so that writing a result to a closed stdout still fails.
    if (fcntl(descriptor, F_GETFD) == -1) open("/dev/null", O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  fill_closed_descriptors();
  // A file that outgrows its quota is then a failed write, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  return sim::run_cli({argv + 1, argv + argc},
                      {std::cout, std::cerr, isatty(STDERR_FILENO) != 0 ? &std::cerr : nullptr});
}
