#include "domain/inspect/history.hpp"

#include <boost/json/value.hpp>

#include "domain/formats/input_error.hpp"
#include "domain/formats/text.hpp"
#include "domain/inspect/trace_reader.hpp"

namespace sim {
namespace {

namespace json = boost::json;

/// Such as "formation's hold_leash vetoed it: it would leave its place in the ranks".
std::string text_of_remark(const TraceLine& remark) {
  const std::string_view what = remark.word("what");
  const std::string set{remark.word("concern")};
  const std::string value = strength_text(remark.number("value"));
  if (what == "evaluated") return "an evaluator of " + set + " made it " + value;
  const std::string rule = set + "'s rule " + std::string(remark.word("rule"));
  if (what == "vetoed") return rule + " vetoed it: " + std::string(remark.word("because"));
  return rule + (what == "scaled" ? " scaled it by " : " capped it at ") + value;
}

History::Option option_of(const TraceLine& line) {
  History::Option option{line.whole("id"),
                         std::string(line.word("action")),
                         std::string(line.word("reason")),
                         line.number("strength"),
                         line.whole("target"),
                         line.number("x"),
                         line.number("y")};
  line.each_object("remarks", [&](const TraceLine& remark) {
    option.remarks.push_back({std::string(remark.word("what")), std::string(remark.word("concern")),
                              std::string(remark.word("rule")), text_of_remark(remark)});
  });
  return option;
}

History::Motive motive_of(const TraceLine& line) {
  History::Motive motive{std::string(line.word("reason")), std::string(line.word("action")),
                         std::string(line.word("concern"))};
  line.each_object("scouts", [&](const TraceLine& scout) {
    motive.scouts.push_back(
        {std::string(scout.word("kind")), scout.words("when"), scout.words("unless")});
  });
  return motive;
}

/// Folds one agent's lines into its history.
class Chronicler {
 public:
  explicit Chronicler(History& history) : out_(history) {}

  void take(const TraceLine& line) {
    const std::string_view event = line.word("event");
    const Tick tick = line.whole("tick");
    if (event == "post" || event == "merge" || event == "codelet" || event == "evict")
      take_codelet(line, event, tick);
    if (event == "percept") take_percept(line, tick);
    if (event == "contest") take_contest(line, tick);
    if (event == "intention") take_intention(line, tick);
    if (event == "mind") take_mind(line, tick);
    if (event == "detail") take_detail(line.word("detail"), tick);
  }

  /// An agent that comes back has a new mind, whose serials start again.
  void start_afresh(Tick tick) {
    out_.recorded_from = tick;
    out_.first_noticed_as.clear();
    out_.codelets.clear();
    out_.facts.clear();
    out_.contests.clear();
    out_.intentions.clear();
    out_.holding.clear();
    just_evicted_ = nullptr;
  }

  bool has_mind = true;  ///< it is being recorded

 private:
  void take_detail(std::string_view detail, Tick tick) {
    if (!std::exchange(has_mind, detail != "bodies")) start_afresh(tick);
    out_.has_codelets = detail == "thoughts";
    out_.codelets_from = tick;
    // What becomes of those that wait will not be known.
    if (!out_.has_codelets) out_.codelets.clear();
    just_evicted_ = nullptr;
  }

  void take_codelet(const TraceLine& line, std::string_view event, Tick tick) {
    const auto [entry, is_new] = out_.codelets.try_emplace(line.whole("serial"));
    History::Codelet& codelet = entry->second;
    if (is_new) {
      codelet = {entry->first,
                 std::string(line.word("kind")),
                 std::string(line.word("concern")),
                 0,
                 line.whole("parent"),
                 tick};
    }
    codelet.urgency = line.whole("urgency");
    if (event == "codelet") codelet.ran = tick;
    codelet.fizzled = line.object.contains("fizzled");
    if (event == "evict") codelet.evicted = tick;
    if (event == "post" && just_evicted_ != nullptr) just_evicted_->evicted_by = codelet.kind;
    just_evicted_ = event == "evict" ? &codelet : nullptr;
  }

  void take_percept(const TraceLine& line, Tick tick) {
    const std::string name{line.word("fact")};
    History::Fact& fact = out_.facts[name];
    fact.last = line.word("what");
    fact.last_tick = tick;
    fact.subject = line.whole("subject");
    if (fact.last == "perceived") fact.perceived = tick;
    if (fact.last == "forgotten") fact.believed_of.erase(fact.subject);
    if (fact.last != "noticed" && fact.last != "concluded") return;
    fact.believed_of.insert(fact.subject);
    if (fact.last == "noticed") out_.first_noticed_as.try_emplace(fact.subject, name);
    if (const auto cause = out_.codelets.find(line.whole("serial")); cause != out_.codelets.end()) {
      if (fact.last == "noticed") cause->second.noticed = fact.subject;
      cause->second.result =
          fact.last + " " + name +
          (fact.subject != 0 && (fact.last == "noticed" || out_.names.contains(fact.subject))
               ? ": " + out_.name_of(fact.subject)
               : "");
    }
  }

  void take_contest(const TraceLine& line, Tick tick) {
    const json::value* rival = line.object.if_contains("incumbent");
    out_.contests.push_back({tick, std::string(line.word("what")), option_of(line),
                             rival != nullptr && rival->is_object()
                                 ? option_of({rival->get_object()})
                                 : History::Option{},
                             line.number("margin")});
  }

