#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <ostream>

#include "domain/cli/file_stream.hpp"

namespace sim {

/// Whether there is a regular file there, and not a device, a pipe, or a name such as /dev/stdout
/// for what the caller has opened.
bool is_stored_file(const std::filesystem::path& path);

/// One of a command's Outputs. Failures throw std::system_error, with the file's name and the
/// cause.
class OutputFile {
 public:
  /// Changes no file, but makes an empty one if there is none, to hold the lock.
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Removes that empty file if it was never written.
  ~OutputFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool is_stored() const { return is_stored_; }
  [[nodiscard]] bool existed() const { return existed_; }
  /// Whether `path` leads to this same file.
  [[nodiscard]] bool is_at(const std::filesystem::path& path) const;
  /// Keeps other commands from it for as long as this lasts. False if one has it already.
  [[nodiscard]] bool lock();

  /// For a file that is of use even if it is cut short: writes in place, after `kept` bytes.
  FileStream& begin(std::uintmax_t kept = 0);
  /// For one that is not: what `write` writes takes the old file's place only once it is whole.
  void replace(const std::function<void(std::ostream&)>& write);
  /// Fails now, and not after a long run, if replace() will have nowhere to write.
  void check_folder_is_writable() const;

 private:
  std::filesystem::path path_;
  bool existed_;
  FileStream stream_;
  bool is_stored_;
  bool is_placeholder_ = false;
};

}  // namespace sim
