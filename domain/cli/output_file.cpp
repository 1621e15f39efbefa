#include "domain/cli/output_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <optional>
#include <utility>

#include "domain/formats/text.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

constexpr mode_t read_and_write_for_all = 0666;
constexpr mode_t permission_bits = 0777;

std::optional<int> descriptor_named(const fs::path& path) {
  if (path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
  return parse_number<int>(path.filename().string());
}

int open_for_output(const fs::path& path) {
  // Opened afresh, a redirected stdout would have two positions, each writing over the other.
  if (const std::optional<int> descriptor = descriptor_named(path)) return dup(*descriptor);
  return ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, read_and_write_for_all);
}

struct stat status_of(const FileStream& stream) {
  struct stat status {};
  stream.check(fstat(stream.descriptor(), &status));
  return status;
}

}  // namespace

bool is_stored_file(const fs::path& path) {
  std::error_code ignored;
  return !descriptor_named(path) && is_regular_file(path, ignored);
}

OutputFile::OutputFile(fs::path path)
    : path_(std::move(path)),
      existed_(is_stored_file(path_)),
      stream_(open_for_output(path_), path_.string()),
      is_stored_(is_stored_file(path_)) {}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (is_placeholder_) fs::remove(canonical(path_, ignored), ignored);
}

bool OutputFile::is_at(const fs::path& path) const {
  const struct stat own = status_of(stream_);
  struct stat other {};
  return stat(path.c_str(), &other) == 0 && other.st_dev == own.st_dev &&
         other.st_ino == own.st_ino;
}

bool OutputFile::lock() {
  if (!is_stored_) return true;
  // Any other failure is a file system without locks, as on some clusters.
  if (flock(stream_.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  // Whoever had the lock may have put a new file in its place since it was opened.
  if (!is_at(path_)) return false;
  is_placeholder_ = !existed_ && status_of(stream_).st_size == 0;
  return true;
}

FileStream& OutputFile::begin(std::uintmax_t kept) {
  if (is_stored_) stream_.check(ftruncate(stream_.descriptor(), static_cast<off_t>(kept)));
  is_placeholder_ = false;
  return stream_;
}

void OutputFile::check_folder_is_writable() const {
  if (is_stored_) stream_.check(access(canonical(path_).parent_path().c_str(), W_OK));
}

void OutputFile::replace(const std::function<void(std::ostream&)>& write) {
  if (!is_stored_) {
    write(stream_);
    return stream_.commit();
  }
  // Beside the file itself, so that a symbolic link to it stays one.
  const fs::path target = weakly_canonical(path_);
  std::string draft_path = (target.parent_path() / ".coderack-XXXXXX").string();
  FileStream draft{mkstemp(draft_path.data()), path_.string()};
  try {
    write(draft);
    draft.commit();
    draft.check(fchmod(draft.descriptor(), status_of(stream_).st_mode & permission_bits));
    draft.check(fsync(draft.descriptor()));
    draft.check(std::rename(draft_path.c_str(), target.c_str()));
  } catch (...) {
    unlink(draft_path.c_str());
    throw;
  }
  is_placeholder_ = false;
}

}  // namespace sim
