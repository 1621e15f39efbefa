#include "domain/inspect/audit/audit.hpp"

#include <cmath>
#include <deque>

#include "domain/formats/input_error.hpp"
#include "domain/inspect/audit/cast.hpp"

namespace sim {
namespace {

using auditing::Actor;

// Strides.
constexpr float on_the_spot = 0.5F;
constexpr float as_good_as_there = 1.5F;
constexpr float at_close_quarters = 2.5F;
constexpr float too_near_to_ignore = 6;
constexpr float within_pursuit = 10;

/// A stretch of time in which something has been so.
struct Spell {
  double since = -1;
  cr::Vec3 place;
  std::optional<std::size_t> lapse;
};

struct Record {
  Spell frozen, stuck, closing, unmoved, dithering;
  double fled_at = -1;
  cr::Vec3 heading;
  std::int64_t move_at_last_turn = 0;
  std::deque<double> turns_about;
};

struct SquadRecord {
  Spell held_up;
  double watched_at = 0;
  std::map<std::int64_t, std::pair<cr::Vec3, float>>
      closest;  ///< by agent: its objective, and strides to that
};

}  // namespace

class Auditor::Watcher {
 public:
  void take(const TraceLine& line) {
    const Actor* actor = cast_.take(line);
    if (actor == nullptr) return;
    tick_ = line.whole("tick");
    if (actor->step == 0) {
      records_.erase(actor->id);
      squads_[actor->board].closest.erase(actor->id);
    }
    if (actor->was_hit) calm_ = {};
    if (!actor->has_own_will || actor->step == 0) return;

    audit.agent_seconds += actor->step;
    Record& record = records_[actor->id];
    watch_standing(*actor, record);
    watch_turning(*actor, record);
    watch_flight(*actor, record);
    watch_order(*actor);
    watch_for_stalemate(*actor);
  }

  Audit audit;

 private:
  /// Reports a spell once it has lasted `seconds`, and keeps its duration up to date.
  void keep(Spell& spell, const Actor& actor, double seconds, Fault kind,
            const char* why_not = "") {
    if (spell.since < 0) spell = {actor.seen_at, actor.position};
    if (actor.seen_at - spell.since < seconds) return;
    if (!spell.lapse) {
      spell.lapse = audit.lapses.size();
      const Actor::Deed* going = actor.deed_on("move");
      audit.lapses.push_back({kind, actor.id, actor.name, tick_, actor.seen_at, 0,
                              going != nullptr ? going->motive : "", why_not});
    }
    audit.lapses[*spell.lapse].duration = actor.seen_at - spell.since;
  }

  /// Ends the spell unless that is so and the agent is still near where it began.
  static bool lasts(Spell& spell, bool is_so, const Actor& actor, float strides) {
    if (!is_so || (spell.since >= 0 && actor.strides_to(spell.place) > strides)) spell = {};
    return is_so;
  }

  [[nodiscard]] bool is_fighting(const Actor& actor) const {
    constexpr float slack = 1.2F;
    const Actor::Deed* deed = actor.deed_on("weapon");
    const Actor* target = deed != nullptr ? cast_.find(deed->target, actor) : nullptr;
    if (target == nullptr) return deed != nullptr && deed->target == 0;
    return target->health > 0 &&
           (!actor.reach || distance(actor.position, target->position) <= slack * *actor.reach);
  }

  [[nodiscard]] bool sees_enemy_within(const Actor& actor, float strides) const {
    const Actor* foe = cast_.nearest_in_view(actor);
    return foe != nullptr && actor.strides_to(foe->position) < strides;
  }

  void watch_standing(const Actor& actor, Record& record) {
    constexpr double seconds_to_notice = 4;
    constexpr double seconds_to_react = 3;
    constexpr float jostling = 1;
    constexpr double least_pace = 0.15;

    const Actor::Deed* going = actor.deed_on("move");
    const bool is_idle = !is_fighting(actor);
    const bool would_walk = going != nullptr && going->amount > least_pace &&
                            actor.strides_to(going->aim) > as_good_as_there;
    const bool hides = going != nullptr && going->action == "hide";
    const bool flees = going != nullptr && going->action == "flee";
    // Stepping aside for a moment is part of being stuck.
    const bool steps_aside =
        record.stuck.since >= 0 && going != nullptr && going->motive == "give_way";

    if (lasts(record.stuck, is_idle && (would_walk || steps_aside), actor, jostling))
      keep(record.stuck, actor, seconds_to_notice, Fault::stuck);
    const bool has_cause =
        flees || sees_enemy_within(actor, hides ? at_close_quarters : too_near_to_ignore);
    if (lasts(record.frozen, is_idle && has_cause && !would_walk, actor, on_the_spot))
      keep(record.frozen, actor, seconds_to_notice, Fault::frozen, flees ? "" : "move_to");
    if (lasts(record.unmoved, is_idle && (actor.was_hit || record.unmoved.since >= 0), actor,
              on_the_spot) &&
        (actor.was_hit || record.unmoved.since >= 0))
      keep(record.unmoved, actor, seconds_to_react, Fault::hit_without_reacting, "move_to");
  }

