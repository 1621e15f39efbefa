#include "bindings/c/trace.hpp"

using namespace cr::c;

cr_status cr_destroy(cr_context* cr, uint64_t handle) {
  return alone(cr, [&] {
    if (handle == 0) return;
    std::ignore = cr->find(handle, type_of(handle), "set, crowd, terrain or trace");
    if (type_of(handle) == Type::trace) {
      close_trace(*cr, handle);
    } else {
      cr->objects.erase(handle);
    }
  });
}
