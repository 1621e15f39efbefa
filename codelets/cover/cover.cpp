#include "codelets/cover/parts.hpp"
#include "coderack/error.hpp"

namespace cr::stock {
namespace {

using namespace covering;

void check(Vec3 point) {
  if (!is_finite(point)) fail("a spot, zone or marker has a position that is not finite");
}

void check(const CoverDef& def) {
  if (def.zones.size() > 128) fail("the cover set takes at most 128 zones");
  for (const CoverDef::Spot& spot : def.spots) check(spot.position);
  for (const CoverDef::Zone& zone : def.zones) {
    if (!(zone.low.x <= zone.high.x && zone.low.y <= zone.high.y && zone.low.z <= zone.high.z)) {
      fail("a zone's `low` corner must not exceed its `high` one on any axis");
    }
    if (!(zone.advantage >= 0 && zone.advantage <= 10)) fail("a zone's advantage is 0 to 10");
    for (const CoverDef::Spot& spot : zone.spots) check(spot.position);
    for (const auto* path : {&zone.flank, &zone.rush}) {
      if (path->size() > 32) fail("a zone's path has at most 32 points");
      for (const Vec3 point : *path) check(point);
    }
  }
  for (const CoverDef::Marker& marker : def.markers) {
    check(marker.position);
    if (!(marker.radius > 0) || marker.count < 1 || marker.count > 64) {
      fail("a marker needs a radius above 0, and a count of 1 to 64");
    }
  }
}

CoverDef in_strides(CoverDef def, float per_unit) {
  const auto scale = [per_unit](Vec3& place) { place = place * per_unit; };
  for (CoverDef::Spot& spot : def.spots) scale(spot.position);
  for (CoverDef::Zone& zone : def.zones) {
    scale(zone.low);
    scale(zone.high);
    for (CoverDef::Spot& spot : zone.spots) scale(spot.position);
    std::ranges::for_each(zone.flank, scale);
    std::ranges::for_each(zone.rush, scale);
  }
  for (CoverDef::Marker& marker : def.markers) {
    scale(marker.position);
    marker.radius *= per_unit;
  }
  return def;
}

/// Neither its own moves nor saving its life are held to its ground.
bool is_free_of_ground(const Option& option) {
  return option.motive == peek || option.motive == flank || option.motive == rush ||
         (!option.aim.target && option.band > band::fight);
}

float keep_to_ground(const Mind& m, const Option& option) {
  constexpr float off_its_ground = 0.5F;
  if (is_free_of_ground(option)) return 1;
  const bool has_ground = (m[shelter].own.key != 0 && wants_cover(m)) || is_on_a_way(m);
  return has_ground && !has_enemy_within(m, m[too_close]) ? off_its_ground : 1;
}

void draw(const Mind& m, Canvas& canvas) {
  constexpr float mark_radius = 0.45F;
  if (const Cover& place = m[shelter].own; place.key != 0)
    canvas.circle("cover", place.spot, mark_radius);
  if (intends(m, move, flank) || intends(m, move, rush)) {
    canvas.line("flank", std::array{m.position(), m.intention(move)->aim.position});
  }
  draw_zone(m, canvas);
}

}  // namespace

Set cover(CoverDef def) {
  check(def);
  // So that those near a man can be found without looking at all.
  std::ranges::stable_sort(def.spots, {},
                           [](const CoverDef::Spot& spot) { return spot.position.x; });
  Set set{"cover"};
  set.asks(line_of_sight, clear_walk);
  set.may_ask(low_sight);
  set.notices(of_kind, armed, ally);
  set.tunables(too_close);
  set.state(shelter);
  set.state(leased);
  set.scale(move_to, "keep_to_ground", keep_to_ground);
  set.veto(move_to, "marker_radius", "it would leave the place that it defends",
           [](const Mind& m, const Option& option) {
             return !is_free_of_ground(option) && !is_within_bounds(m, option.aim.position);
           });
  set.draw(draw);
  add_probing(set);
  add_sheltering(set);
  add_flanking(set);
  add_making_way(set);
  add_zones(set, !def.zones.empty());
  add_markers(set, !def.markers.empty());
  set.service_for_stride([def = std::move(def)](float stride) {
    return std::make_unique<covering::Ground>(in_strides(def, 1 / stride));
  });
  return set;
}

}  // namespace cr::stock
