// If this does not compile, a header names `Status` or `forever`. Write `CommandStatus` or
// `unlimited` there, or set the macro aside as codelets/vocabulary.hpp does.

// NOLINTBEGIN
// Xlib's is `int`, with which a declaration would compile and then fail to link.
#define Status from Xlib
#define forever for (;;)
// NOLINTEND

#include <boost/config.hpp>
#include <limits>
#include <string_view>

#include "installed_headers.hpp"

static_assert(std::string_view{BOOST_STRINGIZE(Status)} == "from Xlib");
static_assert(std::string_view{BOOST_STRINGIZE(forever)} == "for (;;)");
static_assert(cr::unlimited == std::numeric_limits<float>::infinity());

int main() {
  cr::Crowd crowd{cr::CrowdDef{}, cr::stock::combat()};
  const bool stands = crowd.report(cr::Entity{1}, 1, cr::CommandStatus::done);
  return stands ? 1 : 0;
}
