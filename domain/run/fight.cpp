#include "domain/run/fight.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "coderack/hasher.hpp"
#include "domain/features/features.hpp"
#include "domain/scenario/design.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

constexpr float goal_range = 1.5F;
constexpr float resting_speed = 0.3F;
constexpr float seconds_in_place = 0.5F;

void add_codelets_by_concern(const cr::Crowd& crowd, std::map<std::string, std::uint64_t>& counts) {
  std::set<std::string> concerns;
  for (const cr::KindInfo& kind : crowd.kinds()) concerns.insert(kind.concern);
  for (const std::string& concern : concerns) {
    if (const std::uint64_t run = crowd.tally(concern).run; run > 0) counts[concern] += run;
  }
}

bool can_map_change(const Scenario& scenario) {
  return any_feature_in(scenario.parts, &FeatureDef::changes_map) ||
         std::ranges::any_of(scenario.events, &EventSpec::moves_a_door);
}

}  // namespace

Fight::Fight(const Scenario& scenario, Land land, std::vector<Fighter> fighters,
             const FightDef& def)
    : scenario_(scenario),
      parallel_for_(def.parallel_for),
      world_(can_map_change(scenario) ? land.changeable_copy() : std::move(land),
             std::move(fighters), scenario.teams.size(), scenario.tick_rate, def.seed),
      plugin_rules_(scenario),
      details_(def.keeps_details ? scenario.teams.size() : 0),
      director_(scenario, world_, brains_),
      mission_(scenario, world_),
      bookkeeper_(scenario, world_),
      counted_(counted_in(scenario.parts)),
      counts_(scenario.teams.size(), std::vector<int>(counted_.size())) {
  world_.winning_score = scenario.score;
  world_.corpse_seconds = scenario.corpse_seconds;
  add_features(world_, setting_of(scenario));
  for (const TeamSpec& team : scenario.teams) {
    brains_.push_back(make_team_brain(
        {scenario, team, world_.land, def.seed, def.parallel_for, def.observer, def.extra_sets}));
    if (def.keeps_details)
      brains_.back() = timed(std::move(brains_.back()), details_[brains_.size() - 1].time);
    remembers_.push_back(brains_.back()->remembers() && plugin_rules_.is_empty() ? 1 : 0);
  }
  for (const Fighter& fighter : world_.fighters) {
    if (fighter.is_present()) brains_[fighter.team]->enlist(fighter.id, fighter.squad);
  }

  percepts_.reserve(64);
}

void Fight::sense() {
  world_.cue();
  // Neither a plug-in's rules nor a timed brain may be called from several threads.
  if (!parallel_for_ || !plugin_rules_.is_empty() || !details_.empty())
    return sense_some(world_.fighters, percepts_);
  parallel_for_(world_.fighters.size(), [this](std::size_t begin, std::size_t end) {
    thread_local std::vector<cr::Percept> percepts;
    sense_some(std::span{world_.fighters}.subspan(begin, end - begin), percepts);
  });
}

void Fight::sense_some(std::span<Fighter> fighters, std::vector<cr::Percept>& percepts) {
  for (Fighter& fighter : fighters) {
    if (!fighter.is_present()) continue;
    const bool remembers = remembers_[fighter.team] != 0;
    if (remembers && has_nothing_new(world_, fighter)) continue;
    const View view = sim::sense(world_, fighter, percepts, remembers ? View::part : View::whole);
    plugin_rules_.sense(world_, fighter, percepts);
    Brain& brain = *brains_[fighter.team];
    view == View::whole ? brain.sense(fighter.id, fighter.body(), percepts)
                        : brain.sense_part(fighter.id, fighter.body(), percepts);
  }
}

void Fight::think() {
  for (const auto& brain : brains_) world_.obey(brain->think());
}

void Fight::move() {
  world_.step();
  plugin_rules_.carry_out(world_);
  director_.follow_up();
  mission_.judge(is_out_of_time());

  const auto team_of = [&](cr::Entity id) { return world_.fighters[id.id - 1].team; };
  for (const Report& report : world_.reports) brains_[team_of(report.agent)]->report(report);
  for (const Happening& happening : world_.happenings) {
    count(happening);
    bookkeeper_.take_note(happening);
    for (const auto& feature : world_.features) feature->take_note(happening);
    if (happening.type == happened::revived || happening.type == happened::arrived) {
      const Fighter& risen = world_.fighters[happening.actor.id - 1];
      brains_[risen.team]->enlist(risen.id, risen.squad);
    }
    if (happening.type != happened::died && happening.type != happened::fled) continue;
    brains_[team_of(happening.actor)]->remove(happening.actor);
    if (!details_.empty() && happening.type == happened::fled)
      ++details_[team_of(happening.actor)].flights;
    if (!details_.empty() && happening.type == happened::died)
      details_[team_of(happening.actor)].deaths.push_back(
          world_.fighters[happening.actor.id - 1].position);
  }

  // Behaviours may have more for them to do at any time.
  bool in_place =
      world_.standing.size() == 1 && scenario_.behaviours.empty() && scenario_.goals.empty();
  std::span<const Fighter> rest = world_.fighters;
  for (const SquadSpec& squad : scenario_.teams[0].squads) {
    in_place = in_place && is_carried_out(squad, rest.first(squad.count));
    if (!in_place) break;
    rest = rest.subspan(squad.count);
  }
  ticks_in_place_ = in_place ? ticks_in_place_ + 1 : 0;
}

