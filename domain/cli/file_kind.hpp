#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace sim {

enum class FileKind : std::uint8_t {
  unknown,
  page,  ///< a replay or a report
  trace,
  results,   ///< a batch's CSV
  record,    ///< JSON of ours, such as the settings beside that CSV
  scenario,  ///< or any other TOML, such as behaviours or tuning
  map,
  queries,
  tiled,
  snapshot,
  plugin,
};

/// Of a regular file: by how it begins, or failing that by its extension. A damaged file still has
/// its kind, since its owner may be about to mend it. Throws InputError if it cannot be read.
FileKind kind_of_file(const std::filesystem::path& path);

/// Such as "a trace".
std::string_view noun_for(FileKind kind);

}  // namespace sim