  void take_intention(const TraceLine& line, Tick tick) {
    History::Intention& intention = out_.intentions[line.whole("id")];
    if (line.word("action") == "none") {
      intention.ended = tick;
      intention.outcome = line.word("reason");
      return;
    }
    intention.option = option_of(line);
    intention.began = tick;
    intention.channels.emplace_back(line.word("channel"));
  }

  /// It may have had them before the trace began.
  void take_first_beliefs(const TraceLine& line, Tick tick) {
    line.each_object("beliefs", [&](const TraceLine& belief) {
      const History::Fact unseen{.last = "noticed", .last_tick = tick};
      out_.facts.try_emplace(std::string(belief.word("fact")), unseen)
          .first->second.believed_of.insert(belief.whole("subject"));
    });
  }

  void take_mind(const TraceLine& line, Tick tick) {
    if (line.object.contains("sets")) take_first_beliefs(line, tick);
    for (std::string& set : line.words("sets")) out_.sets.insert(std::move(set));
    const std::vector<std::string> holding = line.words("holding");
    out_.holding = {holding.begin(), holding.end()};
    line.each_object("intentions", [&](const TraceLine& item) {
      const History::Option now = option_of(item);
      if (item.object.contains("since"))
        out_.intentions.try_emplace(
            now.id, History::Intention{now, item.words("channels"), item.whole("since")});
      if (const auto known = out_.intentions.find(now.id); known != out_.intentions.end())
        known->second.option = now;
    });
  }

  History& out_;
  History::Codelet* just_evicted_ = nullptr;
};

}  // namespace

std::string strength_text(double strength) { return with_decimals(strength, 2); }

std::string History::name_of(std::int64_t entity) const {
  const std::string number = "#" + std::to_string(entity);
  const auto known = names.find(entity);
  return known == names.end() || known->second.empty() ? number
                                                       : known->second + " (" + number + ")";
}

std::string History::time_of(Tick when) const {
  return "tick " + std::to_string(when) + " (" +
         with_decimals(static_cast<double>(when) / tick_rate, 2) + " s)";
}

std::string History::describe(const Option& option) const {
  const std::string object = option.target != 0 ? name_of(option.target)
                                                : "(" + with_decimals(option.x, 1) + ", " +
                                                      with_decimals(option.y, 1) + ")";
  return option.action + " " + object + " for " + option.motive;
}

History read_history(std::istream& trace, const std::string& source, const std::string& agent,
                     Tick tick) {
  History history{.agent = parse_number<std::int64_t>(agent).value_or(0), .tick = tick};
  Chronicler chronicler{history};
  std::optional<std::pair<Tick, Tick>> lifetime;
  std::optional<std::pair<Tick, Tick>> absence;  // that the tick falls in
  std::set<Tick> roll_calls;                     // the last two ticks that had states
  bool has_body = false;
  const TraceSummary summary = read_trace(trace, source, [&](const TraceLine& line) {
    const std::string_view event = line.word("event");
    if (event == "motive") {
      history.motives.push_back(motive_of(line));
      for (std::string& fact : line.words("facts")) history.fact_names.insert(std::move(fact));
    }
    if (event == "agent") {
      history.names[line.whole("agent")] = line.word("name");
      if (history.agent == 0 && line.word("name") == agent) history.agent = line.whole("agent");
    }
    if (event == "state") {
      roll_calls.insert(line.whole("tick"));
      if (roll_calls.size() > 2) roll_calls.erase(roll_calls.begin());
    }
    if (history.agent == 0 || line.whole("agent") != history.agent || !line.object.contains("tick"))
      return;
    const Tick when = line.whole("tick");
    const auto next_call = lifetime ? roll_calls.upper_bound(lifetime->second) : roll_calls.end();
    if (has_body && next_call != roll_calls.end() && *next_call < when) {
      if (event == "mark") return;
      if (when <= tick) chronicler.start_afresh(when);
      if (lifetime->second < tick && tick < when) absence = {lifetime->second + 1, when - 1};
    }
    if (!lifetime) history.recorded_from = when;
    has_body |= event == "state";
    lifetime = {lifetime ? lifetime->first : when, when};
    if (when <= tick) chronicler.take(line);
  });
  history.tick_rate = summary.tick_rate;
  history.cut_short = summary.cut_short;

  if (!lifetime) {
    std::string known;
    if (!history.names.empty()) {
      known = ", from " + history.name_of(history.names.begin()->first) + " to " +
              history.name_of(history.names.rbegin()->first);
    }
    throw InputError({"--agent"}, source + " has no agent " + in_quotes(agent) +
                                      "; expected an id or a name" + known);
  }
  if (tick < lifetime->first || tick > lifetime->second) {
    throw InputError({"--tick"}, history.name_of(history.agent) + " is in " + source +
                                     " from tick " + std::to_string(lifetime->first) + " to " +
                                     std::to_string(lifetime->second) + ", not at " +
                                     std::to_string(tick) +
                                     (summary.cut_short ? "; the trace is cut short" : ""));
  }
  if (absence) {
    throw InputError({"--tick"}, history.name_of(history.agent) + " is out from tick " +
                                     std::to_string(absence->first) + " to " +
                                     std::to_string(absence->second) + "; expected another tick");
  }
  if (!chronicler.has_mind) {
    throw InputError({"--agent"}, "the mind of " + history.name_of(history.agent) +
                                      " was not being recorded at tick " + std::to_string(tick));
  }
  return history;
}

}  // namespace sim
