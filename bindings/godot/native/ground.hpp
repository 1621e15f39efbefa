#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>

#include "bindings/godot/native/stopwatch.hpp"
#include "bindings/godot/native/variant.hpp"
#include "codelets/host/level.hpp"
#include "codelets/sets.hpp"
#include "coderack/trace.hpp"

namespace cr::godot {

struct GroundDef {
  bool is_3d = false;
  float stride = 1;
  Variant sight;       ///< a PhysicsRayQueryParameters, which leaves out the agents' bodies
  Variant walking;     ///< another
  Variant navigation;  ///< the NavigationServer
};
BOOST_DESCRIBE_STRUCT(GroundDef, (), (is_3d, stride, sight, walking, navigation))

/// Answers the library's questions about terrain with Godot's physics and navigation.
class Ground {
 public:
  Ground(GroundDef def, Stopwatch& watch);

  /// A space state is good for one physics frame.
  void begin_frame(Object space, const Variant& map);
  /// It calls back, so it must not outlive the ground.
  [[nodiscard]] host::Level level();
  stock::RouteStatus find_route(const stock::RouteRequest& request, std::vector<Vec3>& waypoints);
  /// The navigation map, for a replay.
  MapLook look(Vec3 low, Vec3 high);

  [[nodiscard]] bool is_3d() const { return def_.is_3d; }
  [[nodiscard]] float stride() const { return def_.stride; }
  [[nodiscard]] Vec3 up() const { return is_3d() ? Vec3{0, 1, 0} : Vec3{0, 0, 1}; }
  /// The way that is down in a replay.
  [[nodiscard]] Vec3 south() const { return is_3d() ? Vec3{0, 0, 1} : Vec3{0, 1, 0}; }

 private:
  bool is_clear(Object ray, Vec3 from, Vec3 to, float strides_up_from, float strides_up_to);
  bool keeps_to_map(Vec3 from, Vec3 to);
  bool is_on_map(Vec3 spot);
  [[nodiscard]] Variant point(Vec3 spot) const;
  [[nodiscard]] float strides_across(Vec3 offset) const;

  GroundDef def_;
  Stopwatch& watch_;
  Object sight_;
  Object walking_;
  Method set_from_;
  Method set_to_;
  Method intersect_ray_;
  GDExtensionPtrBuiltInMethod is_empty_;
  Object space_ = nullptr;
  Variant map_;
  std::int64_t map_revision_ = -1;
  bool has_map_ = false;
  /// Godot looks through every polygon to answer that, so each cell is asked about once.
  boost::unordered_flat_map<std::uint64_t, bool> cells_on_map_;
};

}  // namespace cr::godot
