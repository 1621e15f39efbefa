#include "domain/inspect/trace_file.hpp"

#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "domain/formats/input_error.hpp"

namespace sim {

TraceFile::TraceFile(const std::filesystem::path& path)
    : std::istream(this), name_(path.string()), file_(gzopen(path.c_str(), "rb")) {
  if (file_ == nullptr)
    throw InputError({name_}, "cannot read it: " + std::generic_category().message(errno));
  exceptions(badbit);
}

TraceFile::~TraceFile() { gzclose(file_); }

bool TraceFile::is_compressed() { return gzdirect(file_) == 0; }

int TraceFile::underflow() {
  const int count = gzread(file_, block_.data(), static_cast<unsigned>(block_.size()));
  if (count < 0) {
    int cause = 0;
    gzerror(file_, &cause);
    throw InputError({name_}, cause == Z_ERRNO
                                  ? "it cannot be read: " + std::generic_category().message(errno)
                                  : "its compressed data is damaged");
  }
  setg(block_.data(), block_.data(), block_.data() + count);
  return count > 0 ? static_cast<unsigned char>(block_[0]) : EOF;
}

CompressedStream::CompressedStream(int descriptor, std::string name)
    : std::ostream(this), name_(std::move(name)), file_(gzdopen(dup(descriptor), "wb9")) {
  if (file_ == nullptr) refuse();
  exceptions(badbit);
}

CompressedStream::~CompressedStream() { gzclose(file_); }

void CompressedStream::commit() {
  if (gzclose(std::exchange(file_, nullptr)) != Z_OK) refuse();
}

std::streamsize CompressedStream::xsputn(const char* text, std::streamsize count) {
  // zlib keeps a failure, for commit() to report.
  gzfwrite(text, 1, count, file_);
  return count;
}

void CompressedStream::refuse() const {
  throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
}

}  // namespace sim
