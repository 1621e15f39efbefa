#include "domain/inspect/replay/bodies.hpp"

#include <algorithm>
#include <cmath>

namespace sim {
namespace {

/// The viewer glides from one pose to the next, and in a crowd nobody can tell.
constexpr std::size_t poses_worth_a_tick = 700;
constexpr std::size_t sparsest = 10;

void put_varint(std::string& out, std::uint64_t value) {
  constexpr unsigned more = 0x80;
  for (; value >= more; value >>= 7U) out += static_cast<char>(value | more);
  out += static_cast<char>(value);
}

void put_signed(std::string& out, std::int64_t value) {
  put_varint(out, value < 0 ? 2 * static_cast<std::uint64_t>(-value) - 1
                            : 2 * static_cast<std::uint64_t>(value));
}

void put_text(std::string& out, std::string_view text) {
  put_varint(out, text.size());
  out += text;
}

std::int64_t scaled_value(const TraceLine& line, const char* key, double scale,
                          std::int64_t otherwise) {
  constexpr double exact_in_a_browser = 2e15;
  const boost::json::value* value = line.object.if_contains(key);
  if (value == nullptr || !value->is_number()) return otherwise;
  return std::llround(
      std::clamp(value->to_number<double>() * scale, -exact_in_a_browser, exact_in_a_browser));
}

}  // namespace

void BodyPacker::begin(Sort sort, std::size_t number) {
  put_varint(records_, number * 4 + static_cast<std::size_t>(sort));
}

void BodyPacker::write_pose(std::size_t number) {
  Body& body = bodies_[number];
  begin(Sort::pose, number);
  for (std::size_t index = 0; index < body.latest.size(); ++index)
    put_signed(records_, body.latest[index] - body.written[index]);
  body.written = body.latest;
}

void BodyPacker::add(const std::string& agent, const TraceLine& state, bool is_watched) {
  const auto [entry, is_new] = numbers_.try_emplace(agent, bodies_.size());
  const std::size_t number = entry->second;
  if (is_new) {
    bodies_.emplace_back();
    begin(Sort::newcomer, number);
    put_text(records_, agent);
    put_text(records_, state.word("team"));
  }
  Body& body = bodies_[number];
  body.latest = {tick_,
                 scaled_value(state, "x", 1000, body.latest[1]),
                 scaled_value(state, "y", 1000, body.latest[2]),
                 scaled_value(state, "health", 1000, 1000),
                 scaled_value(state, "fx", 100, 0),
                 scaled_value(state, "fy", 100, 0),
                 scaled_value(state, "temperature", 1, 0)};
  ++states_in_tick_;
  if (!body.is_present || is_watched || roll_calls_ % keep_one_in_ == 0) write_pose(number);
  body.is_present = true;
}

void BodyPacker::reach(std::int64_t tick) {
  if (states_in_tick_ > 0 && tick <= tick_) return;
  call_roll(true);
  tick_ = tick;
}

void BodyPacker::call_roll(bool is_whole) {
  if (states_in_tick_ == 0) return;
  for (std::size_t number = 0; is_whole && number < bodies_.size(); ++number) {
    Body& body = bodies_[number];
    if (!body.is_present || body.latest[0] == tick_) continue;
    if (body.written != body.latest) write_pose(number);
    begin(Sort::gone, number);
    put_signed(records_, tick_);
    body.is_present = false;
  }
  begin(Sort::roll_call, 0);
  put_signed(records_, tick_);
  keep_one_in_ = std::min(sparsest, 1 + states_in_tick_ / poses_worth_a_tick);
  states_in_tick_ = 0;
  ++roll_calls_;
  chunk_.add(records_);
  records_.clear();
}

void BodyPacker::finish(bool is_whole) {
  call_roll(is_whole);
  for (std::size_t number = 0; number < bodies_.size(); ++number) {
    if (bodies_[number].written != bodies_[number].latest) write_pose(number);
  }
  chunk_.add(records_);
  records_.clear();
}

}  // namespace sim
