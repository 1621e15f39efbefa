#pragma once

#include <cstdio>
#include <ostream>
#include <streambuf>
#include <string>

namespace sim {

/// Writes to a descriptor, which std::ofstream cannot, and keeps the cause of the first failure.
/// Its functions throw std::system_error with that cause and the file's name.
class FileStream : private std::streambuf, public std::ostream {
 public:
  /// Takes over `descriptor`, and fails with errno if that is -1.
  FileStream(int descriptor, std::string name);
  FileStream(const FileStream&) = delete;
  FileStream& operator=(const FileStream&) = delete;
  ~FileStream() override;

  [[nodiscard]] int descriptor() const { return fileno(file_); }
  /// Hands all that is written to the system, and fails if any write has.
  void commit();
  /// Fails with errno if a system call on this file returned -1.
  void check(int result) const;

 private:
  std::streamsize xsputn(const char* text, std::streamsize count) override;
  int overflow(int letter) override;
  int sync() override;

  std::string name_;
  std::FILE* file_ = nullptr;
  int first_error_ = 0;
};

}  // namespace sim
