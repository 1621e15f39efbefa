#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "coderack/rack/random.hpp"
#include "domain/formats/map.hpp"
#include "domain/world/fighter.hpp"
#include "domain/world/neighbours.hpp"

namespace sim {

class Clearings;

/// Bodies and what physically happens to them. It decides nothing: percepts go out, and commands
/// come in.
struct World {
  /// Fighter i must have the id i + 1.
  World(const Map& ground, std::vector<Fighter> starters, std::size_t teams, int tick_rate,
        std::uint64_t seed);

  /// Null unless he is alive and on the field.
  [[nodiscard]] Fighter* present(cr::Entity id) {
    return id && id.id <= fighters.size() && fighters[id.id - 1].is_present() ? &fighters[id.id - 1]
                                                                              : nullptr;
  }
  /// Takes commands for the next step; they must last until it ends.
  void obey(std::span<const cr::Command> commands);
  /// Stops short if it decides the fight, so that a victory always has a winner.
  void step();
  void take_out(Fighter& fighter, Fate fate, cr::Entity by = {});
  /// Undoes a death, between steps. There must be room for him where he is.
  void bring_back(Fighter& fighter, cr::Entity by);
  /// Brings a reinforcement on, between steps, unless a man or a shut door is in his place.
  bool bring_on(Fighter& fighter);
  /// Whether only one of several teams is left.
  [[nodiscard]] bool is_decided() const;
  [[nodiscard]] std::uint64_t hash() const;

  const Map& map;
  const Clearings* clearings = nullptr;  ///< of that map; without them sight is only slower
  float tick_seconds;
  float longest_stride = 0;  ///< the furthest that anyone can get in a tick, shoves included
  std::uint32_t tick = 0;
  float longest_sight = 0;
  cr::Random random;
  Weather weather;
  std::vector<Vec3> shelters;
  std::vector<Vec3> braziers;
  std::vector<Fighter> fighters;
  std::vector<int> standing;  ///< men on the field or still to come, by team; 0 once it has lost
  std::vector<int> scores;    ///< by team
  std::vector<Arrow> arrows;
  std::vector<Pack> packs;
  std::vector<TeamFlag> flags;
  std::vector<Point> points;
  std::vector<Place> places;
  int winning_score = 0;  ///< 0 for none
  float friendly_fire =
      0;  ///< share of an arrow's damage that it does a friend; at 0 it passes him
  Neighbours bodies{2, map.height};    ///< the living
  Neighbours in_sight{6, map.height};  ///< the living and the lately dead

  // Of the last step.
  std::vector<Happening> happenings;
  std::vector<Report> reports;
  std::vector<cr::Command> unknown_commands;  ///< left for the caller to answer and clear
};

// sight.cpp

bool line_of_sight(const Map& map, Vec3 from, Vec3 to);
/// Whether a low wall hides someone who keeps low at `spot`.
bool is_behind_low_wall(const Map& map, Vec3 from, Vec3 spot);
/// Whether no wall, high or low, is in the way, wherever the viewer is looking.
bool is_exposed(const Map& map, Vec3 from, const Fighter& seen);
/// Gives an event to those of his enemies who can see him.
void show_enemies(World& world, const Fighter& actor, const cr::Percept& event);
bool can_see(const World& world, const Fighter& viewer, const Fighter& other);
/// Of a thing that is easy to notice, such as a flag: he need not be facing it.
bool can_see_spot(const World& world, const Fighter& viewer, Vec3 spot);
/// Replaces `percepts` with all that he sees now, and has heard and felt since he last sensed.
void sense(const World& world, Fighter& fighter, std::vector<cr::Percept>& percepts);
/// Whether his body is still there to be seen.
bool is_visible(const World& world, const Fighter& fighter);

// elements.cpp

void set_weather(World& world, const Weather& weather);
/// Wears his torch down, and finds whether any light falls on him.
void feel_weather(World& world, Fighter& fighter);
/// Appends the weather, his light, and the nearest brazier and shelter.
void sense_elements(const World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts);

// sound.cpp

/// His enemies within `range` hear a noise.
void make_noise(World& world, const Fighter& source, float range);
/// Everyone within `range` does.
void make_noise(World& world, Vec3 where, float range);
/// His comrades within `range` get the words, and his enemies a noise.
void tell_comrades(World& world, const Fighter& source, const cr::Percept& words, float range);
void speak(World& world, Fighter& fighter);

// movement.cpp

void turn(World& world, Fighter& fighter);
void walk(World& world, Fighter& fighter);

// weapons.cpp

void use_weapon(World& world, Fighter& fighter);
void hurt(World& world, Fighter& victim, Fighter& by, Vec3 from, float damage, bool by_missile);

// missiles.cpp

/// Sends off an arrow of `weapon`, or with none a power, as `command` aims it.
void loose(World& world, Fighter& shooter, Fighter& target, const cr::Command* command,
           const FighterKind* weapon);
void fly_arrows(World& world);

// packs.cpp

void hand_out_packs(World& world);
void sense_packs(const World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts);

// places.cpp

void use_place(World& world, Fighter& fighter);
/// Appends the nearest in sight, of each name that is watched for.
void sense_places(const World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts);

// abilities.cpp

inline constexpr float dash_seconds = 0.3F;

void use_ability(World& world, Fighter& fighter);
/// Appends his weapons, and the abilities that he has ready.
void sense_gifts(const Fighter& fighter, std::vector<cr::Percept>& percepts);

// objectives.cpp

void keep_score(World& world);
void sense_objectives(const World& world, const Fighter& fighter,
                      std::vector<cr::Percept>& percepts);

}  // namespace sim
