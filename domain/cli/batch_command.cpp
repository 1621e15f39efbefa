#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "domain/cli/balance_results.hpp"
#include "domain/cli/batch_results.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/outputs.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/progress_bar.hpp"
#include "domain/experiments/csv.hpp"
#include "domain/experiments/reports/batch_page.hpp"
#include "domain/experiments/resume.hpp"
#include "domain/experiments/runner.hpp"
#include "domain/scenario/reading/writer.hpp"

namespace sim {
namespace {

class Batch {
 public:
  Batch(const Arguments& arguments, const Console& console)
      : arguments_(arguments),
        console_(console),
        target_(share_from(arguments, "target-error")),
        runs_(runs_wanted()),
        runner_([this] { return load(); }, jobs_from(arguments)) {}

  void run() {
    if (!runner_.leads()) return;
    for (const Variant& variant : experiment().variants)
      summaries_.emplace_back(variant.scenario(), variant.has_balance);
    Outputs outputs{arguments_};
    OutputFile* const out = outputs.claim("out", FileKind::results);
    const bool goes_on =
        out != nullptr && out->existed() && file_size(out->path()) > 0 && !arguments_.has("force");
    if (goes_on && !arguments_.has("resume")) {
      throw InputError({"--out " + out->path().string()},
                       "the file exists; give --resume to go on with it, --force to replace it, or "
                       "another name");
    }
    OutputFile* const record =
        out != nullptr && out->is_stored()
            ? &outputs.claim("out", FileKind::record, out->path().string() + ".json")
            : nullptr;
    OutputFile* const report = outputs.claim("report", FileKind::page);
    const Resumption start = goes_on ? resume(out->path()) : Resumption{};

    FileStream* const csv = out != nullptr ? &out->begin(start.bytes) : nullptr;
    if (start.bytes == 0) add_line(csv, csv_header(experiment().variants[0]));
    if (record != nullptr) write_record(*record);
    run_rest(csv);
    if (report != nullptr) write_report(*report);
    print();
  }

 private:
  [[nodiscard]] const Experiment& experiment() const { return runner_.experiment(); }
  [[nodiscard]] std::uint64_t all_jobs() const { return runs_ * summaries_.size(); }

  /// Hands it to the system at once, so that an interrupted batch leaves whole rows.
  static void add_line(FileStream* csv, const std::string& line) {
    if (csv == nullptr) return;
    *csv << line;
    csv->commit();
  }

  [[nodiscard]] std::uint64_t runs_wanted() const {
    const std::optional<std::uint64_t> runs = arguments_.whole_number("runs", 1, max_runs);
    if (!runs && !target_)
      throw InputError({"batch"}, "expected --runs N, such as --runs 500, or --target-error");
    if (arguments_.has("resume") && !arguments_.has("out"))
      throw InputError({"--resume"}, "expected --out FILE with it");
    if (arguments_.has("resume") && arguments_.has("force"))
      throw InputError({"--resume"}, "expected no --force with it, which would start again");
    constexpr double variance_of_even_odds = 0.25;
    return runs ? *runs : runs_for_error(*target_, variance_of_even_odds);
  }

  Experiment load() {
    Experiment made =
        experiment_from(source_from(arguments_), arguments_, console_, sweep_from(arguments_),
                        {"--sweep"}, first_seed_from(arguments_, runs_));
    for (const Variant& variant : made.variants) {
      if (csv_header(variant) != csv_header(made.variants[0]))
        throw InputError({"--sweep"},
                         label_of(variant) +
                             " has other teams or behaviours; expected the same in every variant");
    }
    return made;
  }

  void take(std::uint64_t job, const RunResult& result) {
    summaries_[job % summaries_.size()].add(result, experiment().seed_of(job));
    jobs_done_ = job + 1;
    is_tight_ = target_ && jobs_done_ % summaries_.size() == 0 &&
                std::ranges::all_of(summaries_, [&](const BatchSummary& summary) {
                  return summary.is_tight(*target_);
                });
  }

