#pragma once

#include "codelets/toolkit/play.hpp"

namespace cr::stock::seekers {

void add_rounds(Set& set);
void add_brawling(Set& set);

}  // namespace cr::stock::seekers
