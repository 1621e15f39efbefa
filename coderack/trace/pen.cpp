#include "coderack/trace/pen.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <set>

#include "coderack/error.hpp"

namespace cr::detail {
namespace {

using Type = RecordHead::Type;

constexpr std::string_view tick_key = R"("tick":)";

std::string_view after_its_tick(std::string_view line) {
  return line.empty() ? line : line.substr(line.find(',', line.find(tick_key)));
}

std::string moved_to(std::uint32_t tick, std::string_view line) {
  return std::string(line.substr(0, line.find(tick_key) + tick_key.size()))
      .append(std::to_string(tick))
      .append(after_its_tick(line));
}

}  // namespace

Pen::Pen(std::ostream& out, const TraceDef& def) : known{def} { printer_.emplace(out, known); }

Pen::Pen(const TraceDef& def, const FlightDef& flight) : known{def} {
  constexpr std::size_t least_bytes = std::size_t{1} << 20U;
  constexpr double most_ticks = 1e9;
  if (!(flight.seconds > 0) || flight.bytes < least_bytes)
    fail("a flight recorder needs a time above 0 seconds, and at least 1 MB");
  const double ticks = std::round(double{flight.seconds} * def.tick_rate);
  tape_.emplace(flight.bytes, static_cast<std::uint32_t>(std::clamp(ticks, 1.0, most_ticks)));
}

std::byte* Pen::scratch(std::size_t bytes) {
  scratch_.resize(std::max(bytes, scratch_.size()));
  return scratch_.data();
}

void Pen::print(const RecordHead& head) {
  printer_->print(head, Unpacker{scratch_.data() + sizeof head});
  // A tick's first line tells whoever follows the file that the tick before is whole.
  if (std::exchange(flushed_at_, head.tick) != head.tick) printer_->out.flush();
}

void Pen::write_line(std::uint32_t tick, Entity agent, std::string_view line) {
  write({static_cast<std::uint32_t>(packed_size(line)), tick, agent, Type::text},
        [&](Packer& record) { record.put_text(line); });
}

void Pen::write_preface(const std::string& topic, std::string_view line) {
  if (printer_) return printer_->print(line);
  std::erase_if(prefaces_, [&](const auto& old) { return old.first == topic; });
  prefaces_.emplace_back(topic, line);
}

void Pen::write_look(Entity agent, std::string_view line) {
  if (printer_) return printer_->print(line);
  known.members[agent.id].look = line;
}

void Pen::write_standing(std::uint32_t tick, Entity agent, const std::string& topic,
                         std::string_view line, bool is_blank) {
  std::string& last = standing_[{agent, topic}];
  if (last.empty() ? is_blank : after_its_tick(last) == after_its_tick(line)) return;
  const std::size_t bytes = packed_size(topic) + packed_size(last) + packed_size(line);
  write({static_cast<std::uint32_t>(bytes), tick, agent, Type::standing},
        [&](Packer& record) { record.put_text(topic).put_text(last).put_text(line); });
  last = line;
}

void Pen::find_glossary(const Commons& commons) {
  std::vector<Glossary>& all = known.glossaries;
  auto place = std::ranges::find(all, commons.edition, &Glossary::edition) - all.begin();
  if (place == std::ssize(all)) {
    const std::uint64_t needed_for = tape_ ? tape_->ticks_kept : 1;
    const auto is_done_with = [&](std::uint32_t used) { return used + needed_for < commons.tick; };
    place = std::ranges::find_if(glossaries_used_at_, is_done_with) - glossaries_used_at_.begin();
    if (place < std::ssize(all)) {
      all[place] = Glossary{commons};
    } else {
      all.emplace_back(commons);
      glossaries_used_at_.emplace_back();
    }
  }
  if (commons.tick < glossaries_used_at_[place]) rewind();
  glossaries_used_at_[place] = commons.tick;
  in_hand_ = {commons.edition, commons.tick, static_cast<std::uint16_t>(place)};
}

void Pen::rewind() {
  if (tape_) tape_->clear();
  last_body_ = 0;
  std::ranges::fill(glossaries_used_at_, 0);
}

void Pen::reach(std::uint32_t tick) {
  // Long enough for any respawn, which would otherwise have lost its name.
  constexpr std::uint64_t seconds_remembered = 600;
  if (tick < last_body_) rewind();
  const std::uint64_t span =
      (tape_ ? tape_->ticks_kept : 1) + seconds_remembered * known.def.tick_rate;
  if (std::exchange(last_body_, tick) / span == tick / span) return;
  boost::unordered::erase_if(known.members, [&](const auto& entry) {
    return entry.second.last_body.value_or(tick) + span < tick;
  });
  std::erase_if(standing_, [&](const auto& entry) {
    return entry.first.first && !known.members.contains(entry.first.first.id);
  });
}

void Pen::leave_map() {
  if (std::ranges::count(prefaces_, "map", [](const auto& one) { return one.first; }) > 0) rewind();
  std::erase_if(standing_,
                [](const auto& entry) { return entry.first.second.starts_with("cell "); });
}

void Pen::finish() {
  if (printer_) printer_->finish();
}

void Pen::play_tape(std::ostream& out) const {
  if (!tape_) return;
  const std::uint32_t first = tape_->first_tick();
  std::set<Entity> cast{Entity{}};
  std::map<Entity, std::uint32_t> first_samples;
  std::map<Topic, std::string_view> at_first;
  tape_->each_record([&](const RecordHead& head, Unpacker record) {
    if (head.tick < first) return;
    cast.insert(head.agent);
    if (head.type == Type::mind) first_samples.try_emplace(head.agent, head.tick);
    if (head.type != Type::standing) return;
    Topic topic{head.agent, record.take_text()};
    at_first.try_emplace(std::move(topic), record.take_text());
  });
  for (const auto& [topic, line] : standing_) at_first.try_emplace(topic, line);

  Printer printer{out, known};
  for (const auto& [topic, line] : prefaces_) printer.print(line);
  for (const Entity agent : cast) {
    if (const auto member = known.members.find(agent.id); member != known.members.end())
      printer.print(member->second.look);
  }
  for (const auto& [topic, line] : at_first) {
    if (cast.contains(topic.first) && !line.empty()) printer.print(moved_to(first, line));
  }
  tape_->each_record([&](RecordHead head, Unpacker record) {
    if (head.tick < first) return;
    // Until its first sample, nothing says what it already believed and intended.
    const auto sample = first_samples.find(head.agent);
    if (sample != first_samples.end() && head.tick < sample->second) {
      if (head.type > Type::state) return;
      head.detail = Detail::bodies;
    }
    printer.print(head, record);
  });
  printer.finish();
}

}  // namespace cr::detail
