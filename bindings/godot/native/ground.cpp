#include "bindings/godot/native/ground.hpp"

#include <algorithm>
#include <cmath>

namespace cr::godot {
namespace {

// Strides.
constexpr float eye_height = 1.2F;
constexpr float crouch_height = 0.6F;
constexpr float knee_height = 0.35F;
constexpr float cell_side = 0.5F;
/// A navigation mesh stops a body's radius or more short of walls, and floats above the floor.
constexpr float beside_map = 0.8F;
constexpr float above_map = 1;

}  // namespace

Ground::Ground(GroundDef def, Stopwatch& watch)
    : def_(std::move(def)),
      watch_(watch),
      sight_(def_.sight.as<Object>()),
      walking_(def_.walking.as<Object>()),
      set_from_(is_3d() ? Method{"PhysicsRayQueryParameters3D", "set_from", 3460891852}
                        : Method{"PhysicsRayQueryParameters2D", "set_from", 743155724}),
      set_to_(is_3d() ? Method{"PhysicsRayQueryParameters3D", "set_to", 3460891852}
                      : Method{"PhysicsRayQueryParameters2D", "set_to", 743155724}),
      intersect_ray_(is_3d() ? Method{"PhysicsDirectSpaceState3D", "intersect_ray", 3957970750}
                             : Method{"PhysicsDirectSpaceState2D", "intersect_ray", 1590275562}),
      is_empty_(api.variant_get_ptr_builtin_method(GDEXTENSION_VARIANT_TYPE_DICTIONARY,
                                                   StringName{"is_empty"}.data(), 3918633141)) {}

void Ground::begin_frame(Object space, const Variant& map) {
  space_ = space;
  map_ = map;
  const auto revision = def_.navigation.call("map_get_iteration_id", map).as<std::int64_t>();
  if (std::exchange(map_revision_, revision) == revision) return;
  cells_on_map_.clear();
  has_map_ = revision != 0 && def_.navigation.call("map_get_closest_point_owner", map, point({}))
                                  .call("is_valid")
                                  .as<bool>();
}

host::Level Ground::level() {
  host::Level made{
      .is_clear = [this](Vec3 from,
                         Vec3 to) { return is_clear(sight_, from, to, eye_height, eye_height); },
      .is_passable =
          [this](Vec3 from, Vec3 to) {
            return is_clear(walking_, from, to, knee_height, knee_height);
          },
      .stride = stride(),
      .up = up()};
  made.clear_walk = [this, by_rays = made](Vec3 from, Vec3 to) {
    return keeps_to_map(from, to) && by_rays.can_walk(from, to);
  };
  if (is_3d()) {
    made.is_clear_to_crouch = [this](Vec3 from, Vec3 to) {
      return is_clear(sight_, from, to, eye_height, crouch_height);
    };
  }
  return made;
}

bool Ground::is_clear(Object ray, Vec3 from, Vec3 to, float strides_up_from, float strides_up_to) {
  // Godot refuses a ray of no length.
  if (from == to) return true;
  const Stopwatch::Turn turn{watch_, Stopwatch::Party::queries};
  const Vec3 lift = is_3d() ? up() * stride() : Vec3{};
  // A Vector2 is laid out as the start of a Vector3.
  set_from_(ray, from + lift * strides_up_from);
  set_to_(ray, to + lift * strides_up_to);
  Builtin<GDEXTENSION_VARIANT_TYPE_DICTIONARY> hit;
  intersect_ray_.into(hit.data(), space_, ray);
  GDExtensionBool is_nothing = 0;
  is_empty_(hit.data(), nullptr, &is_nothing, 0);
  return is_nothing != 0;
}

/// Rays find walls, but not a pit or the level's edge.
bool Ground::keeps_to_map(Vec3 from, Vec3 to) {
  constexpr float most_samples = 64;
  if (!has_map_) return true;
  const Stopwatch::Turn turn{watch_, Stopwatch::Party::add_on};
  const float samples = std::clamp(std::ceil(distance(from, to) / stride()), 1.0F, most_samples);
  for (int sample = static_cast<int>(samples); sample > 0; --sample) {
    if (!is_on_map(from + (to - from) * (static_cast<float>(sample) / samples))) return false;
  }
  return true;
}

bool Ground::is_on_map(Vec3 spot) {
  constexpr unsigned bits_an_axis = 21;
  constexpr float farthest = 1 << (bits_an_axis - 1);
  constexpr std::size_t most_cells = 1'000'000;
  const float side = cell_side * stride();
  std::uint64_t key = 0;
  for (float* along : {&spot.x, &spot.y, &spot.z}) {
    const float cell = std::clamp(std::floor(*along / side + 0.5F), -farthest, farthest - 1);
    key = key << bits_an_axis | static_cast<std::uint64_t>(cell + farthest);
    *along = cell * side;
  }
  if (const auto known = cells_on_map_.find(key); known != cells_on_map_.end())
    return known->second;
  if (cells_on_map_.size() == most_cells) cells_on_map_.clear();
  const Stopwatch::Turn turn{watch_, Stopwatch::Party::queries};
  const Vec3 offset =
      def_.navigation.call("map_get_closest_point", map_, point(spot)).as<Vec3>() - spot;
  return cells_on_map_[key] = strides_across(offset) < beside_map &&
                              std::abs(dot(offset, up())) < above_map * stride();
}

stock::RouteStatus Ground::find_route(const stock::RouteRequest& request,
                                      std::vector<Vec3>& waypoints) {
  if (has_map_) {
    const Stopwatch::Turn turn{watch_, Stopwatch::Party::queries};
    waypoints =
        def_.navigation.call("map_get_path", map_, point(request.from), point(request.to), true)
            .as<std::vector<Vec3>>();
  }
  if (waypoints.empty()) {
    waypoints.push_back(request.to);
    return stock::RouteStatus::found;
  }
  const Vec3 floating = up() * dot(waypoints.front() - request.from, up());
  for (Vec3& corner : waypoints) corner = corner - floating;
  // Godot's path to where there is none ends as near as it can.
  const Vec3 short_by = request.to - waypoints.back();
  if (strides_across(short_by) > beside_map ||
      std::abs(dot(short_by, up())) > 2 * above_map * stride())
    return stock::RouteStatus::unreachable;
  if (waypoints.size() > 1) waypoints.erase(waypoints.begin());
  return stock::RouteStatus::found;
}

MapLook Ground::look(Vec3 low, Vec3 high) {
  constexpr float most_cells_a_side = 200;
  const float width = high.x - low.x;
  const float depth = dot(high - low, south());
  const float side = std::max(cell_side * stride(), std::max(width, depth) / most_cells_a_side);
  MapLook map{
      .legend = {{'.', "open", 0xd9d4bf}, {'#', "blocked", 0x4a4640}}, .origin = low, .cell = side};
  for (int row = 0; has_map_ && static_cast<float>(row) * side < depth; ++row) {
    std::string& cells = map.rows.emplace_back();
    for (int column = 0; static_cast<float>(column) * side < width; ++column) {
      const Vec3 spot = low + Vec3{(static_cast<float>(column) + 0.5F) * side} +
                        south() * ((static_cast<float>(row) + 0.5F) * side);
      const Vec3 nearest =
          def_.navigation.call("map_get_closest_point", map_, point(spot)).as<Vec3>();
      cells += strides_across(nearest - spot) < cell_side * 0.7F ? '.' : '#';
    }
  }
  return map;
}

Variant Ground::point(Vec3 spot) const {
  if (is_3d()) return Variant::of(spot);
  Variant flat;
  api.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_VECTOR2)(flat.data(), &spot);
  return flat;
}

float Ground::strides_across(Vec3 offset) const {
  return length(offset - up() * dot(offset, up())) / stride();
}

}  // namespace cr::godot