void Fight::count(const Happening& happening) {
  for (std::size_t index = 0; index < counted_.size(); ++index)
    counts_[world_.fighter(happening.actor).team][index] +=
        counted_[index] == happening.type ? 1 : 0;
}

void Fight::remove(Fighter& fighter) {
  world_.take_out(fighter, Fate::dead);
  brains_[fighter.team]->remove(fighter.id);
}

/// Judged from the bodies, not from what the squad thinks: someone is at the goal, the rest are
/// about it, and all have come to rest.
bool Fight::is_carried_out(const SquadSpec& spec, std::span<const Fighter> members) const {
  if (spec.order == Order::patrol || spec.order == Order::none) return false;
  const bool stays = spec.order == Order::move || spec.order == Order::guard;
  const Vec3 goal = spec.goal().centre();
  const float spread = goal_range + 1.1F * static_cast<float>(spec.count);
  bool reached = false;
  for (const Fighter& fighter : members) {
    if (fighter.fate == Fate::awaited) return false;
    if (!fighter.is_present()) continue;
    const float range = distance(fighter.position, goal);
    if (range > spread || (stays && length(fighter.velocity) > resting_speed)) return false;
    reached |= range <= (stays ? goal_range : 2 * goal_range) &&
               line_of_sight(world_.map, fighter.position, goal);
  }
  return reached;
}

std::optional<int> Fight::winning_side() const {
  for (int side = 0; side < std::ssize(world_.standing); ++side) {
    if (world_.standing[side] > 0 &&
        (world_.is_decided() || (scenario_.leader_wins && world_.lead_of(side) > 0)))
      return side;
  }
  return std::nullopt;
}

bool Fight::is_out_of_time() const {
  return world_.tick >= std::ceil(double{scenario_.seconds} * scenario_.tick_rate - 1e-3);
}

void Fight::add_cause(RunResult& result, std::optional<int> winner) const {
  if (result.end == End::done) result.cause = EndCause::orders;
  if (!world_.is_decided()) return;
  const GoalSpec* goal = mission_.decisive_goal();
  if (winner && world_.winning_score > 0 && world_.scores[*winner] >= world_.winning_score) {
    result.cause = EndCause::score;
  } else if (goal != nullptr) {
    result.cause =
        result.goals[goal - scenario_.goals.data()] != 0 ? EndCause::goals : EndCause::failed_goal;
    result.decisive_goal = goal->name;
  } else {
    result.cause = EndCause::elimination;
  }
}

std::optional<End> Fight::end() const {
  if (world_.is_decided()) return winning_side() ? End::victory : End::defeat;
  if (static_cast<float>(ticks_in_place_) * world_.tick_seconds >= seconds_in_place)
    return End::done;
  if (!is_out_of_time()) return std::nullopt;
  return winning_side() ? End::victory : End::timeout;
}

RunResult Fight::result() const {
  RunResult result{.end = end().value_or(End::timeout),
                   .ticks = world_.tick,
                   .details = details_,
                   .scores = world_.scores};
  const std::optional<int> winner = result.end == End::victory ? winning_side() : std::nullopt;
  for (const auto& feature : world_.features) feature->list(result.things);
  result.goals = mission_.met(winner);
  result.ledgers = bookkeeper_.ledgers();
  add_cause(result, winner);
  cr::Hasher hasher;
  hasher.add(world_.hash());
  plugin_rules_.add_to(hasher);
  for (std::size_t team = 0; team < brains_.size(); ++team) {
    const TeamSpec& spec = scenario_.teams[team];

    result.teams.push_back({.name = spec.name,
                            .capacity = spec.capacity,
                            .score = world_.scores[team],

                            .counts = counts_[team]});
    for (const cr::Crowd* crowd : brains_[team]->crowds()) {
      result.teams.back().codelets += crowd->tally().run;
      if (!details_.empty()) add_codelets_by_concern(*crowd, result.details[team].codelets);
    }
    result.codelets += result.teams.back().codelets;

    hasher.add(brains_[team]->hash());
  }
  for (const Fighter& fighter : world_.fighters) {
    if (fighter.side == winner) result.winner = scenario_.teams[fighter.team].banner();
    if (fighter.side >= std::ssize(scenario_.teams))
      result.teams[fighter.team].score += world_.scores[fighter.side];
    result.teams[fighter.team].dead += fighter.fate == Fate::dead ? 1 : 0;
    result.teams[fighter.team].alive +=
        fighter.is_present() || fighter.fate == Fate::awaited ? 1 : 0;
    result.teams[fighter.team].fled += fighter.fate == Fate::fled ? 1 : 0;
  }
  result.hash = hasher.value();
  return result;
}

}  // namespace sim
