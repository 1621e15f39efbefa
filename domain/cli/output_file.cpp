#include "domain/cli/output_file.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

namespace sim {

namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
}

}  // namespace

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), stream_(path_, std::ios::binary) {
  check();
}

void OutputFile::check_writable(const std::filesystem::path& path) {
  if (!std::ofstream{path, std::ios::app}) fail_to_write(path);
}

void OutputFile::write(const std::string& text) {
  stream_ << text << std::flush;
  check();
}

void OutputFile::close() {
  stream_.close();
  check();
}

void OutputFile::check() const {
  if (!stream_) fail_to_write(path_);
}

}  // namespace sim
