#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "codelets/fighters.hpp"
#include "coderack/set.hpp"

#pragma push_macro("forever")  // Qt's
#undef forever

/// Behaviours that are written as data. Each becomes scouts and motives like any other set's.
namespace cr::stock {

/// Be busy at the place whose name's Concept has the id `variant`, for `amount` seconds in all. The
/// set keeps the time, so report nothing, or else refuse it.
inline constexpr Action use{"use", weapon};

// Facts that the host tells it, or pins.

/// `tags` is the host's number for the agent's squad.
inline constexpr Fact of_squad{"of_squad",
                               {.urgency = urgency::prompt + urgency::notch, .memory = forever}};

// Facts that the host reports.

/// Someone in view who is on nobody's side, with the fields of an `ally`.
inline constexpr Fact neutral{
    "neutral", {.urgency = urgency::routine, .memory = 5, .tolerance = 1, .yields = true}};

/// Make the figure whose name's Concept has the id `variant`, such as its speed, `amount` times
/// what it was at the start. Then report it done.
inline constexpr Action set_figure{"set_figure", ability};

/// Whether someone has the label whose Concept has that id: a name, a kind, a squad or a role. It
/// is asked only about those whom the agent believes in, and only by a design that uses a label.
inline constexpr Query<bool(Entity, std::uint32_t)> goes_by{"goes_by"};

struct Behaviour {
  /// A number; or, if `of` names a reading, straight lines through `points` of [reading, strength].
  struct Strength {
    float value = strength::teamwork;
    std::string of;
    std::vector<std::array<float, 2>> points;
  };

  std::string name;
  std::vector<std::string> when;        ///< conditions that must hold for it to begin
  std::vector<std::string> as_long_as;  ///< those that must also hold for it to go on
  Strength strength;
  std::string category;  ///< for a Profile's weights; may be empty
  std::vector<std::string> steps;
  float cooldown = 0;  ///< seconds from its end until it can begin again
  std::string team;    ///< empty for every team
  std::string kind;    ///< the name whose Concept's id is in its `of_kind`; empty for anyone
  std::string squad;   ///< likewise, in its `of_squad`
};

struct BehavioursDef {
  /// A need that grows from 0 to 1 in `seconds`, from a random level up to `start`.
  struct Drive {
    std::string name;
    float seconds = 60;
    float start = 0.5F;
  };
  /// Several may have one name.
  struct Place {
    std::string name;
    Vec3 position;
  };

  std::vector<Behaviour> behaviours;
  std::vector<Drive> drives;
  std::vector<Place> places;
  std::vector<std::string> facts;  ///< that the host reports, beside the stock ones
  /// The motives of the sets that share the crowd. A behaviour with one of these names calls its
  /// own motive NAME.go, or NAME.hide if it begins by hiding.
  std::vector<std::string> taken_motives;
  std::vector<std::string> labels;   ///< that `goes_by` knows, in lower case
  std::vector<std::string> figures;  ///< that `set_figure` can change; if empty, any word
};

/// What is wrong with a definition, and where.
struct Mistake {
  std::string table;  ///< "behaviour", "need" or "place"
  std::size_t index;  ///< in its list
  std::string key;    ///< as in TOML
  std::size_t item;   ///< if that is a list
  std::string message;
};

/// The first, if there is any.
std::optional<Mistake> find_mistake(const BehavioursDef& def);

/// Those that are for `team`, as a set named "behaviours". Fails if there is a mistake. Needs
/// line_of_sight and clear_walk.
Set behaviours(const BehavioursDef& def, std::string_view team = {});

/// The name of the motive that it begins with: its own, unless that is taken.
std::string first_motive_of(const BehavioursDef& def, const Behaviour& behaviour);

/// The motives that come of them, with the categories that they declare.
std::map<std::string, std::string> categories_of(const BehavioursDef& def);

}  // namespace cr::stock

#pragma pop_macro("forever")
