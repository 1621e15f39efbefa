#pragma once

#include <algorithm>
#include <array>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "codelets/behaviours.hpp"
#include "codelets/tactics.hpp"
#include "coderack/codelet.hpp"
#include "domain/formats/map.hpp"
#include "domain/scenario/profile.hpp"
#include "domain/scenario/table_specs.hpp"
#include "domain/world/fighter_kind.hpp"

// Here, and not in the installed headers, where a host may have described them itself.
namespace cr {
BOOST_DESCRIBE_ENUM(Policy, weighted, greedy, ageing, uniform)
BOOST_DESCRIBE_ENUM(Curve, game, copycat, sharp)
BOOST_DESCRIBE_ENUM(Chain, direct, three_step)
namespace stock {
BOOST_DESCRIBE_ENUM(Duty, charge, flank, shoot, inspect, lie_low, fall_back, patrol)
BOOST_DESCRIBE_ENUM(Formation, line, column, wedge, ring)
}  // namespace stock
}  // namespace cr

namespace sim {

using cr::stock::Formation;
enum class BrainKind : std::uint8_t { coderack, script, fsm, utility };
BOOST_DESCRIBE_ENUM(BrainKind, coderack, script, fsm, utility)

/// What brings a reinforcement on.
enum class Trigger : std::uint8_t {
  none,        ///< the start
  alarm,       ///< a comrade raises the alarm, or is hit
  first_loss,  ///< a comrade falls or flees
  half_lost,   ///< half of those who started have
  event,       ///< an event spawns it
};
BOOST_DESCRIBE_ENUM(Trigger, none, alarm, first_loss, half_lost, event)

/// Values for the sets' tunables, by SET.NAME.
using Tuning = std::map<std::string, float>;

struct SquadSpec {
  [[nodiscard]] CellAt goal() const { return to.value_or(route.empty() ? at : route.back()); }
  /// Of its round: its route, or else its goal and, for a patrol, its start.
  [[nodiscard]] std::size_t corners() const {
    return !route.empty() ? route.size() : (order == Order::patrol ? 2 : 1);
  }
  [[nodiscard]] CellAt corner(std::size_t index) const {
    return !route.empty() ? route[index] : (index == 0 ? goal() : at);
  }
  [[nodiscard]] bool has_own_sets() const {
    return !without.empty() || !with.empty() || !tuning.empty();
  }
  [[nodiscard]] bool comes_later() const { return after > 0 || trigger != Trigger::none; }

  std::string name;
  std::string kind = "warrior";
  int count = 1;
  CellAt at;  ///< members start on the open cells nearest it
  Order order = Order::guard;
  std::optional<CellAt> to;  ///< `guard` holds `at` without it; the other orders need it
  Formation formation = Formation::line;
  std::optional<CellAt> facing;  ///< a cell to look toward at the start, and when on guard
  float health = 1;              ///< at the start, 0-1

  std::vector<CellAt> route;
  std::string joins;                ///< an earlier squad, whose board and orders it shares
  std::vector<std::string> exempt;  ///< duties
  std::optional<float> charge, flank, shoot;  ///< its own quotas
  Trigger trigger = Trigger::none;
  float after = 0;             ///< seconds from the trigger, or from the start, until it comes on
  float respawn = 0;           ///< seconds until a lost member is back; 0 for never
  std::vector<CellAt> spawns;  ///< where members start and come back, in place of `at`
  std::string profile = "regular";
  std::vector<std::string> without;  ///< sets to leave out, beside its team's
  std::vector<std::string> with;     ///< those to add
  Tuning tuning;                     ///< over its team's
  Parts parts;
};

struct TeamSpec {
  [[nodiscard]] int headcount() const {
    int sum = 0;
    for (const SquadSpec& squad : squads) sum += squad.count;
    return sum;
  }

  /// The name of the team that leads its side, which results give as the winner.
  [[nodiscard]] const std::string& banner() const { return ally.empty() ? name : ally; }

  std::string name;
  int capacity = 4;
  cr::Policy policy = cr::Policy::weighted;
  cr::Curve curve = cr::Curve::sharp;
  cr::Chain chain = cr::Chain::direct;
  int rack_size = 32;
  BrainKind brain = BrainKind::coderack;
  int every = 1;  ///< ticks between a utility brain's decisions
  std::optional<float> fixed_temperature;
  float skill = 1;                   ///< 0-1; scales aim and parries
  std::vector<std::string> without;  ///< stock sets to leave out
  std::vector<std::string> with;     ///< those to add, of the ones that a team has only on request
  bool free_for_all = false;         ///< each member is a side of its own
  std::string ally;                  ///< an earlier team, whose side it is on
  bool neutral = false;              ///< it is nobody's enemy
  Tuning tuning;                     ///< over the scenario's
  std::vector<SquadSpec> squads;
};

std::vector<FighterKind> built_in_kinds();

/// A scenario that has been read and checked.
struct Scenario {
  [[nodiscard]] const FighterKind& kind_of(const SquadSpec& squad) const {
    return *std::ranges::find(kinds, squad.kind, &FighterKind::name);
  }
  [[nodiscard]] const ProfileSpec& profile_of(const SquadSpec& squad) const {
    return *std::ranges::find(profiles, squad.profile, &ProfileSpec::name);
  }
  /// The place of the team of that name.
  [[nodiscard]] int number_of(const std::string& team) const {
    return static_cast<int>(std::ranges::find(teams, team, &TeamSpec::name) - teams.begin());
  }

  std::string name;
  std::string description;
  float seconds = 120;
  int tick_rate = 20;
  int score = 0;             ///< that wins; 0 for none
  bool leader_wins = false;  ///< at the time limit
  float corpse_seconds = 4;

  Map map;

  std::vector<LinkSpec> links;

  std::vector<NeedSpec> needs;
  std::vector<cr::stock::Behaviour> behaviours;

  std::vector<EventSpec> events;
  std::vector<GoalSpec> goals;

  std::vector<ProfileSpec> profiles = built_in_profiles();
  std::vector<FighterKind> kinds = built_in_kinds();
  Tuning tuning;
  std::vector<TeamSpec> teams;
  Parts parts;
};

/// By id: "blades 3", and with its team's name if another team has a squad of that name.
std::vector<std::string> fighter_names(const Scenario& scenario);
/// Each fighter's side. A team's side has its number, as has a free-for-all team's first member.
std::vector<int> sides_of_fighters(const Scenario& scenario);
std::vector<std::string> side_names(const Scenario& scenario);

/// So many of a squad go by a label of their own, such as blades_3.
inline constexpr int most_named_members = 16;
/// As a behaviour writes that name.
std::string label_of(std::string_view name);
/// What a member of that squad goes by, its own name apart: its team, squad, kind and role.
std::array<std::string, 4> labels_of(const Scenario& scenario, const TeamSpec& team,
                                     const SquadSpec& squad);
/// Whether a goal's or an event's `who` means that squad.
bool is_named(const std::string& who, const TeamSpec& team, const SquadSpec& squad);
/// The team with that squad's own sets and tuning.
TeamSpec as_it_applies_to(const SquadSpec& squad, TeamSpec team);

}  // namespace sim
