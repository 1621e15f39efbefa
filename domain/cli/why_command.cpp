#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <limits>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text.hpp"
#include "domain/inspect/trace_file.hpp"
#include "domain/inspect/why.hpp"

namespace sim {
namespace {

namespace json = boost::json;

/// The same answer for people and for programs.
struct Reply {
  std::string text;
  json::object object;
};

void add_intentions(Reply& reply, const History& history) {
  json::array intentions;
  for (const auto& [intention, chain, chain_is_longer, rivals] : explain(history)) {
    const History::Option& option = intention.option;
    reply.text += "\n" + joined(intention.channels) + ": " + history.describe(option) +
                  ", strength " + strength_text(option.strength) + ", since " +
                  history.time_of(intention.began) + "\n";
    Rows rows;
    json::array links;
    if (chain_is_longer) rows.push_back({"..."});
    for (const History::Codelet& link : chain) {
      const Tick ran = link.when();
      rows.push_back({"tick " + std::to_string(ran), link.kind, link.set,
                      "urgency " + std::to_string(link.urgency)});
      if (!link.result.empty()) rows.back().push_back(link.result);
      links.push_back({{"tick", ran},
                       {"kind", link.kind},
                       {"concern", link.set},
                       {"urgency", link.urgency},
                       {"result", link.result}});
    }
    reply.text += chain.empty() ? "  The trace does not have its codelets.\n" : in_columns(rows);
    for (const std::string& rival : rivals) reply.text += "  It " + rival + ".\n";
    if (rivals.empty()) reply.text += "  It has had no rival.\n";
    intentions.push_back(
        {{"channels", json::array(intention.channels.begin(), intention.channels.end())},
         {"action", option.action},
         {"reason", option.motive},
         {"target", option.target},
         {"strength", option.strength},
         {"since", intention.began},
         {"chain", std::move(links)},
         {"rivals", json::array(rivals.begin(), rivals.end())}});
  }
  if (intentions.empty()) reply.text += "\nIt intends nothing.\n";
  reply.object["intentions"] = std::move(intentions);
}

void add_findings(Reply& reply, const History& history, const std::string& wanted) {
  const std::vector<Finding> findings = explain_not(history, wanted);
  reply.text += "\nWhy not " + wanted + "? ";
  reply.text.append(heading_of(findings[0].cause)).append("\n");
  json::array motives;
  for (const auto& [motive, cause, text, remarks] : findings) {
    reply.text.append("\n  ")
        .append(motive)
        .append(": ")
        .append(heading_of(cause))
        .append("\n    ")
        .append(text)
        .append(".\n");
    json::array rules;
    for (const History::Remark& remark : remarks)
      rules.push_back({{"what", remark.what}, {"concern", remark.set}, {"rule", remark.rule}});
    motives.push_back({{"reason", motive},
                       {"cause", enum_name(cause)},
                       {"text", text},
                       {"rules", std::move(rules)}});
  }
  reply.object["cause"] = enum_name(findings[0].cause);
  reply.object["motives"] = std::move(motives);
}

void why(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> agent = arguments.text("agent");
  const auto tick = arguments.whole_number("tick", 0, std::numeric_limits<std::uint32_t>::max());
  if (!agent || !tick) throw InputError("why needs --agent ID and --tick N");
  const std::string path = arguments.operand().value_or("");
  TraceFile trace{path};

  const History history = read_history(trace, path, *agent, static_cast<Tick>(*tick));
  Reply reply{history.name_of(history.agent) + " after " + history.time_of(history.tick) + "\n",
              {{"format", result_format},
               {"agent", history.agent},
               {"tick", history.tick},
               {"cut_short", history.cut_short}}};
  if (const std::optional<std::string> wanted = arguments.text("not")) {
    add_findings(reply, history, *wanted);
  } else {
    add_intentions(reply, history);
  }
  if (history.cut_short)
    console.err << "coderack: " << path << " is cut short; it was read up to the cut\n";
  console.out << (arguments.has("json") ? json::serialize(reply.object) + "\n" : reply.text);
}

}  // namespace

Command why_command() {
  return {"why",
          "TRACE",
          "Explain what an agent intended at a tick, or why it did not",
          {{"agent", "ID", "its id in the trace, or its name"},
           {"tick", "N", "from 0"},
           {"not", "ACTION", "an action or a motive that it did not take"},
           json_flag()},
          "fight.jsonl --agent 3 --tick 600 --not flee",
          why};
}

}  // namespace sim
