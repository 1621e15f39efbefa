#include <sstream>

#include "bindings/c/terrain.hpp"
#include "codelets/catalogue/catalogue.hpp"
#include "codelets/data.hpp"
#include "codelets/facts.hpp"

/// Making the stock sets, and the helpers for their words.
namespace cr::c {
namespace {

std::vector<stock::CoverDef::Spot> spots_of(const cr_spot* first, std::uint32_t count) {
  std::vector<stock::CoverDef::Spot> spots;
  for (const cr_spot& spot : given(first, count, "spots"))
    spots.push_back({vector(spot.position, "a spot"), spot.for_kind});
  return spots;
}

std::vector<Vec3> path_of(const cr_vec3* first, std::uint32_t count, const char* name) {
  std::vector<Vec3> path;
  for (const cr_vec3& point : given(first, count, name)) path.push_back(vector(point, name));
  return path;
}

stock::Profile profile_of(const cr_profile& in) {
  stock::Profile who{std::string(name_of(in.name)), in.skill, number(in.reaction, "a reaction")};
  for (const cr_weight& entry : given(in.weights, in.weight_count, "weights")) {
    if (!who.weights.emplace(name_of(entry.category), entry.weight).second)
      fail("profile " + who.name + " has two weights for " + entry.category);
  }
  for (const cr_line& line : given(in.lines, in.line_count, "lines"))
    who.lines[std::string(name_of(line.fact))].emplace_back(text(line.text, "a line's text"));
  return who;
}

std::map<std::string, std::string> categories_of(const cr_personality_def& def) {
  std::map<std::string, std::string> all;
  for (const cr_category& entry : given(def.categories, def.category_count, "categories")) {
    if (!all.emplace(name_of(entry.motive), name_of(entry.category)).second)
      fail("the motive " + std::string(entry.motive) + " is given a category twice");
  }
  return all;
}

/// Those of the catalogue that cr_set_create_stock makes.
std::vector<const stock::CatalogueEntry*> ready_made() {
  std::vector<const stock::CatalogueEntry*> entries;
  for (const stock::CatalogueEntry& entry : stock::catalogue()) {
    if (!entry.is_made_from_data) entries.push_back(&entry);
  }
  return entries;
}

SetObject make(cr_context& cr, const stock::CatalogueEntry& entry, const cr_stock_def& def) {
  stock::Materials from{.navigation = {.searches = def.searches,
                                       .cached_routes = def.cached_routes,
                                       .routes_per_tick = def.routes_per_tick}};
  bool is_thread_safe = true;
  // The definition is all for navigation, and the other sets ignore it.
  if (def.terrain != 0 && entry.name == "navigation") {
    const auto& ground = cr.get<TerrainObject>(def.terrain);
    from.navigation.terrain = ground.terrain;
    is_thread_safe = ground.is_thread_safe;
  }
  if (def.find_route != nullptr)
    from.navigation.find_route = find_route(cr, def.find_route, def.user);
  return {entry.make(from), is_thread_safe, true};
}

cr_set keep(cr_context& cr, SetObject made) {
  cr.words.learn(detail::def_of(made.set));
  return cr.keep(std::make_shared<SetObject>(std::move(made)));
}

}  // namespace

}  // namespace cr::c

using namespace cr;
using namespace cr::c;

const char* cr_stock_set_name(uint32_t index) {
  static const std::vector<const stock::CatalogueEntry*> entries = ready_made();
  return index < entries.size() ? entries[index]->name.data() : nullptr;
}

cr_status cr_set_create_stock(cr_context* cr, const char* name, const cr_stock_def* def,
                              cr_set* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_stock_def in = def != nullptr ? read_def(def) : defaults<cr_stock_def>();
    given(out, "out");
    std::string names;
    for (const stock::CatalogueEntry* set : ready_made()) {
      if (set->name == name_of(name)) {
        *out = keep(*cr, make(*cr, *set, in));
        return;
      }
      names += (names.empty() ? "" : ", ") + std::string(set->name);
    }
    fail("no stock set is named '" + std::string(name) + "'; expected one of " + names);
  });
}

cr_status cr_set_create_needs(cr_context* cr, const cr_need* needs, uint32_t need_count,
                              const cr_need_link* links, uint32_t link_count, cr_set* out) {
  zero(out);
  return alone(cr, [&] {
    given(out, "out");
    stock::NeedsDef def;
    for (const cr_need& need : given(needs, need_count, "needs")) {
      def.needs.push_back({std::string(name_of(need.name)), number(need.value, "a need's value")});
      for (const char* fact : need.when) {
        if (fact != nullptr) def.needs.back().when.emplace_back(name_of(fact));
      }
    }
    for (const cr_need_link& link : given(links, link_count, "links")) {
      (flag(link.destroys, "destroys") ? def.destroys : def.gives)
          .push_back({std::string(name_of(link.from)), std::string(name_of(link.to))});
    }
    *out = keep(*cr, {stock::needs(def), true, true});
  });
}

