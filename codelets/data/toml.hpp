#pragma once

// toml++, header-only and in a namespace of our own, so that a host neither needs it nor clashes
// with it.
#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#define toml coderack_toml  // NOLINT(readability-identifier-naming)
#include <toml++/toml.h>
#undef toml

namespace cr {
namespace toml = coderack_toml;
}
