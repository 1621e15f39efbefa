#include "domain/inspect/audit/cast.hpp"

#include <algorithm>

namespace sim::auditing {
namespace {

cr::Vec3 place_in(const TraceLine& line) {
  constexpr double farthest = 1e15;
  const auto along = [&](const char* key) {
    return static_cast<float>(std::clamp(line.number(key), -farthest, farthest));
  };
  return {along("x"), along("y"), 0};
}

Actor::Deed deed_in(const TraceLine& line) {
  return {line.whole("id"),
          std::string(line.word("action")),
          std::string(line.word("reason")),
          line.whole("target"),
          place_in(line),
          line.object.contains("amount") ? line.number("amount") : 1};
}

float sound_stride(double units) {
  constexpr double least = 1e-6;
  constexpr double most = 1e9;
  return static_cast<float>(std::clamp(units, least, most));
}

void take_look(Actor& actor, const TraceLine& line) {
  constexpr double radii_in_a_stride = 1 / 0.35;
  actor.name = line.word("name");
  actor.team = line.word("team");
  if (line.number("radius") > 0)
    actor.stride = sound_stride(line.number("radius") * radii_in_a_stride);
}

void take_state(Actor& actor, const TraceLine& line, double tick_rate) {
  const double now = static_cast<double>(line.whole("tick")) / tick_rate;
  // An agent with no state for longer has left the field.
  const double longest_gap = std::max(0.55, 1.5 / tick_rate);
  const bool goes_on =
      actor.seen_at >= 0 && now > actor.seen_at && now - actor.seen_at < longest_gap;
  actor.step = goes_on ? now - actor.seen_at : 0;
  actor.moved = goes_on ? place_in(line) - actor.position : cr::Vec3{};
  actor.was_hit = goes_on && line.number("health") < actor.health;
  actor.seen_at = now;
  actor.position = place_in(line);
  actor.health = line.number("health");
}

void take_beliefs(Actor& actor, const TraceLine& line) {
  constexpr double seconds_in_view = 1;
  actor.enemies_in_view.clear();
  actor.objective.reset();
  line.each_object("beliefs", [&](const TraceLine& belief) {
    const std::string_view fact = belief.word("fact");
    if (fact == "enemy" && belief.number("age") < seconds_in_view)
      actor.enemies_in_view.push_back(belief.whole("subject"));
    if (fact == "objective") actor.objective = place_in(belief);
    if (fact == "armed")
      actor.reach =
          static_cast<float>(belief.whole("value") < 1'000'000 ? belief.number("value") : 1e6);
  });
}

void take_mind(Actor& actor, const TraceLine& line) {
  const auto lists = [&](const char* key, const char* word) {
    return std::ranges::count(line.words(key), word) > 0;
  };
  actor.is_scripted |= lists("sets", "script");
  const bool can_move = !line.object.contains("speed") || line.number("speed") > 0;
  actor.has_own_will = can_move && line.whole("capacity") > 0 && !actor.is_scripted &&
                       !lists("holding", "taken_over");
  actor.board = line.whole("board");
  if (line.number("stride") > 0) actor.stride = sound_stride(line.number("stride"));
  take_beliefs(actor, line);

  // Aims change without a line of their own, and a new life has none of the old one's intentions.
  std::map<std::string, Actor::Deed> standing;
  line.each_object("intentions", [&](const TraceLine& option) {
    for (const auto& [channel, deed] : actor.deeds) {
      if (deed.id == option.whole("id")) standing[channel] = deed_in(option);
    }
    for (const std::string& channel : option.words("channels")) standing[channel] = deed_in(option);
  });
  actor.deeds = std::move(standing);
}

void take_intention(Actor& actor, const TraceLine& line) {
  const std::string channel{line.word("channel")};
  if (line.word("action") == "none") {
    actor.deeds.erase(channel);
  } else {
    actor.deeds[channel] = deed_in(line);
  }
}

const Actor* nearer(const Actor& to, const Actor* one, const Actor* other) {
  if (one == nullptr || other == nullptr) return one != nullptr ? one : other;
  return to.strides_to(other->position) < to.strides_to(one->position) ? other : one;
}

}  // namespace

const Actor* Cast::take(const TraceLine& line) {
  const std::string_view event = line.word("event");
  if (event == "trace") tick_rate_ = line.number("tick_rate");
  if (event != "agent" && event != "state" && event != "mind" && event != "intention" &&
      event != "detail")
    return nullptr;

  Actor& actor = actors_[line.whole("agent")];
  actor.id = line.whole("agent");
  if (event == "agent") take_look(actor, line);
  if (event == "mind") take_mind(actor, line);
  if (event == "detail" && line.word("detail") == "bodies") actor.has_own_will = false;
  if (event == "intention") take_intention(actor, line);
  if (event != "state") return nullptr;
  // A host may write one in every frame, and so several for a tick.
  if (static_cast<double>(line.whole("tick")) / tick_rate_ == actor.seen_at) return nullptr;
  take_state(actor, line, tick_rate_);
  return &actor;
}

const Actor* Cast::find(std::int64_t id, const Actor& for_whom) const {
  const auto found = actors_.find(id);
  const bool is_there = found != actors_.end() && found->second.seen_at >= 0 &&
                        for_whom.seen_at - found->second.seen_at < 2 * for_whom.step;
  return is_there ? &found->second : nullptr;
}

const Actor* Cast::nearest_in_view(const Actor& actor) const {
  const Actor* best = nullptr;
  for (const std::int64_t id : actor.enemies_in_view) best = nearer(actor, best, find(id, actor));
  return best;
}

const Actor* Cast::nearest_enemy(const Actor& actor) const {
  const Actor* best = nearest_in_view(actor);
  for (const auto& [id, other] : actors_) {
    if (other.team != actor.team) best = nearer(actor, best, find(id, actor));
  }
  return best;
}

}  // namespace sim::auditing
