#pragma once

#include "bindings/c/context.hpp"

namespace cr::c {

/// Runs the Think phase through the host's parallel-for.
ParallelFor parallel_for(cr_context& cr, const CrowdObject& crowd, cr_parallel_for_fn spread,
                         void* user);

}  // namespace cr::c
