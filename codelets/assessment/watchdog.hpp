#pragma once

#include "coderack/set.hpp"

namespace cr::stock::assessing {

void add_watchdog(Set& set);

}  // namespace cr::stock::assessing
