#pragma once

#include <string_view>

namespace sim {

/// A file that the build has put in the program.
struct EmbeddedFile {
  std::string_view name;  ///< without folder or extension
  std::string_view text;
};

}  // namespace sim
