#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <string_view>

#include "domain/inspect/trace_reader.hpp"

namespace sim {

/// Packs a trace into one HTML page that needs nothing else. The scene and each mind are packed
/// apart, so that a browser unpacks only the mind that is looked at.
class ReplayPage {
 public:
  void add(const TraceLine& line);
  /// Whether any agent has a `state`, without which there is nothing to replay.
  [[nodiscard]] bool has_states() const { return has_states_; }
  void write(std::ostream& out, bool cut_short) const;

 private:
  struct Chunk {
    std::string packed;   ///< a line of base64 for each zlib stream of whole lines
    std::string pending;  ///< lines that are too few to pack yet
  };

  std::map<std::string, Chunk> chunks_;  ///< by owner: "scene", "agent ID" or "board ID"
  bool has_states_ = false;
};

}  // namespace sim
