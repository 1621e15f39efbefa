#pragma once

#include <array>
#include <filesystem>
#include <istream>
#include <ostream>
#include <streambuf>
#include <string>

struct gzFile_s;  // NOLINT(readability-identifier-naming): zlib's

namespace sim {

/// Reads a trace, whether or not it is compressed with gzip. One that was cut short just ends.
/// Throws InputError if it cannot be opened or is damaged.
class TraceFile : private std::streambuf, public std::istream {
 public:
  explicit TraceFile(const std::filesystem::path& path);
  TraceFile(const TraceFile&) = delete;
  TraceFile& operator=(const TraceFile&) = delete;
  ~TraceFile() override;

  [[nodiscard]] bool is_compressed();

 private:
  int underflow() override;

  std::string name_;
  gzFile_s* file_;
  std::array<char, std::size_t{1} << 16U> block_{};
};

/// Compresses with gzip, to a copy of a descriptor. Throws std::system_error, with `name`.
class CompressedStream : private std::streambuf, public std::ostream {
 public:
  CompressedStream(int descriptor, std::string name);
  CompressedStream(const CompressedStream&) = delete;
  CompressedStream& operator=(const CompressedStream&) = delete;
  ~CompressedStream() override;

  /// Writes the end of it.
  void commit();

 private:
  std::streamsize xsputn(const char* text, std::streamsize count) override;
  [[noreturn]] void refuse() const;

  std::string name_;
  gzFile_s* file_;
};

}  // namespace sim
