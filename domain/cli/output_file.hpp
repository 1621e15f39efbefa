#pragma once

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>

namespace sim {

/// Neither file need exist yet.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Keeps other batches from a file for as long as it lasts, where the file system can. It makes the
/// file if there is none, and throws InputError if another has it.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);

 private:
  std::shared_ptr<std::FILE> file_;
};

/// A file being written. Failures throw std::system_error, with the file's name and the cause.
class OutputFile {
 public:
  /// Fails as the constructor would, but leaves an existing file as it is.
  static void check_writable(const std::filesystem::path& path);
  /// Cuts the file down to `kept` bytes, so check all input first.
  explicit OutputFile(std::filesystem::path path, std::uintmax_t kept = 0);

  std::ostream& stream() { return stream_; }
  /// Hands `text` to the system at once, so that an interrupted program leaves it whole.
  void write(const std::string& text);
  /// Also reports any earlier failure of `stream()`.
  void close();

 private:
  void check() const;

  std::filesystem::path path_;
  std::ofstream stream_;
};

}  // namespace sim
