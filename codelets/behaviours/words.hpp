#pragma once

#include <array>
#include <string_view>

#include "codelets/fighters.hpp"
#include "codelets/stealth.hpp"
#include "codelets/tactics.hpp"

/// The words that behaviours are written in, beside those that a design adds.
namespace cr::stock::acting {

inline constexpr Fact hurt{"hurt",
                           {.urgency = urgency::at_once, .memory = 2.5F, .tolerance = forever}};
inline constexpr Fact captain_dead{"captain_dead", {.memory = forever}};

struct Cue {
  std::string_view name;
  const Concept* condition;
  const Fact* fact;  ///< if it is one, and so has a position
  std::string_view doc;
};

constexpr Cue cue_of(const Fact& fact, std::string_view doc) {
  return {fact.text, &fact, &fact, doc};
}

inline constexpr std::array cues{
    cue_of(enemy, "it has seen an enemy in the last 6 s"),
    cue_of(ally, "it has seen a comrade in the last 5 s"),
    cue_of(fallen, "it has seen someone dead in the last 6 s"),
    cue_of(wound, "it was hit in the last 3 s"),
    cue_of(noise, "it heard a noise in the last 3 s"),
    cue_of(alarm, "it heard the alarm in the last 8 s"),
    cue_of(help, "it heard a call for help in the last 5 s"),
    cue_of(signal, "it has just heard the signal to strike"),
    cue_of(hurt, "its health is under behaviours.hurt_below"),
    cue_of(captain_dead, "its squad's leader has died or left the field; the whole squad knows"),
    Cue{"captain", &leader, nullptr, "it leads its squad; one with no order has no leader"},
    Cue{"danger", &danger, nullptr, "an enemy, wound, alarm or noise was news in the last 4 s"},
    Cue{"shaken", &shaken, nullptr, "it is afraid enough to think of running"},
};

/// A design's own word of the same name comes before any of these.
inline constexpr std::array later_cues{
    cue_of(can_cast, "its power is ready"),
    cue_of(can_heal, "it is ready to heal"),
    cue_of(can_dash, "it is ready to dash"),
    cue_of(alerted, "with the stealth set, it knows that there is an intruder"),
};

/// `tags` is the id of its phase's name. Without it, that is `start`.
inline constexpr Fact in_phase{"behaviours.phase",
                               {.urgency = urgency::at_once, .memory = forever}};
inline constexpr Concept first_phase{"start"};
inline constexpr Fact holding_fire{"behaviours.holding_fire",
                                   {.urgency = urgency::at_once, .memory = forever}};

enum class Gauge : std::uint8_t {
  health,
  fright,
  peril,
  enemies,
  allies,
  enemy_distance,
  squad_size,
  seconds,
  drive,
  phase,
  count_of_others,
  count_of_fallen,
  health_of_other,
  distance_of_other
};

struct Entry {
  Gauge gauge;
  std::string_view name;
  std::string_view doc;
};

inline constexpr std::array readings{
    Entry{Gauge::health, "health", "0-1"},
    Entry{Gauge::fright, "fear", "0-1"},
    Entry{Gauge::peril, "danger_level", "0-1, with the judgement set; an even fight is a half"},
    Entry{Gauge::enemies, "enemies", "how many it knows of"},
    Entry{Gauge::allies, "allies", "how many it has lately seen"},
    Entry{Gauge::enemy_distance, "enemy_distance",
          "to the nearest that it knows of; endless if there is none"},
    Entry{Gauge::squad_size, "squad_size", "itself included"},
    Entry{Gauge::seconds, "seconds", "since the start"},
};

/// Written after a WHO and a dot.
inline constexpr std::array readings_of_others{
    Entry{Gauge::health_of_other, "health", "0-1, of the nearest; with none, no comparison holds"},
    Entry{Gauge::distance_of_other, "distance", "to the nearest; endless if it knows of none"},
    Entry{Gauge::count_of_others, "count", "how many it knows of"},
    Entry{Gauge::count_of_fallen, "fallen", "how many it has seen dead in the last 6 s"},
};

enum class Verb : std::uint8_t {
  walk_to,
  run_to,
  work_at,
  wait,
  keep_low,
  wander,
  utter,
  satisfy,
  remember,
  forget,
  sneak_to,
  enter_phase,
  scale,
  hold_fire,
  open_fire,
  shield,
  // These take a WHO.
  fight,
  cast_at,
  mend,
  dash_at,
  keep_range,
  follow,
  guard,
  face,
  avoid
};

constexpr bool keeps_low(Verb verb) { return verb == Verb::keep_low || verb == Verb::sneak_to; }
constexpr bool takes_a_place(Verb verb) { return verb <= Verb::work_at || keeps_low(verb); }
constexpr bool concerns_another(Verb verb) { return verb >= Verb::fight; }

struct VerbEntry {
  Verb verb;
  std::string_view name;
  std::string_view takes;
  std::string_view doc;
  float number = 0;  ///< if it takes one and none is given
};

inline constexpr std::array verbs{
    VerbEntry{Verb::walk_to, "go_to", "PLACE",
              "walk there; a fact, such as noise, is the place where it was"},
    VerbEntry{Verb::run_to, "run_to", "PLACE",
              "the same at full speed, with no time for a lesser fight"},
    VerbEntry{Verb::work_at, "use", "PLACE [SECONDS]", "walk there, and be busy with it for 1 s",
              1},
    VerbEntry{Verb::wait, "wait", "[SECONDS]", "stand still for 1 s", 1},
    VerbEntry{Verb::keep_low, "hide", "[PLACE] [SECONDS]",
              "keep low for 10 s, there or out of the enemy's sight", 10},
    VerbEntry{Verb::wander, "wander", "[DISTANCE]", "stroll to a spot within 4", 4},
    VerbEntry{Verb::utter, "say", "WORD", "comrades in earshot get that fact for 5 s"},
    VerbEntry{Verb::satisfy, "satisfy", "NEED", "put that need back to 0"},
    VerbEntry{Verb::remember, "remember", "WORD [SECONDS]", "have that fact itself, for good",
              forever},
    VerbEntry{Verb::forget, "forget", "WORD", "no longer have it"},
    VerbEntry{Verb::sneak_to, "sneak_to", "PLACE", "creep there, keeping low and making no sound"},
    VerbEntry{Verb::enter_phase, "phase", "NAME",
              "leave its phase, at first `start`, for that one"},
    VerbEntry{Verb::scale, "scale", "FIGURE FACTOR",
              "make one of its figures that many times what it began as"},
    VerbEntry{Verb::hold_fire, "hold_fire", "[SECONDS]",
              "for that long, or for good, attack only when a step says so", forever},
    VerbEntry{Verb::open_fire, "open_fire", "", "end that"},
    VerbEntry{Verb::shield, "shield", "[SECONDS]", "stand with its shield up for 1 s", 1},
    VerbEntry{Verb::fight, "attack", "[WHO] [SECONDS]",
              "close in and attack, until it knows of no such enemy", forever},
    VerbEntry{Verb::cast_at, "cast", "[WHO]", "get in range, and loose its power at that enemy"},
    VerbEntry{Verb::mend, "heal", "[WHO]", "go to that comrade, or the weakest, and heal it"},
    VerbEntry{Verb::dash_at, "dash", "[WHO]", "spring at that one, or the nearest enemy"},
    VerbEntry{Verb::keep_range, "keep_range", "WHO DISTANCE [SECONDS]",
              "stay that far from it, free to shoot", forever},
    VerbEntry{Verb::follow, "follow", "WHO [SECONDS]", "keep a few steps from it", forever},
    VerbEntry{Verb::guard, "guard", "WHO [SECONDS]",
              "follow it, and fight whoever attacks it or comes near", forever},
    VerbEntry{Verb::face, "face", "WHO [SECONDS]", "stand looking at it for 1 s", 1},
    VerbEntry{Verb::avoid, "flee", "WHO [SECONDS]", "run from it, until it knows of none", forever},
};

}  // namespace cr::stock::acting
