#include "domain/cli/outputs.hpp"

#include <algorithm>

#include "domain/formats/input_error.hpp"

namespace sim {
namespace {

void check_is_replaceable(const std::filesystem::path& path, FileKind kind,
                          const Arguments& arguments, const Origin& origin) {
  if (!is_stored_file(path) || file_size(path) == 0) return;
  const FileKind found = kind_of_file(path);
  const bool yields_to_force = found == FileKind::unknown || found == FileKind::page;
  if (found == kind || (yields_to_force && arguments.has("force"))) return;
  throw InputError(origin, "the file holds " + std::string(noun_for(found)) +
                               ", and would be lost to " + std::string(noun_for(kind)) +
                               "; give another name" +
                               (yields_to_force && arguments.takes("force") ? ", or --force" : ""));
}

}  // namespace

OutputFile* Outputs::claim(const std::string& flag, FileKind kind) {
  const std::optional<std::string> path = arguments_.text(flag);
  return path ? &claim(flag, kind, *path) : nullptr;
}

OutputFile& Outputs::claim(const std::string& flag, FileKind kind,
                           const std::filesystem::path& given) {
  const Origin origin{arguments_.text(flag) == given.string() ? "--" + flag + " " + given.string()
                                                              : given.string()};
  const std::filesystem::path path = given == "-" ? "/dev/stdout" : given;
  if (std::ranges::any_of(files_, [&](const OutputFile& file) { return file.is_at(path); }))
    throw InputError(origin, "this command writes another output to that file; give another name");
  check_is_replaceable(path, kind, arguments_, origin);
  OutputFile& file = files_.emplace_back(path);
  if (!file.lock())
    throw InputError(origin, "another coderack is writing to it; wait, or give another name");
  if (kind == FileKind::page || kind == FileKind::record) file.check_folder_is_writable();
  return file;
}

}  // namespace sim
