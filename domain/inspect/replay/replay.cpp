#include "domain/inspect/replay/replay.hpp"

#include <algorithm>
#include <array>
#include <boost/json/serialize.hpp>

#include "domain/formats/enum_names.hpp"

namespace sim {
namespace {

constexpr std::array scene_events{"say",     "mark",    "cell",    "agent",  "map",
                                  "trace",   "score",   "motive",  "detail", "presence",
                                  "setting", "outcome", "weather", "end"};
constexpr std::array mind_events{"codelet",   "post", "merge", "evict",    "percept", "contest",
                                 "intention", "mind", "data",  "readouts", "shapes"};

/// Empty if it has none.
std::string id_under(const TraceLine& line, std::string_view key) {
  const boost::json::value* id = line.object.if_contains(key);
  if (id == nullptr) return {};
  if (id->is_int64()) return std::to_string(id->get_int64());
  return id->is_string() ? std::string(line.word(key)) : serialize(*id);
}

}  // namespace

void Replay::add(const TraceLine& line) {
  const std::string_view event = line.word("event");
  const auto is_event = [event](const char* name) { return event == name; };
  const std::string agent = id_under(line, "agent");
  if (event == "state" || line.object.contains("tick")) bodies_.reach(line.whole("tick"));
  auditor_.take(line);
  tell_findings();

  if (event == "state") return bodies_.add(agent, line, member(agent, line).has_mind);
  if (event == "agent") member(agent, line);
  const bool is_hosts_drawing = event == "shapes" && (agent.empty() || agent == "0");
  if (is_hosts_drawing || std::ranges::any_of(scene_events, is_event))
    return keep("scene", line.text);
  if (std::ranges::none_of(mind_events, is_event) || has_dropped_minds_) return;
  if (!line.object.contains("agent")) return keep("board " + id_under(line, "board"), line.text);
  if (keeps_mind(agent, line)) keep(event == "shapes" ? "shapes" : "agent " + agent, line.text);
}

Replay::Member& Replay::member(const std::string& id, const TraceLine& line) {
  const auto [entry, is_new] = members_.try_emplace(id);
  const bool is_look = line.word("event") == "agent";
  if (is_new || is_look) {
    entry->second.is_wanted =
        !choice_.is_given() ||
        choice_.includes(id, is_look ? line.word("name") : "", line.word("team"));
  }
  return entry->second;
}

bool Replay::keeps_mind(const std::string& id, const TraceLine& line) {
  Member& owner = member(id, line);
  if (!owner.is_wanted || std::exchange(owner.has_mind, true)) return owner.is_wanted;
  if (choice_.is_given() || ++minds_ <= most_minds_unasked) return true;
  has_dropped_minds_ = true;
  std::erase_if(chunks_, [](const auto& entry) { return entry.first != "scene"; });
  for (auto& entry : members_) entry.second.has_mind = false;
  return false;
}

void Replay::keep(const std::string& owner, std::string_view line) {
  chunks_[owner].add(std::string(line) += '\n');
}

void Replay::tell(const boost::json::object& line) { keep("scene", serialize(line)); }

void Replay::tell_findings() {
  for (const std::vector<Lapse>& all = auditor_.audit().lapses; findings_told_ < all.size();) {
    const Lapse& lapse = all[findings_told_++];
    tell({{"event", "finding"},
          {"tick", lapse.tick},
          {"agent", lapse.agent},
          {"kind", enum_name(lapse.kind)},
          {"not", lapse.why_not}});
  }
}

void Replay::finish(bool cut_short) {
  bodies_.finish(!cut_short);
  is_cut_short_ = cut_short;
}

const Chunk* Replay::chunk(const std::string& owner) const {
  if (owner == "bodies") return &bodies_.chunk();
  const auto found = chunks_.find(owner);
  return found != chunks_.end() ? &found->second : nullptr;
}

std::vector<std::string> Replay::owners() const {
  std::vector<std::string> all{"bodies"};
  for (const auto& entry : chunks_) all.push_back(entry.first);
  return all;
}

}  // namespace sim