  Resumption resume(const std::filesystem::path& out) {
    return read_rows(
        out, experiment(), all_jobs(), [&](std::uint64_t job, const RunResult& result) {
          if (is_tight_)
            throw InputError(
                {out.string()},
                "it was made with other settings: it has more runs than --target-error needs");
          take(job, result);
        });
  }

  [[nodiscard]] std::string own_command() const {
    Names more{"--seed", std::to_string(experiment().first_seed)};
    for (const char* flag : {"sweep", "runs", "target-error"}) {
      for (const std::string& value : arguments_.all(flag))
        more.insert(more.end(), {std::string("--") + flag, value});
    }
    if (arguments_.has("balance")) more.emplace_back("--balance");
    return command_line("batch", arguments_, more);
  }

  /// Beside the rows goes all that it takes to make them again.
  void write_record(OutputFile& file) const {
    boost::json::object record = provenance(arguments_, experiment());
    record["command"] = own_command();
    record["toml"] = to_toml(experiment().variants[0].scenario());
    file.replace([&](std::ostream& out) { out << serialize(record) << "\n"; });
  }

  void run_rest(FileStream* csv) {
    ProgressBar progress(console_, all_jobs() - jobs_done_);
    runner_.run(
        jobs_done_, all_jobs(),
        [&](std::uint64_t job, const RunResult& result) {
          add_line(csv, csv_row(experiment(), job, result));
          take(job, result);
          progress.advance();
        },
        [&] { return is_tight_; });
  }

  void write_report(OutputFile& file) const {
    const auto replay = [&](const Variant& variant, std::uint64_t seed) {
      Names more;
      for (const auto& [key, value] : variant.settings)
        more.insert(more.end(), {"--set", key + "=" + value});
      more.insert(more.end(),
                  {"--seed", std::to_string(seed), "--replay",
                   "run-" + std::to_string(&variant - experiment().variants.data() + 1) + "-" +
                       std::to_string(seed) + ".html"});
      return command_line("run", arguments_, more);
    };
    const std::string page =
        batch_page({experiment(), summaries_, own_command(), replay, runner_.threads()});
    file.replace([&](std::ostream& out) { out << page; });
  }

  void print() const {
    if (target_ && !is_tight_)
      console_.err << "The intervals are not yet within --target-error; raise --runs.\n";
    if (!arguments_.has("json")) {
      console_.out << batch_text(experiment(), summaries_);
      return;
    }
    boost::json::object all = batch_json(arguments_, experiment(), summaries_);
    if (target_) all["target_met"] = is_tight_;
    console_.out << serialize(all) << "\n";
  }

  const Arguments& arguments_;
  const Console& console_;
  std::optional<double> target_;
  std::uint64_t runs_;
  Runner runner_;
  std::vector<BatchSummary> summaries_;
  std::uint64_t jobs_done_ = 0;
  bool is_tight_ = false;
};

}  // namespace

Command batch_command() {
  return {"batch",
          "[SCENARIO]",
          "Run many seeds and give the win rates",
          {{"runs", "N", "seeds to run, for each variant; with --target-error, the most"},
           {"target-error", "E", "stop once every interval is within E either way, such as 0.02"},
           {"seed", "N", "the first seed; run i, from 0, has seed N+i (default 1)"},
           set_flag(),
           {"sweep", "KEY=A,B", "run each of these values; repeat it for a grid", true},
           plugin_flag(),
           jobs_flag(),
           balance_flag(),
           {"out", "FILE", "write a CSV row for each run, and the settings to FILE.json"},
           {"resume", "", "go on with the --out file of an interrupted batch"},
           {"force", "", "replace an earlier --out, or a file that is not ours"},
           {"report", "FILE", "write a page with plots"},
           json_flag()},
          "ambush --runs 500 --sweep raiders.capacity=2,4,8 --report ambush.html",
          [](const Arguments& arguments, const Console& console) {
            Batch{arguments, console}.run();
          }};
}

}  // namespace sim
