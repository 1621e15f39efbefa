#pragma once

#include <string>

namespace sim::fixtures {

/// The path of a library from tests/plugins/CMakeLists.txt.
inline std::string built(const std::string& name) { return CODERACK_PLUGINS "/" + name + ".so"; }

}  // namespace sim::fixtures
