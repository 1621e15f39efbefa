#include "domain/cli/file_stream.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

namespace sim {
namespace {

[[noreturn]] void fail_to_write(const std::string& name, int cause) {
  throw std::system_error(cause, std::generic_category(), "cannot write " + name);
}

}  // namespace

FileStream::FileStream(int descriptor, std::string name)
    : std::ostream(this), name_(std::move(name)) {
  check(descriptor);
  file_ = fdopen(descriptor, "w");
  if (file_ == nullptr) fail_to_write(name_, errno);
}

FileStream::~FileStream() { std::fclose(file_); }

void FileStream::commit() {
  if (!flush()) fail_to_write(name_, first_error_);
}

void FileStream::check(int result) const {
  if (result == -1) fail_to_write(name_, errno);
}

std::streamsize FileStream::xsputn(const char* text, std::streamsize count) {
  const auto written = static_cast<std::streamsize>(std::fwrite(text, 1, count, file_));
  if (written < count) first_error_ = errno;
  return written;
}

int FileStream::overflow(int letter) {
  const auto text = static_cast<char>(letter);
  return xsputn(&text, 1) == 1 ? letter : EOF;
}

int FileStream::sync() {
  if (std::fflush(file_) == 0) return 0;
  first_error_ = errno;
  return -1;
}

}  // namespace sim
