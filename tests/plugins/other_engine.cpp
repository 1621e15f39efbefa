// A plug-in built against other headers.
#include <coderack/plugin.hpp>
#include <cstdlib>

#undef CODERACK_ENGINE_STAMP
#define CODERACK_ENGINE_STAMP "coderack 0.0.1 (000000000000)"

namespace {

cr::plugin::Plugin must_not_be_called() { std::abort(); }

}  // namespace

CODERACK_PLUGIN(must_not_be_called)
