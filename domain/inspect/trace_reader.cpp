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
  const bool has_line = read_line(in, line, longest_trace_line);
  if (line.size() <= longest_trace_line) return has_line;
  throw InputError(
      {origin.source, origin.line + 1},
      "expected a line of at most " + std::to_string(longest_trace_line >> 20U) + " MB");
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

void TraceParser::take(std::string_view text, const std::function<void(const TraceLine&)>& visit) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (++origin_.line == 1 && text.starts_with(byte_order_mark))
    text.remove_prefix(byte_order_mark.size());
  text = trimmed(text);
  if (text.empty()) return;
  std::array<unsigned char, 8192> scratch;
  json::monotonic_resource memory{scratch.data(), scratch.size()};
  boost::system::error_code error;
  const json::value value = json::parse(text, error, &memory);
  if (error)
    throw BrokenLine(origin_, "expected one JSON object a line; " + error.message() + " in " +
                                  in_quotes(valid_utf8(text)));
  if (!value.is_object() || TraceLine{value.get_object()}.word("event").empty()) {
    throw InputError(origin_, "expected a line of a trace, a JSON object with \"event\"; got " +
                                  in_quotes(valid_utf8(text)));
  }
  const TraceLine line{value.get_object(), text};
  const std::string_view event = line.word("event");
  if (has_ended_ || (has_lines_ && event == "trace"))
    throw InputError(origin_, "a second trace begins here; expected one in a file");
  has_ended_ = event == "end";
  if (event == "trace") read_header(line, origin_, summary);
  if (has_ended_) summary.cut_short = false;
  if (line.object.contains("tick"))
    summary.last_tick = std::max(summary.last_tick, line.whole("tick"));
  has_lines_ = true;
  visit(line);
}

TraceSummary read_trace(std::istream& in, const std::string& source,
                        const std::function<void(const TraceLine&)>& visit) {
  TraceParser parser{source};
  try {
    for (std::string line; read_trace_line(in, line, parser.origin());) parser.take(line, visit);
  } catch (const TraceParser::BrokenLine&) {
    if (!parser.has_lines() || !has_only_blanks_left(in, parser.origin())) throw;
    parser.summary.cut_short = true;
  }
  if (in.bad() || !parser.has_lines())
    throw InputError({source}, in.bad() ? "it cannot be read" : "it is empty; expected a trace");
  return parser.summary;
}

}  // namespace sim
