#pragma once

#include <array>
#include <string_view>

#include "codelets/fighters.hpp"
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
    cue_of(enemy, "he has seen an enemy in the last 6 s"),
    cue_of(ally, "he has seen a comrade in the last 5 s"),
    cue_of(fallen, "he has seen someone dead in the last 6 s"),
    cue_of(wound, "he was hit in the last 3 s"),
    cue_of(noise, "he heard a noise in the last 3 s"),
    cue_of(alarm, "he heard the alarm in the last 8 s"),
    cue_of(help, "he heard a call for help in the last 5 s"),
    cue_of(signal, "he has just heard the signal to strike"),
    cue_of(hurt, "his health is under behaviours.hurt_below"),
    cue_of(captain_dead, "his squad's leader has died or left the field; the whole squad knows"),
    Cue{"captain", &leader, nullptr, "he leads his squad; one with no order has no leader"},
    Cue{"danger", &danger, nullptr, "an enemy, wound, alarm or noise was news in the last 4 s"},
    Cue{"shaken", &shaken, nullptr, "he is afraid enough to think of running"},
};

enum class Gauge : std::uint8_t {
  health,
  fright,
  peril,
  enemies,
  allies,
  enemy_distance,
  squad_size,
  seconds,
  drive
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
    Entry{Gauge::enemies, "enemies", "how many he knows of"},
    Entry{Gauge::allies, "allies", "how many he has lately seen"},
    Entry{Gauge::enemy_distance, "enemy_distance",
          "to the nearest that he knows of; endless if there is none"},
    Entry{Gauge::squad_size, "squad_size", "himself included"},
    Entry{Gauge::seconds, "seconds", "since the start"},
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
  forget
};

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
    VerbEntry{Verb::remember, "remember", "WORD [SECONDS]", "have that fact himself, for good",
              forever},
    VerbEntry{Verb::forget, "forget", "WORD", "no longer have it"},
};

}  // namespace cr::stock::acting
