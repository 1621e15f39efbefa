#include "domain/features/ground/ground.hpp"
#include "codelets/catalogue/catalogue.hpp"
#include "domain/features/definition.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr std::size_t most_zones = 128;

std::vector<Vec3> centres_of(const std::vector<CellAt>& cells) {
  std::vector<Vec3> centres(cells.size());
  std::ranges::transform(cells, centres.begin(), &CellAt::centre);
  return centres;
}

stock::CoverDef::Zone zone_of(const ZoneSpec& spec) {
  const auto [left, right] = std::minmax(spec.from.x, spec.to.x);
  const auto [top, bottom] = std::minmax(spec.from.y, spec.to.y);
  const Vec3 half{0.5F, 0.5F, 0};
  stock::CoverDef::Zone zone{.low = CellAt{left, top}.centre() - half,
                             .high = CellAt{right, bottom}.centre() + half,
                             .advantage = spec.advantage,
                             .flank = centres_of(spec.flank),
                             .rush = centres_of(spec.rush)};
  for (const CellAt spot : spec.cover) zone.spots.push_back({spot.centre()});
  return zone;
}

void supply_cover(const Parts& parts, const std::string& team, stock::Materials& materials) {
  using Purpose = stock::CoverDef::Marker::Purpose;
  const auto is_ours = [&](const auto& spec) { return spec.team.empty() || spec.team == team; };
  const auto id_of = [](const std::string& kind) {
    return kind.empty() ? 0 : cr::Concept{kind}.id;
  };
  stock::CoverDef& def = materials.cover;
  for (const SpotSpec& spot : parts.all<SpotSpec>()) {
    if (is_ours(spot)) def.spots.push_back({spot.at.centre(), id_of(spot.kind)});
  }
  for (const ZoneSpec& zone : parts.all<ZoneSpec>()) {
    if (is_ours(zone)) def.zones.push_back(zone_of(zone));
  }
  for (const MarkerSpec& marker : parts.all<MarkerSpec>()) {
    if (!is_ours(marker)) continue;
    def.markers.push_back(
        {marker.purpose == MarkerSpec::Purpose::defend ? Purpose::defend : Purpose::wander,
         marker.at.centre(), marker.radius, static_cast<std::uint32_t>(marker.count),
         id_of(marker.kind)});
  }
}

/// It changes nothing in the world, and only shows in the replay.
class Ground final : public Feature {
 public:
  Ground(World& of_world, const Setting& setting) : Feature(of_world), parts_(setting.parts) {}

  void draw(cr::Canvas& canvas) const override {
    constexpr float spot_radius = 0.2F;
    constexpr float wander_radius = 0.5F;
    for (const ZoneSpec& zone : parts_.all<ZoneSpec>()) {
      const stock::CoverDef::Zone box = zone_of(zone);
      canvas.line("zone", std::array{box.low, Vec3{box.high.x, box.low.y}, box.high,
                                     Vec3{box.low.x, box.high.y}, box.low});
    }
    for (const SpotSpec& spot : parts_.all<SpotSpec>())
      canvas.circle("spot", spot.at.centre(), spot_radius);
    for (const MarkerSpec& marker : parts_.all<MarkerSpec>()) {
      const bool defends = marker.purpose == MarkerSpec::Purpose::defend;
      canvas.circle(enum_name(marker.purpose), marker.at.centre(),
                    defends ? marker.radius : wander_radius);
    }
  }

 private:
  const Parts& parts_;
};

template <class Spec>
Key<Spec> for_team() {
  return key("team", &Spec::team, optional_name(), "the one team that it is for");
}

template <class Spec>
void check_marked_cell(const Node& table, Spec& spec, const Setting& setting) {
  check_at(table, spec, setting);
  check_name(table, "kind", spec.kind, names_of(setting.kinds));
  check_name(table, "team", spec.team, setting.teams);
}

void check_zone(const Node& table, ZoneSpec& zone, const Setting& setting) {
  check_room(table, setting.parts.all<ZoneSpec>().size(), most_zones, "zones");
  check_inside(*table.find("from"), zone.from, setting.map);
  check_inside(*table.find("to"), zone.to, setting.map);
  for (const auto& [name, all] :
       {std::pair{"cover", &zone.cover}, {"flank", &zone.flank}, {"rush", &zone.rush}}) {
    for (std::size_t index = 0; index < all->size(); ++index)
      check_walkable(table.find(name)->children[index], (*all)[index], setting.map);
  }
  check_name(table, "team", zone.team, setting.teams);
}

Names check_cover_is_used(const Node& /*document*/, const Setting& setting) {
  if (contains(setting.sets_added, "cover")) return {};
  return {"spots, zones and markers do nothing until a team has with = [\"cover\"]"};
}

}  // namespace

FeatureDef ground_feature() {
  using S = SpotSpec;
  const Keys<S> spot{required(key("at", &S::at, cell(), "a place to take cover")),
                     key("kind", &S::kind, optional_name(), "the one kind that may use it"),
                     for_team<S>()};
  using Z = ZoneSpec;
  const Keys<Z> zone{
      key("name", &Z::name, optional_name(), "for --set"),
      required(key("from", &Z::from, cell(), "one corner")),
      required(key("to", &Z::to, cell(), "the opposite one")),
      key("advantage", &Z::advantage, number(0, 10),
          "how hard a squad presses an enemy who is in it"),
      key("cover", &Z::cover, cells(256), "spots that are hidden from an enemy there"),
      key("flank", &Z::flank, cells(32), "the way for flankers"),
      key("rush", &Z::rush, cells(32), "the way for chargers"),
      for_team<Z>()};
  using M = MarkerSpec;
  const Keys<M> marker{required(key("at", &M::at, cell(), "where it is")),
                       required(key("do", &M::purpose, one_of<M::Purpose>("purpose"),
                                    "defend it, or wander there now and then")),
                       key("radius", &M::radius, number(1, 256), "cells that a defender may stray"),
                       key("count", &M::count, whole_number(1, 64), "agents at once"),
                       key("kind", &M::kind, optional_name(), "the one kind that it is for"),
                       for_team<M>()};
  return {.tables = {drawable(table_of("spot", spot, check_marked_cell<S>)),
                     drawable(table_of("zone", zone, check_zone)),
                     drawable(table_of("marker", marker, check_marked_cell<M>))},
          .check = check_cover_is_used,
          .supply = supply_cover,
          .make = make_feature<Ground>};
}

}  // namespace sim
