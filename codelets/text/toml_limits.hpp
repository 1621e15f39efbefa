#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cr {

struct TomlExcess {
  int line;
  std::string message;
};

/// toml++ recurses through a dotted key, and takes hundreds of bytes for each value. This finds,
/// without parsing it, a text that would overflow the stack or fill the memory.
std::optional<TomlExcess> find_toml_excess(std::string_view text);

}  // namespace cr
