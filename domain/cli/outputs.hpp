#pragma once

#include <filesystem>
#include <list>
#include <string>

#include "domain/cli/arguments.hpp"
#include "domain/cli/file_kind.hpp"
#include "domain/cli/output_file.hpp"

namespace sim {

/// The files that one command writes. It claims them all before it writes to any, so that a refusal
/// leaves every file as it was.
class Outputs {
 public:
  explicit Outputs(const Arguments& arguments) : arguments_(arguments) {}

  /// The file that `flag` names; null if it was not given.
  OutputFile* claim(const std::string& flag, FileKind kind);
  /// Throws InputError if the file holds what `kind` may not replace, or if this command or another
  /// is writing it.
  OutputFile& claim(const std::string& flag, FileKind kind, const std::filesystem::path& given);

 private:
  const Arguments& arguments_;
  std::list<OutputFile> files_;
};

}  // namespace sim
