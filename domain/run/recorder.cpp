#include "domain/run/recorder.hpp"

#include <array>

#include "codelets/tactics.hpp"
#include "domain/brains/briefing.hpp"
#include "domain/formats/enum_names.hpp"
#include "domain/run/narrator.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// Indexed by Cell.
constexpr std::array<std::uint32_t, cell_traits.size()> colours{
    0xd9d4bf, 0x4a4742, 0x2f5238, 0x6d9cc0, 0x9db873, 0xc99a6b, 0x7d5638, 0x9a8364, 0xeee8d5,
    0xd8b36a, 0x8a5a1c, 0xb5b0c4, 0xb5b0c4, 0xb5b0c4, 0xb5b0c4, 0xc7b299, 0xf08a24, 0x8f8a7e};

cr::MapLook look_of(const Map& map) {
  cr::MapLook look;
  for (std::size_t index = 0; index < cell_traits.size(); ++index) {
    look.legend.push_back(
        {cell_traits[index].symbol, std::string(cell_traits[index].name), colours[index]});
  }
  for (int y = 0; y < map.height; ++y) {
    std::string& row = look.rows.emplace_back();
    for (int x = 0; x < map.width; ++x) row += traits(map.at(x, y)).symbol;
  }
  return look;
}

void draw_features(const Scenario& scenario, const World& world, cr::Canvas& canvas) {
  for (const ZoneSpec& zone : scenario.zones) {
    const cr::stock::CoverDef::Zone box = zone_of(zone);
    canvas.line("zone", std::array{box.low, Vec3{box.high.x, box.low.y}, box.high,
                                   Vec3{box.low.x, box.high.y}, box.low});
  }
  for (const SpotSpec& spot : scenario.spots) canvas.circle("spot", spot.at.centre(), 0.2F);
  for (const PlaceSpec& place : scenario.places)
    canvas.circle(place.name, place.at.centre(), 0.45F);
  for (const MarkerSpec& marker : scenario.markers) {
    const bool defends = marker.purpose == MarkerSpec::Purpose::defend;
    canvas.circle(defends ? "defend" : "wander", marker.at.centre(),
                  defends ? marker.radius : 0.5F);
  }
  for (const Pack& pack : world.packs) {
    if (pack.gone_for == 0) canvas.circle(enum_name(pack.gives), pack.position, 0.3F);
  }
  for (const TeamFlag& flag : world.flags) {
    canvas.circle("flag", flag.stand, 0.9F);
    canvas.line("flag",
                std::array{flag.position, flag.position + Vec3{0, -1},
                           flag.position + Vec3{0.6F, -0.75F}, flag.position + Vec3{0, -0.5F}});
  }
  for (const Point& point : world.points) {
    canvas.circle(point.owner < 0 ? "point" : "point of " + scenario.teams[point.owner].name,
                  point.position, point.radius);
  }
  for (const Fighter& man : world.fighters) {
    if (!man.is_present()) continue;
    if (man.gifts.shielding > 0) canvas.circle("shield", man.position, 0.55F);
    if (man.gifts.buff > 0) canvas.circle("buff", man.position, 0.45F);
    if (man.kind->role == Role::tower) canvas.circle("tower", man.position, man.kind->reach);
  }
  const float now = static_cast<float>(world.tick) * world.tick_seconds;
  for (const NoiseSpec& noise : scenario.noises) {
    if (now > noise.seconds && now < noise.seconds + 1)
      canvas.circle("noise", noise.at.centre(), 1);
  }
}

std::string_view words_for(cr::Word fact, const cr::Crowd* crowd) {
  if (fact == stock::alarm) return "Enemy!";
  if (fact == stock::help) return "Help!";
  if (fact == stock::answer) return "Hold on!";
  if (fact == stock::signal) return "Now!";
  if (fact == stock::will_do) return "On it.";
  if (fact == stock::cannot) return "Can't!";
  if (fact == stock::cry_wary) return "Take cover!";
  if (fact == stock::cry_bold) return "Get him!";
  if (fact == stock::cry_beaten) return "Fall back!";
  const std::string_view name = crowd != nullptr ? crowd->name(fact) : "?";
  return name.starts_with("word.") ? name.substr(name.find('.') + 1) : name;
}

}  // namespace

Recorder::Recorder(cr::TraceWriter& trace, const Fight& fight) : trace_(trace), fight_(fight) {
  const Scenario& scenario = fight.scenario();
  trace.map(look_of(scenario.map));
  for (const DoorSpec& door : scenario.doors)
    doors_.push_back(scenario.map.at(door.at.x, door.at.y));
  const std::vector<std::string> names = fighter_names(scenario);
  for (const Fighter& fighter : fight.world().fighters) {
    trace.agent(fighter.id,
                {names[fighter.id.id - 1], scenario.teams[fighter.team].name, fighter.kind->name,
                 body_radius, fighter.kind->sight, sight_cone_cosine});
  }
}

void Recorder::record(std::span<const TimelineEntry> timeline) {
  const World& world = fight_.world();
  const std::uint32_t tick = world.tick - 1;
  for (std::size_t index = 0; index < doors_.size(); ++index) {
    const auto [x, y] = fight_.scenario().doors[index].at;
    if (doors_[index] == world.map.at(x, y)) continue;
    doors_[index] = world.map.at(x, y);
    trace_.cell(tick, x, y, traits(doors_[index]).symbol);
  }
  for (const Happening& happening : world.happenings) {
    if (happening.type != Happening::Type::said) continue;
    const Fighter& speaker = world.fighters[happening.actor.id - 1];
    const cr::Crowd* crowd = fight_.brain(speaker.team).crowd();
    const Scenario& scenario = fight_.scenario();
    const stock::Profile who =
        profile_of(scenario.profile_of(scenario.teams[speaker.team].squads[speaker.squad]));
    const auto own =
        who.lines.find(std::string(crowd != nullptr ? crowd->name(happening.word) : ""));
    trace_.say(tick, happening.actor,
               own != who.lines.end() ? own->second[tick % own->second.size()]
                                      : words_for(happening.word, crowd));
  }
  for (; marks_written_ < timeline.size(); ++marks_written_) {
    trace_.mark(tick, timeline[marks_written_].text, timeline[marks_written_].about);
  }
  trace_.shapes(tick, [&](cr::Canvas& canvas) {
    draw_features(fight_.scenario(), world, canvas);
    for (const Arrow& arrow : world.arrows) {
      canvas.line(arrow.weapon != nullptr ? "arrow" : "power",
                  std::array{arrow.position - unit(arrow.velocity) * 0.7F, arrow.position});
    }
  });
  for (const Fighter& fighter : world.fighters) {
    if (fighter.is_present()) trace_.state(tick, fighter.id, fighter.body());
  }
}

}  // namespace sim
