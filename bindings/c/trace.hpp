#pragma once

#include "bindings/c/context.hpp"

namespace cr::c {

/// Takes it from the crowds that write to it, and fails if a write has.
void close_trace(cr_context& cr, cr_trace trace);

}  // namespace cr::c
