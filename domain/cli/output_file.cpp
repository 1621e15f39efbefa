#include "domain/cli/output_file.hpp"

#include <sys/file.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "domain/formats/input_error.hpp"

namespace sim {

namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
}

}  // namespace

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code error;
  if (std::filesystem::equivalent(a, b, error)) return true;
  const auto resolved = [&](const std::filesystem::path& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  };
  return resolved(a) == resolved(b) && !error;
}

FileLock::FileLock(const std::filesystem::path& path) {
  if (exists(path) && !is_regular_file(path)) return;
  std::FILE* file = std::fopen(path.c_str(), "a");
  if (file == nullptr) fail_to_write(path);
  file_ = {file, [](std::FILE* open) { std::fclose(open); }};
  if (flock(fileno(file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError({"--out " + path.string()}, "another batch is writing to it");
}

OutputFile::OutputFile(std::filesystem::path path, std::uintmax_t kept) : path_(std::move(path)) {
  if (kept > 0) std::filesystem::resize_file(path_, kept);
  stream_.open(path_, kept > 0 ? std::ios::binary | std::ios::app : std::ios::binary);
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