  /// Turning about for a new intention, again and again, with no fight to account for it.
  void watch_turning(const Actor& actor, Record& record) {
    constexpr float walking_speed = 0.5F;
    constexpr float about_turn = -0.7F;
    constexpr double window_seconds = 4;
    constexpr std::size_t turns_to_notice = 4;

    const Actor::Deed* going = actor.deed_on("move");
    if (going != nullptr && length(actor.moved) > walking_speed * actor.stride * actor.step) {
      const cr::Vec3 heading = unit(actor.moved);
      const bool turns =
          dot(heading, record.heading) < about_turn && going->id != record.move_at_last_turn;
      if (turns && !is_fighting(actor) && !sees_enemy_within(actor, at_close_quarters))
        record.turns_about.push_back(actor.seen_at);
      if (turns) record.move_at_last_turn = going->id;
      record.heading = heading;
    }
    while (!record.turns_about.empty() &&
           actor.seen_at - record.turns_about.front() > window_seconds)
      record.turns_about.pop_front();
    if (record.turns_about.empty()) record.dithering = {};
    if (record.turns_about.size() < turns_to_notice) return;
    if (record.dithering.since < 0) record.dithering.since = record.turns_about.front();
    keep(record.dithering, actor, 0, Fault::dithering);
  }

  void watch_flight(const Actor& actor, Record& record) {
    constexpr float toward = 0.3F;
    constexpr double seconds_to_notice = 0.75;

    const Actor::Deed* going = actor.deed_on("move");
    if (going == nullptr || going->action != "flee") {
      audit.flights_reversed += record.fled_at >= 0 && actor.seen_at - record.fled_at < 1 ? 1 : 0;
      record.fled_at = -1;
      record.closing = {};
      return;
    }
    if (record.fled_at < 0) {
      record.fled_at = actor.seen_at;
      ++audit.flights;
    }
    audit.seconds_fleeing += actor.step;
    const Actor* foe = cast_.nearest_enemy(actor);
    const bool closes = foe != nullptr && actor.strides_to(foe->position) < within_pursuit &&
                        dot(unit(actor.moved), unit(foe->position - actor.position)) > toward;
    audit.seconds_closing += closes ? actor.step : 0;
    if (lasts(record.closing, closes, actor, INFINITY))
      keep(record.closing, actor, seconds_to_notice, Fault::fleeing_into_danger);
  }

  /// A squad is held up while nobody in it fights, is at its objective, or gets nearer to that.
  void watch_order(const Actor& actor) {
    constexpr double seconds_to_notice = 20;
    constexpr float arrived = 4;
    if (!actor.objective) return;

    SquadRecord& squad = squads_[actor.board];
    if (actor.seen_at - squad.watched_at > 2 * actor.step) squad.held_up = {};
    squad.watched_at = actor.seen_at;
    const float to_go = actor.strides_to(*actor.objective);
    const auto [place, is_new] = squad.closest.try_emplace(actor.id, *actor.objective, to_go);
    auto& [goal, closest] = place->second;
    const bool has_new_goal = distance(goal, *actor.objective) > arrived * actor.stride;
    const bool gains = to_go < closest - 1;
    if (has_new_goal || gains) place->second = {*actor.objective, to_go};
    const Actor::Deed* going = actor.deed_on("move");
    const bool hides = going != nullptr && going->action == "hide";
    if (has_new_goal || gains || to_go < arrived || hides || is_fighting(actor)) {
      squad.held_up = {};
    } else {
      keep(squad.held_up, actor, seconds_to_notice, Fault::order_getting_nowhere);
    }
  }

  /// Enemies are in view, on and off, and nobody is hurt.
  void watch_for_stalemate(const Actor& actor) {
    constexpr double seconds_to_notice = 20;
    constexpr double seconds_out_of_view = 5;
    const Actor* foe = cast_.nearest_in_view(actor);
    if (foe == nullptr) return;
    // To watch from hiding one who suspects nothing is no stand-off.
    const Actor::Deed* going = actor.deed_on("move");
    if (going != nullptr && going->action == "hide" && cast_.nearest_in_view(*foe) == nullptr)
      return;
    if (actor.seen_at - last_contact_ > seconds_out_of_view) calm_ = {};
    last_contact_ = actor.seen_at;
    keep(calm_, actor, seconds_to_notice, Fault::stalemate, "attack");
  }

  auditing::Cast cast_;
  std::int64_t tick_ = 0;
  std::map<std::int64_t, Record> records_;
  std::map<std::int64_t, SquadRecord> squads_;  ///< by board
  Spell calm_;
  double last_contact_ = 0;
};

Auditor::Auditor() : watcher_(std::make_unique<Watcher>()) {}
Auditor::Auditor(Auditor&&) noexcept = default;
Auditor& Auditor::operator=(Auditor&&) noexcept = default;
Auditor::~Auditor() = default;

void Auditor::take(const TraceLine& line) { watcher_->take(line); }

const Audit& Auditor::audit() const { return watcher_->audit; }

Audit audit_trace(std::istream& trace, const std::string& source) {
  Auditor auditor;
  bool has_bodies = false;
  const TraceSummary summary = read_trace(trace, source, [&](const TraceLine& line) {
    auditor.take(line);
    has_bodies = has_bodies || line.word("event") == "state";
  });
  if (!has_bodies)
    throw InputError(
        {source}, "it has no \"state\" lines; an audit needs the host to call TraceWriter::state");
  Audit audit = auditor.audit();
  audit.cut_short = summary.cut_short;
  return audit;
}

}  // namespace sim
