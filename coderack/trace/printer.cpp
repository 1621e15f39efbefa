#include "coderack/trace/printer.hpp"

#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <ostream>

#include "coderack/mind/agent.hpp"

namespace cr {

// The format spells these as the code does, so renaming one would change it.
BOOST_DESCRIBE_ENUM(PerceptEvent::What, perceived, noticed, concluded, missed, forgotten)
BOOST_DESCRIBE_ENUM(ContestEvent::What, dismissed, won, lost, blocked)
BOOST_DESCRIBE_ENUM(Remark::What, scaled, evaluated, capped, vetoed)
BOOST_DESCRIBE_ENUM(Outcome, done, failed, refused, lapsed, beaten)
BOOST_DESCRIBE_ENUM(Detail, bodies, decisions, thoughts)

}  // namespace cr

namespace cr::detail {
namespace {

using boost::describe::enum_to_string;

const char* event_name(CodeletEvent::What what) {
  switch (what) {
    case CodeletEvent::What::posted:
      return "post";
    case CodeletEvent::What::merged:
      return "merge";
    case CodeletEvent::What::evicted:
      return "evict";
    case CodeletEvent::What::ran:
    case CodeletEvent::What::fizzled:
      break;
  }
  return "codelet";
}

JsonLine& add_remarks(JsonLine& line, Unpacker& record, int count) {
  if (count == 0) return line;
  line.key("remarks").open('[');
  while (count-- > 0) {
    const auto remark = record.take<RemarkRecord>();
    line.open('{').add("what", enum_to_string(remark.what, ""));
    line.add("concern", record.take_text());
    line.add("rule", record.take_text()).add("value", remark.value);
    if (const std::string_view reason = record.take_text(); !reason.empty())
      line.add("because", reason);
    line.close('}');
  }
  return line.close(']');
}

void add_concepts(JsonLine& line, Unpacker& record, int count, const Glossary& glossary,
                  std::uint32_t tick) {
  std::vector<const Term*> holding;
  line.key("concepts").open('{');
  while (count-- > 0) {
    const auto entry = record.take<Activation>();
    const Term& term = glossary.terms[entry.concept_id];
    const float level = level_after(static_cast<float>(tick - entry.tick) * glossary.tick_seconds,
                                    entry, term.sort);
    if (level > 0) line.add(term.label(), level);
    if (entry.holders > 0 || holds_unheld(term.sort, level)) holding.push_back(&term);
  }
  line.close('}').key("holding").open('[');
  for (const Term* term : holding) line.value(term->label());
  line.close(']');
}

}  // namespace

Printer::Printer(std::ostream& to, const Register& known) : out(to), known_(known) {
  JsonLine line{buffer_, "trace"};
  line.add("format", trace_format).add("tick_rate", known.def.tick_rate);
  print(line.add("title", known.def.title).add("has_end", true).finish());
}

void Printer::print(std::string_view line) {
  out.write(line.data(), static_cast<std::streamsize>(line.size()));
}

void Printer::finish() {
  print(JsonLine{buffer_, "end"}.finish());
  out.flush();
}

void Printer::print(const RecordHead& head, Unpacker record) {
  using enum RecordHead::Type;
  head_ = head;
  Told& told = told_[head.agent.id];
  if (head.type != text && head.type != standing) introduce(told);
  switch (head.type) {
    case standing:
      record.take_text();
      record.take_text();
      [[fallthrough]];
    case text:
      return print(record.take_text());
    case state:
      return print_state(record.take<StateRecord>());
    case codelet:
      return print_codelet(record.take<CodeletRecord>());
    case percept:
      return print_percept(record.take<PerceptRecord>());
    case contest:
      return print_contest(record);
    case intention:
      return print_intention(record.take<IntentionEvent>());
    case mind:
      return print_mind(record, !std::exchange(told.has_mind, true));
  }
}

JsonLine Printer::begin(std::string_view event) {
  JsonLine line{buffer_, event};
  line.add("tick", head_.tick).add("agent", head_.agent.id);
  return line;
}

void Printer::introduce(Told& told) {
  if (told.detail != head_.detail) {
    told = {head_.detail, told.has_mind && head_.detail != Detail::bodies};
    print(begin("detail").add("detail", enum_to_string(head_.detail, "")).finish());
  }
  if (head_.type == RecordHead::Type::state || !editions_.insert(glossary().edition).second) return;
  for (const auto& [name, line] : glossary().motives) {
    if (motives_.insert(name).second) print(line);
  }
}

JsonLine& Printer::add_option(JsonLine& line, const Intention& option) const {
  line.add("id", option.id).add("action", glossary().name(option.action));
  line.add("reason", glossary().name(option.motive)).add("strength", option.strength);
  if (option.aim.target) line.add("target", option.aim.target.id);
  if (option.aim.amount != 1) line.add("amount", option.aim.amount);
  return known_.add_place(line, option.aim.position * glossary().stride);
}

JsonLine& Printer::add_content(JsonLine& line, const Content& content) const {
  const Term* fact = glossary().find(content.fact);
  const float scale = fact != nullptr && fact->fact.value_is_length ? glossary().stride : 1;
  line.add("fact", glossary().name(content.fact)).add("subject", content.subject.id);
  known_.add_place(line, content.position * glossary().stride);
  return line.add("value", content.value * scale);
}

void Printer::print_state(const StateRecord& state) {
  JsonLine line = begin("state");
  // Not at(), which needs exceptions.
  const auto member = known_.members.find(head_.agent.id);
  line.add("team", member != known_.members.end() ? std::string_view{member->second.team} : "");
  known_.add_place(line, state.position);
  line.add("fx", dot(state.facing, known_.def.right)).add("fy", dot(state.facing, known_.def.down));
  print(line.add("health", state.health).add("temperature", state.temperature).finish());
}

void Printer::print_codelet(const CodeletRecord& codelet) {
  const KindInfo& kind = glossary().kinds[codelet.kind];
  JsonLine line = begin(event_name(codelet.what));
  line.add("kind", kind.name).add("concern", kind.concern).add("urgency", codelet.urgency);
  line.add("serial", codelet.serial).add("parent", codelet.parent);
  if (codelet.what == CodeletEvent::What::fizzled) line.add("fizzled", true);
  print(line.finish());
}

void Printer::print_percept(const PerceptRecord& percept) {
  JsonLine line = begin("percept");
  line.add("what", enum_to_string(percept.what, ""));
  print(add_content(line, percept.content).add("serial", percept.serial).finish());
}

void Printer::print_contest(Unpacker record) {
  const auto contest = record.take<ContestRecord>();
  JsonLine line = begin("contest");
  line.add("what", enum_to_string(contest.what, ""));
  add_remarks(add_option(line, contest.challenger), record, contest.remarks);
  if (contest.incumbent.action) {
    line.add("margin", contest.margin).key("incumbent").open('{');
    add_remarks(add_option(line, contest.incumbent), record, contest.incumbent_remarks).close('}');
  }
  print(line.finish());
}

void Printer::print_intention(const IntentionEvent& change) {
  JsonLine line = begin("intention");
  line.add("channel", glossary().name(change.channel));
  if (change.began) {
    add_option(line, change.intention);
  } else {
    line.add("id", change.intention.id).add("action", "none");
    line.add("reason", enum_to_string(change.outcome, ""));
  }
  print(line.finish());
}

void Printer::print_mind(Unpacker record, bool is_first) {
  const Glossary& words = glossary();
  const auto mind = record.take<MindRecord>();
  JsonLine line = begin("mind");
  if (is_first) {
    line.key("sets").open('[');
    for (const std::string& set : words.sets) line.value(set);
    line.close(']');
    if (words.stride != 1) line.add("stride", words.stride);
  }
  line.add("capacity", mind.capacity).add("speed", mind.speed * words.stride);
  add_concepts(line.add("board", mind.board.id), record, mind.concepts, words, head_.tick);

  line.key("beliefs").open('[');
  for (int index = 0; index < mind.beliefs; ++index) {
    const auto [content, confidence, confirmed, expires] = record.take<BeliefRecord>();
    add_content(line.open('{'), content);
    line.add("confidence", faded_confidence(confidence, confirmed, expires, head_.tick));
    line.add("age", static_cast<float>(head_.tick - confirmed) * words.tick_seconds).close('}');
  }
  line.close(']').key("intentions").open('[');
  for (int index = 0; index < mind.intentions; ++index) {
    const auto [intention, channels] = record.take<StandingRecord>();
    add_option(line.open('{'), intention);
    // It may have begun before the trace did.
    if (is_first) {
      line.add("since", intention.since).key("channels").open('[');
      for (std::size_t bit = 0; bit < words.channels.size(); ++bit) {
        if ((channels >> bit & 1U) != 0) line.value(words.name(words.channels[bit]));
      }
      line.close(']');
    }
    line.close('}');
  }
  print(line.close(']').finish());
}

}  // namespace cr::detail
