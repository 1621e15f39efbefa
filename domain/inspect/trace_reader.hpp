#pragma once

#include <boost/json/object.hpp>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace sim {

/// One line of a trace. A key that is absent or of another type reads as empty or 0.
struct TraceLine {
  [[nodiscard]] std::string_view word(std::string_view key) const;
  [[nodiscard]] double number(std::string_view key) const;
  [[nodiscard]] std::int64_t whole(std::string_view key) const;
  // Of a list. Items of another type are passed over.
  [[nodiscard]] std::vector<std::string> words(std::string_view key) const;
  void each_object(std::string_view key, const std::function<void(const TraceLine&)>& visit) const;

  const boost::json::object& object;
  std::string_view text;  ///< as written, without its line end
};

struct TraceSummary {
  int tick_rate = 20;
  std::int64_t last_tick = -1;
  bool cut_short = false;  ///< it stops within a line, or before the `end` that it promised
};

/// Visits each line in turn. Throws InputError, naming `source` and the line, for anything that is
/// not a trace, except for a last line that a crash cut short.
TraceSummary read_trace(std::istream& in, const std::string& source,
                        const std::function<void(const TraceLine&)>& visit);

}  // namespace sim
