#include "domain/run/recorder.hpp"

#include <array>

#include "codelets/tactics.hpp"
#include "domain/brains/briefing.hpp"
#include "domain/features/features.hpp"
#include "domain/features/weather/weather.hpp"
#include "domain/run/narrator.hpp"
#include "domain/run/team_colours.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

cr::MapLook look_of(const Map& map) {
  cr::MapLook look;
  for (const CellTraits& cell : cell_traits)
    look.legend.push_back({cell.symbol, std::string(cell.name), cell.colour});
  for (int y = 0; y < map.height; ++y) {
    std::string& row = look.rows.emplace_back();
    for (int x = 0; x < map.width; ++x) row += traits(map.at(x, y)).symbol;
  }
  return look;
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

  if (any_feature_in(scenario.parts, &FeatureDef::keeps_score)) sides_ = side_names(scenario);
  scores_.assign(sides_.size(), -1);
  const std::vector<std::string> names = fighter_names(scenario);
  const std::vector<std::string> sides = side_names(scenario);
  for (const Fighter& fighter : fight.world().fighters) {
    const bool is_alone = scenario.teams[fighter.team].free_for_all;
    trace.agent(fighter.id, {names[fighter.id.id - 1], sides[fighter.side], fighter.kind->name,
                             body_radius, fighter.kind->sight, cone_cosine_of(*fighter.kind),
                             team_colour(is_alone ? fighter.side : fighter.team)});
    has_played_.push_back(fighter.is_present());
  }
  const auto& weather = scenario.parts.get<Weather>();
  trace.weather(0, {weather.rain, weather.wind, weather.dark});
}

void Recorder::record_presence(std::uint32_t tick, const Happening& happening) {
  using Change = cr::TraceWriter::Presence;
  const cr::Entity who = happening.actor;
  if (happening.type == happened::arrived || happening.type == happened::revived) {
    trace_.presence(tick, who, has_played_[who.id - 1] ? Change::returned : Change::joined);
    has_played_[who.id - 1] = true;
  } else if (happening.type == happened::left) {
    if (has_played_[who.id - 1]) trace_.presence(tick, who, Change::left);
    has_played_[who.id - 1] = false;
  } else if (happening.type == happened::died || happening.type == happened::fled) {
    trace_.presence(tick, who, happening.type == happened::died ? Change::fell : Change::fled);
  }
}

void Recorder::record(std::span<const TimelineEntry> timeline) {
  const World& world = fight_.world();
  const std::uint32_t tick = world.tick - 1;
  for (const auto [x, y] : world.changed_cells)
    trace_.cell(tick, x, y, traits(world.map.at(x, y)).symbol);
  for (const Happening& happening : world.happenings) {
    record_presence(tick, happening);
    if (happening.type != happened::said) continue;
    const Fighter& speaker = world.fighters[happening.actor.id - 1];
    const cr::Crowd* crowd = fight_.brain(speaker.team).crowd_of(speaker.id);
    const Scenario& scenario = fight_.scenario();
    const stock::Profile who =
        profile_of(scenario.profile_of(scenario.teams[speaker.team].squads[speaker.squad]));
    const auto own =
        who.lines.find(std::string(crowd != nullptr ? crowd->name(happening.word) : ""));
    trace_.say(tick, happening.actor,
               own != who.lines.end() ? own->second[tick % own->second.size()]
                                      : words_for(happening.word, crowd));
  }
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    if (std::exchange(scores_[side], world.scores[side]) != world.scores[side])
      trace_.score(tick, sides_[side], static_cast<float>(world.scores[side]));
  }
  for (; marks_written_ < timeline.size(); ++marks_written_) {
    trace_.mark(tick, timeline[marks_written_].text, timeline[marks_written_].about);
  }
  trace_.shapes(tick, [&](cr::Canvas& canvas) {
    for (const auto& feature : world.features) feature->draw(canvas);
  });
  for (const Fighter& fighter : world.fighters) {
    if (fighter.is_present()) trace_.state(tick, fighter.id, fighter.body());
  }
}

}  // namespace sim
