#pragma once

#include <ostream>
#include <streambuf>
#include <string>

namespace sim {

/// Passes each line on through printable(), so that no name from a file can command the terminal.
/// JSON and TOML keep their meaning, as it spells a control character the way that they do.
class PrintableStream : private std::streambuf, public std::ostream {
 public:
  explicit PrintableStream(std::ostream& target) : std::ostream(this), target_(target) {}
  PrintableStream(const PrintableStream&) = delete;
  PrintableStream& operator=(const PrintableStream&) = delete;
  ~PrintableStream() override = default;

 private:
  int overflow(int letter) override;
  int sync() override;

  std::ostream& target_;
  std::string line_;  ///< held back, because a write may end within a UTF-8 character
};

}  // namespace sim
