#pragma once

#include <boost/json/array.hpp>
#include <string>

#include "domain/cli/arguments.hpp"

namespace sim {

/// A command that lists this flag runs with the plug-ins in force.
Flag plugin_flag();

/// The set and file of each plug-in in force.
boost::json::array plugins_json();
/// The same for the end of a heading; empty if there are none.
std::string plugins_text();

}  // namespace sim
