#pragma once

#include <boost/json/object.hpp>
#include <map>
#include <string>
#include <unordered_map>

#include "domain/inspect/audit/audit.hpp"
#include "domain/inspect/replay/bodies.hpp"
#include "domain/inspect/replay/mind_choice.hpp"

namespace sim {

/// A trace, sorted into the chunks that the viewer reads: "bodies", "scene", what the sets draw as
/// "shapes", and each "agent ID" and "board ID". So a browser unpacks only the mind that is open.
class Replay {
 public:
  explicit Replay(MindChoice minds = {}) : choice_(std::move(minds)) {}

  void add(const TraceLine& line);
  /// Adds to the scene a line that is not the trace's own.
  void tell(const boost::json::object& line);
  void finish(bool cut_short);

  /// Whether any agent has a `state`, without which there is nothing to replay.
  [[nodiscard]] bool has_states() const { return !bodies_.is_empty(); }
  /// Whether it has left out every mind, as there were too many and none was asked for.
  [[nodiscard]] bool has_dropped_minds() const { return has_dropped_minds_; }
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }
  [[nodiscard]] const MindChoice& choice() const { return choice_; }
  /// Null if there is none.
  [[nodiscard]] const Chunk* chunk(const std::string& owner) const;
  [[nodiscard]] std::vector<std::string> owners() const;

 private:
  struct Member {
    bool is_wanted = false;
    bool has_mind = false;
  };

  Member& member(const std::string& id, const TraceLine& line);
  bool keeps_mind(const std::string& id, const TraceLine& line);
  void keep(const std::string& owner, std::string_view line);
  void tell_findings();

  MindChoice choice_;
  std::unordered_map<std::string, Member> members_;
  std::size_t minds_ = 0;
  bool has_dropped_minds_ = false;
  bool is_cut_short_ = false;
  BodyPacker bodies_;
  std::map<std::string, Chunk> chunks_;
  Auditor auditor_;
  std::size_t findings_told_ = 0;
};

}  // namespace sim
