#include "domain/inspect/trace_reader.hpp"

#include <algorithm>
#include <array>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <istream>

#include <span>
#include "coderack/trace.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"

namespace sim {
namespace {

namespace json = boost::json;

/// Room for the largest map.
constexpr std::size_t longest_line_megabytes = 32;
constexpr int max_tick_rate = 1000;

void read_header(const TraceLine& line, const Origin& origin, TraceSummary& summary) {
  if (line.whole("format") > cr::trace_format) {
    throw InputError(origin, "trace format " + std::to_string(line.whole("format")) +
                                 " needs a newer coderack; expected " +
                                 std::to_string(cr::trace_format));
  }
  const std::int64_t rate = line.whole("tick_rate");
  if (rate < 1 || rate > max_tick_rate)
    throw InputError(
        origin, "expected tick_rate to be a number from 1 to " + std::to_string(max_tick_rate));
  summary.tick_rate = static_cast<int>(rate);
  const json::value* has_end = line.object.if_contains("has_end");
  summary.cut_short = has_end != nullptr && *has_end == true;  // until that end is read
}

bool read_trace_line(std::istream& in, std::string& line, const Origin& origin) {
  constexpr std::size_t longest = longest_line_megabytes << 20U;
  const bool has_line = read_line(in, line, longest);
  if (line.size() <= longest) return has_line;
  throw InputError({origin.source, origin.line + 1},
                   "expected a line of at most " + std::to_string(longest_line_megabytes) + " MB");
}

std::span<const json::value> items_of(const json::object& object, std::string_view key) {
  const json::value* list = object.if_contains(key);
  if (list == nullptr || !list->is_array()) return {};
  return {list->get_array().data(), list->get_array().size()};
}

bool has_only_blanks_left(std::istream& in, const Origin& origin) {
  for (std::string rest; read_trace_line(in, rest, origin);) {
    if (!trimmed(rest).empty()) return false;
  }
  return true;
}

}  // namespace

std::string_view TraceLine::word(std::string_view key) const {
  const json::value* value = object.if_contains(key);
  return value != nullptr && value->is_string() ? std::string_view{value->get_string()}
                                                : std::string_view{};
}

double TraceLine::number(std::string_view key) const {
  const json::value* value = object.if_contains(key);
  return value != nullptr && value->is_number() ? value->to_number<double>() : 0;
}

std::int64_t TraceLine::whole(std::string_view key) const {
  return static_cast<std::int64_t>(std::clamp(number(key), -1e15, 1e15));
}

std::vector<std::string> TraceLine::words(std::string_view key) const {
  std::vector<std::string> found;
  for (const json::value& item : items_of(object, key)) {
    if (item.is_string()) found.emplace_back(item.get_string());
  }
  return found;
}

void TraceLine::each_object(std::string_view key,
                            const std::function<void(const TraceLine&)>& visit) const {
  for (const json::value& item : items_of(object, key)) {
    if (item.is_object()) visit({item.get_object()});
  }
}

TraceSummary read_trace(std::istream& in, const std::string& source,
                        const std::function<void(const TraceLine&)>& visit) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  TraceSummary summary;
  std::array<unsigned char, 8192> scratch{};
  bool has_lines = false;
  bool has_ended = false;
  Origin origin{source, 0};
  for (std::string buffer; read_trace_line(in, buffer, origin);) {
    if (++origin.line == 1 && buffer.starts_with(byte_order_mark))
      buffer.erase(0, byte_order_mark.size());
    const std::string_view text = trimmed(buffer);
    if (text.empty()) continue;
    json::monotonic_resource memory{scratch.data(), scratch.size()};
    boost::system::error_code error;
    const json::value value = json::parse(text, error, &memory);
    if (error && has_lines && has_only_blanks_left(in, origin)) {
      summary.cut_short = true;
      break;
    }
    if (error)
      throw InputError(origin, "expected one JSON object a line; " + error.message() + " in " +
                                   in_quotes(valid_utf8(text)));
    if (!value.is_object() || TraceLine{value.get_object()}.word("event").empty()) {
      throw InputError(origin, "expected a line of a trace, a JSON object with \"event\"; got " +
                                   in_quotes(valid_utf8(text)));
    }
    const TraceLine line{value.get_object(), text};
    if (has_ended || (has_lines && line.word("event") == "trace"))
      throw InputError(origin, "a second trace begins here; expected one in a file");
    has_ended = line.word("event") == "end";
    if (line.word("event") == "trace") read_header(line, origin, summary);
    if (line.word("event") == "end") summary.cut_short = false;
    if (line.object.contains("tick"))
      summary.last_tick = std::max(summary.last_tick, line.whole("tick"));
    has_lines = true;
    visit(line);
  }
  if (in.bad() || !has_lines)
    throw InputError({source}, in.bad() ? "it cannot be read" : "it is empty; expected a trace");
  return summary;
}

}  // namespace sim
