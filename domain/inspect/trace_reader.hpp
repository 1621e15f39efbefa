#pragma once

#include <boost/json/object.hpp>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "domain/formats/input_error.hpp"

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

/// Room for the largest map.
inline constexpr std::size_t longest_trace_line = std::size_t{32} << 20U;

/// Reads a trace a line at a time.
class TraceParser {
 public:
  /// Thrown for a line that is not even JSON, as the last may be after a crash.
  struct BrokenLine : InputError {
    using InputError::InputError;
  };

  explicit TraceParser(std::string source) : origin_{std::move(source), 0} {}

  /// Visits it, unless it is blank. Throws InputError if it is no line of this trace.
  void take(std::string_view text, const std::function<void(const TraceLine&)>& visit);

  [[nodiscard]] bool has_lines() const { return has_lines_; }
  [[nodiscard]] const Origin& origin() const { return origin_; }

  TraceSummary summary;

 private:
  Origin origin_;
  bool has_lines_ = false;
  bool has_ended_ = false;
};

/// Visits each line in turn. Throws InputError, naming `source` and the line, for anything that is
/// not a trace, except for a last line that a crash cut short.
TraceSummary read_trace(std::istream& in, const std::string& source,
                        const std::function<void(const TraceLine&)>& visit);

}  // namespace sim
