#pragma once

#include "bindings/c/context.hpp"

namespace cr::c {

/// For a call that adds to a set of the host's.
template <class Body>
cr_status with_set(cr_context* cr, cr_set set, Body body) noexcept {
  return alone(cr, [&] {
    auto& object = cr->get<SetObject>(set);
    if (object.is_stock) fail("a stock set cannot be added to; make another set");
    body(object.set);
  });
}

}  // namespace cr::c
