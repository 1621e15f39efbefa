#include "domain/cli/printable_stream.hpp"

#include <utility>

#include "domain/formats/text.hpp"

namespace sim {

int PrintableStream::overflow(int letter) {
  if (letter == '\n') {
    target_ << printable(std::exchange(line_, {})) + '\n';
  } else {
    line_ += static_cast<char>(letter);
  }
  return letter;
}

int PrintableStream::sync() {
  return (target_ << printable(std::exchange(line_, {})) << std::flush) ? 0 : -1;
}

}  // namespace sim