cr_status cr_set_load_design(cr_context* cr, const char* toml, [[maybe_unused]] const char* team,
                             const char* facts, cr_set* behaviours, cr_set* needs) {
  zero(behaviours);
  zero(needs);
  return alone(cr, [&]() -> cr_status {
    given(toml, "the text");
    given(behaviours, "behaviours");
    Design design;
    std::istringstream names{text_or_empty(facts)};
    for (std::string name; names >> name;) {
      name.starts_with('@') ? design.behaviours.labels.push_back(name.substr(1))
                            : design.behaviours.facts.push_back(name);
    }
#ifdef CODERACK_HAS_TOML
    if (const LoadResult result = load_design(design, toml); !result)
      return cr->note(CR_BAD_DATA, result.error);
    Set made = stock::behaviours(design.behaviours, text_or_empty(team));
    // So that the host can name the `variant` of a `use`.
    for (const auto& place : design.behaviours.places) cr->words.add(Concept{place.name});
    for (const std::string& label : design.behaviours.labels) cr->words.add(Concept{label});
    if (needs != nullptr) *needs = keep(*cr, {stock::needs(design.needs), true, true});
    *behaviours = keep(*cr, {std::move(made), true, true});
    return CR_OK;
#else
    return cr->note(CR_UNSUPPORTED, "this library was built without toml++");
#endif
  });
}

cr_status cr_set_create_cover(cr_context* cr, const cr_cover_def* def, cr_set* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_cover_def in = read_def(def);
    given(out, "out");
    stock::CoverDef ground{.spots = spots_of(in.spots, in.spot_count)};
    for (const cr_zone& zone : given(in.zones, in.zone_count, "zones")) {
      ground.zones.push_back({vector(zone.low, "a zone's corner"),
                              vector(zone.high, "a zone's corner"), zone.advantage,
                              spots_of(zone.spots, zone.spot_count),
                              path_of(zone.flank, zone.flank_count, "a flank path"),
                              path_of(zone.rush, zone.rush_count, "a rush path")});
    }
    for (const cr_marker& marker : given(in.markers, in.marker_count, "markers")) {
      ground.markers.push_back(
          {choice(marker.purpose, stock::CoverDef::Marker::Purpose::wander, "a marker's purpose"),
           vector(marker.position, "a marker"), number(marker.radius, "a marker's radius"),
           marker.count, marker.for_kind});
    }
    *out = keep(*cr, {stock::cover(std::move(ground)), true, true});
  });
}

cr_status cr_set_create_personality(cr_context* cr, const cr_personality_def* def, cr_set* out) {
  zero(out);
  return alone(cr, [&] {
    const cr_personality_def in = read_def(def);
    check_reserved(in.reserved);
    given(out, "out");
    std::vector<stock::Profile> profiles;
    for (const cr_profile& who : given(in.profiles, in.profile_count, "profiles"))
      profiles.push_back(profile_of(who));
    *out = keep(
        *cr, {in.category_count == 0 ? stock::personality(std::move(profiles))
                                     : stock::personality(std::move(profiles), categories_of(in)),
              true, true});
  });
}

cr_status cr_profile_id(cr_context* cr, const char* name, uint32_t* out) {
  zero(out);
  return anywhere(cr, [&] { given(out, "out") = stock::id_of(name_of(name)); });
}

cr_status cr_weapon_percept(cr_context* cr, const cr_weapon* weapon, cr_percept* out) {
  return anywhere(cr, [&] {
    const cr_weapon& in = given(weapon, "the weapon");
    if (in.slot == 0) fail("a weapon's slot is counted from 1");
    const stock::Weapon arm{in.slot,
                            size_of(in.reach, "the reach"),
                            size_of(in.effective_range, "the effective range"),
                            size_of(in.damage_rate, "the damage rate"),
                            share(in.ammunition, "the ammunition"),
                            flag(in.is_ranged, "is_ranged"),
                            flag(in.is_in_hand, "is_in_hand")};
    given(out, "out") = std::bit_cast<cr_percept>(stock::percept_of(arm));
  });
}

cr_status cr_magazine_percept(cr_context* cr, float left, int32_t has_spare, cr_percept* out) {
  return anywhere(cr, [&] {
    const stock::Magazine magazine{share(left, "the magazine"), flag(has_spare, "has_spare")};
    given(out, "out") = std::bit_cast<cr_percept>(stock::percept(magazine));
  });
}

cr_status cr_command_aim(cr_context* cr, const cr_command* command, const cr_vec3* shooter,
                         const cr_body* target, float missile_speed, const cr_vec3* up,
                         cr_vec3* out) {
  return anywhere(cr, [&] {
    const Command shot = command_of(command);
    const Vec3 from = vector(given(shooter, "the shooter"), "the shooter");
    const Body mark{.position = vector(given(target, "the target").position, "the target"),
                    .velocity = vector(target->velocity, "the target")};
    // The time of flight is found by dividing by it.
    if (number(missile_speed, "the missile's speed") < 1e-3F)
      fail("the missile's speed must be at least 0.001");
    const Vec3 upward = unit(vector(given(up, "up"), "up"));
    if (upward == Vec3{}) fail("up has no length");
    const Vec3 way = stock::aim_of(shot, from, mark, missile_speed, upward);
    given(out, "out") = std::bit_cast<cr_vec3>(way);
  });
}

cr_status cr_command_is_aimed(cr_context* cr, const cr_command* command, int32_t* out) {
  return anywhere(cr, [&] { given(out, "out") = stock::is_aimed(command_of(command)) ? 1 : 0; });
}
