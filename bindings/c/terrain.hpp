#pragma once

#include "bindings/c/context.hpp"
#include "codelets/sets.hpp"
#include "codelets/terrain.hpp"

namespace cr::c {

struct TerrainObject {
  static constexpr Type type = Type::terrain;
  static constexpr const char* noun = "terrain";

  std::shared_ptr<stock::Terrain> terrain;
  bool is_thread_safe;
};

stock::FindRoute find_route(cr_context& cr, cr_route_fn find, void* user);

}  // namespace cr::c
