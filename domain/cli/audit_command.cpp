#include <boost/json.hpp>
#include <sstream>
#include <thread>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/experiment_input.hpp"
#include "domain/cli/file_kind.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/batch.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/enum_names.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/inspect/audit/audit.hpp"
#include "domain/inspect/trace_file.hpp"

namespace sim {
namespace {

namespace json = boost::json;

constexpr std::uint64_t usual_audit_runs = 20;
constexpr std::size_t most_listed_of_a_kind = 5;

struct Audited {
  Audit audit;
  std::optional<std::uint64_t> seed;
  bool timed_out = false;
};

std::vector<Audited> audit_file(const Arguments& arguments, const Console& console) {
  const std::string& path = *arguments.operand();
  for (const char* flag : {"runs", "seed", "set", "jobs", "plugin"}) {
    if (arguments.has(flag))
      throw InputError({std::string("--") + flag},
                       "it is for a scenario, and " + path + " is a trace");
  }
  TraceFile trace{path};
  Audit audit = audit_trace(trace, path);
  if (audit.cut_short)
    console.err << "coderack: " << path << " is cut short; it was read up to the cut\n";
  return {{std::move(audit)}};
}

std::vector<Audited> audit_runs(const Arguments& arguments, const Console& console) {
  constexpr std::uint64_t most_runs = 1'000'000;
  const std::uint64_t runs =
      arguments.whole_number("runs", 1, most_runs).value_or(usual_audit_runs);
  const std::uint64_t first = first_seed_from(arguments, runs);
  const unsigned jobs =
      jobs_from(arguments).value_or(std::max(std::thread::hardware_concurrency(), 1U));
  const std::unique_ptr<Simulation> simulation = simulation_of(scenario_from(arguments, console));

  std::vector<Audited> all(runs);
  run_batch(
      {first, runs, jobs},
      [&](std::uint64_t seed) {
        std::stringstream trace;
        RunResult result =
            simulation->run({.seed = seed, .trace = &trace, .traced = {cr::Detail::decisions}});
        all[seed - first] = {audit_trace(trace, "the run's trace"), seed,
                             result.end == End::timeout};
        return result;
      },
      [](std::uint64_t, const RunResult&) {});
  return all;
}

std::string command_to_explain(const Arguments& arguments, const Audited& run, const Lapse& lapse) {
  std::string question =
      " --agent " + std::to_string(lapse.agent) + " --tick " + std::to_string(lapse.tick);
  if (!lapse.why_not.empty()) question += " --not " + lapse.why_not;
  if (!run.seed) return command_line("why", arguments, {}) + question;
  const std::string trace = "seed-" + std::to_string(*run.seed) + ".jsonl";
  return command_line("run", arguments, {"--seed", std::to_string(*run.seed), "--trace", trace}) +
         " && coderack why " + trace + question;
}

Audit total_of(const std::vector<Audited>& runs) {
  Audit sum;
  for (const Audited& run : runs) {
    sum.agent_seconds += run.audit.agent_seconds;
    sum.flights += run.audit.flights;
    sum.flights_reversed += run.audit.flights_reversed;
    sum.seconds_fleeing += run.audit.seconds_fleeing;
    sum.seconds_closing += run.audit.seconds_closing;
    sum.cut_short |= run.audit.cut_short;
  }
  return sum;
}

json::object audit_json(const Arguments& arguments, const std::vector<Audited>& runs) {
  json::array findings;
  for (const Audited& run : runs) {
    for (const Lapse& lapse : run.audit.lapses) {
      json::object finding{{"kind", enum_name(lapse.kind)},
                           {"agent", lapse.agent},
                           {"name", lapse.name},
                           {"tick", lapse.tick},
                           {"seconds", lapse.seconds},
                           {"duration", lapse.duration},
                           {"reason", lapse.motive},
                           {"why", valid_utf8(command_to_explain(arguments, run, lapse))}};
      if (run.seed) finding["seed"] = *run.seed;
      findings.push_back(std::move(finding));
    }
  }
  const Audit sum = total_of(runs);
  return {{"format", result_format},
          {"version", version()},
          {"runs", runs.size()},
          {"timeouts", std::ranges::count(runs, true, &Audited::timed_out)},
          {"cut_short", sum.cut_short},
          {"agent_minutes", sum.agent_seconds / 60},
          {"flights", sum.flights},
          {"flights_reversed", sum.flights_reversed},
          {"seconds_fleeing", sum.seconds_fleeing},
          {"seconds_closing", sum.seconds_closing},
          {"findings", std::move(findings)}};
}

std::string lapse_text(const Audited& run, const Lapse& lapse) {
  return (run.seed ? "seed " + std::to_string(*run.seed) + ", " : "") + one_decimal(lapse.seconds) +
         " s: " + (lapse.name.empty() ? "" : lapse.name + " ") + "(#" +
         std::to_string(lapse.agent) + "), for " + one_decimal(lapse.duration) + " s" +
         (lapse.motive.empty() ? "" : ", moving for " + lapse.motive);
}

void list_longest(std::ostream& out, const Arguments& arguments, const std::vector<Audited>& runs,
                  Fault kind) {
  std::vector<std::pair<const Audited*, const Lapse*>> found;
  for (const Audited& run : runs) {
    for (const Lapse& lapse : run.audit.lapses) {
      if (lapse.kind == kind) found.emplace_back(&run, &lapse);
    }
  }
  if (found.empty()) return;
  std::ranges::stable_sort(found, std::greater{},
                           [](const auto& entry) { return entry.second->duration; });
  out << "\n"
      << enum_name(kind) << ": " << found.size()
      << (found.size() > most_listed_of_a_kind ? "; these are the longest, and --json has all" : "")
      << "\n";
  found.resize(std::min(found.size(), most_listed_of_a_kind));
  for (const auto& [run, lapse] : found)
    out << "  " << lapse_text(*run, *lapse) << "\n    "
        << command_to_explain(arguments, *run, *lapse) << "\n";
}

void tell_audit(std::ostream& out, const Arguments& arguments, const std::vector<Audited>& runs) {
  const Audit sum = total_of(runs);
  std::size_t findings = 0;
  for (const Audited& run : runs) findings += run.audit.lapses.size();
  out << counted(findings, "finding") << " in " << one_decimal(sum.agent_seconds / 60)
      << " agent-minutes";
  if (runs[0].seed)
    out << ", over " << counted(runs.size(), "run") << " of which "
        << std::ranges::count(runs, true, &Audited::timed_out) << " timed out";
  out << ".\n";
  if (sum.agent_seconds == 0) out << "No agent there has a mind of its own to audit.\n";
  if (sum.flights > 0) {
    out << "Of " << counted(sum.flights, "flight") << ", " << sum.flights_reversed
        << " turned back within a second; " << percent(sum.seconds_closing / sum.seconds_fleeing)
        << " of the running closed on an enemy.\n";
  }
  for (const Fault kind : enum_values<Fault>()) list_longest(out, arguments, runs, kind);
}

void audit(const Arguments& arguments, const Console& console) {
  const std::string operand = arguments.operand().value_or("");
  std::error_code ignored;
  const bool is_trace = std::filesystem::is_regular_file(operand, ignored)
                            ? kind_of_file(operand) == FileKind::trace
                            : operand.ends_with(".jsonl") || operand.ends_with(".gz");
  const std::vector<Audited> runs =
      is_trace ? audit_file(arguments, console) : audit_runs(arguments, console);
  if (arguments.has("json")) {
    console.out << json::serialize(audit_json(arguments, runs)) << "\n";
  } else {
    tell_audit(console.out, arguments, runs);
  }
}

}  // namespace

Command audit_command() {
  return {"audit",
          "TRACE|SCENARIO",
          "List the moments at which agents look stupid",
          {{"runs", "N", "of a scenario (default " + std::to_string(usual_audit_runs) + ")"},
           {"seed", "N", "the first (default 1)"},
           set_flag(),
           plugin_flag(),
           {"jobs", "N", "runs at once (default: all cores)"},
           json_flag()},
          "ambush --runs 50",
          audit};
}

}  // namespace sim
